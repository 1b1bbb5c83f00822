"""Curves in the pattern viewer: their picture, their table, and moving their points."""
