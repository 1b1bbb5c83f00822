"""A blueprint: the user's own rooms, and where in a dungeon each of them belongs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from gridcade.core.geometry import Pos
from gridcade.levels.dungeons.plan import Plan
from gridcade.levels.level import Marker
from gridcade.levels.properties import NO_PROPERTIES

Placement = Literal["start", "exit", "dead-end", "locked", "on-the-way", "anywhere"]

MAX_ROOM_SIDE = 101
TURNS = 8  # Four rotations, and the mirror image of each.


@dataclass(frozen=True)
class Template:
    """A drawn room. `rows` are of one length, and hold `#`, `.`, `+` and spaces.

    A marker of the kind `start` or `exit` says on which tile that lies.
    """

    name: str
    role: str
    rows: tuple[str, ...]
    markers: tuple[Marker, ...] = ()
    place: Placement = "anywhere"
    count: tuple[int, int] = (1, 1)  # The fewest and the most.
    turn: bool = False
    properties: Mapping[str, Any] = NO_PROPERTIES
    others: "tuple[Template, ...]" = ()  # The rest of its pool.
    turned_by: int = 0  # From how it was drawn.

    def turned(self, turn: int) -> "Template":
        """One of the eight: the bits of `turn` mirror it in x, in y and in the diagonal."""
        last = Pos(len(self.rows[0]) - 1, len(self.rows) - 1)
        mirror_x, mirror_y, swap = turn & 1, turn & 2, turn & 4

        def moved(pos: Pos) -> Pos:
            x, y = last.x - pos.x if mirror_x else pos.x, last.y - pos.y if mirror_y else pos.y
            return Pos(y, x) if swap else Pos(x, y)

        def turned_marker(marker: Marker) -> Marker:
            outline = [(-x if mirror_x else x, -y if mirror_y else y) for x, y in marker.outline]
            if swap:
                outline = [(y, x) for x, y in outline]
                marker = replace(marker, width=marker.height, height=marker.width)
            patrol = tuple(map(moved, marker.patrol))
            return replace(marker, pos=moved(marker.pos), patrol=patrol, outline=tuple(outline))

        rows = [row[::-1] if mirror_x else row for row in self.rows[:: -1 if mirror_y else 1]]
        markers = map(turned_marker, self.markers)
        # In a room that is already mirrored in the diagonal, x and y have changed places.
        exchanged = swap + (2 if mirror_x else 0) + (1 if mirror_y else 0)
        further = exchanged if self.turned_by & 4 else turn
        return replace(
            self,
            rows=transposed(rows) if swap else tuple(rows),
            markers=tuple(markers),
            turned_by=self.turned_by ^ further,
        )


@dataclass(frozen=True)
class Blueprint:
    """Hand-made rooms for `generate_dungeon`. `load_blueprint` reads one."""

    name: str
    templates: tuple[Template, ...]
    plan: Plan | None = None
    options: Mapping[str, Any] = NO_PROPERTIES

    def pool(self, role: str) -> list[Template]:
        return [each for own in self.templates if own.role == role for each in (own, *own.others)]

    def most(self, place: Placement | None = None) -> int:
        """The most rooms that it puts in that place, or in all."""
        return sum(each.count[1] for each in self.templates if place in (None, each.place))


NO_BLUEPRINT = Blueprint("", ())


def transposed(rows: list[str] | tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*rows, strict=True)))
