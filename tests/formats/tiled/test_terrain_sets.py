"""Terrain sets as users really have them."""

from pathlib import Path

import numpy as np
import pytest
from PIL import EpsImagePlugin, Image
from support.tilesets import COLORS, rims_of, write_tileset

from gridcade import GridcadeError, generate_dungeon, load_level, save_level

TILESETS = Path(__file__).with_name("tilesets")
LEVEL = generate_dungeon(40, 30, seed=3)


def picture(folder, tileset, **options):
    save_level(LEVEL, folder / "a.png", tileset=tileset, **options)
    save_level(LEVEL, folder / "a.tmx", tileset=tileset, **options)
    assert load_level(folder / "a.tmx") == LEVEL
    return np.asarray(Image.open(folder / "a.png"))


@pytest.mark.parametrize(
    ("name", "terrain"),
    [
        ("corners-marked-mixed", None),
        ("old-terrains", None),
        ("old-wang", None),
        ("unnamed-terrains", "1,2"),
        ("two-sets", "stone"),
    ],
)
def test_each_way_to_mark_the_same_tiles_paints_the_same(tmp_path, name, terrain):
    expected = picture(tmp_path, TILESETS / "control.tsx")
    assert np.array_equal(picture(tmp_path, TILESETS / f"{name}.tsx", terrain=terrain), expected)


def test_a_terrain_that_tiled_has_listed_twice_is_one(tmp_path):
    picture(tmp_path, TILESETS / "repeated-names.tsx", terrain="rock,sand")
    [layer] = load_level(tmp_path / "a.tmx").art.painting.layers
    floor = ~np.pad(LEVEL.walls, 1, constant_values=True)
    sides = floor[:-2, 1:-1] + 2 * floor[1:-1, 2:] + 4 * floor[2:, 1:-1] + 8 * floor[1:-1, :-2]
    assert np.array_equal(layer.gids - 1, sides * ~LEVEL.walls)


@pytest.mark.parametrize("terrain", ["brick", "Brick, wall, floor"])
def test_a_set_can_be_chosen_by_its_name(tmp_path, terrain):
    picture(tmp_path, TILESETS / "two-sets.tsx", terrain=terrain)
    assert load_level(tmp_path / "a.tmx").art.painting.layers[0].gids.min() > 16


@pytest.mark.parametrize("edges_look_like", [1, 2])
def test_a_corner_set_of_whole_tiles_hides_no_corridor_and_lies_on_the_grid(
    tmp_path, edges_look_like
):
    rims = write_tileset(tmp_path / "t.tsx", "corner", pillar=None)
    with Image.open(tmp_path / "t.png") as sheet:
        for n, rim in enumerate(rims):
            x, y = n % 5 * 12, n // 5 * 12
            looks = edges_look_like if edges_look_like in rim else 3 - edges_look_like
            sheet.paste(COLORS[looks], (x, y, x + 12, y + 12))
        sheet.save(tmp_path / "t.png")
    is_wall = (picture(tmp_path, tmp_path / "t.tsx") == COLORS[1]).all(axis=-1)
    assert np.array_equal(is_wall, LEVEL.walls.repeat(12, axis=0).repeat(12, axis=1))


@pytest.mark.parametrize("kind", ["mixed", "edge"])
def test_with_half_of_a_set_missing_what_looks_like_floor_has_wall(tmp_path, kind):
    write_tileset(tmp_path / "t.tsx", kind, rims_of(kind)[::2])
    has_wall = (picture(tmp_path, tmp_path / "t.tsx") == COLORS[1]).all(axis=-1)
    assert np.array_equal(has_wall.reshape(30, 12, 40, 12).any(axis=(1, 3)), LEVEL.walls)


def test_a_corner_set_of_floor_alone_whose_edges_are_walls_hides_no_corridor(tmp_path):
    rims = rims_of("corner", figure=2, ground=0)[1:]
    write_tileset(tmp_path / "t.tsx", "corner", rims, names=("", "Floor"), pillar=None)
    with Image.open(tmp_path / "t.png") as sheet:
        for n, rim in enumerate(rims):
            x, y = n % 5 * 12, n // 5 * 12
            sheet.paste(COLORS[2 if rim.count(2) == 4 else 1], (x, y, x + 12, y + 12))
        sheet.save(tmp_path / "t.png")
    is_floor = (picture(tmp_path, tmp_path / "t.tsx") == COLORS[2]).all(axis=-1)
    assert np.array_equal(is_floor, ~LEVEL.walls.repeat(12, axis=0).repeat(12, axis=1))
    save_level(LEVEL, tmp_path / "a.tscn", tileset=tmp_path / "t.tsx")


def test_a_picture_of_16_bit_greys_paints_as_one_of_8(tmp_path):
    write_tileset(tileset := tmp_path / "mine.tsx", "mixed")
    greys = np.asarray(Image.open(sheet := tmp_path / "mine.png").convert("L"))
    Image.fromarray(greys).save(sheet)
    expected = picture(tmp_path, tileset)
    Image.fromarray(greys.astype(np.uint16) * 257).save(sheet)
    assert np.array_equal(picture(tmp_path, tileset), expected)


def test_a_picture_that_is_postscript_is_not_run(tmp_path, monkeypatch):
    monkeypatch.setattr(EpsImagePlugin, "Ghostscript", lambda *_, **__: pytest.fail("It was run."))
    write_tileset(tileset := tmp_path / "mine.tsx", "mixed")
    for name in "mine.png", "a-tileset.png":
        Image.new("RGB", (64, 80)).save(tmp_path / name, "EPS")
    with pytest.raises(GridcadeError, match="cannot read it as the tileset's picture"):
        save_level(LEVEL, tmp_path / "a.png", tileset=tileset)
    with pytest.raises(GridcadeError, match="cannot read it as a tileset"):
        save_level(LEVEL, tmp_path / "a.tmx")
