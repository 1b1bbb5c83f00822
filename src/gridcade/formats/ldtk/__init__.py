"""LDtk's projects and levels, which are only read."""
