"""Levels from the map editors Tiled and LDtk.

Each reader finds the walls in its own way, and hands its objects to `objects.furnished`.
"""
