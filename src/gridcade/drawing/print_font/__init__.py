"""Fonts for a PDF, which can hold only TrueType outlines."""
