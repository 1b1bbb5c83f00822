"""What is asked of a dungeon, and the limits that all of its generators share."""

from typing import NamedTuple

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Rect
from gridcade.levels.dungeons.blueprint import Blueprint

LAYOUTS = ("scatter", "bsp", "labyrinth")  # Those that a plain dungeon can have.
DEFAULT_SIZE = (80, 50)
DEFAULT_LOOPS = 0.2
MIN_SIDE = 5
MAX_SIDE = 2_001
USUAL_ROOMS = 12
FEW_STOPS = 6


class Design(NamedTuple):
    """All that decides a dungeon, but the seed. Each generator fills in what was not asked for."""

    width: int
    height: int
    has_size: bool  # Whether those were asked for, and are not just the usual ones.
    rooms: int  # Or 0 for as many as suit it.
    loops: float
    locks: int
    layout: str
    shapes: tuple[str, ...]
    corridor_width: int
    blueprint: Blueprint

    @property
    def is_plain(self) -> bool:
        is_shaped = self.shapes != ("rect",) or self.corridor_width > 1 or self.blueprint.templates
        return self.layout in LAYOUTS and not is_shaped

    @property
    def pitch(self) -> int:
        return self.corridor_width + 1

    @property
    def in_rows(self) -> bool:
        """A way with many stops would wall itself in unless it ran to and fro."""
        return self.blueprint.most("on-the-way") > FEW_STOPS

    @property
    def area(self) -> Rect:
        """A shaped dungeon's cells. With its plot's gap, every footprint has rock all round it."""
        return Rect(1, 1, (self.width - 1) // self.pitch - 1, (self.height - 1) // self.pitch - 1)


def plot_area(width: int, height: int) -> Rect:
    """A plain dungeon's cells, and one more column and row for the gaps of the last plots."""
    return Rect(0, 0, (width + 1) // 2, (height + 1) // 2)


def fewest_rooms(design: Design) -> int:
    """Those asked for, if they are enough, or else as many as the blueprint and locks need."""
    blueprint, rooms, locks = design.blueprint, design.rooms, design.locks
    drawn = blueprint.most()
    least = drawn + 2 - blueprint.most("start") - blueprint.most("exit") if drawn else 1
    if not rooms:
        return max(2, least, locks + 1)
    if rooms < least:
        raise GridcadeError(
            f"{blueprint.name} may need {least} rooms, with the start and the exit; "
            f"ask for at least that many"
        )
    if locks >= rooms:
        raise GridcadeError(
            f"each lock needs a room behind it: ask for at least {locks + 1:,} rooms, "
            f"or at most {rooms - 1:,} locks"
        )
    return rooms
