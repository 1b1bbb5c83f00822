"""A small file for each way in which other programs' files differ from ours."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.programs import gridcade, run_in_godot4

from gridcade import (
    GridcadeError,
    Level,
    Marker,
    generate_dungeon,
    load_blueprint,
    load_bullets,
    load_curve,
    load_level,
    save_level,
    shortest_path,
)
from gridcade.patterns.bullets import Script

FILES = Path(__file__).with_name("others")
ROOM = """<map orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16">
<layer name="Walls"><data encoding="csv">1,1,1,1,1,1,1,1,{}1,1,1,1,1,1,1,1</data></layer>
<objectgroup name="things">{{}}</objectgroup></map>""".format("1,0,0,0,0,0,0,1," * 4)
SHAPES = """
<object id="7" name="Bob" type="npc" x="24" y="24"><point/></object>
<object type="trap" x="32" y="16" width="32" height="12"/>
<object type="beam" x="40" y="20" width="32" height="8" rotation="30"/>
<object type="pool" x="20" y="40" width="40" height="20"><ellipse/></object>
<object type="pill" x="60" y="40" width="40" height="16" rotation="-10"><capsule/></object>
<object type="zone" x="64" y="32"><polygon points="0,0 32,4 8,30"/></object>
<object type="rail" x="24" y="72"><polyline points="0,0 32,0 40,-8"/></object>
<object id="3" type="start" x="104" y="72"><point/></object>
<object type="lever" x="104" y="24"><point/><properties>
 <property name="calls" type="list">
  <item type="object" value="7"/><item type="color" value="#ff0000ff"/></property>
 <property name="home" type="object" value="3"/>
 <property name="script" type="file" value="a/b.lua"/>
</properties></object>"""


def room(folder, objects):
    (folder / "room.tmx").write_text(ROOM.format(objects))
    return folder / "room.tmx"


@pytest.mark.parametrize("extension", ["tmx", "tmj", "json"])
def test_objects_keep_their_names_shapes_and_types(tmp_path, extension):
    level = load_level(room(tmp_path, SHAPES))
    save_level(level, path := tmp_path / f"copy.{extension}")
    for before, after in zip(level.markers, load_level(path).markers, strict=True):
        assert (after.name, after.shape, after.pos) == (before.name, before.shape, before.pos)
        assert sum(after.corners, ()) == pytest.approx(sum(before.corners, ()), abs=0.001)
        assert after.property_types == before.property_types
    assert [m.shape for m in level.markers[2:7]] == [
        "box",
        "ellipse",
        "capsule",
        "polygon",
        "polyline",
    ]
    assert (level.markers[1].width, level.markers[1].height) == (2, 0.75)


def test_references_follow_their_objects(tmp_path):
    save_level(load_level(room(tmp_path, SHAPES)), tmp_path / "copy.tmx")
    root = ElementTree.parse(tmp_path / "copy.tmx")
    names = {each.get("id"): each.get("name") for each in root.iter("object")}
    assert [names[e.get("value")] for e in root.iterfind(".//*[@type='object']")] == [
        "Bob",
        "start",
    ]
    trap = root.find(".//object[@type='trap']")
    assert [trap.get(key) for key in ("x", "y", "width", "height")] == ["32", "16", "32", "12"]


def test_in_copies_of_a_room_each_lever_opens_its_own_gate(tmp_path):
    opens = '<properties><property name="opens" type="object" value="9"/></properties>'
    room(
        tmp_path,
        f"""<object id="9" type="gate" x="16" y="16" width="48" height="16"/>
        <object type="lever" x="104" y="72">{opens}<point/></object>""",
    )
    (tmp_path / "b.toml").write_text('[[room]]\nfile = "room.tmx"\ncount = 6\nturn = true')
    level = generate_dungeon(blueprint=load_blueprint(tmp_path / "b.toml"), seed=2)
    save_level(level, tmp_path / "a.tmx")
    markers = load_level(tmp_path / "a.tmx").markers
    gates = {marker.object_id: marker for marker in markers if marker.kind == "gate"}
    assert len(gates) == 6 and {(g.width, g.height) for g in gates.values()} == {(3, 1), (1, 3)}
    for lever in (marker for marker in markers if marker.kind == "lever"):
        [own] = (each for each in level.rooms if each.contains(lever.pos))
        assert own.contains(gates[lever.properties["opens"]].pos)


def test_a_reference_to_what_is_left_out_is_named(tmp_path):
    opens = '<properties><property name="opens" type="object" value="9"/></properties>'
    path = room(
        tmp_path, f'<object id="9" x="24" y="24"/><object type="a" x="40" y="40">{opens}</object>'
    )
    assert (
        "reference to object 9"
        in gridcade("level", "convert", path, "-o", tmp_path / "a.tmj").stderr
    )


@pytest.mark.slow
def test_godot_gets_an_area_for_an_object_with_a_size(tmp_path):
    save_level(load_level(room(tmp_path, SHAPES)), tmp_path / "a.tscn")
    script = """extends SceneTree
func _init():
	var trap = load("res://a.tscn").instantiate().get_node("Markers/Trap1")
	var corners = trap.get_node("Area/Shape").polygon
	print("FOUND ", trap.position + corners[0], trap.position + corners[2], trap.has_node("../Bob"))
	quit()
"""
    assert "FOUND (32.0, 16.0)(64.0, 28.0)true" in run_in_godot4(tmp_path, script).stdout


def test_a_list_is_the_same_in_both_forms():
    assert load_level(FILES / "list.tmj").markers[0].properties["loot"] == (3, "a")
    assert load_level(FILES / "list.tmx").markers[0].properties["loot"][:2] == (3, "a")


def test_before_version_3_a_markers_name_and_width_are_the_users_own(tmp_path):
    save_level(Level([[False]], markers=(Marker("npc", (0, 0)),)), path := tmp_path / "a.json")
    record = json.loads(path.read_text()) | {"version": 2}
    record["markers"][0] |= {"name": "Bob", "width": "wide"}
    path.write_text(json.dumps(record))
    assert load_level(path).markers[0].properties == {"name": "Bob", "width": "wide"}


@pytest.mark.parametrize(
    ("name", "floor"),
    [
        ("hidden-layer.tmx", 15),
        ("big_tile.tmx", 8),
        ("point_shape.tmx", 12),
        ("class_default.tmx", 11),
        ("empty-intgrid.ldtk", 5),
        ("tagged-tiles.ldtk", 5),
        ("split/Yard.ldtkl", 5),
    ],
)
def test_walls(name, floor):
    assert (~load_level(FILES / name).walls).sum() == floor


@pytest.mark.parametrize("solid", ["Wall", "15", "Ground,15"])
def test_solid_names_an_ldtk_tag_or_tile(solid):
    assert (~load_level(FILES / "tagged-tiles.ldtk", solid=solid).walls).sum() == 5


def test_a_map_with_no_wall_is_an_error_that_says_what_to_pass(tmp_path):
    (path := tmp_path / "a.ldtk").write_text(
        (FILES / "empty-intgrid.ldtk").read_text().replace('"Wall"', '"Rock"')
    )
    with pytest.raises(
        GridcadeError, match=r"no wall was found.*'Ground' with the tiles 'Rock', 15"
    ):
        load_level(path)


def test_a_hidden_layer_counts_if_it_is_for_collision(tmp_path):
    data = f'<data encoding="csv">{"0," * 9}1{",0" * 38}</data>'
    hidden = f'<layer name="Collision" visible="0">{data}</layer>'
    (path := tmp_path / "a.tmx").write_text(
        ROOM.format("").replace("<objectgroup", hidden + "<objectgroup")
    )
    assert load_level(path).walls[1, 1]


@pytest.mark.parametrize("name", ["template_class.tmx", "template_align.tmx"])
def test_a_template_takes_its_class_and_alignment_from_its_tile(name):
    assert load_level(FILES / name).start == (2, 2)


@pytest.mark.parametrize(
    ("start", "end"), [("Player", "Goal"), ("spawn", "exit-point"), ("Spawn Point 1", "finish")]
)
def test_the_ends_have_other_names(tmp_path, start, end):
    things = f'<object name="{start}" x="24" y="24"/><object type="{end}" x="56" y="24"/>'
    level = load_level(room(tmp_path, things))
    assert (level.start, level.exits) == ((1, 1), ((3, 1),))


def test_several_spawns_are_no_start(tmp_path):
    assert load_level(room(tmp_path, '<object name="spawn" x="24" y="24"/>' * 2)).start is None


def test_check_takes_the_ends_of_a_table_under_lines_of_numbers():
    done = gridcade("level", "check", FILES / "header-ends.txt", "--from", "1,1", "--to", "5,3")
    assert "7x5" in done.stdout and "solved in 6 steps" in done.stdout


def test_thin_light_passages_are_floor():
    level = load_level(FILES / "thin-passages.png")
    assert len(shortest_path(level, level.start, level.exit)) - 1 == 342


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("node_between.tscn", (10, 10)),
        ("control.tscn", (110, 60)),
        ("inherited-path.tscn", (10, 0)),
        ("origin.svg", (10, 10)),
        ("nested_svg_xy.svg", (15, 15)),
        ("class_hidden.svg", (10, 10)),
        ("outlined-path.svg", (10, 0)),
    ],
)
def test_a_path_starts_where_its_program_shows_it(name, start):
    assert load_curve(FILES / name).start == start


@pytest.mark.parametrize(("name", "length"), [("left", 50), ("RIGHT", 30), ("2", 30)])
def test_a_path_is_chosen_by_its_name_or_number(name, length):
    done = gridcade("pattern", "check", FILES / "several-paths.svg", "--path", name, "--json")
    assert json.loads(done.stdout)["length"] == length
    fight = ("--pattern", FILES / "several-paths.svg", "--path", name, "--ticks", 9)
    assert gridcade("simulate", "shooter", *fight).exit_code == 0


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ('<path d="M0 0 9 9" style="rotate:9deg"/>', "rotate"),
        ('<path d="M0 0 9 9" style="transform:scale(2);transform-box:fill-box"/>', "transform-box"),
        ('<path d="M0 0 9 9" style="transform:translate(5%)"/>', "translate"),
        ('<line x2="2em" y2="3"/>', "2em"),
        ('<line x2="50%" y2="3"/>', "percentage"),
        ('<defs><path id="a" d="M0 0 9 9"/></defs><use href="#a"/>', "clone"),
    ],
)
def test_what_cannot_be_placed_is_refused_by_name(tmp_path, shape, cause):
    (tmp_path / "a.svg").write_text(f"<svg>{shape}</svg>")
    with pytest.raises(GridcadeError, match=cause):
        load_curve(tmp_path / "a.svg")


def test_a_missing_or_endless_base_scene_is_named(tmp_path):
    scene = Path(shutil.copy(FILES / "inherited-path.tscn", tmp_path))
    with pytest.raises(GridcadeError, match=r"base-enemy\.tscn"):
        load_curve(scene)
    shutil.copy(scene, tmp_path / "base-enemy.tscn")
    with pytest.raises(GridcadeError, match="limit"):
        load_curve(scene)


def test_a_short_pause_needs_its_unit():
    with pytest.raises(GridcadeError, match=r"1\.5s or 1\.5ms"):
        load_curve(FILES / "pause.txt")


def after_12_ticks(script: Script):
    barrage = script.start(seed=1)
    for _ in range(12):
        barrage.step()
    return barrage.positions.round(6).tolist()


def test_a_turn_is_the_base_of_a_sequence_but_not_in_an_old_replay():
    script = load_bullets(FILES / "sequence-after-turn.xml")
    assert after_12_ticks(script) == [[10, 0]]
    assert after_12_ticks(replace(script, revision=1)) == [[0, 10]]


def test_a_repeat_may_hold_two_actions():
    bullets = after_12_ticks(load_bullets(FILES / "repeat-two-actions.xml"))
    assert [x for x, _ in bullets] == [12, -11, 10, -9, 8, -7]
