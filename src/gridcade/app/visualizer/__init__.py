"""Watching an algorithm work, on any display or as a GIF.

`carving`, `digging` and `solving` each turn an algorithm's own record into an `Animation`. The
`screen` and the `gif` show any animation, through one `view`.
"""
