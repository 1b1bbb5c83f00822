# ruff: noqa: RUF005
import numpy as np
import pytest

from gridcade import Pos


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("2 * Pos(1, 2)", (2, 4)),
        ("Pos(1, 2) * 2", (2, 4)),
        ("Pos(1, 2) * np.int64(2)", (2, 4)),
        ("(1, 2) + Pos(3, 4)", (4, 6)),
        ("(np.int32(1), np.int32(2)) + Pos(3, 4)", (4, 6)),
        ("(5, 5) - Pos(1, 2)", (4, 3)),
        ("-Pos(1, -2)", (-1, 2)),
    ],
)
def test_a_position_is_a_vector_on_either_side_of_the_sign(expression, expected):
    result = eval(expression)
    assert type(result) is Pos and result == expected


def test_numpy_on_the_left_gives_an_array_of_the_same_numbers():
    assert (np.int64(2) * Pos(1, 2)).tolist() == [2, 4]
    assert (np.array([5, 5]) - Pos(1, 2)).tolist() == [4, 3]


def test_a_position_still_joins_onto_what_is_no_position():
    assert ("key", 1) + Pos(3, 4) == ("key", 1, 3, 4)
    assert (1, 2, 3) + Pos(3, 4) == (1, 2, 3, 3, 4)
    numbers = [1, 2]
    numbers += Pos(3, 4)
    assert numbers == [1, 2, 3, 4]


@pytest.mark.parametrize("expression", ["Pos(1, 2) * Pos(2, 2)", "(2, 2) * Pos(1, 2)"])
def test_positions_do_not_multiply_each_other(expression):
    with pytest.raises(TypeError):
        eval(expression)
