from textwrap import dedent

import pytest
from support.screens import glyphs_of

from gridcade.app.scene import draw_run
from gridcade.core.palette import Color
from gridcade.drawing.sprite import CLEAR, Sprite
from gridcade.engine.canvas import BACKGROUND, Canvas, paste_zoomed
from gridcade.engine.run import Run
from gridcade.games.built_in import GAMES, built_in
from gridcade.render.cells import CellStyle, to_cells
from gridcade.render.pixels import rasterize
from gridcade.render.zoom import zoomed_sprite


def zoomed(picture, zoom=2):
    canvas = Canvas(picture.width * zoom, picture.height * zoom)
    paste_zoomed(canvas, picture, 0, 0, zoom)
    return canvas


def lines(canvas):
    return [line.rstrip() for line in glyphs_of(canvas).rstrip().splitlines()]


def drawn(text):
    return dedent(text).strip("\n").splitlines()


def test_a_sprite_is_drawn_from_its_fine_art():
    sprite = Sprite("r", fine="rb .y")
    assert zoomed_sprite(sprite, 2).pixels.tolist() == sprite.fine.tolist()


def test_art_that_is_too_fine_keeps_to_its_own_colours():
    sprite = Sprite("r", fine="rrb. rb.. yyyy y.ww")
    (first, second), (third, fourth) = zoomed_sprite(sprite, 2).pixels.tolist()
    assert (first, second, third) == (Color.RED, CLEAR, Color.YELLOW)
    assert fourth in (Color.YELLOW, Color.WHITE)


def test_a_slight_bullet_does_not_vanish():
    sprite = Sprite("r", fine=".... .r.. .... ....")
    assert (zoomed_sprite(sprite, 2).pixels == Color.RED).all()


def test_a_column_of_figures_stays_a_column_and_a_lone_figure_stays_by_its_label():
    picture = Canvas(12, 6)
    for y, (label, value) in enumerate([("SCORE", "1,250"), ("LIVES", "3")]):
        picture.text(label, 0, 2 * y)
        picture.text(value, 12, 2 * y, align="right")
    picture.text("TIME", 0, 4)
    picture.text("0:07", 5, 4)
    assert lines(zoomed(picture))[::2] == [
        "SCORE              1,250",
        "LIVES                  3",
        "TIME 0:07",
    ]


def test_a_box_stays_joined():
    picture = Canvas(6, 6)
    for row, text in enumerate(["╭────╮", "│ Hi │", "╰────╯"]):
        picture.text(text, 0, 2 * row)
    assert lines(zoomed(picture)) == drawn("""
        ╭─────────╮
        │         │
        │    Hi   │
        │         │
        ╰─────────╯""")


def test_a_map_in_signs_keeps_its_shape_and_hearts_keep_their_number():
    picture = Canvas(6, 4)
    picture.text("#.@.g#", 0, 0)
    picture.text("♥♥♥", 0, 2)
    assert lines(zoomed(picture)) == ["##. @ . g ##", "##        ##", "♥ ♥ ♥"]


def test_a_tile_in_letters_fills_its_square():
    picture = Canvas(4, 2)
    picture.text("ㅁ", 0, 0)
    picture.text("MM", 2, 0)
    assert lines(zoomed(picture)) == ["ㅁㅁMMMM"] * 2


def test_a_glyphs_strokes_get_longer_and_no_thicker():
    picture = Canvas(3, 2)
    picture.sprite(Sprite("rrr rrr", glyph="/#\\"), 0, 0)
    assert lines(zoomed(picture)) == [" /##\\", "/ ## \\"]


def test_zoom_reaches_through_a_camera_in_dots_too():
    picture = Canvas(4, 4)
    with picture.camera(10, 10):
        picture.fill(Color.RED, 11, 12, 1, 1)
    assert (rasterize(zoomed(picture, 3)) == rasterize(picture).repeat(3, 0).repeat(3, 1)).all()


@pytest.mark.parametrize("game", ["runner", "shooter"])
@pytest.mark.parametrize(
    ("size", "width"), [((159, 104), 80), ((176, 104), 160), ((250, 140), 240)]
)
def test_a_fixed_field_is_as_large_as_fits(game, size, width):
    definition, canvas = built_in(game), Canvas(*size)
    draw_run(Run(definition.spec, definition.prepare(1, definition.defaults)), canvas, moving=False)
    assert (to_cells(canvas, CellStyle.HALF_BLOCKS).paper != BACKGROUND).any(axis=0).sum() == width


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("look", CellStyle)
def test_zoom_loses_no_figure(game, look):
    definition = built_in(game)
    run = Run(definition.spec, definition.prepare(1, definition.defaults))

    def digits(size):
        canvas = Canvas(*size)
        draw_run(run, canvas, moving=False)
        codes = to_cells(canvas, look).characters.ravel().tolist()
        return [code for code in codes if ord("0") <= code <= ord("9")]

    assert digits((160, 94)) == digits((80, 48)) != []


def test_a_maze_that_fits_only_without_zoom_is_shown_whole():
    definition, canvas = built_in("maze"), Canvas(176, 104)
    setup = definition.prepare(1, definition.defaults | {"size": (79, 41)})
    draw_run(Run(definition.spec, setup), canvas, moving=False)
    assert [line.strip() for line in lines(canvas)].count("#" * 158) == 2
