"""The maze's arcade mode: a run of growing mazes against one clock."""
