"""Where a drawn path lies. The places are those that Chromium and Godot 4.6 give."""

import re
from math import pi

import pytest
from support.programs import gridcade

from gridcade import GridcadeError, load_curve, save_pattern

LINE = '<path d="M10 10L30 20" {}/>'
PLAIN = LINE.format("")
CURVE = """[sub_resource type="Curve2D" id="c"]
_data = {
"points": PackedVector2Array(0, 0, 0, 0, 10, 10, 0, 0, 0, 0, 30, 20)
}"""
PATH = '[node name="{}" type="Path2D" parent="{}"]\ncurve = SubResource("c")'
ROOT = '[node name="R" type="Node2D"]\nposition = Vector2(100, 50)'
INSTANCE = '[node name="I" parent="." instance=ExtResource("1")]'


@pytest.fixture
def svg(tmp_path):
    def write(inside, root=""):
        (tmp_path / "a.svg").write_text(f'<svg viewBox="0 0 60 46" {root}>{inside}</svg>')
        return tmp_path / "a.svg"

    return write


@pytest.fixture
def scene(tmp_path):
    def write(*nodes, name="a", link="b.tscn"):
        linked = f'[ext_resource type="PackedScene" path="res://{link}" id="1"]'
        path = tmp_path / f"{name}.tscn"
        path.write_text("\n".join(["[gd_scene format=3]", linked, CURVE, *nodes, ""]))
        return path

    return write


def under(kind, properties=""):
    return f'[node name="N" type="{kind}" parent="."]\n{properties}\n{PATH.format("P", "N")}'


@pytest.mark.parametrize(
    ("inside", "start"),
    [
        (LINE.format('style="transform:skew(10deg)"'), (11.76, 10)),
        (LINE.format('style="transform:skew(10deg, 20deg)"'), (11.76, 13.64)),
        (LINE.format('style="transform:translate(5mm, 0) rotate(0.25turn)"'), (8.9, 10)),
        (LINE.format('style="transform:initial"'), (10, 10)),
        (LINE.format('transform="translate(10-5),scale(.5.25)"'), (15, -2.5)),
        (LINE.format('transform="scale(2)" style="transform-origin:5 5"'), (20, 20)),
        ("<style>:lang(){fill:red} |{fill:red}</style>" + PLAIN, (10, 10)),
        ('<style media="print">path{transform:scale(2)}</style>' + PLAIN, (10, 10)),
        ("<style>@media print{path{display:none}}</style>" + PLAIN, (10, 10)),
        ("<style>@media screen{path{transform:scale(2)}}</style>" + PLAIN, (20, 20)),
        ("<style>@media (width>9px){path{text-transform:none}}</style>" + PLAIN, (10, 10)),
        ("<style>@media (width>9px){.note{display:none}}</style>" + PLAIN, (10, 10)),
        (f'<switch><title>x</title>{PLAIN}<path d="M0 0L5 5"/></switch>', (10, 10)),
        (
            f'<svg width="30" height="30" viewBox="0 0 60 60" style="width:9px">{PLAIN}</svg>',
            (5, 5),
        ),
    ],
)
def test_an_svg_path_starts_where_a_browser_has_it(svg, inside, start):
    assert load_curve(svg(inside)).start == pytest.approx(start, abs=0.01)


@pytest.mark.parametrize(
    ("inside", "length"),
    [
        ('<rect width="10" height="10" style="width:30px"/>', 80),
        ('<rect width="10" height="10" style="width:30"/>', 80),
        ('<style>rect{width:30px}</style><rect width="10" height="10"/>', 80),
        ('<style>rect{width:30}</style><rect width="10" height="10"/>', 40),
        ('<circle r="3" style="r:10px;rx:1px;width:2em"/>', 20 * pi),
        ('<ellipse rx="10"/>', 20 * pi),
        ('<ellipse rx="auto" ry="10"/>', 20 * pi),
    ],
)
def test_a_shape_is_as_large_as_in_a_browser(svg, inside, length):
    assert load_curve(svg(inside)).length == pytest.approx(length, abs=0.05)


def test_the_root_may_be_zoomed_but_not_flipped(svg):
    assert load_curve(svg(PLAIN, 'style="transform:scale(2);width:100%"')).start == (10, 10)
    with pytest.raises(GridcadeError, match="put that transform on a group"):
        load_curve(svg(PLAIN, 'transform="scale(1,-1)"'))


@pytest.mark.parametrize(
    ("inside", "cause"),
    [
        (LINE.format('transform="matrix(1 2)"'), "matrix(1 2)"),
        (LINE.format('transform="translate(1 2 3)"'), "translate(1 2 3)"),
        (LINE.format('transform="rotate(1e999)"'), "rotate(1e999)"),
        (LINE.format('transform="rotate(30deg)"'), "rotate(30deg)"),
        (LINE.format(f'transform="{"translate(1) " * 999}x"'), "is not read"),
        (LINE.format('style="transform:rotate(30)"'), "rotate(30)"),
        (LINE.format('style="transform:translate(3px 2px)"'), "translate(3px 2px)"),
        (LINE.format('style="display:var(--shown)"'), "var(--shown)"),
        (LINE.format('systemLanguage="ko"'), "systemLanguage"),
        (f'<switch><text systemLanguage="ko"/>{PLAIN}</switch>', "systemLanguage"),
        (f'<switch><path d="M0 0L5 5" systemLanguage="ko"/>{PLAIN}</switch>', "2 paths"),
        ("<style>@media (width>9px){path{display:none}}</style>" + PLAIN, "@media"),
        ('<style media="(width>9px)">path{transform:scale(2)}</style>' + PLAIN, "@media"),
        ('<style>@media (width>9px){rect{x:1px}}</style><rect width="9" height="9"/>', "@media"),
        ('<rect width="3em" height="1em"/>' + PLAIN, "give --path"),
    ],
    ids=lambda text: text[:50],
)
def test_an_svg_that_cannot_be_placed_names_the_cause(svg, inside, cause):
    with pytest.raises(GridcadeError, match=re.escape(cause)):
        load_curve(svg(inside))


@pytest.mark.parametrize(("name", "problem"), [("nope", "none is"), ("a", "several are")])
def test_a_name_must_be_that_of_one_path(svg, name, problem):
    with pytest.raises(GridcadeError, match=f"2 paths .*, and {problem} named '{name}'"):
        load_curve(svg(LINE.format('id="a"') + '<line id="a" x2="5"/>'), name=name)


def test_a_file_of_one_movement_refuses_a_choice(tmp_path):
    save_pattern(load_curve("galaga"), tmp_path / "a.json")
    (tmp_path / "a.tres").write_text(CURVE.replace("sub_resource", "gd_resource"))
    for file in "dive", tmp_path / "a.json", tmp_path / "a.tres":
        done = gridcade("pattern", "check", file, "--path", "nope")
        assert done.exit_code == 2 and "leave out --path" in done.stderr
    assert "goes with a FILE" in gridcade("pattern", "view", "--path", "nope").stderr


@pytest.mark.parametrize(
    ("kind", "properties", "start"),
    [
        ("CanvasLayer", "transform = Transform2D(1, 0, 0, 1, 7, 9)", (17, 19)),
        ("CanvasLayer", "offset = Vector2(7, 9)\ntransform = Transform2D(0,1,-1,0,7,9)", (-3, 19)),
        ("Parallax2D", "scroll_offset = Vector2(20, 0)", (130, 60)),
        ("Control", "pivot_offset_ratio = Vector2(0.5, 0.5)", (110, 60)),
        ("ShaderGlobalsOverride", "", (10, 10)),
        (
            "Node2D",
            'editor_description = "a\nposition = Vector2(1, 1)\nvisible = false"',
            (110, 60),
        ),
    ],
)
def test_a_godot_path_starts_where_godot_has_it(scene, kind, properties, start):
    assert load_curve(scene(ROOT, under(kind, properties))).start == start


@pytest.mark.parametrize("kind", ["TileMapLayer", "CanvasGroup", "Sprite2D"])
def test_a_container_places_only_controls(scene, kind):
    root = '[node name="R" type="PanelContainer"]'
    assert load_curve(scene(root, under(kind, "position = Vector2(3, 3)"))).start == (13, 13)


@pytest.mark.parametrize(
    ("kind", "properties", "cause"),
    [
        ("Node2D", "rotation = 1,2", "rotation of '1,2'"),
        ("Node2D", "rotation = (", "rotation of"),
        ("Node2D", "skew = inf", "skew of"),
        ("Node2D", "position = Vector2(1)", "position of"),
        ("Control", "rotation = 1.0\npivot_offset_ratio = Vector2(0.5, 0.5)", "pivot_offset_ratio"),
        ("Parallax2D", "scroll_offset = Vector2(2, 0)\nrepeat_size = Vector2(9, 0)", "camera"),
        ("AcceptDialog", "", "pops up"),
    ],
)
def test_a_scene_that_cannot_be_placed_names_the_cause(scene, kind, properties, cause):
    with pytest.raises(GridcadeError, match=cause):
        load_curve(scene(ROOT, under(kind, properties)))


@pytest.mark.parametrize("parent", ["I", "I/Within"])
def test_a_path_under_a_scene_that_cannot_be_read_is_refused(scene, parent):
    with pytest.raises(GridcadeError, match=r"needs 'res://b\.scn'"):
        load_curve(scene(ROOT, INSTANCE, PATH.format("P", parent), link="b.scn"))


@pytest.mark.parametrize("name", [None, "P"])
def test_a_scene_beside_the_path_is_not_opened(scene, tmp_path, name):
    (tmp_path / "b.tscn").write_bytes(b"[gd_scene format=3]\n\xff\xfe")
    assert load_curve(scene(ROOT, INSTANCE, PATH.format("P", ".")), name=name).start == (110, 60)


def test_a_scenes_own_paths_are_numbered_first(scene):
    scene(ROOT, PATH.format("Theirs", "."), name="b")
    path = scene(ROOT, INSTANCE, PATH.format("Own", "."))
    starts = [load_curve(path, name=name).start for name in ("1", "2", "Theirs")]
    assert starts == [(110, 60), (210, 110), (210, 110)]


def test_a_long_number_past_the_last_path_is_refused(scene):
    with pytest.raises(GridcadeError, match="none is named"):
        load_curve(scene(ROOT, PATH.format("P", ".")), name="00000000199")


def test_scenes_that_double_at_each_step_meet_the_limit(scene):
    paths = [scene(ROOT, INSTANCE, INSTANCE, name=n, link=f"{n + 1}.tscn") for n in range(26)]
    with pytest.raises(GridcadeError, match="limit"):
        load_curve(paths[0])
