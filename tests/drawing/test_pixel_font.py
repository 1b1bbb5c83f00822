from string import ascii_letters, digits, punctuation
from unicodedata import normalize

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridcade.drawing.pixel_font import lettering
from gridcade.render.lettering import spell

SYMBOLS = "←↑→↓↖↗↘↙·×…●○♥★█▶◀✓─│┌┐└┘├┤┬┴┼╭╮╰╯ㅁ"
UNKNOWN, UNKNOWN_WIDE = "Ж", "漢"


def all_differ(characters):
    return len({lettering(character).tobytes() for character in characters}) == len(characters)


def test_every_letter_and_symbol_has_a_look_of_its_own():
    accented = "àáâãäåçèéêëìíîïñòóôõöøùúûüýÿßÀÉÖÜčžłőșệ"
    assert all_differ(ascii_letters + digits + punctuation + SYMBOLS + accented + " " + UNKNOWN)


def test_hangul_syllables_can_be_told_apart():
    every_final_and_vowel = [chr(ord("가") + n) for n in range(2 * 28)] + list(
        "갸거고과괴구궈귀그긔기"
    )
    sample = [chr(code) for code in range(ord("가"), ord("힣") + 1, 37)]
    assert all_differ({*every_final_and_vowel, *sample, "힣", UNKNOWN_WIDE})


def test_a_syllable_is_built_from_its_letters():
    rows = ["".join(".#"[dot] for dot in row) for row in lettering("노").astype(int)]
    assert rows[1:12] == [
        *["...##..........."] * 6,
        "...##########...",
        *[".......##......."] * 3,
        ".##############.",
    ]


@pytest.mark.parametrize("name", ["미로.txt", "café.txt"])
def test_a_name_looks_the_same_when_macos_has_taken_it_apart(name):
    assert np.array_equal(lettering(normalize("NFD", name)), lettering(name))


def test_control_codes_show_as_question_marks():
    assert np.array_equal(lettering("a\x1b\n"), lettering("a??"))


@given(st.text())
def test_any_text_is_as_wide_as_in_the_terminal(text):
    assert lettering(text).shape == (16, 8 * len(spell(text, False)))


@pytest.mark.parametrize("tile", ["ㅁ", "● "])
def test_a_maze_tile_is_square_and_in_the_middle(tile):
    mask = lettering(tile)
    assert mask.any()
    assert np.array_equal(mask, np.rot90(mask))
    assert np.array_equal(lettering(tile * 3), np.tile(mask, 3))


def test_a_box_joins_up():
    assert lettering("╭─┬─╮")[8, 4:-4].all()
    assert np.vstack([lettering(part) for part in "╭│├╰"])[8:-8, 4].all()
