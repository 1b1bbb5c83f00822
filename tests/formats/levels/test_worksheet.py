import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
import reportlab
from PIL import Image
from support.programs import gridcade, need

from gridcade.formats.levels import inks

FONTS = Path(reportlab.__file__).parent / "fonts"


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "class.pdf"


def make(pdf, *words):
    return gridcade("maze", "--size", 9, "--seed", 70, "-o", pdf, *words)


def poppler(program, *words):
    return subprocess.run([need(program), *words], capture_output=True, check=True).stdout.decode()


def pages(pdf):
    return poppler("pdftotext", "-layout", pdf, "-").split("\f")[:-1]


def test_mazes_are_numbered_and_their_answers_come_last(pdf):
    make(pdf, "--count", 5, "--per-page", 4, "--solve")
    captions = [re.findall(r"Maze (\d)\W+seed (\d+)", page) for page in pages(pdf)]
    first, second = [("1", "70"), ("2", "71"), ("3", "72"), ("4", "73")], [("5", "74")]
    assert captions == [first, second, first, second]
    assert ["Answers" in page for page in pages(pdf)] == [False, False, True, True]
    assert pages(pdf)[0].count("Start") == pages(pdf)[0].count("Finish") == 4


def test_only_the_answer_page_shows_the_way(pdf):
    make(pdf, "--solve")
    poppler("pdftoppm", "-r", "50", pdf, pdf.with_suffix(""))
    blue = list(inks.SOLUTION.to_bytes(3))
    below_heading = [np.asarray(Image.open(page))[70:] for page in sorted(pdf.parent.glob("*.ppm"))]
    assert [(page == blue).all(axis=2).any() for page in below_heading] == [False, True]


def test_letter_paper(pdf):
    make(pdf, "--paper", "Letter")
    assert "612 x 792" in poppler("pdfinfo", pdf)


def test_a_title_stays_plain_text(pdf):
    make(pdf, "--title", "<b>Zoë</b> & (co) \\ 100%")
    assert "<b>Zoë</b> & (co) \\ 100%" in pages(pdf)[0]


def test_a_title_is_set_in_the_font_given(pdf):
    make(pdf, "--font", FONTS / "VeraIt.ttf")
    assert "Oblique" in poppler("pdffonts", pdf)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (
            ["--title", "미로 1"],
            "cannot draw '미로' in the title; name a TrueType font that can with --font",
        ),
        (["--title", "מבוך"], "right to left"),
        (["--title", "long " * 40], "too long"),
        (["--font", __file__], "this font cannot be put in a PDF"),
        (["--count", 20_000], "at most 10,000"),
        (["--size", "1001x5", "--per-page", 6], "too fine to print"),
    ],
)
def test_what_would_print_badly_is_refused_and_nothing_is_written(pdf, words, message):
    result = make(pdf, *words)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not pdf.exists()


def test_a_dungeon_shows_the_numbers_on_its_locks_and_keys(pdf):
    gridcade("dungeon", "--seed", 70, "--locks", 3, "-o", pdf)
    assert pages(pdf)[0].count("3") == 2
