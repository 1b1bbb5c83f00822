"""Arcade mode: the same fight, in which risk earns score."""
