import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas
from support.programs import need

from gridcade.drawing.pdf import draw_on
from gridcade.drawing.png import to_image
from gridcade.drawing.shapes import (
    Arc,
    Box,
    Disc,
    Drawing,
    Figure,
    Label,
    Mosaic,
    Polygon,
    Polyline,
)
from gridcade.drawing.svg import encode_svg
from gridcade.formats.files import write_bytes


@pytest.mark.slow
def test_png_and_pdf_paint_the_same_picture(tmp_path):
    shapes = [
        Mosaic(
            np.array([[1, 0], [2, 2]], np.uint8), [0xFF0000, 0x0000FF], [0, 10, 40], [0, 20, 30]
        ),
        Box(50, 6, 30, 20, fill=0x00FF00, stroke=0, stroke_width=4),
        Disc((20, 50), 12, fill=0xFF00FF),
        Polygon([(40, 40), (70, 40), (55, 70)], fill=0x008080),
        Polyline([(80, 40), (90, 70), (10, 72)], 0x804000, 6),
        Figure([[(5, 35), Arc((50, 40), 30, 4, 1)]], stroke=0x000080, stroke_width=3),
        Figure([[(85, 20), Arc((85, 20), 12, 0, 5)]], fill=0x808000),
    ]
    drawing = Drawing(100, 80, 0xFFFFFF, shapes)
    page = Canvas(str(tmp_path / "page.pdf"), (100, 80))
    draw_on(page, shapes, (0, 80), 1)
    page.save()
    command = [need("pdftoppm"), "-r", "288", "-singlefile", "page.pdf", "page"]
    subprocess.run(command, cwd=tmp_path, check=True)
    with Image.open(tmp_path / "page.ppm") as printed:
        difference = np.asarray(printed.reduce(4), int) - np.asarray(to_image(drawing), int)
    assert np.abs(difference).max() < 128


def test_a_label_stays_text_in_svg(tmp_path):
    drawing = Drawing(9, 9, 0, [Label((0, 0), "</text><script>&\x1b", 0, 9)])
    write_bytes(tmp_path / "a.svg", encode_svg(drawing))
    assert ElementTree.parse(tmp_path / "a.svg").find("{*}text").text == "</text><script>&?"
