import numpy as np
import pyte
from hypothesis import given
from hypothesis import strategies as st

from gridcade.core.geometry import Rect
from gridcade.core.palette import Color
from gridcade.drawing.sprite import Sprite
from gridcade.engine.canvas import Canvas
from gridcade.render.cells import CellStyle, to_cells
from gridcade.render.escapes import TRUE_COLOR, Painter

DOT = Sprite("r", glyph="*")


def shown(*canvases, look=CellStyle.HALF_BLOCKS, colors=TRUE_COLOR, wide=False):
    """What an emulated terminal holds after these frames."""
    screen = pyte.Screen(canvases[0].width, canvases[0].height // 2)
    painter, stream = Painter(colors), pyte.Stream(screen)
    for canvas in canvases:
        stream.feed(painter.paint(to_cells(canvas, look, ambiguous_wide=wide)))
    return screen


def test_a_cell_shows_two_pixels():
    canvas = Canvas(2, 2)
    canvas.sprite(Sprite("rg bg"), 0, 0)
    left, right = (shown(canvas).buffer[0][x] for x in (0, 1))
    assert (left.data, left.bg, left.fg) == ("▄", f"{Color.RED:06x}", f"{Color.BLUE:06x}")
    assert (right.data, right.bg) == (" ", f"{Color.GREEN:06x}")


def test_whatever_is_painted_last_shows():
    canvas = Canvas(5, 2)
    canvas.text("hello", 0, 0)
    canvas.fill(Color.RED, 1, 0, 2, 2)
    canvas.text("!", 2, 0)
    assert shown(canvas).display == ["h !lo"]


def test_a_camera_moves_and_clips():
    canvas = Canvas(6, 4)
    with canvas.camera(100, 100, within=Rect(1, 2, 3, 2)):
        canvas.text("abcdef", 99, 100)
        canvas.text("above", 100, 98)
    assert shown(canvas).display == ["      ", " bcd  "]


def test_only_the_tiles_in_view_are_laid():
    grid = np.zeros((3000, 3000), np.uint8)
    grid[2000, 1001] = 1
    canvas = Canvas(4, 2)
    with canvas.camera(2001, 4000):
        canvas.tiles(grid, [Sprite("kk kk", glyph="."), Sprite("ww ww", glyph="[]")])
    assert shown(canvas, look=CellStyle.GLYPHS, colors=0).display == [".[]."]


def test_a_line_billions_long_is_clipped_and_not_walked():
    canvas = Canvas(4, 2)
    canvas.line([(-(2**40), 0), (2**40, 0)], Color.RED, glyph="-")
    assert shown(canvas, look=CellStyle.GLYPHS, colors=0).display == ["----"]


def test_an_unchanged_frame_writes_nothing_and_a_move_writes_little():
    painter = Painter(TRUE_COLOR)

    def frame(x):
        canvas = Canvas()
        canvas.sprite(DOT, x, 3)
        return painter.paint(to_cells(canvas, CellStyle.HALF_BLOCKS))

    frame(5)
    assert frame(5) == ""
    assert 0 < len(frame(6)) < 100


def test_a_grid_that_is_changed_in_place_is_painted_again():
    painter, grid = Painter(TRUE_COLOR), np.zeros((2, 2), np.uint8)
    tileset = [Sprite("k"), DOT]

    def frame():
        canvas = Canvas()
        canvas.tiles(grid, tileset)
        return painter.paint_canvas(canvas, CellStyle.HALF_BLOCKS)

    assert [bool(frame()), bool(frame())] == [True, False]
    grid[1, 1] = 1
    assert frame()
    painter.forget()
    assert frame()


def test_escape_sequences_in_text_stay_text():
    canvas = Canvas(12, 2)
    canvas.text("a\x1b[2J\x9b\nb", 0, 0)
    assert shown(canvas).display == ["a?[2J??b    "]


def test_half_a_wide_character_is_not_written():
    canvas = Canvas(5, 2)
    canvas.text("가나다", 0, 0)
    canvas.text("x", 1, 0)
    assert shown(canvas).display == [" x나 "]


def test_a_terminal_with_wide_ambiguous_characters_is_sent_none_that_would_spill():
    canvas = Canvas(8, 2)
    canvas.sprite(DOT, 0, 1)
    canvas.text("→é● │", 1, 0)
    screen = shown(canvas, look=CellStyle.WHOLE_CELLS, wide=True)
    assert screen.buffer[0][0].bg == f"{Color.RED:06x}"
    assert "".join(screen.display[0].split()) == ">e●|"


def test_text_stays_readable_in_eight_colors():
    canvas = Canvas(1, 2)
    canvas.text("x", 0, 0, Color.MIST, background=Color.WHITE)
    cell = shown(canvas, colors=8).buffer[0][0]
    assert (cell.fg, cell.bg) == ("black", "white")


marks = st.lists(
    st.tuples(
        st.sampled_from(["ab", "가", "ㅁㅁ", " ", DOT]), st.integers(-2, 8), st.integers(-1, 4)
    )
)


@given(st.lists(marks, min_size=2, max_size=4))
def test_writing_the_changes_leaves_the_same_screen_as_writing_it_all(frames):
    canvases = [Canvas(8, 4) for _ in frames]
    for canvas, frame in zip(canvases, frames, strict=True):
        for mark, x, y in frame:
            (canvas.sprite if mark is DOT else canvas.text)(mark, x, y)

    def looks(screen):
        cells = [screen.buffer[y][x] for y in range(2) for x in range(8)]
        return [cell.data and (cell.data, cell.bg, cell.data != " " and cell.fg) for cell in cells]

    assert looks(shown(*canvases)) == looks(shown(canvases[-1]))


@given(st.sampled_from(CellStyle), st.integers(0, 100))
def test_a_crowd_of_one_sprite_looks_the_same_as_its_stamps_one_by_one(look, seed):
    places = np.random.default_rng(seed).uniform(-4, 12, (20, 2)).tolist()
    sprite = Sprite("r.g by. .wv", glyph="ab\nc")
    together, apart = Canvas(10, 10), Canvas(10, 10)
    for canvas in together, apart:
        canvas.text("under", 2, 4)
        with canvas.camera(0.5, -1, within=Rect(1, 2, 8, 6)):
            for x, y in places:
                canvas.sprite(sprite, x, y)
                if canvas is apart:
                    canvas.text("", 0, 0)
    assert np.array_equal(to_cells(together, look), to_cells(apart, look))
