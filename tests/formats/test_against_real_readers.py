"""Random small files, read by us and by the programs that they are for."""

import json
import os
import random
import subprocess

import numpy as np
import pytest
from PIL import Image
from support.browser import chromium
from support.programs import need, run_in_godot4

from gridcade import GridcadeError, load_curve, load_level

pytestmark = pytest.mark.slow

FILES = 150


def maybe(rng, text, chance=0.4):
    return text if rng.random() < chance else ""


def svg_transform(rng):
    one = rng.choice(
        ["scale(2,0.5)", "rotate(30)", "translate(3,-4)", "skewX(20)", "rotate(90 5 5)"]
    )
    css = rng.choice(
        [
            "scale(1.5)",
            "rotate(45deg)",
            "translate(3px, 2px) scaleX(2)",
            "skew(10deg)",
            "translateY(2mm) rotate(0.1turn)",
        ]
    )
    origin = rng.choice(["10 10", "center", "50% 25%", "right top", "top", "bottom left", "7"])
    style = maybe(rng, f"transform:{css};", 0.2) + maybe(rng, "visibility:visible", 0.1)
    return " ".join(
        [
            maybe(rng, f'transform="{one}"'),
            maybe(rng, f'transform-origin="{origin}"'),
            maybe(rng, f'style="{style}"'),
            maybe(rng, f'class="{rng.choice("abcd")}"', 0.2),
            maybe(rng, f'visibility="{rng.choice(["hidden", "visible"])}"', 0.2),
        ]
    )


def random_svg(rng):
    def pairs(count):
        return " ".join(f"{rng.randint(0, 50)},{rng.randint(0, 40)}" for _ in range(count))

    letters = rng.choices(["L1", "C3", "S2", "Q2", "T1"], k=4)
    data = f"M{pairs(1)} " + " ".join(f"{each[0]}{pairs(int(each[1]))}" for each in letters)
    shape = rng.choice(
        [
            f'path d="{data}"',
            f'path d="{data}"',
            'line x1="10%" y1="20%" x2="0.5in" y2="75%"',
            'circle cx="50%" cy="10" r="20%"',
            'rect x="5%" y="3" width="50%" height="25%"',
        ]
    )
    inner = f'<{shape} id="p" {svg_transform(rng)}/>'
    for _ in range(rng.randint(0, 3)):
        if rng.random() < 0.6:
            inner = f"<g {svg_transform(rng)}>{inner}</g>"
        else:
            fit = rng.choice(["none", "xMinYMax slice", "xMaxYMid meet", "xMidYMid"])
            size = maybe(rng, 'width="50%" height="30"', 0.7)
            box = maybe(rng, f'viewBox="2 3 20 40" preserveAspectRatio="{fit}"', 0.6)
            inner = f'<svg x="{rng.choice(["5", "10%"])}" y="4" {size} {box}>{inner}</svg>'
    css = ".a{display:none} .b{visibility:hidden} g .c{visibility:visible} .d{transform:scale(2)}"
    page = 'width="60" height="46" viewBox="0 0 60 46"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {page}><style>{css}</style>{inner}</svg>'


IN_CHROMIUM = """text => {
  document.body.innerHTML = text;
  const p = document.getElementById("p");
  if (p.closest(".a") || getComputedStyle(p).visibility != "visible") return null;
  const matrix = document.querySelector("svg").getScreenCTM().inverse().multiply(p.getScreenCTM());
  return [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1].map(share => {
    const at = p.getPointAtLength(share * p.getTotalLength()).matrixTransform(matrix);
    return [at.x, at.y];
  });
}"""


def test_an_svg_path_lies_where_chromium_draws_it(tmp_path):
    rng, shown = random.Random(1), 0
    with chromium() as browser:
        tab = browser.new_page()
        for _ in range(FILES):
            (file := tmp_path / "a.svg").write_text(text := random_svg(rng))
            if (theirs := tab.evaluate(IN_CHROMIUM, text)) is None:
                with pytest.raises(GridcadeError, match="no visible"):
                    load_curve(file)
                continue
            shown += 1
            curve = load_curve(file)
            ours = np.array([curve.position_at(t) for t in np.linspace(0, curve.duration_ms, 2000)])
            gaps = [np.hypot(*(ours - point).T).min() for point in theirs]
            assert max(gaps) < 0.1 + curve.length / 1000, text
            assert curve.start == pytest.approx(theirs[0], abs=0.01), text
    assert FILES / 2 < shown < FILES


def godot_node(rng):
    kind = rng.choice(["Node2D", "Node2D", "Node", "Control", "CanvasLayer", "Sprite2D"])
    x, y = rng.randint(-50, 50), rng.randint(-50, 50)
    place = {"Control": f"offset_left = {x}.0\noffset_top = {y}.0\npivot_offset = Vector2(4, 7)"}
    place["CanvasLayer"] = f"offset = Vector2({x}, {y})"
    lines = [
        place.get(kind, f"position = Vector2({x}, {y})\n" + maybe(rng, "skew = 0.3")),
        maybe(rng, f"rotation = {rng.uniform(-3, 3):.3f}"),
        maybe(rng, "scale = Vector2(2, 0.5)"),
        maybe(rng, "top_level = true", 0.2) * (kind != "CanvasLayer"),
        maybe(rng, "visible = false", 0.1),
    ]
    return kind, "" if kind == "Node" else "\n".join(lines)


def curve_resource(rng):
    points = ", ".join(f"0, 0, 0, 0, {rng.randint(0, 9)}, {y}" for y in (3, 20))
    data = f'_data = {{\n"points": PackedVector2Array({points})\n}}\npoint_count = 2'
    return f'[sub_resource type="Curve2D" id="c"]\n{data}\n'


def write_random_scene(rng, folder, number):
    """Some nodes down to a path. It may be instanced or inherited by a scene that changes them."""
    lines, parent = ["[gd_scene format=3]", curve_resource(rng)], None
    for name in "ABC":
        kind, properties = godot_node(rng)
        lines += [
            f'[node name="{name}" type="{kind}"' + (f' parent="{parent}"]' if parent else "]")
        ]
        lines += [properties]
        parent = "." if parent is None else name if parent == "." else f"{parent}/{name}"
    lines += ['[node name="P" type="Path2D" parent="B/C"]', 'curve = SubResource("c")']
    text = "\n".join(lines) + "\n"
    if rng.random() < 0.6:
        (folder / f"base{number}.tscn").write_text(text)
        link = f'[ext_resource type="PackedScene" path="res://base{number}.tscn" id="1"]'
        kind, properties = godot_node(rng)
        within = f'[node name="R" type="{kind}"]\n{properties}\n'
        within += '[node name="I" parent="." instance=ExtResource("1")]'
        heading, at = rng.choice(
            [('[node name="R" instance=ExtResource("1")]', ""), (within, "I/")]
        )
        change = (
            maybe(rng, 'curve = SubResource("c")', 0.5)
            + "\n"
            + maybe(rng, "position = Vector2(1, 2)")
        )
        parts = ["[gd_scene format=3]", link, curve_resource(rng), heading]
        text = "\n".join([*parts, f'[node name="P" parent="{at}B/C" index="0"]', change, ""])
    (folder / f"scene{number}.tscn").write_text(text)


IN_GODOT = """extends SceneTree

func _process(_delta):
	for number in %d:
		var scene = load("res://scene%%d.tscn" %% number).instantiate()
		root.add_child(scene)
		var path = scene.find_child("P", true, false)
		var ends = []
		for index in 2:
			var at = path.get_global_transform_with_canvas() * path.curve.get_point_position(index)
			ends += [at.x, at.y]
		print("FOUND ", JSON.stringify([path.is_visible_in_tree(), ends]))
		scene.free()
	return true
"""


def test_a_godot_path_lies_where_godot_has_it(tmp_path):
    rng = random.Random(1)
    for number in range(FILES):
        write_random_scene(rng, tmp_path, number)
    done = run_in_godot4(tmp_path, IN_GODOT % FILES)
    found = [json.loads(line[6:]) for line in done.stdout.splitlines() if line.startswith("FOUND")]
    assert len(found) == FILES, done.stderr
    for number, (is_visible, ends) in enumerate(found):
        file = tmp_path / f"scene{number}.tscn"
        if is_visible:
            curve = load_curve(file)
            assert [*curve.start, *curve.end] == pytest.approx(ends, abs=0.02), file.read_text()
        else:
            with pytest.raises(GridcadeError, match="no visible"):
                load_curve(file)


def write_random_map(rng, folder):
    """Black tiles that are solid, of any size, offset and flip, in layers that may be hidden."""
    parts = []
    for number in range(1, 4):
        width, height = rng.choice([8, 16, 24]), rng.choice([8, 16, 24])
        Image.new("RGB", (width, height)).save(folder / f"{number}.png")
        shift = maybe(
            rng, f'<tileoffset x="{rng.randint(-2, 2) * 5}" y="{rng.randint(-2, 2) * 3}"/>'
        )
        solid = '<properties><property name="solid" type="bool" value="true"/></properties>'
        parts += [
            f'<tileset firstgid="{number}" name="t{number}" tilewidth="{width}"'
            f' tileheight="{height}" tilecount="1" columns="1">{shift}<image source="{number}.png"'
            f' width="{width}" height="{height}"/><tile id="0">{solid}</tile></tileset>'
        ]
    for visible in 1, rng.randint(0, 1), rng.randint(0, 1):
        gids = [0] * 144
        for _ in range(3):
            gids[12 * rng.randint(4, 8) + rng.randint(3, 7)] = rng.randint(1, 3) + (
                rng.randint(0, 7) << 29
            )
        data = f'<data encoding="csv">{",".join(map(str, gids))}</data>'
        layer = f'<layer name="rocks" width="12" height="12">{data}</layer>'
        parts += [f'<group name="g" visible="{visible}">{layer}</group>']
    size = 'width="12" height="12" tilewidth="8" tileheight="8"'
    text = f'<map version="1.8" orientation="orthogonal" {size}>{"".join(parts)}</map>'
    (folder / "a.tmx").write_text(text)


def test_walls_lie_where_tiled_draws_solid_tiles(tmp_path):
    rng, environment = random.Random(1), {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    for _ in range(40):
        write_random_map(rng, tmp_path)
        words = [need("tmxrasterizer"), "a.tmx", "a.png"]
        subprocess.run(words, cwd=tmp_path, env=environment, check=True, capture_output=True)
        drawn = np.asarray(Image.open(tmp_path / "a.png").convert("RGBA"))[4::8, 4::8, 3] > 0
        assert np.array_equal(load_level(tmp_path / "a.tmx").walls, drawn)
