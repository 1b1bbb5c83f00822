"""Draws the desert from the sky forward. The nearer a layer is, the faster it goes by."""

from math import pi, sin

from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.drawing.sprite import DOTS, Sprite
from gridcade.engine.canvas import HEIGHT, LINE, WIDTH, Canvas
from gridcade.games.runner import scenery_art as art
from gridcade.games.runner.daylight import Light, darkness, hour, light_at
from gridcade.games.runner.scenery_art import HORIZON

GROUND = HEIGHT - art.GROUND.height
SUN_CLIMB = 24
TWINKLE_TICKS = 25


def _scatter(name: str, count: int, width: int, ys: range) -> list[Pos]:
    """Evenly spread, but not in step. The desert is the same for every seed."""
    rng, room = Rng(0).fork(name), width // count
    return [Pos(i * room + rng.below(room), rng.choice(ys)) for i in range(count)]


# The highest come out first, where the sky is darkest.
_STARS = sorted(_scatter("stars", 20, WIDTH, range(3, 19)), key=lambda star: star.y)
_CLOUD_LOOP, _STONE_LOOP = 120, 180  # After how many pixels they come round again.
_CLOUDS = (art.BIG_CLOUD, 30, 6), (art.SMALL_CLOUD, 62, 11), (art.SMALL_CLOUD, 100, 4)
_STONES = _scatter("stones", 15, _STONE_LOOP, range(GROUND + 2, HEIGHT - 1))
_STONE_KINDS = (art.PEBBLE, art.STONE, art.PEBBLE) * 4 + (art.PEBBLE, art.BONE, art.STONE)


def draw_scenery(canvas: Canvas, ticks: float, *, background: float, ground: float) -> None:
    """`background` and `ground` say how many pixels each of them has scrolled."""
    light = light_at(ticks)
    _draw_sky(canvas, ticks, light)
    _draw_layer(canvas, art.lit(art.PEAKS, light), background / 3, HORIZON)
    for cloud, x, y in _CLOUDS:
        canvas.sprite(art.lit(cloud, light), (x - background / 2) % _CLOUD_LOOP - cloud.width, y)
    _draw_layer(canvas, art.lit(art.MESAS, light), background, HORIZON)
    _draw_layer(canvas, art.lit(art.FAR_DUNES, light), ground / 6, GROUND - 4)
    _draw_layer(canvas, art.lit(art.DUNES, light), ground / 3, GROUND)

    canvas.fill(light.soil, 0, GROUND, WIDTH, LINE, glyph="=")  # The ground, without colour.
    _draw_layer(canvas, art.lit(art.GROUND, light), ground, HEIGHT)
    for stone, (x, y) in zip(_STONE_KINDS, _STONES, strict=True):
        if (left := (x - ground) % _STONE_LOOP - stone.width) < WIDTH:
            canvas.sprite(art.lit(stone, light), left, y)


def _draw_sky(canvas: Canvas, ticks: float, light: Light) -> None:
    canvas.sprite(art.sky(light), 0, 0)

    stars_out = int(len(_STARS) * max(0, 2 * darkness(ticks) - 1))
    for x, y in _STARS[:stars_out]:
        twinkles = (int(ticks) // TWINKLE_TICKS + x) % 7 == 0
        canvas.sprite(art.STARS[x % 2 + twinkles], x, y)

    is_night, share = divmod(hour(ticks), 1)
    body = art.MOON if is_night else art.SUN
    across = (WIDTH - body.width) * (0.9 - 0.8 * share)
    canvas.sprite(body, across, HORIZON - 3 - SUN_CLIMB * sin(pi * share) ** 0.5)


def _draw_layer(canvas: Canvas, layer: Sprite, scrolled: float, bottom: int) -> None:
    """A layer is at least as wide as the canvas, so two copies always cover it."""
    # Whole dots, so that rounding cannot part the copies.
    left = -(round(scrolled * DOTS) / DOTS % layer.width)
    for x in left, left + layer.width:
        if x < WIDTH:
            canvas.sprite(layer, x, bottom - layer.height)
