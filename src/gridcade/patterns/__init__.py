"""How enemies move: in rows of whole steps, or along curves."""
