"""The symbols on a dungeon's map. Each is drawn about its tile's middle, in 16ths of a tile."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from string import ascii_uppercase, digits

from gridcade.core.geometry import Point, Pos
from gridcade.drawing.shapes import Disc, Label, Polygon, Polyline, Shape
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.inks import own_kinds
from gridcade.levels.doors import Door, doors
from gridcade.levels.level import Level, has_wide_lock

INK = 0x33261F
CHALK = 0xFFFCF2
WOOD = 0xB9844F
BRASS = 0xE9A820
BLOOD = 0x8E2C48
LOCK_COLORS = (0xD9661A, 0x1F8A8A, 0x8A4FD0, 0xC2388B, 0x5C8A1F, 0x2B56B8)
BADGE_COLORS = (0x6A3FB5, 0x13737A, 0xB5451B, 0x2B56B8, 0xA82A78, 0x4A7315, 0x565A80)
UNITS = 16


@dataclass(frozen=True)
class Stencil:
    """A place to draw a symbol. `turned` lays it along a corridor that runs up and down."""

    middle: Point
    tile: float
    turned: bool = False

    def at(self, x: float, y: float) -> Point:
        x, y = (y, x) if self.turned else (x, y)
        return self.middle[0] + self.length(x), self.middle[1] + self.length(y)

    def length(self, units: float) -> float:
        return units * self.tile / UNITS

    def polygon(self, fill: int, *points: Point, stroke: int | None = INK) -> Polygon:
        placed = [self.at(*point) for point in points]
        return Polygon(placed, fill=fill, stroke=stroke, stroke_width=self.length(1))

    def box(self, fill: int, left: float, top: float, right: float, bottom: float) -> Polygon:
        return self.polygon(fill, (left, top), (right, top), (right, bottom), (left, bottom))

    def disc(self, fill: int, x: float, y: float, radius: float, stroke: int | None = None) -> Disc:
        center, width = self.at(x, y), self.length(1)
        return Disc(center, self.length(radius), fill=fill, stroke=stroke, stroke_width=width)

    def line(self, color: int, width: float, *points: Point) -> Polyline:
        return Polyline([self.at(*point) for point in points], color, self.length(width))

    def number(self, number: int | None, x: float, y: float) -> Label:
        return Label(self.at(x, y), "" if number is None else str(number), CHALK, self.length(11))


def start(stencil: Stencil, number: int | None) -> Iterator[Shape]:
    yield stencil.disc(inks.START, 0, 0, 10, stroke=INK)
    yield stencil.line(CHALK, 1.6, (-3.5, 6), (-3.5, -6))
    yield stencil.polygon(CHALK, (-3.5, -6.5), (6, -2.5), (-3.5, 1.5), stroke=None)


def stairs(stencil: Stencil, number: int | None) -> Iterator[Shape]:
    yield stencil.disc(inks.EXIT, 0, 0, 10, stroke=INK)
    steps = ((-6, -5), (-2, -5), (-2, -1.5), (2, -1.5), (2, 2), (6, 2), (6, 5.5), (-6, 5.5))
    yield stencil.polygon(CHALK, *steps, stroke=None)


def door(stencil: Stencil, number: int | None) -> Iterator[Shape]:
    yield stencil.box(WOOD, -3, -8, 3, 8)


def secret(stencil: Stencil, number: int | None) -> Iterator[Shape]:
    """An S in the wall, as on a tabletop map."""
    yield stencil.box(INK, -8, -8, 8, 8)
    yield Label(stencil.middle, "S", CHALK, stencil.length(14))


def lock(stencil: Stencil, number: int | None) -> Iterator[Shape]:
    upright = Stencil(stencil.middle, stencil.tile)
    yield upright.disc(INK, 0, -5, 6)
    yield upright.disc(CHALK, 0, -5, 3.8)
    yield upright.box(_lock_color(number), -8, -4, 8, 8)
    yield upright.number(number, 0, 2)


def key(stencil: Stencil, number: int | None) -> Iterator[Shape]:
    color = _lock_color(number)
    for ink, width in ((INK, 4.4), (color, 2.6)):
        yield stencil.line(ink, width, (0, 0), (12, 0), (12, 4.5))
        yield stencil.line(ink, width, (7, 0), (7, 3.5))
    yield stencil.disc(color, -4.5, 0, 7, stroke=INK)
    yield stencil.number(number, -4.5, 0)


def monster(stencil: Stencil, number: int | None) -> Iterator[Shape]:
    horns = ((-6, -7), (-2.5, -4), (2.5, -4), (6, -7))
    yield stencil.polygon(BLOOD, *horns, (6, 2), (3, 6.5), (-3, 6.5), (-6, 2))
    for side in (-1, 1):
        eye = ((side * 4.4, -1.6), (side * 0.9, 0.8), (side * 3.8, 2))
        yield stencil.polygon(CHALK, *eye, stroke=None)


def treasure(stencil: Stencil, number: int | None) -> Iterator[Shape]:
    yield stencil.polygon(BRASS, (-6, -1), (-5.5, -3.5), (-4, -5), (4, -5), (5.5, -3.5), (6, -1))
    yield stencil.box(WOOD, -6, -1, 6, 5)
    yield stencil.box(CHALK, -1.4, -2, 1.4, 1.8)


def badge(letter: str, color: int, stencil: Stencil, number: int | None) -> Iterator[Shape]:
    """For a kind of the user's own, of which we know only the name."""
    corners = ((0, -8.5), (7.5, -4.3), (7.5, 4.3), (0, 8.5), (-7.5, 4.3), (-7.5, -4.3))
    yield stencil.polygon(color, *corners)
    yield Label(stencil.middle, letter, CHALK, stencil.length(11))


def _lock_color(number: int | None) -> int:
    return LOCK_COLORS[((number or 1) - 1) % len(LOCK_COLORS)]


Symbol = Callable[[Stencil, int | None], Iterator[Shape]]

# Each kind's symbol, and the colour that stands for it on a map too small for symbols.
SYMBOLS: dict[str, tuple[Symbol, int]] = {
    "start": (start, inks.START),
    "exit": (stairs, inks.EXIT),
    "door": (door, WOOD),
    "secret": (secret, BADGE_COLORS[-1]),
    "lock": (lock, LOCK_COLORS[2]),
    "key": (key, LOCK_COLORS[1]),
    "monster": (monster, BLOOD),
    "treasure": (treasure, BRASS),
}


def symbol_table(level: Level) -> dict[str, tuple[Symbol, int]]:
    """`SYMBOLS` for what the level holds, and then a badge for each kind of the user's own."""
    present = {kind for kind, _, _ in things_in(level)}
    table = {kind: look for kind, look in SYMBOLS.items() if kind in present}
    unused = set(ascii_uppercase + digits) - ({"S"} if "secret" in table else set())
    own = [kind for kind in own_kinds(level) if kind not in table]
    for kind, color in zip(own, cycle(BADGE_COLORS), strict=False):
        # An initial if one is free, and always a letter that every font has.
        choices = "".join(word[0] for word in kind.split()) + kind + digits[1:]
        letter = next((each for each in choices.upper() if each in unused), "?")
        unused.discard(letter)
        table[kind] = partial(badge, letter, color), color
    return table


def things_in(level: Level) -> Iterator[tuple[str, Pos, int | None]]:
    """The kind, place and number of everything that has a symbol."""
    yield from ((marker.kind, marker.pos, marker.id) for marker in level.markers)
    yield from (("exit", pos, None) for pos in level.exits)
    if level.start is not None:
        yield "start", level.start, None


def symbols_of(level: Level, middle: Callable[[Pos], Point], tile: float) -> Iterator[Shape]:
    table = symbol_table(level)
    doorways = {marker.pos for marker in level.markers if marker.kind == "door"}
    wide_locks = _wide_locks(level)
    barred = {pos for each in wide_locks for pos in each.tiles}
    for each in wide_locks:
        yield from _barred_lock(each, middle, tile)
    for kind, pos, number in things_in(level):
        if kind != "lock" or pos not in barred:
            turned = kind == "door" and _is_turned(level, pos, doorways)
            yield from table[kind][0](Stencil(middle(pos), tile, turned), number)


def _is_turned(level: Level, pos: Pos, doorways: set[Pos]) -> bool:
    """Whether one walks up or down through this door, which may be part of a wide one."""
    right, above = pos + Pos(1, 0), pos + Pos(0, -1)
    if right in doorways:
        return level.is_floor(above) and above not in doorways
    return not level.is_floor(right)


def _wide_locks(level: Level) -> list[Door]:
    found = doors(level) if has_wide_lock(level) else ()
    return [each for each in found if each.kind == "lock" and len(each.tiles) > 1]


def _barred_lock(wide: Door, middle: Callable[[Pos], Point], tile: float) -> Iterator[Shape]:
    """A bar across the whole way, with one padlock on it."""
    points = list(map(middle, wide.tiles))
    for point in points:
        stencil = Stencil(point, tile, turned=wide.onward.step.x == 0)
        yield stencil.box(_lock_color(wide.id), -2.5, -8, 2.5, 8)
    (x, y), (other_x, other_y) = points[len(points) // 2], points[(len(points) - 1) // 2]
    yield from lock(Stencil(((x + other_x) / 2, (y + other_y) / 2), tile), wide.id)
