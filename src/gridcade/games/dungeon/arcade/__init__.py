"""The crawler's arcade mode: hazards, knives, relics, shops and three bosses. See `rules.py`."""
