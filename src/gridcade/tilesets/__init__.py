"""Tilesets, and painting a level with one. Their files are read in `formats`."""
