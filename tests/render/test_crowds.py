import numpy as np
import pytest

from gridcade.core.geometry import Rect
from gridcade.drawing.sprite import Sprite
from gridcade.engine.canvas import Canvas
from gridcade.render.cells import CellStyle, to_cells
from gridcade.render.escapes import TRUE_COLOR, Painter
from gridcade.render.pixels import rasterize

SMALL, LARGE = Sprite("r. yb", fine="rw.. ww.. yybw yywb"), Sprite("rygbrygb. " * 9)


@pytest.mark.parametrize("sprite", [SMALL, LARGE])
@pytest.mark.parametrize("count", [0, 3, 200])
def test_a_crowd_looks_like_its_sprites_drawn_one_by_one(sprite, count):
    places = np.random.default_rng(1).uniform(-12, 90, (count, 2))
    together, singly = Canvas(), Canvas()
    with together.camera(1.5, 2, within=Rect(3, 4, 60, 30)):
        together.sprites(sprite, places)
    with singly.camera(1.5, 2, within=Rect(3, 4, 60, 30)):
        for x, y in places.tolist():
            singly.sprite(sprite, x, y)
    assert np.array_equal(rasterize(together), rasterize(singly))
    for look in CellStyle:
        assert np.array_equal(to_cells(together, look), to_cells(singly, look))


def test_a_terminal_repaints_a_crowd_only_when_it_moves():
    painter, written = Painter(TRUE_COLOR), []
    for x in 1, 1, 5:
        canvas = Canvas()
        canvas.sprites(SMALL, [(x, 2), (9, 9)])
        written.append(bool(painter.paint_canvas(canvas, CellStyle.HALF_BLOCKS)))
    assert written == [True, False, True]
