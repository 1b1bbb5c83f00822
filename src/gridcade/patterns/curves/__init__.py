"""Curved paths. Each part becomes Bézier segments, which are measured so as to keep a pace."""
