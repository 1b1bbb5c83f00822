"""Shaped rooms and the user's own kinds, wherever a level is shown or checked."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image
from support.crypt import crypt

from gridcade import Marker, save_level
from gridcade.cli.colored import colored_lines
from gridcade.levels.checks import check_level
from gridcade.levels.corridors import corridors


def with_kinds(*kinds):
    level = crypt()
    return replace(level, markers=[*level.markers, *(Marker(kind, (3, 3)) for kind in kinds)])


def words_on(level, tmp_path):
    save_level(level, tmp_path / "map.svg")
    return [text.text for text in ElementTree.parse(tmp_path / "map.svg").iterfind(".//{*}text")]


def test_each_own_kind_has_a_letter_of_its_own_and_a_place_in_the_legend(tmp_path):
    words = words_on(crypt(), tmp_path)
    assert {"queen", "shopkeeper", "sleeping cat"} <= set(words)
    assert [words.count(letter) for letter in "QSC"] == [2, 2, 2]


def test_a_wide_lock_has_one_padlock(tmp_path):
    assert words_on(crypt(), tmp_path).count("1") == 2  # The other is on its key.


def test_a_kind_stays_text(tmp_path):
    level = with_kinds("<b>&\x1b[2J")
    assert "<b>&?[2J" in words_on(level, tmp_path)
    legend = "".join(list(colored_lines(level, (), 200))[level.height :])
    assert "<b>&?[2J" in legend and "queen" in legend


@pytest.mark.parametrize(("name", "tile"), [("map.png", 2), ("map.png", 16), ("map.pdf", 16)])
def test_hundreds_of_kinds_can_be_drawn(tmp_path, name, tile):
    level = with_kinds(*(f"여왕 {n} " * 9 for n in range(300)))
    save_level(level, tmp_path / name, tile_size=tile)
    assert "and 270 more" in words_on(level, tmp_path)


def test_a_tint_keeps_to_the_rooms_floor(tmp_path):
    save_level(crypt(), tmp_path / "map.png", tile_size=16)
    with Image.open(tmp_path / "map.png") as picture:
        red, green, _ = picture.convert("RGB").getpixel((16 * 3 + 2, 16 * 3 + 2))
    assert red > green  # Parchment, in a corner of the bounds of the round, green start room.


def test_floor_within_a_rooms_bounds_may_be_corridor():
    level = crypt()
    shop = level.rooms[3]
    smaller = replace(shop, tiles=[*shop.tiles[:-1], "#######"])
    cut = replace(level, rooms=[*level.rooms[:3], smaller, level.rooms[4]])
    added = {piece.pos for piece in corridors(cut)} - {piece.pos for piece in corridors(level)}
    assert added == {(1, 16), (2, 16), (3, 16)}


def test_a_wide_lock_is_checked_as_one():
    level = crypt()
    assert check_level(level).problems == ()
    keyless = replace(level, markers=[m for m in level.markers if m.kind != "key"])
    assert sum("has no key" in problem for problem in check_level(keyless).problems) == 1


@pytest.mark.parametrize("name", ["map.png", "map.pdf"])
def test_names_in_hangul_are_drawn_and_not_left_as_boxes(name, tmp_path):
    def drawn(kind):
        save_level(with_kinds(kind), tmp_path / name)
        return (tmp_path / name).read_bytes()

    assert drawn("화로") == drawn("화로") != drawn("여왕")
