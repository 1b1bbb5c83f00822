"""Levels and paths as people type them, and as CSV."""
