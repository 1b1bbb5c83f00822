"""What the formats of map editors and engines share: objects, their names, and what is wall."""
