"""Second, connecting: the corridors between the rooms."""
