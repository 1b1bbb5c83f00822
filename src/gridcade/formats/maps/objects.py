"""An object of a map, as Tiled and LDtk both have them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import floor
from typing import Any, Literal

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos, Rect, tiles_in
from gridcade.formats.maps.outlines import bounds
from gridcade.formats.tile_codes import MAX_EXITS
from gridcade.levels.level import Level, MarkerShape

Form = Literal["box", "area", "line"]


@dataclass(frozen=True, slots=True)
class MapObject:
    """`points`, measured in tiles, are its corners. A point is an area with only one."""

    kind: str
    form: Form
    points: Sequence[Point]
    name: str = ""
    properties: Mapping[str, Any] = field(default_factory=dict)
    property_types: Mapping[str, Any] = field(default_factory=dict)
    number: int = 0  # By which others refer to it.
    rounded: MarkerShape | None = None  # An ellipse or a capsule, within the corners of `frame`.
    frame: Sequence[Point] = ()  # Of one of those, or of a box that is turned.
    lost: tuple[str, ...] = ()  # What it has that no level can hold, such as "text".
    art: Any = None  # The `Picture` of a tile object.

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def tile(self) -> Pos:
        """The one under its middle."""
        left, top, right, bottom = self.extent
        return Pos(floor((left + right) / 2), floor((top + bottom) / 2))

    @property
    def is_patrol(self) -> bool:
        return self.kind == "patrol" and self.form == "line"

    def area(self, level: Level) -> Rect:
        """The level's tiles whose middles are within its extent."""
        return bounds(self.points).clipped(Rect(0, 0, level.width, level.height))

    def tiles_under(self, level: Level) -> list[Pos]:
        area = self.area(level)
        if area.width * area.height > MAX_EXITS:
            raise GridcadeError(f"the {self.kind} at {self.tile} covers over {MAX_EXITS:,} tiles")
        return tiles_in(area) or [self.tile]


def take(properties: dict[str, Any], name: str, kind: type) -> Any:
    """Take out a property of ours. One of another type is the user's, and stays."""
    return properties.pop(name) if type(properties.get(name)) is kind else None
