"""Bytes that are not Unicode never reach a value."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from support.programs import gridcade

from gridcade import Marker, Pos, generate_maze, load_bullets, load_level, save_level
from gridcade.core.errors import FileError

STORED = Path(__file__).parents[1] / "stored"
WORD = "entrée"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def level_text(name):
    sign = Marker("sign", Pos(1, 1), properties={"text": WORD})
    save_level(replace(generate_maze(5, 5, seed=1), markers=(sign,)), name)
    text = Path(name).read_text(encoding="utf-8").replace(r"\u00e9", "é")
    assert WORD in text
    return text


def declaring(encoding, xml):
    return f'<?xml version="1.0" encoding="{encoding}"?>' + re.sub(r"<\?xml.*?>", "", xml)


@pytest.mark.parametrize("name", ["a.json", "a.tmj", "a.tmx"])
def test_a_level_in_a_code_page_is_refused_and_left_alone(name):
    text = level_text(name)
    Path(name).write_bytes(text.encode("cp1252"))
    result = gridcade("level", "convert", name, "-o", name)
    line = text[: text.index("é")].count("\n") + 1
    assert f"line {line}: this line is not Unicode; save the file as UTF-8" in result.stderr
    assert Path(name).read_bytes() == text.encode("cp1252")


@pytest.mark.parametrize(
    ("declared", "saved"),
    [
        ("ISO-8859-1", "latin-1"),
        ("windows-1252", "cp1252"),
        ("UTF-8", "utf-16"),
        ("ISO-8859-1", "utf-8-sig"),
    ],
)
def test_a_map_is_read_in_the_encoding_that_it_declares_or_marks(declared, saved):
    Path("b.tmx").write_bytes(declaring(declared, level_text("a.tmx")).encode(saved))
    assert load_level("b.tmx").markers[0].properties["text"] == WORD


@pytest.mark.parametrize("declared", ["EUC-KR", "no-such-thing"])
def test_an_encoding_that_the_parser_lacks_is_named_as_the_cause(declared):
    Path("b.tmx").write_text(declaring(declared, level_text("a.tmx")), encoding="utf-8")
    with pytest.raises(FileError, match="the encoding that it declares"):
        load_level("b.tmx")


def test_a_scripts_labels_stay_apart():
    xml = """<bulletml><action label="top"><actionRef label="é"/></action>
        <action label="é"><wait>1</wait></action><action label="è"><vanish/></action></bulletml>"""
    Path("a.xml").write_bytes(declaring("ISO-8859-1", xml).encode("latin-1"))
    assert load_bullets("a.xml").xml.endswith(xml)
    Path("a.xml").write_bytes(xml.encode("latin-1"))
    with pytest.raises(FileError, match="line 1: this line is not Unicode"):
        load_bullets("a.xml")


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("level check --solid 1", "1,1,1,1,1\n1,S,fossé,E,1\n1,1,1,1,1\n"),
        ("pattern check", "1\n30 0\n4 10 1é 1\n"),
        ("pattern check", (STORED / "curve-1.tscn").read_text().replace("Follower", WORD)),
        ("pattern check", (STORED / "curve-1.svg").read_text().replace("field", WORD)),
        ("dungeon -o a.tmx --tileset", '{"name": "entrée", "tilecount": 1}'),
    ],
    ids=["table", "pattern", "scene", "svg", "tileset"],
)
def test_other_readers_name_the_cause(command, text):
    Path("saved").write_bytes(text.encode("cp1252"))
    result = gridcade(*command.split(), "saved")
    assert (result.exit_code, "not Unicode" in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize(
    "text", ["Entrée du château\n#####\n#S.E#\n#####", "côté,milieu,fin\n1,1,1\nS,0,E"]
)
def test_a_title_in_a_code_page_is_passed_over(text):
    Path("a.txt").write_bytes(text.encode("cp1252"))
    assert load_level("a.txt").start.y == 1
