"""PNG and other bitmaps, read and written, and GIF."""
