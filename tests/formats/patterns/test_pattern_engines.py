"""Exports, read by the programs that they are for."""

import json
import os
import subprocess

import pytest
import pytiled_parser
import pytmx
from PIL import Image
from support.programs import gridcade, need, run_in_godot4

from gridcade.formats.pattern_files import save_pattern
from gridcade.patterns.text import parse_pattern

HOOK = parse_pattern("3\n1 1\ndown 4 100 1\ndown 1 250 0\nright 3 50 2")
POINTS = [(24, 24), (24, 88), (24, 88), (120, 88)]
TIMING = {"times_ms": "0,400,650,800", "steps": "4,1,3", "intervals_ms": "100,250,50"}

REPORT = """extends SceneTree
func _init():
    var path = load("res://hook.tscn").instance()
    var report = {"length": path.curve.get_baked_length(), "points": []}
    for n in path.curve.get_point_count():
        var point = path.curve.get_point_position(n)
        report.points.append([point.x, point.y])
    for name in path.get_meta_list():
        report[name] = PoolStringArray(path.get_meta(name)).join(",")
    print(to_json(report))
    path.free()
    quit()
"""


def test_pytmx_reads_the_polyline_and_its_timing(tmp_path):
    save_pattern(HOOK, tmp_path / "hook.tmx")
    line = pytmx.TiledMap(str(tmp_path / "hook.tmx")).get_object_by_name("pattern")
    assert list(line.points) == POINTS
    assert line.properties["unity:isTrigger"] is True
    assert TIMING.items() <= line.properties.items()


def test_pytiled_parser_reads_the_json_map_at_another_tile_size(tmp_path):
    save_pattern(HOOK, tmp_path / "hook.tmj", tile_size=32)
    [line] = pytiled_parser.parse_map(tmp_path / "hook.tmj").layers[0].tiled_objects
    left, top = line.coordinates
    assert [((left + x) / 2, (top + y) / 2) for x, y in line.points] == POINTS
    assert TIMING.items() <= line.properties.items()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hook.tmx", "hook.tmj"])
def test_tiled_draws_the_path(tmp_path, name):
    save_pattern(HOOK, tmp_path / name)
    offscreen = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        [need("tmxrasterizer"), name, "out.png"], cwd=tmp_path, env=offscreen, check=True
    )
    with Image.open(tmp_path / "out.png") as picture:
        inked = [picture.getpixel(at)[3] > 0 for at in [(24, 56), (70, 88), (70, 56)]]
    assert inked == [True, True, False]


@pytest.mark.slow
def test_godot_loads_the_curve_and_its_timing(tmp_path):
    save_pattern(HOOK, tmp_path / "hook.tscn", godot=3)
    (tmp_path / "project.godot").touch()
    (tmp_path / "report.gd").write_text(REPORT)
    command = [need("godot3-server"), "-l", "en", "--path", tmp_path, "-s", "report.gd"]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    report = json.loads(done.stdout.splitlines()[-1])
    assert not [
        line for line in done.stderr.splitlines() if "ERROR" in line and "locale" not in line
    ]
    assert report.pop("length") == pytest.approx(64 + 96, abs=3)
    assert list(map(tuple, report.pop("points"))) == POINTS
    assert report == TIMING


FOLLOW = """extends SceneTree
func _process(_delta):
    var path = load("res://hook.tscn").instantiate()
    root.add_child(path)
    var follower = path.get_node("Follower")
    var report = {"times": path.get_meta("times_ms"), "places": []}
    var offset = 0.0
    for n in path.curve.point_count:
        offset += path.curve.get_point_position(n).distance_to(
            path.curve.get_point_position(max(n - 1, 0)))
        follower.progress = offset
        report.places.append([follower.position.x, follower.position.y, follower.rotation_degrees])
    print(JSON.stringify(report))
    return true
"""


@pytest.mark.slow
@pytest.mark.parametrize("moves", ["PD", "PPD", "DPD", "DPPD", "DP", "DPP", "P", "PP"])
def test_godot_4_follows_a_path_with_pauses(tmp_path, moves):
    rows = [{"P": "down 1 250 0", "D": "down 4 100 1"}[move] for move in moves]
    pattern = parse_pattern("\n".join([str(len(rows)), "1 1", *rows]))
    save_pattern(pattern, tmp_path / "hook.tscn")
    done = run_in_godot4(tmp_path, FOLLOW)
    assert "ERROR" not in done.stderr, done.stderr
    report = json.loads(done.stdout.splitlines()[-1])
    assert report["times"] == list(pattern.times)
    for (x, y, degrees), corner in zip(report["places"], pattern.corners, strict=True):
        assert (x, y) == pytest.approx((corner.x * 16 + 8, corner.y * 16 + 8), abs=0.1)
        assert degrees == pytest.approx(90 if "D" in moves else 0)


@pytest.mark.parametrize("name", ["swoop", "galaga"])
def test_a_scene_is_for_godot_4_unless_3_is_asked_for(name, tmp_path):
    for flags, array in ((), "PackedVector2Array"), (("--godot", 3), "PoolVector2Array"):
        assert (
            gridcade("pattern", "convert", name, *flags, "-o", tmp_path / "a.tscn").exit_code == 0
        )
        assert array in (tmp_path / "a.tscn").read_text()
