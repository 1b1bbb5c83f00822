"""Wang IDs: the terrain at each of a tile's four sides and four corners, and how flips move it."""

from itertools import product
from typing import TypeVar

T = TypeVar("T")

# In Tiled's order, clockwise from the top. A set of places is a number, with a bit for each.
PLACES = {
    "top": (0, -1),
    "top right": (1, -1),
    "right": (1, 0),
    "bottom right": (1, 1),
    "bottom": (0, 1),
    "bottom left": (-1, 1),
    "left": (-1, 0),
    "top left": (-1, -1),
}
STEPS = list(PLACES.values())
SIDES, CORNERS, ALL_PLACES = 0b01010101, 0b10101010, 0b11111111
# The places that count, in each kind of terrain set.
PLACES_OF_KIND = {"mixed": ALL_PLACES, "edge": SIDES, "corner": CORNERS}

FIRST_GID = 1  # A map's number for the first tile of its first tileset. 0 is no tile.
# The high bits of a GID. The diagonal flip comes first; two flips together make a turn.
FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ALL_FLIPS = [sum(each) for each in product((0, FLIP_DIAGONAL), (0, FLIP_DOWN), (0, FLIP_ACROSS))]
NUMBER_BITS = (1 << 28) - 1


def flipped(wang_id: tuple[T, ...], flips: int) -> tuple[T, ...]:
    """What lies at each place of a tile once it is flipped."""

    def source(x: int, y: int) -> int:
        x, y = -x if flips & FLIP_ACROSS else x, -y if flips & FLIP_DOWN else y
        return STEPS.index((y, x) if flips & FLIP_DIAGONAL else (x, y))

    return tuple(wang_id[source(*step)] for step in STEPS)


def to_bits(wang_id: tuple[bool, ...]) -> int:
    return sum(1 << place for place, is_set in enumerate(wang_id) if is_set)


def from_bits(bits: int) -> tuple[bool, ...]:
    return tuple(bool(bits >> place & 1) for place in range(len(PLACES)))


def is_blob(bits: int) -> bool:
    """Whether it is one of the 47 Wang IDs in which a corner comes only with both of its sides."""
    wang_id = from_bits(bits)
    return all(wang_id[at - 1] and wang_id[(at + 1) % 8] for at in (1, 3, 5, 7) if wang_id[at])
