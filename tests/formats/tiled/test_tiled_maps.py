"""Other people's Tiled maps."""

import base64
import gzip
import json
import re
import subprocess
import sys
import tracemalloc
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.programs import gridcade, need

from gridcade import GridcadeError, Marker, generate_dungeon, load_blueprint, load_level
from gridcade.formats.hints import Hints
from gridcade.formats.tiled.read import read_map

EXAMPLES = Path("/usr/share/doc/tiled/examples")
SOLID = '<properties><property name="{}" value="{}"/></properties>'
SHAPE = '<objectgroup><object width="10" height="10"/></objectgroup>'


def layer(name, gids="1,2,3", attributes=""):
    return f'<layer name="{name}" {attributes}><data encoding="csv">{gids}</data></layer>'


def tileset(**tiles):
    described = "".join(f'<tile id="{name[1:]}">{inside}</tile>' for name, inside in tiles.items())
    return f'<tileset firstgid="1">{described}</tileset>'


def objects(*each, name="things"):
    return f'<objectgroup name="{name}">{"".join(each)}</objectgroup>'


@pytest.fixture
def tmx(tmp_path):
    def write(*parts, width=3, height=1, attributes="", prolog=""):
        size = f'width="{width}" height="{height}" tilewidth="10" tileheight="10"'
        (tmp_path / "a.tmx").write_text(f"{prolog}<map {size} {attributes}>{''.join(parts)}</map>")
        return tmp_path / "a.tmx"

    return write


def drawn(path, **hints):
    walls = load_level(path, **hints).walls
    return " ".join("".join(".#"[bool(wall)] for wall in row) for row in walls)


@pytest.mark.parametrize(
    ("parts", "walls"),
    [
        ([tileset(t1=SOLID.format("solid", "true")), layer("ground")], ".#."),
        ([tileset(t0=SOLID.format("Collides", "1")), layer("ground", "2147483649,2,1")], "#.#"),
        ([tileset(t2=SHAPE), layer("ground")], "..#"),
        ([tileset(t1=SHAPE, t2=SOLID.format("solid", "false") + SHAPE), layer("ground")], ".#."),
        ([layer("ground"), layer("Wall Layer 2", "0,9,0"), layer("wall shadows")], ".#."),
        ([layer("walls"), layer("Collision", "0,0,4")], "..#"),
        ([tileset(t1=SOLID.format("solid", "false")), layer("walls")], "#.#"),
        ([tileset(t0=SHAPE), layer("trees"), layer("walls", "0,0,5")], "#.#"),
        (['<group name="Walls" offsetx="10">', layer("low", "1,0,0"), "</group>"], ".#."),
        ([layer("a"), objects('<object x="9" width="12" height="10"/>', name="collision")], ".#."),
        ([objects('<object><polygon points="0,0 40,0 0,10"/></object>', name="solid")], "##."),
        ([objects('<object x="30" width="9" height="9" rotation="90"/>', name="walls")], "..#"),
        (['<tileset firstgid="1" source="gone.tsx"/>', layer("walls", "1,0,0")], "#.."),
    ],
)
def test_walls_are_found(tmx, parts, walls):
    assert drawn(tmx(*parts)) == walls


@pytest.mark.parametrize(
    ("solid", "walls"),
    [
        ("trees", "#.."),
        ("2,3", ".##"),
        ("2-7", "###"),
        ("ground,1", "#.."),
        ("Trees, ground", "###"),
    ],
)
def test_solid_takes_layers_and_numbers_with_no_need_of_the_tileset(tmx, solid, walls):
    path = tmx(
        '<tileset firstgid="1" source="gone.tsx"/>', layer("ground"), layer("Trees", "7,0,0")
    )
    assert drawn(path, solid=solid) == walls


def test_walls_that_come_from_shapes_are_announced(tmx):
    checked = gridcade("level", "check", tmx(tileset(t2=SHAPE), layer("Coins")))
    assert "walls are the solid or shaped tiles of 'Coins'" in checked.stderr


def test_zero_is_where_every_layer_is_empty(tmx):
    assert drawn(tmx(layer("a", "1,0,0"), layer("b", "0,0,1")), solid="0") == ".#."


@pytest.mark.parametrize("solid", [None, "rocks", "9"])
def test_the_error_lists_the_layers_and_tiles(tmx, solid):
    with pytest.raises(GridcadeError, match=r"--solid.*'ground', 'Trees'.*first: 2, 1, 3"):
        load_level(tmx(layer("ground"), layer("Trees", "0,2,0")), solid=solid)


def test_a_tileset_and_a_template_may_be_in_the_other_form(tmx, tmp_path):
    solid = [{"name": "solid", "type": "bool", "value": True}]
    (tmp_path / "t.tsj").write_text(json.dumps({"tiles": [{"id": 0, "properties": solid}]}))
    orc = {"type": "orc", "properties": [{"name": "hp", "value": 3}, {"name": "xp", "value": 1}]}
    (tmp_path / "orc.tj").write_text(json.dumps({"object": orc}))
    stronger = '<properties><property name="hp" type="int" value="9"/></properties>'
    placed = objects(f'<object template="orc.tj" x="25" y="5">{stronger}</object>')
    path = tmx('<tileset firstgid="2" source="t.tsj"/>', layer("ground"), placed)
    assert drawn(path) == ".#."
    assert load_level(path).markers == (Marker("orc", (2, 0), properties={"hp": 9, "xp": 1}),)


def test_objects_go_by_class_or_else_by_name_and_a_tile_stands_on_its_point(tmx):
    things = objects(
        '<object name="Player" x="5" y="5"/>',
        '<object name="way out" class="Exit" x="20" width="10" height="10"/>',
        '<object type="Treasure" gid="1" x="10" y="10" width="10" height="10"/>',
    )
    level = load_level(tmx(layer("walls", "0,0,0,1,1,1"), things, height=2))
    assert (level.start, level.exits) == ((0, 0), ((2, 0),))
    assert level.markers[-1] == Marker("treasure", (1, 0), width=1, height=1)


def test_a_door_in_the_outer_wall_opens_it_and_a_torch_is_left_out(tmx):
    things = objects(
        '<object type="door" x="10" width="20" height="10"/>', '<object type="torch" x="5" y="15"/>'
    )
    path = tmx(layer("walls", "1,1,1,1, 1,0,0,1, 1,1,1,1"), things, width=4, height=3)
    assert drawn(path) == "#..# #..# ####"
    assert load_level(path).markers == (Marker("door", (1, 0)), Marker("door", (2, 0)))
    assert "the 'torch' off the floor at 0,1" in gridcade("level", "convert", path).stderr


def test_a_door_on_an_inner_wall_opens_it_too_and_says_so(tmx):
    door = objects('<object type="door" x="15" y="15"/>')
    path = tmx(layer("walls", "1,1,1, 0,1,0, 1,1,1"), door, height=3)
    assert drawn(path) == "### ... ###"
    assert "read as a gap" in gridcade("level", "check", path).stderr


def test_a_blueprints_room_may_be_a_map(tmx, tmp_path):
    health = '<properties><property name="health" type="int" value="40"/></properties>'
    things = objects(
        '<object type="door" x="25" y="5"/>',
        f'<object type="queen" x="25" y="25">{health}</object>',
    )
    tmx(layer("walls", "1,1,1,1,1," + "1,0,0,0,1," * 3 + "1,1,1,1,1"), things, width=5, height=5)
    (tmp_path / "crypt.toml").write_text('[[room]]\nfile = "a.tmx"\nplace = "dead-end"\n')
    level = generate_dungeon(blueprint=load_blueprint(tmp_path / "crypt.toml"), seed=1)
    (queen,) = (marker for marker in level.markers if marker.kind == "queen")
    assert queen.properties == {"health": 40}
    ways = [level.is_floor(queen.pos + step) for step in ((0, -2), (2, 0), (0, 2), (-2, 0))]
    assert ways == [True, False, False, False]


def test_an_exit_drawn_on_a_wall_is_a_problem_that_to_can_mend(tmx):
    things = objects('<object type="start" x="5"/>', '<object type="exit" x="25"/>')
    path = tmx(layer("walls", "0,0,1"), things)
    assert "the exit at 2,0 is in a wall" in gridcade("level", "check", path).stdout
    assert "1 step" in gridcade("level", "solve", path, "--to", "1,0").stdout


def test_an_infinite_map_reaches_as_far_as_its_tiles(tmx):
    chunks = '<chunk x="-2" y="4" width="2" height="1">0,1</chunk>'
    chunks += '<chunk x="0" y="4" width="3" height="1">0,1,0</chunk>'
    walls = f'<layer name="walls"><data encoding="csv">{chunks}</data></layer>'
    path = tmx(walls, objects('<object type="start" x="5" y="45"/>'), attributes='infinite="1"')
    assert (drawn(path), load_level(path).start) == ("#.#", (1, 0))


def test_converting_names_what_it_leaves_out_and_never_replaces_the_map(tmx, tmp_path):
    (tmp_path / "art.png").write_bytes(b"art")
    art = '<tileset firstgid="1"><image source="art.png"/></tileset>'
    path = tmx(SOLID.format("music", "drums"), art, layer("Flowers"), layer("walls", "1,0,0"))
    said = gridcade("level", "convert", path, "-o", tmp_path / "b.tmx").stderr
    assert "the layer 'Flowers'" in said and "the map's property 'music'" in said
    for kept in (path, tmp_path / "art.png"):
        before = kept.read_bytes()
        assert "would be lost" in gridcade("level", "convert", path, "-o", kept).stderr
        assert kept.read_bytes() == before


def test_an_old_map_called_json_is_read_and_never_replaced(tmp_path):
    old = {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8}
    old["layers"] = [{"type": "tilelayer", "name": "a", "data": [1, 2]}]
    old["tilesets"] = [{"firstgid": 1, "tileproperties": {"1": {"solid": "true"}}}]
    (path := tmp_path / "map.json").write_text(json.dumps(old))
    assert drawn(path) == ".#"
    assert "would be lost" in gridcade("level", "convert", path, "-o", path).stderr


@pytest.mark.parametrize(
    ("parts", "more", "message"),
    [
        ([layer("walls")], {"attributes": 'orientation="isometric"'}, "is isometric"),
        ([layer("walls")], {"attributes": 'orientation="hexagonal"'}, "is hexagonal"),
        ([layer("walls")], {"prolog": '<!DOCTYPE map [<!ENTITY a "b">]>'}, "entities"),
        ([layer("walls")], {"width": 9000, "height": 9000}, "larger than the limit"),
        ([layer("walls")] * 40, {"width": 2000, "height": 2000}, "more than the limit"),
        ([layer("walls", "1,2")], {}, "'walls' is 3x1 tiles, but holds only 2"),
        ([layer("walls", "1,x,2")], {}, "damaged"),
        (["\n<layer>"], {}, "line 2: XML is malformed"),
    ],
)
def test_refusals(tmx, parts, more, message):
    with pytest.raises(GridcadeError, match=message):
        load_level(tmx(*parts, **more))


def test_a_layer_is_never_unpacked_beyond_its_size(tmx):
    packed = base64.b64encode(zlib.compress(bytes(50_000_000))).decode()
    data = f'<data encoding="base64" compression="zlib">{packed}</data>'
    path = tmx(f'<layer name="walls">{data}</layer>')
    with pytest.raises(GridcadeError, match="holds more"):
        load_level(path)

    tracemalloc.start()
    with pytest.raises(GridcadeError):
        read_map(path.read_bytes(), path, Hints())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


@settings(deadline=None)
@given(data=st.data())
def test_a_damaged_map_gives_a_level_or_our_own_error(tmp_path_factory, data):
    things = objects('<object type="room" x="0" y="0"><polygon points="0,0 30,0 0,30"/></object>')
    size = 'width="3" height="1" tilewidth="10" tileheight="10" infinite="0"'
    shifted = layer("a", attributes='offsetx="0"')
    text = f"<map {size}>{tileset(t0=SHAPE)}{shifted}{things}</map>"
    value = data.draw(st.sampled_from(list(re.finditer(r'(?<==")[^"]*', text))))
    spoilt = data.draw(st.sampled_from(["", "-1", "nan", "1e400", "9" * 30, "x", "1,", "0"]))
    path = tmp_path_factory.mktemp("map") / "a.tmx"
    path.write_text(text[: value.start()] + spoilt + text[value.end() :])
    assert gridcade("level", "check", path).exit_code in (0, 1, 2)


def test_every_example_of_tileds_is_read_or_told_what_to_pass(tmp_path):
    need("tiled")
    read = 0
    for example in EXAMPLES.rglob("*.tmx*"):
        path = example
        if example.suffix == ".gz":
            (path := tmp_path / example.stem).write_bytes(gzip.decompress(example.read_bytes()))
        try:
            load_level(path)
        except GridcadeError as error:
            if 'orientation="orthogonal"' not in path.read_text():
                assert re.search("isometric|hexagonal", str(error).partition(": ")[2])
                continue
            layers = re.findall("'(.*?)'", str(error).partition("Its layers: ")[2])
            assert load_level(path, solid=layers[0]).walls.any(), path
        read += 1
    assert read >= 15


def test_other_files_do_not_load_tileds_parser(tmp_path):
    (tmp_path / "a.txt").write_text("###\n#.#\n###\n")
    program = "import sys, gridcade as g; g.load_level('a.txt'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert "gridcade.formats" in loaded and "gridcade.formats.tiled" not in loaded


@pytest.mark.parametrize(
    ("name", "shape", "said"),
    [
        ("Collision", '<object x="10" width="2" height="10"/>', "cover no tile's middle"),
        ("things", '<object type="Wall" x="10" width="9" height="9"/>', "outside a layer of walls"),
    ],
)
def test_what_looks_like_a_wall_and_is_read_as_floor_is_announced(tmx, name, shape, said):
    path = tmx(tileset(t0=SHAPE), layer("ground"), objects(shape, name=name))
    assert drawn(path) == "#.."
    assert re.search(f"{said}.* at 1,0", gridcade("level", "check", path).stderr)


@pytest.mark.parametrize("solid", [None, "Walls", "1"])
@pytest.mark.parametrize(
    ("tile", "walls"), [("", "... .#."), (SOLID.format("solid", "true"), "##. ##.")]
)
def test_a_large_tile_spreads_only_if_it_is_solid_in_itself(tmx, solid, tile, walls):
    large = f"""<tileset firstgid="1" tilewidth="20" tileheight="20"><tileoffset x="-10"/>
        <tile id="0">{tile}</tile></tileset>"""
    assert drawn(tmx(large, layer("Walls", "0,0,0,0,1,0"), height=2), solid=solid) == walls


def test_a_hidden_layer_of_walls_that_is_passed_over_is_named(tmx):
    path = tmx(tileset(t0=SHAPE), layer("Ground"), layer("Walls", "0,0,2", 'visible="0"'))
    assert drawn(path) == "#.."
    assert "hidden layers are not read as wall: 'Walls'" in gridcade("level", "check", path).stderr


def spot(x, attributes, inside=""):
    return f'<object {attributes} x="{x}5" y="15"><point/>{inside}</object>'


@pytest.mark.parametrize(
    ("things", "ends"),
    [
        ([spot(1, 'type="player"'), spot(2, 'type="button" name="start"')], [1]),
        ([spot(1, 'type="player"'), spot(2, 'type="start_zone"')], [1]),
        ([spot(1, 'type="start"'), spot(2, 'type="waypoint" name="end1"')], [1]),
        ([spot(2, 'type="monster" name="spawn"')], [0, 4]),
        ([spot(2, 'type="spawn"')], [0, 4]),
        ([spot(2, 'type="spawn"'), spot(3, 'name="goal"')], [2, 3]),
    ],
)
def test_the_ends_of_a_corridor_that_is_open_on_both_sides(tmx, things, ends):
    corridor = layer("Walls", "1,1,1,1,1, 0,0,0,0,0, 1,1,1,1,1")
    level = load_level(tmx(corridor, objects(*things), width=5, height=3))
    assert [pos.x for pos in (level.start, *level.exits)] == ends
