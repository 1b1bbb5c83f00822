import tracemalloc
from math import floor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridcade.core.geometry import Rect
from gridcade.core.palette import Color, mix
from gridcade.drawing.pixel_font import lettering
from gridcade.drawing.sprite import CLEAR, DOTS, Sprite
from gridcade.engine.canvas import BACKGROUND, Canvas
from gridcade.render import pixels_art
from gridcade.render.pixels import CROWD, rasterize

SPRITES = [
    Sprite("rg by"),
    Sprite("r. .b"),
    Sprite("ww ww", fine=".rr. rgyr rbwr .rr."),
    Sprite(".. .."),
]
places = st.floats(-4, 9).map(lambda number: round(number, 2))
windows = st.builds(Rect, *[st.integers(-2, 4)] * 2, *[st.integers(0, 14)] * 2)


def inked(canvas):
    """The rectangle around every dot that is not background."""
    ys, xs = np.nonzero(rasterize(canvas) != BACKGROUND)
    return Rect(xs.min(), ys.min(), np.ptp(xs) + 1, np.ptp(ys) + 1)


def dot_by_dot(canvas, stamps, within):
    """What stamps should look like, worked out in the slowest and plainest way."""
    frame = np.full((canvas.height * DOTS, canvas.width * DOTS), BACKGROUND)
    clip = within.clipped(Rect(0, 0, canvas.width, canvas.height))
    for sprite, x, y in stamps:
        grain = DOTS * sprite.width // sprite.fine.shape[1]
        left, top = floor((x + within.x) * DOTS), floor((y + within.y) * DOTS)
        for down, across in np.ndindex(sprite.height * DOTS, sprite.width * DOTS):
            color = sprite.fine[down // grain, across // grain]
            row, column = top + down, left + across
            if clip.x <= column // DOTS < clip.right and clip.y <= row // DOTS < clip.bottom:
                frame[row, column] = frame[row, column] if color == CLEAR else color
    return frame


def stamped(stamps, within):
    canvas = Canvas(7, 12)
    with canvas.camera(0, 0, within=within):
        for stamp in stamps:
            canvas.sprite(*stamp)
    return canvas


def test_an_empty_canvas_is_dark_at_eight_dots_a_pixel():
    dots = rasterize(Canvas(80, 48))
    assert (dots.shape, dots.dtype) == ((384, 640), np.uint32)
    assert (dots == BACKGROUND).all()


@given(st.lists(st.tuples(st.sampled_from(SPRITES), places, places), max_size=6), windows)
def test_sprites_are_shifted_clipped_and_painted_in_order(stamps, within):
    canvas = stamped(stamps, within)
    assert np.array_equal(rasterize(canvas), dot_by_dot(canvas, stamps, within))


@pytest.mark.parametrize("sprite", SPRITES)
@pytest.mark.parametrize("within", [Rect(0, 0, 7, 6), Rect(2, 1, 3, 4), Rect(9, 9, 1, 1)])
def test_a_crowd_looks_like_its_sprites_one_by_one(sprite, within):
    stamps = [(sprite, n * 1.37 % 11 - 3, n * 0.81 % 10 - 3) for n in range(2 * CROWD)]
    canvas = stamped(stamps, within)
    assert np.array_equal(rasterize(canvas), dot_by_dot(canvas, stamps, within))


@given(st.integers(-40, 40), st.integers(-40, 40), windows)
def test_tiles_look_like_their_sprites_side_by_side(dots_x, dots_y, within):
    grid = np.arange(27, dtype=np.uint8).reshape(9, 3) % len(SPRITES)
    x, y = dots_x / DOTS, dots_y / DOTS
    canvas = Canvas(7, 12)
    with canvas.camera(0, 0, within=within):
        canvas.tiles(grid, SPRITES, x, y)
    stamps = [
        (SPRITES[n], x + 2 * column, y + 2 * row) for (row, column), n in np.ndenumerate(grid)
    ]
    assert np.array_equal(rasterize(canvas), rasterize(stamped(stamps, within)))


def test_a_fill_is_rounded_down_to_dots():
    canvas = Canvas(8, 8)
    canvas.fill(Color.RED, 1.2, -3, 2.5, 3.5)
    assert inked(canvas) == Rect(9, 0, 20, 4)


def test_a_see_through_fill_mixes_with_what_is_under_it():
    canvas = Canvas(2, 20)
    canvas.fill(0xFF8002, 0, 0, 2, 20)
    canvas.fill(0x0040FF, 0, 0, 1, 20, opacity=0.25)
    assert (rasterize(canvas)[:, [7, 8]] == [mix(0xFF8002, 0x0040FF, 0.25), 0xFF8002]).all()


@pytest.mark.parametrize(("align", "left"), [("left", 10), ("center", 8), ("right", 5)])
def test_text_is_aligned_by_terminal_cells(align, left):
    canvas = Canvas(20, 4)
    canvas.text("a미로", 10, 0.5, background=Color.BLUE, align=align)
    assert inked(canvas) == Rect(left * DOTS, 4, 40, 16)
    assert np.array_equal(
        rasterize(canvas)[4:20, left * DOTS :][:, :40] == Color.WHITE, lettering("a미로")
    )


def test_a_line_is_two_dots_thick_through_the_middles_of_pixels():
    canvas = Canvas(8, 8)
    canvas.line([(1, 2), (5, 2)], Color.RED)
    assert inked(canvas) == Rect(11, 19, 34, 2)


@pytest.mark.parametrize(("points", "dots"), [([], 0), ([(1, 1)], 4), ([(-5, 1), (1, -5)], 0)])
def test_a_line_may_be_nothing_or_one_point(points, dots):
    canvas = Canvas(8, 8)
    canvas.line(points, Color.RED)
    assert (rasterize(canvas) == Color.RED).sum() == dots


def test_a_line_from_far_away_crosses_just_its_view():
    canvas = Canvas(8, 8)
    with canvas.camera(0, 0, within=Rect(2, 2, 4, 4)):
        canvas.line([(-(2**31), -(2**31)), (2**31, 2**31)], Color.RED)
    assert inked(canvas) == Rect(16, 16, 32, 32)
    assert (rasterize(canvas).diagonal()[16:48] == Color.RED).all()


def test_a_long_patrol_looks_like_one_lap():
    lap = [(1, 1), (70, 3), (40, 90), (1, 1)]
    once, often = Canvas(), Canvas()
    once.line(lap, Color.RED)
    often.line(lap * 25_000, Color.RED)
    assert np.array_equal(rasterize(once), rasterize(often))


@pytest.mark.parametrize("far", [10**30, -(10**30), 1e200])
def test_what_is_enormously_far_away_does_not_show(far):
    canvas = Canvas(8, 8)
    canvas.fill(Color.RED, far, 0, 5, 5)
    canvas.text("far", 0, far, background=Color.RED)
    canvas.tiles(np.zeros((3, 3), int), SPRITES, far, far)
    canvas.line([(far, 0), (far, far)], Color.RED)
    for sprite in [SPRITES[1]] + [SPRITES[0]] * CROWD:
        canvas.sprite(sprite, far, 0)
    assert (rasterize(canvas) == BACKGROUND).all()


def test_a_huge_level_or_sprite_costs_only_what_is_in_view():
    mural = Sprite(np.arange(1000 * 1000).reshape(1000, 1000))
    canvas = Canvas(8, 8)
    canvas.tiles(np.broadcast_to(0, (10_001, 10_001)), SPRITES, -5000, -5000)
    canvas.sprite(mural, -500.5, -996)
    tracemalloc.start()
    dots = rasterize(canvas)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert dots[0, 3:5].tolist() == [996_500, 996_501]
    assert dots[32, 0] == Color.RED
    assert peak < 2**20


def test_old_art_is_forgotten(monkeypatch):
    monkeypatch.setattr(pixels_art, "REMEMBERED_DOTS", 10 * DOTS * DOTS)
    oldest = Sprite("r")
    art = pixels_art.art_of(oldest)
    assert pixels_art.art_of(oldest) is art
    for _ in range(10):
        pixels_art.art_of(Sprite("g"))
    assert pixels_art.art_of(oldest) is not art
