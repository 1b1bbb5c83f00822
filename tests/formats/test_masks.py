import tracemalloc
from contextlib import suppress
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from support.mazes import drawn_mask

from gridcade.core.errors import FileError
from gridcade.formats.masks import load_mask

SHAPE = drawn_mask("""
    .##.
    ####
    .#..
""")


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "mask").write_bytes(data)
        return load_mask(tmp_path / "mask")

    return read


def picture(ink, paper, kind="PNG", scale=1, number=np.uint8):
    pixels = np.array([paper, ink], number)[SHAPE.repeat(scale, 0).repeat(scale, 1).astype(int)]
    Image.fromarray(pixels).save(file := BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        b".##.\n####\n.#..\n",
        b"\n XX  \r\nxxxx\r\n X\r\n\r\n",
        "My little shape\n\n ██\n████\n █".encode("utf-16"),
        b"\xef\xbb\xbf0110\n1111\n0100",
        b"0;1;1;0\n1;1;1;1\n0;1;0;0\n",
        b",x,*,\n1,X,@,#\n,x,,\n",
        picture(0, 255),
        picture(0, 255, "GIF"),
        picture((255, 220, 0), (255, 255, 255), "BMP"),
        picture(9000, 60000, number=np.uint16),
        picture((0, 0, 0, 255), (0, 0, 0, 0)),
        picture((255, 255, 255, 255), (0, 0, 0, 0)),
    ],
    ids=lambda data: repr(data[:10]),
)
def test_ink_is_the_shape_however_it_was_saved(read, data):
    assert np.array_equal(read(data), SHAPE)


def test_a_jpeg_is_read_through_its_noise(read):
    assert np.array_equal(read(picture(30, 220, "JPEG", scale=10))[5::10, 5::10], SHAPE)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"...\n...", "nothing is drawn"),
        (picture(255, 255), "nothing is drawn"),
        (b"###\n#?#", "line 2: column 2 has an unknown '.'"),
        (b"###\n\n###", "line 2: this empty line cuts the mask"),
        (b"#" * 10_002, "10,001"),
        (b"\x7fELF\x02\x01\x01\0\0\0", "text drawing, or a PNG"),
        (picture(0, 255, scale=20)[:60], "damaged"),
    ],
    ids=lambda value: repr(value[:10]),
)
def test_a_bad_mask_is_refused_with_its_cause(read, data, message):
    with pytest.raises(FileError, match=message):
        read(data)


def test_a_huge_picture_is_refused_before_it_is_unpacked(read):
    Image.new("1", (10_002, 1)).save(file := BytesIO(), "PNG")
    with pytest.raises(FileError, match="10,001"):
        read(file.getvalue())


@given(st.text('#. 01,;\t\nxé"'), st.sampled_from(["PNG", "GIF", "BMP", "JPEG"]), st.randoms())
def test_any_file_gives_a_mask_or_a_message(read, text, kind, random):
    damaged = bytearray(picture(0, 255, kind))
    damaged[random.randrange(len(damaged))] = random.randrange(256)
    for data in text.encode(), bytes(damaged):
        with suppress(FileError):
            assert read(data).ndim == 2


def saved(image, kind="PNG"):
    image.save(file := BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize(("dimmest", "desk"), [(0.4, 0), (0.9, 60)], ids=["shadow", "desk"])
def test_a_photo_gives_the_drawing_and_not_what_is_dark_round_it(read, dimmest, desk):
    sheet = Image.new("L", (800, 600), 220)
    ImageDraw.Draw(sheet).rectangle((0, 0, 799, 599), outline=60, width=desk)
    ImageDraw.Draw(sheet).ellipse((150, 175, 650, 425), outline=70, width=3)
    noise = np.random.default_rng(1).normal(0, 3, (600, 800))
    photo = (sheet * np.linspace(dimmest, 1, 800) + noise).astype(np.uint8)
    mask = read(saved(Image.fromarray(photo), "JPEG"))
    assert mask.shape[1] / mask.shape[0] == pytest.approx(2, abs=0.05)
    assert mask.mean() == pytest.approx(np.pi / 4, abs=0.03)


def test_a_shaded_solid_shape_at_the_edge_is_not_taken_for_a_photo(read):
    ys, xs = np.indices((300, 300))
    shades = np.where(xs <= ys, ys // 3, 255).astype(np.uint8)
    assert np.array_equal(read(saved(Image.fromarray(shades))), xs <= ys)


@pytest.mark.parametrize("paper", ["white", (0, 0, 0, 0)])
def test_a_yellow_face_with_no_outline_is_the_shape_and_its_eye_a_hole(read, paper):
    face = Image.new("RGBA", (400, 400), paper)
    ImageDraw.Draw(face).ellipse((0, 0, 399, 399), "gold")
    ImageDraw.Draw(face).rectangle((120, 120, 160, 160), "black")
    mask = read(saved(face))
    assert mask[200, 200]
    assert not mask[140, 140]
    assert mask.mean() == pytest.approx(np.pi / 4, abs=0.04)


def test_pixel_art_keeps_its_hole_and_a_cell_for_each_pixel(read):
    frame = np.pad(np.zeros((18, 18), bool), 3, constant_values=True)
    assert np.array_equal(read(saved(Image.fromarray(~frame))), frame)


def test_a_large_picture_is_read_in_a_few_bytes_a_pixel(tmp_path):
    picture = Image.new("RGB", (4000, 4000), "white")
    picture.paste("black", (1000, 1000, 3000, 3000))
    picture.save(tmp_path / "a.png")
    tracemalloc.start()
    try:
        assert load_mask(tmp_path / "a.png").sum() == 2000 * 2000
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10 * 4000 * 4000  # So the largest, with Pillow's own copy, fits in 2 GB.
