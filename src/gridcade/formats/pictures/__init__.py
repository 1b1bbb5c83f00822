"""How levels, paths and bullets look, as shapes for PNG, SVG, PDF and GIF alike."""
