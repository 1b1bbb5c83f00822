"""The map of what has been seen: small in a corner, or large in place of the game."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Pos, Rect, clamp
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color, mix
from gridcade.core.widths import text_width
from gridcade.drawing.sprite import CLEAR, Sprite
from gridcade.engine.canvas import LINE, Canvas
from gridcade.games.dungeon import art
from gridcade.games.dungeon.arcade.prop_art import ALTAR, MERCHANT
from gridcade.games.dungeon.floor import Floor
from gridcade.games.dungeon.props import CHEST, KEY_COLORS, KEYS, STAIRS, key_color_name
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.scenery import hidden_doors
from gridcade.games.shapes import GRAIN
from gridcade.levels.level import NO_ROOM

LARGEST_SCALE = 3  # In pixels to a tile.
DARK, CORRIDOR, CLEARED, HAUNTED, WALL = range(5)
_GROUND = {
    CORRIDOR: (0x6870B8, "."),
    CLEARED: (0x2A7F86, ":"),
    HAUNTED: (0xA83248, "!"),
    WALL: (0x34345A, ""),
}
_LEGEND: list[tuple[str, int, str]] = [
    ("@", Color.WHITE, Phrase("you")),
    (*_GROUND[CLEARED][::-1], Phrase("cleared")),
    (*_GROUND[HAUNTED][::-1], Phrase("monsters")),
    ("$", Color.ORANGE, Phrase("loot")),
    ("K", Color.YELLOW, Phrase("key or lock")),
    ("E", Color.LIME, Phrase("exit")),
]
_LANDMARKS = {"altar": ("?", Color.SKY, Phrase("relic")), "shop": ("S", Color.PINK, Phrase("shop"))}
_PICTURES = {
    "@": art.hero(Pos(0, 1), 0, "plain"),
    "$": CHEST,
    "E": STAIRS,
    "?": ALTAR[0],
    "S": MERCHANT,
}
_QUARTERS = np.array([[1, 2], [4, 8]])


def corner_of(canvas: Canvas) -> Rect:
    """Where the small map goes, frame included."""
    width, height = canvas.width // 8 * 2, canvas.height // 7 * LINE + LINE
    return Rect(canvas.width - width, LINE, width, height)


def draw_small_map(canvas: Canvas, game: Crawl) -> None:
    """Two tiles by two go to a pixel, which a window can still tell apart."""
    frame = corner_of(canvas)
    panel = Rect(frame.x + 1, frame.y, frame.width - 1, frame.height - 1)
    canvas.fill(Color.INK, *frame, glyph=" ")
    canvas.sprite(_border(frame.width, frame.height), frame.x, frame.y)

    (x, y), level = game.hero.tile, game.floor.bounds
    left = _framed(x // 2, panel.width, level.width // 2 + 1)
    top = _framed(y // 2, panel.height, level.height // 2 + 1)
    area = Rect(2 * left, 2 * top, 2 * panel.width, 2 * panel.height)
    ground = _ground(game.floor, area)
    corners = [ground[down::2, across::2] for down, across in np.ndindex(2, 2)]
    shape = sum((corner > DARK) << bit for bit, corner in enumerate(corners))
    with canvas.camera(left, top, within=panel):
        canvas.tiles(np.maximum.reduce(corners) * 16 + shape, _quartered(), left, top)
        for tile, color, glyph in _marks(game, area):
            canvas.fill(color, tile.x // 2, tile.y // 2, 1, 1, glyph=glyph)
    # The key line may have no room for the key that enlarges it.
    corner = frame.right, frame.bottom - LINE
    canvas.text(" Tab ", *corner, Color.YELLOW, background=Color.NIGHT, align="right")


def draw_large_map(canvas: Canvas, game: Crawl) -> None:
    """What has been seen, as large as it fits, or the part around the hero if it does not."""
    panel = Rect(0, 2 * LINE, canvas.width, canvas.height // LINE * LINE - 3 * LINE)
    floor, hero = game.floor, game.hero.tile
    (x, width), (y, height) = (_extent(floor.seen, axis) for axis in (0, 1))
    scale = min(max(min(panel.width / width, panel.height / height), 1), LARGEST_SCALE)
    across, down = int(panel.width / scale), int(panel.height / scale)
    left, top = x + _framed(hero.x - x, across, width), y + _framed(hero.y - y, down, height)
    area = Rect(left, top, across, down)
    ground = _ground(floor, area, walls=True)
    with canvas.camera(0, 0, within=panel):
        canvas.tiles(ground[_samples(down, scale)][:, _samples(across, scale)], _squares())
        for tile, color, glyph in _marks(game, area):
            column, row = (int((side + 0.5) * scale) for side in tile - Pos(left, top))
            _draw_mark(canvas, glyph, color, column, row // LINE * LINE)

    legend = _LEGEND + [_LANDMARKS[kind] for kind in sorted({*game.floor.landmarks.values()})]
    gap = 4 if legend == _LEGEND else 3
    legend = [(glyph, color, tr(label)) for glyph, color, label in legend]
    x = (canvas.width - sum(text_width(label) + gap for _, _, label in legend)) // 2 + 1
    for glyph, color, label in legend:
        if (color, glyph) in _GROUND.values():
            canvas.fill(color, x, panel.bottom, 1, LINE, glyph=glyph)
        else:
            _draw_mark(canvas, glyph, color, x, panel.bottom)
        canvas.text(label, x + 2, panel.bottom, Color.MIST)
        x += text_width(label) + gap


def _draw_mark(canvas: Canvas, letter: str, color: int, x: int, y: int) -> None:
    """A terminal shows a letter. In a window, a picture covers that."""
    canvas.text(letter, x, y, Color.INK, background=color)
    canvas.sprite(_icon(letter, color), x - 1.5, y - 1)


@cache
def _icon(letter: str, color: int) -> Sprite:
    key = next((KEYS[name] for name, its in KEY_COLORS.items() if its == color), CHEST)
    dots = _PICTURES.get(letter, key).fine[-21:][:16]
    fine = np.pad(np.where(dots == CLEAR, Color.INK, dots), 1, constant_values=color)
    return Sprite(".... " * 4, glyph="", fine=np.pad(fine, 7, constant_values=CLEAR))


def _extent(seen: NDArray[np.bool_], axis: int) -> tuple[int, int]:
    """Where what has been seen begins, and how far it reaches: across for 0, and down for 1."""
    places = np.flatnonzero(seen.any(axis=axis)).tolist()
    return places[0], places[-1] - places[0] + 1


def _samples(tiles: int, scale: float) -> NDArray[np.intp]:
    """Which tile each pixel shows, along one axis."""
    return ((np.arange(int(tiles * scale)) + 0.5) / scale).astype(np.intp)


def _framed(hero: int, shown: int, whole: int) -> int:
    """Where a map begins along one axis: centred if it fits, and else following the hero."""
    return (whole - shown) // 2 if whole <= shown else clamp(hero - shown // 2, 0, whole - shown)


def _ground(floor: Floor, area: Rect, *, walls: bool = False) -> NDArray[np.intp]:
    """What each tile of an area is known to be. The area may reach outside the level."""
    inside = area.clipped(floor.bounds)
    numbers = floor.room_numbers[inside.slices]
    known = np.where(numbers == NO_ROOM, CORRIDOR, CLEARED)
    for number in set(numbers.ravel().tolist()) - {NO_ROOM}:
        if not floor.rooms[number].cleared:
            known[numbers == number] = HAUNTED
    ground = np.zeros((area.height, area.width), np.intp)
    solid = floor.level.walls[inside.slices].copy()
    for x, y in filter(inside.contains, hidden_doors(floor)):
        solid[y - inside.y, x - inside.x] = True
    known[solid], visible = WALL if walls else DARK, floor.seen[inside.slices]
    ground[inside._replace(x=inside.x - area.x, y=inside.y - area.y).slices] = known * visible
    return ground


def _marks(game: Crawl, area: Rect) -> list[tuple[Pos, int, str]]:
    floor = game.floor
    marks: list[tuple[Pos, int, str]] = []
    for tile in floor.seen_among(floor.loot, area):
        loot = floor.loot[tile][0]
        is_key = loot.kind == "key"
        color = KEY_COLORS[key_color_name(loot.id)] if is_key else Color.ORANGE
        marks.append((tile, color, "K" if is_key else "$"))
    for tile in floor.seen_among(floor.locks, area):
        marks.append((tile, KEY_COLORS[key_color_name(floor.locks[tile])], "K"))
    for tile in floor.seen_among(floor.landmarks, area):
        glyph, color, _ = _LANDMARKS[floor.landmarks[tile]]
        marks.append((tile, color, glyph))
    marks += [(tile, Color.LIME, "E") for tile in floor.seen_among(floor.level.exits, area)]
    return [*marks, (game.hero.tile, Color.WHITE, "@")]


@lru_cache(maxsize=4)
def _border(width: int, height: int) -> Sprite:
    """A line down the left and along the bottom."""

    def drawing(grain: int) -> str:
        return ("S".ljust(width * grain, ".") + " ") * (height * grain - 1) + "S" * width * grain

    glyph = "|\n" * (height // LINE - 1) + "+".ljust(width, "-")
    return Sprite(drawing(1), glyph=glyph, fine=drawing(GRAIN))


@cache
def _squares() -> tuple[Sprite, ...]:
    """A pixel of each kind of ground. A window rules it like squared paper."""
    ruled = "1112 1112 1112 2222"
    return Sprite(".", glyph=""), *(
        Sprite("1", glyph=glyph, fine=ruled, colors={"1": color, "2": mix(color, Color.INK, 0.1)})
        for color, glyph in _GROUND.values()
    )


@cache
def _quartered() -> tuple[Sprite, ...]:
    """A pixel for each kind of ground and each of the 16 choices of its quarters."""
    return tuple(
        Sprite(
            square.pixels,
            glyph=square.glyph,
            fine=np.where(shape & _QUARTERS, square.pixels, CLEAR),
        )
        for square in _squares()
        for shape in range(16)
    )
