import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image
from support.programs import run_in_sid
from support.tilesets import STEPS, one_of_each_turn, rims_of, write_tileset

from gridcade import load_level
from gridcade.core.errors import GridcadeError
from gridcade.formats.level_files import save_level
from gridcade.formats.tiled.painted_layer import painted_walls, read_legend
from gridcade.formats.tiled.starter_tileset import write_starter_tileset
from gridcade.levels.dungeons import generate_dungeon
from gridcade.levels.level import Level
from gridcade.levels.mazes import generate_maze

DESERT = Path("/usr/share/doc/tiled/examples/desert.tsx")
DUNGEON = generate_dungeon(45, 31, locks=1, loops=1, seed=7)
MAZE = generate_maze(21, 15, seed=7)
TANGLE = Level(np.random.default_rng(7).random((24, 30)) < 0.6)
MIRRORED = [rim for rim in rims_of("corner") if rim <= rim[:1] + rim[:0:-1]]
SETS = {
    "blob.tsx": {"kind": "mixed"},
    "blob.tsj": {"kind": "mixed", "gap": 2},
    "edge.tsx": {"kind": "edge", "size": (12, 18)},
    "corner.tsj": {"kind": "corner", "size": (18, 12), "gap": 1},
    "paths.tsx": {"kind": "mixed", "rims": rims_of("mixed", 2, 1), "pillar": False},
    "walls-only.tsx": {"kind": "mixed", "rims": rims_of("mixed", 1, 0)[1:], "names": ["wall"]},
    "floor-only.tsj": {"kind": "corner", "rims": rims_of("corner", 1, 0)[1:], "names": ["floor"]},
    "turned.tsx": {
        "kind": "mixed",
        "rims": one_of_each_turn(rims_of("mixed")),
        "allow": ["rotate"],
    },
    "mirrored.tsj": {"kind": "corner", "rims": MIRRORED, "allow": ["hflip"]},
    "any-way.tsx": {"kind": "corner", "allow": ["rotate", "vflip"]},
    "collection.tsx": {"kind": "edge", "collection": True},
}


@pytest.fixture(scope="module", params=SETS)
def tileset(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("art") / request.param
    return path, write_tileset(path, **SETS[request.param])


def painted(level, tileset, **options):
    """The layer's rows and its properties."""
    save_level(level, path := tileset.with_name("floor.tmj"), tileset=tileset, **options)
    layer = json.loads(path.read_text())["layers"][0]
    properties = {each["name"]: each["value"] for each in layer["properties"]}
    return np.reshape(layer["data"], (layer["height"], layer["width"])), properties


def rim_as_shown(gid, rims):
    """Three by three. A pillar and an empty place have the rim of plain ground."""
    shown, tile = np.zeros((3, 3), int), (gid & 0xFFFFFFF) - 1
    plain = rims[0] if any(2 in rim for rim in rims) else [0] * 8
    rim = rims[tile] if 0 <= tile < len(rims) else plain
    for (x, y), terrain in zip(STEPS, rim, strict=True):
        shown[1 + y, 1 + x] = terrain
    shown = shown.T if gid & 1 << 29 else shown
    return shown[:: -1 if gid & 1 << 30 else 1, :: -1 if gid & 1 << 31 else 1]


@pytest.mark.slow
@settings(max_examples=25, deadline=None)
@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=8), fill=st.nothing()))
def test_neighbours_always_meet_and_the_layer_tells_the_walls(tileset, walls):
    path, rims = tileset
    gids, properties = painted(Level(walls), path)
    shown = np.array([[rim_as_shown(gid, rims) for gid in row] for row in gids.tolist()])
    assert (shown[:, :-1, :, 2] == shown[:, 1:, :, 0]).all()
    assert (shown[:-1, :, 2] == shown[1:, :, 0]).all()
    assert np.array_equal(painted_walls(gids, read_legend(properties, [1])), walls)


def rendered_by_tiled(folder, name):
    done = run_in_sid(
        folder, "tmxrasterizer", "--no-smoothing", "--show-layer", "tiles", name, "t.png"
    )
    assert done.returncode == 0, done.stderr
    return Image.open(folder / "t.png").convert("RGBA")


def check_tiled_shows_our_picture(level, tileset, **options):
    folder = tileset.parent
    (folder / "maps").mkdir(exist_ok=True)
    name = "maps/floor" + tileset.suffix.replace("s", "m")
    before = tileset.read_bytes()
    for each in (name, "ours.png"):
        save_level(level, folder / each, tileset=tileset, **options)
    ours, theirs = Image.open(folder / "ours.png"), rendered_by_tiled(folder, name)
    # Tiled's picture grows to hold a layer that is shifted by half a tile.
    left, top = ((more - less) // 3 for more, less in zip(theirs.size, ours.size, strict=True))
    assert np.array_equal(theirs.crop((left, top, left + ours.width, top + ours.height)), ours)
    assert tileset.read_bytes() == before


@pytest.mark.slow
def test_tiled_renders_the_map_as_our_png_shows_it(tileset):
    check_tiled_shows_our_picture(TANGLE, tileset[0])


@pytest.mark.slow
def test_the_starter_tileset_paints_anything(tmp_path):
    write_starter_tileset(tmp_path / "tiles.tsx")
    check_tiled_shows_our_picture(TANGLE, tmp_path / "tiles.tsx")
    gids, properties = painted(TANGLE, tmp_path / "tiles.tsx")
    assert np.array_equal(painted_walls(gids, read_legend(properties, [1])), TANGLE.walls)


@pytest.fixture
def desert(tmp_path):
    if not DESERT.exists():
        pytest.skip("Tiled's examples are not installed")
    for name in (DESERT.name, "tmw_desert_spacing.png"):
        (tmp_path / name).write_bytes(DESERT.with_name(name).read_bytes())
    return tmp_path / DESERT.name


@pytest.mark.slow
@pytest.mark.parametrize("terrain", ["brick", " Cobblestone , DESERT"])
def test_tileds_own_desert_paints_a_maze(desert, terrain):
    check_tiled_shows_our_picture(MAZE, desert, terrain=terrain)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "--terrain WALL,FLOOR from 'Desert', 'Brick', 'Cobblestone', 'Dirt'"),
        ({"terrain": "lava,desert"}, "has the terrains 'lava,desert'"),
        ({"terrain": "brick,dirt,desert"}, "WALL,FLOOR or SET,WALL,FLOOR"),
        ({"terrain": "brick", "tile_size": 16}, "its tiles are 32x32"),
    ],
)
def test_what_cannot_be_painted_is_explained(desert, options, message):
    with pytest.raises(GridcadeError, match=message):
        painted(TANGLE, desert, **options)
    assert not desert.with_name("floor.tmj").exists()


def test_a_shape_that_the_set_lacks_gets_the_nearest_tile_and_is_named(desert, caplog):
    with caplog.at_level("INFO"):
        painted(TANGLE, desert, terrain="brick")
    assert "'Brick' at the top right + bottom left, and 'Desert' elsewhere (" in caplog.text
    assert np.array_equal(load_level(desert.with_name("floor.tmj")).walls, TANGLE.walls)


def test_a_pillar_with_no_tile_marked_solid_still_looks_like_wall(tmp_path, caplog):
    rims = write_tileset(tmp_path / "a.tsx", "mixed", pillar=None)
    with caplog.at_level("INFO"):
        gids, _ = painted(Level(np.pad([[True]], 1)), tmp_path / "a.tsx")
    assert "'Wall' that stands alone (give its tile the property solid = true)" in caplog.text
    assert rims[gids[1, 1] - 1].count(1) == 1


@pytest.mark.parametrize("name", ["a.tsx", "a.tsj"])
def test_probabilities_and_the_seed_decide_between_variants(tmp_path, name):
    write_tileset(tmp_path / name, "mixed", [[2] * 8] * 3, probabilities={1: 0.25, 2: 0})
    field = Level(np.zeros((100, 100), bool), recipe={"seed": 1})
    gids, _ = painted(field, tmp_path / name)
    counts = Counter(gids.ravel().tolist())
    assert counts.keys() == {1, 2}
    assert counts[2] == pytest.approx(2000, abs=150)
    assert (painted(field, tmp_path / name)[0] == gids).all()
    assert (painted(replace(field, recipe={"seed": 2}), tmp_path / name)[0] != gids).any()


def test_a_tileset_may_prefer_its_tiles_as_they_are_drawn(tmp_path):
    write_tileset(tmp_path / "a.tsx", "corner", allow=["rotate", "preferuntransformed"])
    assert painted(TANGLE, tmp_path / "a.tsx")[0].max() <= 16


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE t [<!ENTITY a "b">]><tileset name="&a;"/>', "entities"),
        ("<map/>", "it holds a 'map'"),
        ("<tileset", "line 1: XML is malformed"),
        ("", "a.tsx: it is empty"),
        ("[]", "cannot read it as a Tiled tileset"),
        ('{"name": "a"}', "no terrain set"),
        ('{"name": "a", "tilecount": 1, "tilewidth": 8, "tileheight": 8}', "no terrain set"),
    ],
)
def test_a_file_that_is_no_tileset_is_refused(tmp_path, text, message):
    (tmp_path / "a.tsx").write_text(text)
    with pytest.raises(GridcadeError, match=message):
        painted(MAZE, tmp_path / "a.tsx")


@pytest.mark.parametrize(
    ("name", "opening", "unset_color"),
    [
        ("a.tsx", "<properties>", '<property name="tint" type="color" value=""/>'),
        ("a.tsj", '"properties": [', '{"name": "tint", "type": "color", "value": ""},'),
    ],
)
def test_other_properties_make_no_difference(tmp_path, name, opening, unset_color):
    write_tileset(path := tmp_path / name, "mixed")
    before, _ = painted(TANGLE, path)
    path.write_text(path.read_text().replace(opening, opening + unset_color))
    assert (painted(TANGLE, path)[0] == before).all()


def test_a_png_can_be_scaled_and_never_replaces_the_tilesets_picture(tmp_path):
    tileset, picture = write_starter_tileset(tmp_path / "tiles.tsx")
    save_level(MAZE, tmp_path / "big.png", tileset=tileset, tile_size=32, solve=True)
    assert Image.open(tmp_path / "big.png").size == (21 * 32, 15 * 32)
    before = picture.read_bytes()
    with pytest.raises(GridcadeError, match="tileset's picture"):
        save_level(MAZE, picture, tileset=tileset)
    assert picture.read_bytes() == before


@pytest.mark.parametrize("name", ["tiles.tsx", "tiles.png"])
def test_the_starter_tileset_overwrites_nothing(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(GridcadeError, match="there already"):
        write_starter_tileset(tmp_path / "tiles.tsx")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
