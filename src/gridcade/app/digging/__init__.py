"""Watching a dungeon being made. It is a reel, shown by the screen and the GIF of `carving`."""
