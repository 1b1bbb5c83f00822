import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from PIL import Image, ImageSequence
from support.patterns import ENDLESS, EXAMPLE, patterns

from gridcade.core.errors import FileError
from gridcade.core.palette import Color
from gridcade.formats.native.pattern import movement_from_record, to_record
from gridcade.formats.pattern_edits import edited_bytes
from gridcade.formats.pattern_files import (
    bundled_patterns,
    decode_pattern,
    load_pattern,
    save_pattern,
)
from gridcade.patterns.checks import field_warnings
from gridcade.patterns.text import parse_pattern

DIVE = parse_pattern(EXAMPLE)
NOTEPAD = "2 \r\n30\t0 // {comment}\n\r\nDOWN, 010, {interval}, +1 # 1000\r5;7;500;{distance}"
ENCODINGS = [
    ("utf-8", "급강하"),
    ("utf-8", "\ufeff"),
    ("utf-8-sig", "급강하"),
    ("utf-16", "급강하"),
    ("utf-16-be", "🚀"),
    ("cp949", "급강하 똠방"),
    ("cp1252", "départ…"),
]


@pytest.mark.parametrize("name", bundled_patterns())
def test_a_bundled_pattern_stays_in_the_shooters_field(name):
    pattern = load_pattern(name)
    assert not list(field_warnings(pattern, 60, 23))
    if name.startswith("boss"):
        assert pattern.end == pattern.start
    else:
        assert pattern.end.x in (0, 59) or pattern.end.y in (0, 22)


def test_a_file_wins_over_a_bundled_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "loop").write_text(EXAMPLE)
    assert load_pattern("loop") == DIVE


def test_a_missing_file_is_never_swapped_for_a_bundled_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FileError, match="no such file"):
        load_pattern("dive.txt")
    with pytest.raises(FileError, match="zigzag"):
        load_pattern("zigzog")


def test_an_oversized_file_is_refused_before_it_is_parsed():
    with pytest.raises(FileError, match="20 MiB"):
        decode_pattern(b"#\n" * 11 * 2**20, "big.txt")


@given(patterns)
def test_a_record_reads_back(pattern):
    assert movement_from_record(json.loads(json.dumps(to_record(pattern)))) == pattern


def test_version_1_opens_for_ever(tmp_path):
    (tmp_path / "old.json").write_text(
        """{"format": "gridcade-pattern", "version": 1, "start": [30, 0], "rows": [
        {"direction": 4, "steps": 10, "interval": 1000, "distance": 1},
        {"direction": 5, "steps": 7, "interval": 500, "distance": 1}]}"""
    )
    assert load_pattern(tmp_path / "old.json") == DIVE


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version": 1', '"version": 2', "upgrade"),
        ("gridcade-pattern", "gridcade-level", "not a gridcade pattern"),
        ('"steps": 7', '"steps": -7', "row 2"),
        ('"steps": 7', '"steps": 0.5', r"rows\[1\].steps"),
        ("]}", "", "JSON is malformed"),
        ('"rows": ', '\n"rows" ', "line 2: JSON is malformed"),
        ('"rows": ', '"rows": ' + "[" * 5000, "JSON|pattern"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_is_refused_with_its_cause(tmp_path, old, new, words):
    (tmp_path / "bad.json").write_text(json.dumps(to_record(DIVE)).replace(old, new))
    with pytest.raises(FileError, match=words):
        load_pattern(tmp_path / "bad.json")


@pytest.mark.parametrize(("encoding", "comment"), ENCODINGS)
def test_writing_back_changes_only_the_edited_numbers(encoding, comment):
    before = NOTEPAD.format(comment=comment, interval=1000, distance=1).encode(encoding)
    after = NOTEPAD.format(comment=comment, interval=90, distance=-12).encode(encoding)
    assert edited_bytes(before, {(0, "interval"): 90, (1, "distance"): -12}, "a.txt") == after


def test_writing_back_keeps_a_big_endian_bom():
    before = ("\ufeff" + EXAMPLE).encode("utf-16-be")
    after = ("\ufeff" + EXAMPLE.replace("500", "5")).encode("utf-16-be")
    assert edited_bytes(before, {(1, "interval"): 5}, "a.txt") == after


def test_writing_back_keeps_the_layout_of_json():
    before = json.dumps(to_record(DIVE), indent="\t").encode()
    assert edited_bytes(before, {(1, "interval"): 5}, "a.json") == before.replace(b"500", b"5")


def test_csv_has_a_key_frame_for_each_corner(tmp_path):
    save_pattern(DIVE, tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text() == "time,x,y\n0,30,0\n10000,30,10\n13500,23,17\n"


def test_the_svg_numbers_its_waypoints(tmp_path):
    save_pattern(DIVE, tmp_path / "a.svg")
    texts = [text.text for text in ElementTree.parse(tmp_path / "a.svg").findall("{*}text")]
    assert texts[-4:] == ["30,0 to 23,17 in 13,500 ms", "S", "1", "2"]


@pytest.mark.parametrize("text", [EXAMPLE, ENDLESS])
def test_the_png_shows_the_path_at_any_scale(tmp_path, text):
    save_pattern(parse_pattern(text), tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as image:
        counts = {bytes(color): count for count, color in image.getcolors(10_000)}
    assert counts[Color.SKY.to_bytes(3)] > 300


def test_the_gif_has_a_frame_for_each_step_in_real_time(tmp_path):
    save_pattern(parse_pattern("1\n0 0\n2 3 200 5"), tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert durations == [200, 200, 200, 800]


def test_json_from_an_engine_may_have_whole_numbers_with_a_point():
    assert movement_from_record(json.loads(json.dumps(to_record(DIVE)), parse_int=float)) == DIVE
