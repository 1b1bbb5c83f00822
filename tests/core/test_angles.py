import math

import numpy as np
import pytest

from gridcade.core.angles import bearing, sine_and_cosine

ANGLES = np.linspace(-1000, 1000, 4321)


def sine(degrees):
    return sine_and_cosine(degrees)[0]


def cosine(degrees):
    return sine_and_cosine(degrees)[1]


def test_sine_and_cosine_agree_with_the_platform():
    assert sine(ANGLES) == pytest.approx(np.sin(np.radians(ANGLES)), abs=1e-14)
    assert cosine(ANGLES) == pytest.approx(np.cos(np.radians(ANGLES)), abs=1e-14)


def test_right_angles_are_exact():
    assert [sine(angle) for angle in (-90, 0, 90, 180, 270, 360)] == [-1, 0, 1, 0, -1, 0]
    assert [cosine(angle) for angle in (-90, 0, 90, 180, 270, 360)] == [0, 1, 0, -1, 0, 1]
    assert math.copysign(1, sine(180)) == 1
    offsets = [(0, -3), (3, 0), (0, 3), (-3, 0), (0, 0)]
    assert [bearing(*offset) for offset in offsets] == [0, 90, 180, 270, 0]


def test_a_bearing_undoes_sine_and_cosine():
    assert bearing(7 * sine(ANGLES), -7 * cosine(ANGLES)) == pytest.approx(ANGLES % 360, abs=1e-12)


def test_numbers_and_arrays_give_the_same_bits():
    angles = ANGLES.tolist()
    assert [sine(angle) for angle in angles] == sine(ANGLES).tolist()
    assert [bearing(angle, 31.0) for angle in angles] == bearing(ANGLES, ANGLES * 0 + 31).tolist()
