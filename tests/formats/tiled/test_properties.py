"""The types of objects' properties, and the projects that define their classes."""

import json
from xml.etree import ElementTree

import pytest
import pytiled_parser
import pytmx
from support.programs import gridcade, run_in_godot4, run_in_sid

from gridcade import GridcadeError, Level, Marker, load_level, save_level

MAP = """<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
<layer name="Walls"><data encoding="csv">0,0,0,1, 0,0,0,1</data></layer>
<objectgroup name="things">{}</objectgroup></map>"""
AL = '<object id="77" name="Al" type="npc" x="24" y="8"><point/></object>'
FRIEND = '<property name="friend" type="object" value="77"/>'
PALS = '<property name="pals" type="list"><item type="object" value="77"/></property>'
STATS = '<property name="stats" type="class" propertytype="Stats"><properties>{}</properties></property>'  # noqa: E501
HP = {"name": "hp", "type": "int", "value": 3}
CLASSES = {"Stats": [HP, {"name": "friend", "type": "object", "value": 0}]}


def bob(properties, kind="npc"):
    inside = f"<properties>{properties}</properties><point/>"
    return f'<object id="9" name="Bob" type="{kind}" x="8" y="8">{inside}</object>'


def tmx(folder, *objects):
    (folder / "a.tmx").write_text(MAP.format("".join(objects)))
    return folder / "a.tmx"


def write_project(folder, classes):
    types = [{"name": name, "type": "class", "members": each} for name, each in classes.items()]
    (folder / "p.tiled-project").write_text(json.dumps({"propertyTypes": types}))


def convert(path, name):
    done = gridcade("level", "convert", path, "-o", path.with_name(name))
    assert done.exit_code == 0, done.stderr
    return done.stderr


def test_a_reference_in_a_class_of_a_tmj_gets_its_type_from_the_project(tmp_path):
    convert(tmx(tmp_path, bob(STATS.format(FRIEND)), AL), "b.tmj")
    assert "no project has the class 'Stats'" in convert(tmp_path / "b.tmj", "c.tmx")
    write_project(tmp_path, CLASSES)
    assert "no project" not in convert(tmp_path / "b.tmj", "d.tmx")
    root = ElementTree.parse(tmp_path / "d.tmx")
    friend = root.find(".//property[@name='friend']")
    assert friend.get("type") == "object"
    assert friend.get("value") == root.find(".//object[@name='Al']").get("id")


def test_a_class_in_a_class_has_its_defaults(tmp_path):
    stats = {"name": "stats", "type": "class", "propertyType": "Stats", "value": {}}
    write_project(tmp_path, CLASSES | {"npc": [stats]})
    markers = load_level(tmx(tmp_path, bob(STATS.format(FRIEND)), AL)).markers
    assert [m.properties["stats"] for m in markers] == [{"hp": 3, "friend": n} for n in (77, 0)]


def test_classes_that_multiply_are_refused(tmp_path):
    def holding(inner):
        return [{"name": n, "type": "class", "propertyType": inner, "value": {}} for n in "ab"]

    write_project(tmp_path, {"npc" + "+" * n: holding("npc+" + "+" * n) for n in range(40)})
    with pytest.raises(GridcadeError, match="over 100,000 properties"):
        load_level(tmx(tmp_path, AL))


@pytest.mark.slow
def test_a_list_in_a_class_is_the_same_in_tileds_tmj_and_ours(tmp_path):
    convert(tmx(tmp_path, bob(STATS.format(PALS)), AL), "ours.tmj")
    run_in_sid(tmp_path, "tiled", "--export-map", "json", "ours.tmj", "theirs.tmj")
    for name in "ours.tmj", "theirs.tmj":
        first, second = load_level(tmp_path / name).markers
        assert first.properties == {"stats": {"pals": (second.object_id,)}}


@pytest.mark.parametrize("text", ["", "{", "[]", '{"propertyTypes": [{"members": [{}]}]}'])
def test_a_damaged_project_is_only_a_remark(tmp_path, text):
    (tmp_path / "p.tiled-project").write_text(text)
    assert "p.tiled-project: this project cannot be read" in convert(tmx(tmp_path, AL), "b.json")


@pytest.mark.parametrize(
    ("kind", "name"), [("npc", "parent"), ("npc", "patrol"), ("door", "to_room")]
)
def test_a_reference_follows_whatever_its_name(tmp_path, kind, name):
    image = '<property name="image" type="file" value="bob.png"/>'
    convert(tmx(tmp_path, bob(FRIEND.replace("friend", name) + image, kind), AL), "b.tmx")
    convert(tmp_path / "b.tmx", "c.tmj")
    first, second = load_level(tmp_path / "c.tmj").markers
    assert first.properties == {name: second.object_id, "image": "bob.png"}
    assert first.property_types == {name: {"type": "object"}, "image": {"type": "file"}}
    pytmx.TiledMap(str(tmp_path / "b.tmx"))


def test_lists_and_tables_that_are_not_from_tiled_suit_every_loader(tmp_path):
    chest = Marker("chest", (0, 0), properties={"loot": [1], "stats": {"hp": 3}, "tint": ""})
    for name in "a.tmx", "a.tmj":
        save_level(Level([[False]], markers=(chest,)), tmp_path / name)
        assert pytiled_parser.parse_map(tmp_path / name).version == "1.8"
    pytmx.TiledMap(str(tmp_path / "a.tmx"))


@pytest.mark.parametrize(
    ("thing", "version", "warning"),
    [
        (bob(PALS), "1.12", "list property, which needs Tiled 1.12"),
        (bob(STATS.format(PALS)), "1.12", "list property, which needs Tiled 1.12"),
        ('<object type="a" width="9" height="20"><capsule/></object>', "1.12", "capsule"),
        (bob(STATS.format(FRIEND)), "1.8", "pytmx needs your project's types"),
        (bob('<property name="c" type="color" value=""/>'), "1.8", "pytiled-parser refuses"),
    ],
)
def test_a_map_says_which_programs_can_read_it(tmp_path, thing, version, warning):
    assert warning in convert(tmx(tmp_path, thing, AL), "b.tmj")
    assert json.loads((tmp_path / "b.tmj").read_text())["tiledversion"].startswith(version)


@pytest.mark.parametrize(
    ("attributes", "inside", "lost"),
    [
        ('name="Sign"', "<text>Hello</text>", "the text of the 'Sign' at 0,0"),
        ('type="chest" visible="0"', "", "the invisibility of the 'chest' at 0,0"),
        ('type="gun" rotation="90"', "<point/>", "the rotation of the 'gun' at 0,0"),
        ('type="door" name="Gate" width="16" height="32"', "", "the size of the 'Gate' at 0,1"),
        (
            'type="room" width="16" height="16"',
            f"<properties>{FRIEND}</properties>",
            "the property types of the room",
        ),
    ],
)
def test_what_is_lost_of_an_object_is_named(tmp_path, attributes, inside, lost):
    said = convert(tmx(tmp_path, f"<object {attributes}>{inside}</object>"), "b.tmj")
    assert lost in said and "no class or name" not in said


@pytest.mark.slow
def test_godot_finds_an_exit_by_its_reference_and_a_shape_for_a_thin_box(tmp_path):
    wire = '<object name="Wire" type="trap" x="40" height="30"/>'
    convert(tmx(tmp_path, bob(FRIEND), AL.replace("npc", "exit"), wire), "a.tscn")
    script = """extends SceneTree
func _init():
	var markers = load("res://a.tscn").instantiate().get_node("Markers")
	var area = markers.get_node("Wire/Area")
	var shapes = area.shape_owner_get_shape_count(area.get_shape_owners()[0])
	var friend = markers.get_node("Bob").get_meta("friend")
	print("FOUND ", [friend, markers.get_node("Exit").get_meta("object_id"), shapes > 0])
	quit()
"""
    assert "FOUND [77, 77, true]" in run_in_godot4(tmp_path, script).stdout
