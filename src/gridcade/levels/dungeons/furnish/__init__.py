"""Last, furnishing: locks and keys, the rooms' roles, monsters and treasure."""
