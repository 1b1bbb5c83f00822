"""Paths as Inkscape, Tiled and Godot save them."""

import json
import re
from contextlib import suppress
from math import dist, isfinite, pi
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from gridcade import GridcadeError, load_curve
from gridcade.formats.pattern_files import decode_movement

STORED = Path(__file__).parents[2] / "stored"


def read(text):
    return decode_movement(text.encode(), "drawn")


def svg(body):
    return f"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="120mm" height="92mm" viewBox="0 0 60 46" xmlns="http://www.w3.org/2000/svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
  <defs><marker id="arrow"><path d="M 0,0 5,5 z"/></marker></defs>
  <g inkscape:groupmode="layer" style="display:none"><path d="M 0,0 H 9"/></g>
  <g inkscape:label="Layer 1" inkscape:groupmode="layer">{body}</g>
</svg>"""


@pytest.mark.parametrize(
    ("body", "start", "end", "length"),
    [
        ('<path d="m 10,10 20,0 v 1e1 h-5z"/>', (10, 10), (10, 10), 35 + 325**0.5),
        ('<path d="m 10,10 a 10,10 0 0120 0"/>', (10, 10), (30, 10), 10 * pi),
        ('<path d="M0 0A0 0 0 0 1 3 4"/>', (0, 0), (3, 4), 5),
        ('<path d="M0 0q5 0 10 0t10 0c1 0 2 0 3 0s2 0 3 0"/>', (0, 0), (26, 0), 26),
        ('<path d="M0 0h5m0 9h5"/>', (0, 0), (10, 9), 10),
        ('<circle cx="30" cy="20" r="5"/>', (35, 20), (35, 20), 10 * pi),
        ('<ellipse rx="5" ry="10" transform="scale(-2,1)"/>', (-10, 0), (-10, 0), 20 * pi),
        ('<rect x="1" y="2" width="50%" height="4"/>', (1, 2), (1, 2), 68),
        ('<rect width="10" height="10" ry="2"/>', (2, 0), (2, 0), 24 + 4 * pi),
        ('<polygon points="0,0 3,0 3,4"/>', (0, 0), (0, 0), 12),
        ('<line x2="3" y2="4"/>', (0, 0), (3, 4), 5),
        ('<path d="M0 0h9"/><path inkscape:label="Curve" d="M1 1h2"/>', (1, 1), (3, 1), 2),
        (
            '<g transform="translate(5,6)"><g transform="rotate(90)">'
            '<path transform="matrix(2,0,0,2,1,0)" d="M0 0h10"/></g></g>',
            (5, 7),
            (5, 27),
            20,
        ),
    ],
)
def test_an_svg_is_read_in_the_units_of_its_view_box(body, start, end, length):
    curve = read(svg(body))
    assert (curve.start, curve.end) == (approx(start), approx(end))
    assert curve.length == approx(length, rel=1e-5)
    assert curve.duration_ms == approx(length * 50, abs=1)


def test_an_svg_arc_bulges_to_the_side_of_its_flag():
    curve = read(svg('<path d="m 10,10 a 10,10 0 0 1 20,0" data-duration-ms="1000"/>'))
    assert curve.position_at(500) == approx((20, 0), abs=1e-3)


def test_an_svg_arc_has_a_part_for_each_45_degrees():
    curve = read(svg('<path d="m 10,10 a 5,10 90 0 0 20,0"/>'))
    assert len(curve.parts) == 4
    assert curve.corners[::2] == ((10, 10), (20, 15), (30, 10))


def test_a_shape_that_inkscape_turned_goes_the_way_of_the_path_that_it_makes_of_it():
    shape, path = (load_curve(STORED / f"inkscape-{name}.svg") for name in ("shape", "path"))
    assert shape.length == approx(60 + 10 * pi, rel=1e-5)
    for ms in range(0, shape.duration_ms, 100):
        assert dist(shape.position_at(ms), path.position_at(ms)) < 0.03


def test_an_export_that_inkscape_moved_keeps_its_arcs_and_easings():
    curve, moved = (load_curve(STORED / name) for name in ("curve-1.txt", "inkscape-moved.svg"))
    assert [part.kind for part in moved.parts] == [part.kind for part in curve.parts]
    for ms in range(0, curve.duration_ms, 100):
        x, y = curve.position_at(ms)
        assert moved.position_at(ms) == approx((x + 5.3, y), abs=1e-3)


TMX = """<map width="9" height="9" tilewidth="16" tileheight="16"><group offsetx="100">
<objectgroup offsety="5"><object id="1" x="1" y="1" width="5" height="5"/>
<object id="2" visible="0"><polyline points="0,0 1,1"/></object>
<object id="3" x="10" y="20" rotation="90"><polyline points="0,0 30,0 30,-10.5"/></object>
</objectgroup></group></map>"""


def test_a_tiled_polyline_is_placed_as_tiled_shows_it():
    assert read(TMX).corners == ((110, 25), (110, 55), (120.5, 55))


def test_a_tiled_polygon_closes_and_may_give_its_unit_and_speed():
    corners = [{"x": x, "y": y} for x, y in [(0, 0), (30, 0), (30, 40)]]
    given = [{"name": "unit_px", "value": 10}, {"name": "speed", "value": 6}]
    layer = {"objects": [{"x": 10, "y": 0, "polygon": corners, "properties": given}]}
    curve = read(json.dumps({"layers": [layer], "tilewidth": 16}))
    assert (curve.corners, curve.duration_ms) == (((1, 0), (4, 0), (4, 4), (1, 0)), 2000)


GODOT_3 = """[gd_scene load_steps=2 format=2]

[sub_resource type="Curve2D" id=1]
_data = {
"points": PoolVector2Array( 0, 0, 10, 0, 0, 0, 0, -10, 0, 0, 20, 20 )
}

[node name="Level" type="Node2D"]
position = Vector2( 5, 0 )

[node name="Dive" type="Path2D" parent="." groups=[
"paths",
]]
rotation = 1.5707963
scale = Vector2( 2, 2 )
curve = SubResource( 1 )
__meta__ = {
"_edit_lock_": true,
"duration_ms": 900
}
"""
GODOT_4 = """[gd_scene load_steps=3 format=3 uid="uid://b1"]

[sub_resource type="GDScript" id="GDScript_a"]
script/source = "var a = \\"
[node name=x type=Path2D]
"

[sub_resource type="Curve2D" id="Curve2D_x1"]
_data = {
"points": PackedVector2Array(0, 0, 10, 0, 0, 0, 0, -10, 0, 0, 20, 20)
}
point_count = 2

[node name="Level" type="Node2D"]

[node name="Wave 1" type="Node2D" parent="."]
position = Vector2(5, 0)

[node name="Dive" type="Path2D" parent="Wave 1"]
rotation = 1.5707963
scale = Vector2(2, 2)
curve = SubResource("Curve2D_x1")
metadata/duration_ms = 900
"""


@pytest.mark.parametrize(
    "scene", [GODOT_3, *(GODOT_4.replace("\n", end) for end in ("\n", "\r\n", "\r"))]
)
def test_a_path_2d_keeps_its_handles_and_its_place(scene):
    curve = read(scene)
    [[segment]] = curve.segments
    assert max(map(dist, segment.points, [(5, 0), (5, 20), (-15, 40), (-35, 40)])) < 1e-4
    assert curve.duration_ms == 900


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (svg('<path id="a" d="M0 0h1"/><circle r="2"/>'), r"2 paths \('a', 'circle'\)"),
        (svg('<path d="M0 0h1"/><circle r="2"/>'), 'name one `curve`: write id="curve" on it'),
        (svg("<text>Hello</text>"), "no visible path"),
        (svg('<path d="M0 0 L 5 5 X 9 9"/>'), "cannot be read at 'X 9 9'"),
        (svg('<path d="M0 0 L 5 5 C 1 2 3"/>'), "lacks a number"),
        (svg('<path d="M0 0 L 5 5 L 1"/>'), "lacks a number"),
        (svg('<path d="M3 3"/>'), "no length"),
        (GODOT_4.replace("20, 20)", "20, 20, 0, 0, 0, 0, nan, 9)"), "within 1,000,000 of 0,0"),
        (svg(f'<path d="M0 0{"h1" * 10_001}"/>'), "limit of 10,000"),
        (svg(f'<path d="M0 0{"h1" * 900_000}"/>'), "limit of 10,000"),
        (svg(f'<path d="M0 0h1{"z" * 900_000}"/>'), "limit of 10,000"),
        (svg("<g>" * 3000 + "</g>" * 3000), "nested too deeply"),
        (svg("<path"), "line 6: XML is malformed"),
        ('<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>', "entities"),
        (TMX.replace("30,0 ", "30 "), "damaged"),
        (TMX.replace("polyline", "point"), "no visible polyline"),
        (GODOT_4.replace("SubResource", "ExtResource"), "it needs .ExtResource.*not there"),
        (GODOT_4.replace("20, 20)", "20)"), "six numbers"),
        (GODOT_4.replace("= 900", "= -1"), "duration_ms must be a number above 0"),
    ],
    ids=lambda value: value[-24:],
)
def test_what_cannot_be_followed_is_named(text, message):
    with pytest.raises(GridcadeError, match=message):
        read(text)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.sampled_from(sorted(STORED.glob("curve-1.*"))), st.randoms(use_true_random=False))
@pytest.mark.filterwarnings("error")
def test_a_mangled_file_gives_a_curve_or_our_own_error(file, random):
    pieces = re.findall(r"[-\d.]+|\w+|\W", file.read_text())
    slips = ["", "0", "-1", "1e308", "nan", "9" * 400, "%", '"', "(", "\0", random.choice(pieces)]
    pieces[random.randrange(len(pieces))] = random.choice(slips)
    with suppress(GridcadeError):
        curve = read("".join(pieces))
        assert all(map(isfinite, curve.position_at(curve.duration_ms / 2)))


def test_a_tiled_path_at_no_number_is_refused_as_damaged():
    line = '<object x="left"><polyline points="0,0 9,9"/></object>'
    with pytest.raises(GridcadeError, match="this Tiled map is damaged"):
        read(f"<map><objectgroup>{line}</objectgroup></map>")
