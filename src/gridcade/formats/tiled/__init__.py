"""Tiled's maps and tilesets, in XML and JSON. Unity imports the maps too."""
