"""A title or an ending on the screen: the game's scene, a large word, and some lines below it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil, sin

import numpy as np

from gridcade.app.scene import zoom_on
from gridcade.app.widgets import above_keys
from gridcade.core.geometry import Rect
from gridcade.core.language import tr
from gridcade.core.palette import Color, mix
from gridcade.core.widths import text_width, wrapped
from gridcade.drawing.pixel_font import glyph
from gridcade.drawing.pixel_font.sheet import Ink
from gridcade.drawing.sprite import CLEAR, Pixels, Sprite, outlined
from gridcade.engine.canvas import (
    HEIGHT,
    LINE,
    WIDTH,
    Canvas,
    Fill,
    SpriteItem,
    Tiles,
    paste_zoomed,
)
from gridcade.engine.game import Status
from gridcade.games.poster import Poster
from gridcade.render.zoom import zoomed_sprite

HOLD, FADE = 1.2, 0.3  # In seconds: how long a run's last picture stays, and then takes to fade.
TEXT_WIDTH = 54
GRAIN = 4  # The large word has this many dots along the side of a pixel.

_ENDING_COLORS = {Status.WON: (Color.YELLOW, Color.ORANGE), Status.LOST: (Color.PINK, Color.RED)}
_CONFETTI = Color.YELLOW, Color.PINK, Color.SKY, Color.LIME, Color.WHITE


def draw_poster(
    canvas: Canvas,
    poster: Poster,
    status: Status,
    seconds: float,
    lines: Sequence[str],
    prompt: str,
) -> None:
    """An ending goes over the run's last picture, which soon gives way to the scene."""
    stage, zoom = above_keys(canvas), zoom_on(canvas)
    x, y = (stage.width - WIDTH * zoom) // 2, (stage.height - HEIGHT * zoom) // (2 * LINE) * LINE
    shown = seconds + FADE if status is Status.PLAYING else seconds - HOLD - FADE
    words = {Status.PLAYING: poster.title, Status.WON: poster.won, Status.LOST: poster.lost}
    colors = _ENDING_COLORS.get(status, poster.colors)
    word = large_word(tr(words[status]), *colors)

    if shown >= 0:
        scene = Canvas(WIDTH // poster.zoom, ceil(HEIGHT / poster.zoom))
        poster.draw(scene, status, shown)
        canvas.fill(Color.INK, *stage)
        paste_zoomed(canvas, _enlarged(scene, poster.zoom), x, y, zoom)
    canvas.fill(Color.INK, *stage, opacity=max(0, 1 - abs(shown) / FADE))

    front, top = Canvas(), max(0, 7 - word.height // 2)
    if status is Status.WON:
        _draw_confetti(front, seconds)
    rise = 0 if status is Status.PLAYING else max(0, 1 - seconds / FADE) ** 2 * word.height
    front.sprite(word, (WIDTH - word.width) // 2, top - rise)
    paste_zoomed(canvas, front, x, y, zoom)
    below = y + (top + word.height + 2) // LINE * LINE * zoom
    below = canvas.overlay.height if canvas.overlay else below  # As low as they fit.
    _draw_lines(canvas.for_a_message(), lines, prompt, below, colors[0])


def _enlarged(scene: Canvas, times: int) -> Canvas:
    """Unlike a zoom, this keeps the fine art, which grows with the rest."""
    picture = Canvas()
    for item in scene.items:
        match item:
            case SpriteItem(sprite, x, y):
                picture.sprite(_large_sprite(sprite, times), x * times, y * times)
            case Tiles(grid, tileset, x, y):
                large = [_large_sprite(tile, times) for tile in tileset]
                picture.tiles(grid, large, x * times, y * times)
            case Fill(color, x, y, width, height, opacity, sign):
                area = x * times, y * times, width * times, height * times
                picture.fill(color, *area, opacity=opacity, glyph=sign)
    return picture


@cache
def _large_sprite(sprite: Sprite, times: int) -> Sprite:
    if times == 1:
        return sprite
    large = zoomed_sprite(sprite, times)
    fine = sprite.fine if len(sprite.fine) > large.height else None
    return Sprite(large.pixels, glyph=large.glyph, fine=fine)


def _draw_lines(canvas: Canvas, lines: Sequence[str], prompt: str, top: int, accent: int) -> None:
    """The first is a headline."""
    widest, middle = min(TEXT_WIDTH, canvas.width - 4), canvas.width // 2
    colors = [mix(accent, Color.WHITE, 0.3), *[Color.WHITE] * (len(lines) - 1), Color.YELLOW]
    rows = [
        (part, color)
        for line, color in zip([*lines, prompt], colors, strict=True)
        for part in wrapped(line, widest)
    ]
    half = max(text_width(part) for part, _ in rows) // 2 + 3
    top = max(LINE, min(top, (canvas.height // LINE - len(rows) - 2) * LINE))
    canvas.fill(Color.NIGHT, middle - half + 1, top - 1, 2 * half - 2, len(rows) * LINE + 2)
    canvas.fill(Color.NIGHT, middle - half, top, 2 * half, len(rows) * LINE)
    for row, (part, color) in enumerate(rows):
        canvas.text(part, middle, top + row * LINE, color, align="center")
    last = Rect(middle - half, top + (len(rows) - 1) * LINE, 2 * half, LINE)
    canvas.targets.append((last.grown(1), ["enter"]))


def _draw_confetti(canvas: Canvas, seconds: float) -> None:
    for n in range(30):
        fallen = seconds * (8 + n % 7) - n * 13 % HEIGHT
        if fallen > 0:
            x, color = n * 37 % WIDTH + 2 * sin(2 * seconds + n), _CONFETTI[n % len(_CONFETTI)]
            canvas.fill(color, x, fallen % HEIGHT, 1, 0.6 + 0.4 * sin(9 * seconds + n))


@lru_cache(maxsize=16)
def large_word(word: str, top: int, bottom: int) -> Sprite:
    """The pixel font with a pixel for each dot, shaded from one colour to another, and outlined."""
    letters = [_trimmed(ink.T).T if ink.any() else ink[:, :2] for ink in map(glyph, word)]
    gap = 1 if word.isascii() else 3  # Hangul has wide gaps inside a syllable.
    mask = _trimmed(np.hstack([np.pad(it, ((0, 0), (0, gap))) for it in letters])[:, :-gap])

    def painted(ink: Ink, grain: int) -> Pixels:
        shades = [mix(top, bottom, share) for share in np.linspace(0, 1, len(mask)).tolist()]
        dots = np.where(ink, np.repeat(shades, grain)[:, None], CLEAR).astype(np.int32)
        if grain > 1:
            dots[ink & ~np.pad(ink, 1)[:-2, 1:-1]] = mix(top, Color.WHITE, 0.7)
        dots = np.pad(dots, grain, constant_values=CLEAR)
        for _ in range(grain):
            dots = outlined(dots, Color.INK)
        return dots

    return Sprite(painted(mask, 1), glyph="", fine=painted(_scale2x(_scale2x(mask)), GRAIN))


def _trimmed(ink: Ink) -> Ink:
    """Without its empty rows at the top and at the bottom."""
    rows = np.flatnonzero(ink.any(axis=1))
    return ink[rows[0] : rows[-1] + 1]


def _scale2x(ink: Ink) -> Ink:
    """Twice the size, with the steps of a slanting edge smoothed."""
    around, doubled = np.pad(ink, 1), ink.repeat(2, axis=0).repeat(2, axis=1)
    rows, columns = (around[:-2, 1:-1], around[2:, 1:-1]), (around[1:-1, :-2], around[1:-1, 2:])
    at_corner = (rows[0] != rows[1]) & (columns[0] != columns[1])
    for y, x in np.ndindex(2, 2):
        doubled[y::2, x::2] = np.where(at_corner & (rows[y] == columns[x]), rows[y], ink)
    return doubled
