"""First, laying out: which rooms a dungeon has, their shapes, and where each one goes."""
