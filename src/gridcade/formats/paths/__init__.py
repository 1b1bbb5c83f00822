"""What the formats of paths share."""
