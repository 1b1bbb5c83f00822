"""What a user can ask of the file of a pattern or a curve."""

from typing import NamedTuple


class PathOptions(NamedTuple):
    tile_size: tuple[int, int]  # The pixels to a unit, across and down.
    godot: int
