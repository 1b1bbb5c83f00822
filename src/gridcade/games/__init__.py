"""The games. Each built-in one has rules, a view, art, a bot and a definition of its options."""
