"""Curves as JSON, read from drawings and editors, and exported to engines."""
