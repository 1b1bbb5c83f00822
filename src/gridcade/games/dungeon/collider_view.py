"""The colliders made visible: merged, as the game uses them, or one corridor piece at a time."""

from collections.abc import Iterator

import numpy as np

from gridcade.core.geometry import Pos, Rect
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.engine.canvas import LINE, Canvas
from gridcade.games.dungeon.art import PIXELS, UNITS
from gridcade.games.dungeon.motion import in_units
from gridcade.games.dungeon.rules import Colliders, Crawl
from gridcade.levels.corridors import WALLS, WallSide
from gridcade.levels.level import NO_ROOM

Look = tuple[str, int]  # A sign that shows how the corridor runs, and a colour.

STRAIGHTS: dict[tuple[WallSide, ...], Look] = {
    ("top", "bottom"): ("─", Color.SKY),
    ("left", "right"): ("│", Color.LIME),
}
CORNERS: dict[tuple[WallSide, ...], Look] = {
    ("left", "top"): ("┌", Color.RED),
    ("right", "top"): ("┐", Color.YELLOW),
    ("left", "bottom"): ("└", Color.PINK),
    ("right", "bottom"): ("┘", Color.ORANGE),
}
OTHER: Look = "┼", Color.WHITE
LEGEND_WIDTH = 19
# A collider lies just outside its tile, as in an exported tileset.
STRIPS: dict[WallSide, Rect] = {
    "left": Rect(-1, 0, 1, PIXELS),
    "right": Rect(PIXELS, 0, 1, PIXELS),
    "top": Rect(0, -1, PIXELS, 1),
    "bottom": Rect(0, PIXELS, PIXELS, 1),
}


def draw_colliders(canvas: Canvas, game: Crawl, view: Rect) -> None:
    if game.shown_colliders is Colliders.MERGED:
        boxes = list(dict.fromkeys(game.floor.walls.touching(in_units(view))))
        for box in (*boxes, *(body.box for body in (game.hero, *game.fight.monsters))):
            _outline(canvas, box)
    elif game.shown_colliders is Colliders.PIECES:
        for tile, walls in _pieces_in(game, view):
            _draw_piece(canvas, tile, walls)


def draw_legend(canvas: Canvas, game: Crawl) -> None:
    if game.shown_colliders is Colliders.MERGED:
        hint = tr("C again: each corridor piece")
        canvas.text(f" {hint} ", 0, LINE, Color.MIST, background=Color.NIGHT)
    elif game.shown_colliders is Colliders.PIECES:
        rows = {
            Phrase("straight"): STRAIGHTS.values(),
            Phrase("corner"): CORNERS.values(),
            Phrase("the rest"): [OTHER],
        }
        canvas.fill(Color.NIGHT, 0, LINE, LEGEND_WIDTH, LINE * len(rows))
        for row, (name, looks) in enumerate(rows.items(), 1):
            for place, (sign, color) in enumerate(looks):
                canvas.text(sign, 1 + 2 * place, row * LINE, color)
            canvas.text(tr(name), 2 + 2 * len(CORNERS), row * LINE, Color.MIST)


def _outline(canvas: Canvas, box: Rect) -> None:
    left, top = box.x / UNITS, box.y / UNITS
    right, bottom = box.right / UNITS - 1, box.bottom / UNITS - 1
    outline = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    canvas.line(outline, Color.YELLOW, glyph="+")


def _pieces_in(game: Crawl, view: Rect) -> Iterator[tuple[Pos, tuple[WallSide, ...]]]:
    floor = game.floor
    corridor = ~floor.level.walls[view.slices] & (floor.room_numbers[view.slices] == NO_ROOM)
    for row, column in np.argwhere(corridor).tolist():
        x, y = view.x + column, view.y + row
        yield Pos(x, y), WALLS[floor.wall_codes[y, x]]


def _draw_piece(canvas: Canvas, tile: Pos, walls: tuple[WallSide, ...]) -> None:
    sign, color = STRAIGHTS.get(walls) or CORNERS.get(walls) or OTHER
    x, y = tile * PIXELS
    for side in walls:
        left, top, width, height = STRIPS[side]
        canvas.fill(color, x + left, y + top, width, height, glyph="+")
    canvas.text(sign, x + (PIXELS - 1) / 2, y + (PIXELS - LINE) / 2, color)
