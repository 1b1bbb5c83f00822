"""Korean on a worksheet, as poppler reads and draws it."""

import os
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support.programs import gridcade, need

from gridcade.drawing.print_font.hangul import strokes_of

pytestmark = pytest.mark.slow

NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")


def printed(folder, title, *words):
    """The page's text, and how much ink its heading has."""
    pdf = folder / "page.pdf"
    result = gridcade("maze", "--size", 9, "--seed", 1, "--title", title, "-o", pdf, *words)
    assert result.exit_code == 0, result.stderr
    subprocess.run([need("pdftoppm"), "-gray", "-singlefile", pdf, folder / "page"], check=True)
    heading = np.asarray(Image.open(folder / "page.pgm"))[:160]
    text = subprocess.check_output([need("pdftotext"), pdf, "-"], encoding="utf-8")
    return text, np.count_nonzero(heading < 128)


def test_a_korean_title_needs_no_font_and_stays_text(tmp_path):
    text, ink = printed(tmp_path, "3학년 미로 찾기")
    assert "3학년 미로 찾기" in text
    assert ink > printed(tmp_path, "3")[1] + 1000


def test_a_korean_worksheet_is_the_same_each_time(tmp_path):
    printed(tmp_path, "미로")
    first = (tmp_path / "page.pdf").read_bytes()
    printed(tmp_path, "미로")
    assert (tmp_path / "page.pdf").read_bytes() == first


@pytest.mark.skipif(not (NOTO.exists() or os.getenv("CI")), reason="needs fonts-noto-cjk")
def test_a_font_with_postscript_outlines_sets_a_title(tmp_path):
    text, ink = printed(tmp_path, "迷路 미로", "--font", NOTO)
    assert "迷路 미로" in text
    assert ink > printed(tmp_path, "미로", "--font", NOTO)[1] + 500


def test_a_flaw_in_a_font_that_does_no_harm_is_not_remarked_on(tmp_path):
    font = bytearray(files("reportlab").joinpath("fonts", "Vera.ttf").read_bytes())
    font[font.index(b"hmtx") + 15] += 4  # The length of its table of widths.
    (tmp_path / "flawed.ttf").write_bytes(font)
    words = "-m gridcade maze --seed 1 --title 미로 --font flawed.ttf -o page.pdf"
    result = subprocess.run([sys.executable, *words.split()], cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


def test_every_syllable_has_its_own_drawing_inside_its_square():
    drawings = [np.vstack([*strokes_of(chr(code))]) for code in range(ord("가"), ord("힣") + 1)]
    assert len({drawing.tobytes() for drawing in drawings}) == 11_172
    points = np.vstack(drawings)
    assert points.min() >= 4 and points.max() <= 96
