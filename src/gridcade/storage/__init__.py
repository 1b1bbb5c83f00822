"""What players store: replays, scores and kept runs. Every older version still opens."""
