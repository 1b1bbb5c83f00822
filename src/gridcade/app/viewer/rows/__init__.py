"""Rows in the pattern viewer: their picture, their table, and changing their numbers."""
