"""A level: a grid of wall and floor, and what stands on it.

A level, a room or a marker that comes from a Tiled map has that map's `art`. Only `tilesets` looks
into it, and levels that differ only in it are equal.
"""

import operator
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos, Rect
from gridcade.core.text import printable
from gridcade.levels.properties import NO_PROPERTIES, frozen

MAX_SIDE = 10_001
NO_ROOM = -1

Grid = NDArray[np.bool_]
MarkerShape = Literal["box", "ellipse", "capsule", "polygon", "polyline"]
LinkKind = Literal["door", "lock", "secret"]
MARKER_KINDS = ("door", "lock", "key", "monster", "treasure")  # Ours. Users may add any other.


@dataclass(frozen=True, slots=True)
class Room:
    """A room's floor, and what the room is for.

    `rect` is its bounds, and `tiles` its shape: rows of `#` and `.` over `rect`, or None if it
    fills them. `template` names the drawing that a hand-made room comes from. The bits 1, 2 and 4
    of `turn` say that it was mirrored in x, in y, and then in the diagonal.
    """

    rect: Rect
    role: str
    _: KW_ONLY
    tiles: tuple[str, ...] | None = None
    template: str | None = None
    name: str = ""
    turn: int = 0
    properties: Mapping[str, Any] = NO_PROPERTIES
    art: Any = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rect", Rect(*_whole(self.rect, 4)))
        object.__setattr__(self, "properties", frozen(self.properties))
        if self.tiles is not None:
            object.__setattr__(self, "tiles", _shape(self.tiles, self.rect))
        if not isinstance(self.template, str | None):
            raise GridcadeError(f"a room's template is a name, not {self.template!r}")
        if self.turn not in range(8):
            raise GridcadeError(f"a room's turn is from 0 to 7, not {self.turn!r}")

    @property
    def floor(self) -> Grid:
        """Which tiles of `rect` are the room's own, indexed [y, x] from its corner."""
        size = (self.rect.height, self.rect.width)
        if self.tiles is None:
            return np.ones(size, np.bool_)
        floor: Grid = np.frombuffer("".join(self.tiles).encode(), np.uint8) == ord(".")
        return floor.reshape(size)

    def contains(self, pos: tuple[int, int]) -> bool:
        """Whether that tile of the level is part of the room's floor."""
        x, y = pos[0] - self.rect.x, pos[1] - self.rect.y
        if not (0 <= x < self.rect.width and 0 <= y < self.rect.height):
            return False
        return self.tiles is None or self.tiles[y][x] == "."


@dataclass(frozen=True, slots=True)
class Marker:
    """Something on a tile. A key opens the lock with its `id`; a monster walks its `patrol`.

    A door or lock wider than a tile is a marker on each tile, and those of a lock share its `id`.

    One with a size is a `shape` whose bounds are `width` by `height` tiles. It is centred on its
    tile, unless it has an `outline`: its corners, or those of the box round an ellipse or a
    capsule, in tiles from the middle of `pos`. `object_id` is the number by which others'
    properties refer to it, and `property_types` keeps what a map says of each property beyond its
    value.
    """

    kind: str
    pos: Pos
    _: KW_ONLY
    id: int | None = None
    patrol: tuple[Pos, ...] = ()
    properties: Mapping[str, Any] = NO_PROPERTIES
    name: str = ""
    width: float = 0
    height: float = 0
    shape: MarkerShape = "box"
    outline: tuple[Point, ...] = ()
    object_id: int | None = None
    property_types: Mapping[str, Any] = NO_PROPERTIES
    art: Any = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not (isinstance(self.kind, str) and self.kind.strip()):
            raise GridcadeError(f"a marker's kind is a word, like 'treasure', not {self.kind!r}")
        object.__setattr__(self, "pos", _position(self.pos))
        object.__setattr__(self, "id", _plain(self.id))
        object.__setattr__(self, "patrol", tuple(map(_position, self.patrol)))
        object.__setattr__(self, "properties", frozen(self.properties))
        object.__setattr__(self, "property_types", frozen(self.property_types))
        if self.width or self.height or self.outline or self.shape != "box":
            outline = tuple((float(x), float(y)) for x, y in self.outline)
            object.__setattr__(self, "outline", outline)
            _check_shape(self)

    def shifted(self, by: Pos) -> "Marker":
        return replace(self, pos=self.pos + by, patrol=tuple(pos + by for pos in self.patrol))

    @property
    def corners(self) -> tuple[Point, ...]:
        """Its outline, also where it is centred. One with no size has none."""
        x, y = self.width / 2, self.height / 2
        return self.outline or (((-x, -y), (x, -y), (x, y), (-x, y)) if x or y else ())


class Link(NamedTuple):
    """Two rooms that a plan joins, by their places in `Level.rooms`. The first is the nearer."""

    from_room: int
    to_room: int
    kind: LinkKind = "door"
    id: int | None = None  # Of a lock.


@dataclass(frozen=True, eq=False)
class Level:
    """A maze, a dungeon or a grid from a file. `walls` is read-only and indexed [y, x]."""

    walls: Grid
    _: KW_ONLY
    start: Pos | None = None
    exits: tuple[Pos, ...] = ()
    rooms: tuple[Room, ...] = ()
    links: tuple[Link, ...] = ()
    markers: tuple[Marker, ...] = ()
    recipe: Mapping[str, object] = field(default_factory=dict)
    art: Any = field(default=None, repr=False)

    def __post_init__(self) -> None:
        """Lists and NumPy's numbers become tuples and ints, which compare and save as ours do."""
        advice = "a level's walls are rows of true and false, at least one of them"
        vars(self).update(
            walls=checked_grid(self.walls, "a level's", advice),
            start=None if self.start is None else _position(self.start),
            exits=tuple(map(_position, self.exits)),
            rooms=tuple(self.rooms),
            links=tuple(Link(*link) for link in self.links),
            markers=tuple(self.markers),
            recipe=MappingProxyType({key: _plain(value) for key, value in self.recipe.items()}),
        )

    @property
    def width(self) -> int:
        return int(self.walls.shape[1])

    @property
    def height(self) -> int:
        return int(self.walls.shape[0])

    @property
    def exit(self) -> Pos | None:
        """The exit, or the first of several."""
        return self.exits[0] if self.exits else None

    def is_floor(self, pos: tuple[int, int]) -> bool:
        """Whether one can stand there. Nobody can stand outside the level."""
        x, y = pos
        height, width = self.walls.shape
        return 0 <= x < width and 0 <= y < height and not self.walls[y, x]

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Level)
            and np.array_equal(self.walls, other.walls)
            and (self.start, self.exits, self.rooms, self.links, self.markers, self.recipe)
            == (other.start, other.exits, other.rooms, other.links, other.markers, other.recipe)
        )

    def __hash__(self) -> int:
        return hash((self.walls.shape, self.start, self.exits))

    def __deepcopy__(self, memo: object) -> "Level":
        return self  # It never changes, so copies of a game can share it.

    def __reduce__(self) -> "tuple[partial[Level], tuple[()]]":
        """Pickled as a call, so that the walls and the recipe come back read-only."""
        return partial(Level, **{**vars(self), "recipe": dict(self.recipe)}), ()


def check_has_tiles(level: object, function: str) -> None:
    """A maze on another grid comes from the same functions as a level, so is an easy slip."""
    if not hasattr(level, "walls"):
        raise GridcadeError(
            f"{function} needs a Level of square tiles, not a {type(level).__name__};"
            " a maze on another grid has links, solution() and distances()"
        )


def check_places(level: Level) -> None:
    """Refuse a level with anything in a wall or outside it, which no file can hold."""
    places = [("the start", level.start), *(("the exit", pos) for pos in level.exits)]
    for marker in level.markers:
        places.append((f"the {printable(marker.kind):.40}", marker.pos))
        places.extend(("the patrol point", pos) for pos in marker.patrol)
    for name, pos in places:
        if pos is not None and not level.is_floor(pos):
            raise GridcadeError(f"{name} at {pos} is in a wall or outside; move it onto floor")
    whole = Rect(0, 0, level.width, level.height)
    for room in level.rooms:
        if room.rect.clipped(whole) != room.rect:
            raise GridcadeError(f"the room at {room.rect.x},{room.rect.y} runs outside the level")
    for link in level.links:
        if not all(0 <= room < len(level.rooms) for room in link[:2]):
            raise GridcadeError(
                f"a link joins rooms {link[0]} and {link[1]}, of {len(level.rooms)}"
            )


def secret_tiles(level: Level) -> list[Pos]:
    """Those of secret doors. In a room, or with no links, a `secret` is what its maker meant."""
    places = [marker.pos for marker in level.markers if marker.kind == "secret" and level.links]
    return [pos for pos in places if not any(room.contains(pos) for room in level.rooms)]


def has_wide_lock(level: Level) -> bool:
    """Whether two tiles of one lock lie side by side."""
    locks = {(marker.pos, marker.id) for marker in level.markers if marker.kind == "lock"}
    return any((pos + step, key) in locks for pos, key in locks for step in ((1, 0), (0, 1)))


def room_numbers(level: Level) -> NDArray[np.int32]:
    """For each tile, the index of the room whose floor it is, or NO_ROOM."""
    numbers = np.full(level.walls.shape, NO_ROOM, np.int32)
    whole = Rect(0, 0, level.width, level.height)
    for number, room in enumerate(level.rooms):
        x, y, width, height = inside = room.rect.clipped(whole)
        if width > 0 and height > 0:
            own = Rect(x - room.rect.x, y - room.rect.y, width, height)
            numbers[inside.slices][room.floor[own.slices]] = number
    return numbers


def walls_with(level: Level, places: Iterable[Pos]) -> Grid:
    """A copy of its walls, with wall at those places too."""
    walls = level.walls.copy()
    for x, y in places:
        walls[y, x] = True
    return walls


def buried(walls: Grid) -> Grid:
    """The walls with no floor on any of the eight tiles around them."""
    around = np.pad(walls, 1, constant_values=True)
    across = around[:, :-2] & around[:, 1:-1] & around[:, 2:]
    return across[:-2] & across[1:-1] & across[2:]


def checked_grid(rows: ArrayLike, owner: str, advice: str) -> Grid:
    """A read-only copy of a level's or a mask's rows. `advice` says what they should be."""
    try:
        grid = np.asarray(rows)
    except ValueError:
        raise GridcadeError(f"{owner} rows must all be the same length") from None
    # Characters are refused because every one of them, "." too, would count as true.
    if grid.ndim != 2 or not grid.size or grid.dtype.kind not in "biuf":
        raise GridcadeError(advice)
    grid = grid.astype(np.bool_, order="C")
    grid.flags.writeable = False
    return grid


def _shape(tiles: Iterable[str], rect: Rect) -> tuple[str, ...] | None:
    """A room's checked rows. A full room has none, so that there is one way to write it."""
    rows = tuple(tiles) if isinstance(tiles, Iterable) and not isinstance(tiles, str) else ()
    room = f"the room at {rect.x},{rect.y}"
    if len(rows) != rect.height or any(
        not isinstance(row, str) or len(row) != rect.width or row.strip("#.") for row in rows
    ):
        raise GridcadeError(
            f"{room} is {rect.width}x{rect.height}, so its tiles must be {rect.height} rows"
            f" of {rect.width} characters, each # or ."
        )
    if not any("." in row for row in rows):
        raise GridcadeError(f"{room} has no floor; put a . in its tiles")
    return rows if any("#" in row for row in rows) else None


def _check_shape(marker: Marker) -> None:
    owner = f"the {printable(marker.kind):.40} at {marker.pos}"
    numbers = [marker.width, marker.height, *(abs(n) for point in marker.outline for n in point)]
    if not all(0 <= number < 2**31 for number in numbers):
        raise GridcadeError(f"{owner} has a size or an outline that is not a number of tiles")
    if marker.shape not in get_args(MarkerShape):
        raise GridcadeError(f"{owner} has a shape other than {', '.join(get_args(MarkerShape))}")
    is_framed = marker.shape in ("box", "ellipse", "capsule")
    if not (len(marker.outline) in (0, 4) if is_framed else len(marker.outline) > 1):
        raise GridcadeError(f"{owner} has too few or too many corners for a {marker.shape}")


def _position(pair: Iterable[int]) -> Pos:
    return Pos(*_whole(pair, 2))


def _whole(numbers: Iterable[int], count: int) -> list[int]:
    with suppress(TypeError):
        if len(whole := list(map(operator.index, numbers))) == count:
            return whole
    raise GridcadeError(f"a place in a level is {count} whole numbers, not {numbers!r}")


def _plain(value: object) -> object:
    return value.item() if isinstance(value, np.generic) else value
