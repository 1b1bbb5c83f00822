"""gridcade's own JSON, which loses nothing."""
