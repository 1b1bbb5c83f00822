import numpy as np
import pytest

from gridcade.core.palette import Color, mix, mix_pixels
from gridcade.drawing.sprite import Sprite, outlined


@pytest.mark.parametrize("share", [0, 0.13, 0.45, 0.5, 1])
def test_pixels_mix_to_within_a_level_of_single_colours(share):
    colors = np.array([0, 0xFFFFFF, *Color], np.int32)
    one_by_one = np.array([mix(color, Color.PINK, share) for color in colors.tolist()], np.int32)
    at_once = mix_pixels(colors, Color.PINK, share)
    assert abs(at_once.view(np.uint8).astype(int) - one_by_one.view(np.uint8)).max() <= 1


def test_each_pixel_may_have_its_own_share():
    assert mix_pixels(0, 0xFFFFFF, np.array([0, 0.5, 1])).tolist() == [0, 0x808080, 0xFFFFFF]


def test_an_outline_leaves_out_the_corners():
    dot = Sprite("... .r. ...").pixels
    assert outlined(dot, Color.INK).tolist() == Sprite(".K. KrK .K.").pixels.tolist()
