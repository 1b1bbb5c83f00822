import json
import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support.programs import need, run_in_godot4

from gridcade.core.geometry import Pos
from gridcade.formats.level_files import save_level
from gridcade.levels.dungeons import generate_dungeon
from gridcade.levels.level import Marker, Room, room_numbers
from gridcade.levels.mazes import generate_maze

HERE = Path(__file__).parent
ODD_ROLE = '"] \\ [node'
PLAIN = generate_dungeon(45, 31, locks=2, loops=1, seed=7)
DUNGEON = replace(PLAIN, rooms=(*PLAIN.rooms[:-1], Room(PLAIN.rooms[-1].rect, ODD_ROLE)))
MAZE = generate_maze(15, 11, ends="corners", seed=7)


def run_in_godot(level, folder):
    save_level(level, folder / "floor.tscn", godot=3)
    (folder / "project.godot").write_text("config_version=4\n")
    shutil.copy(HERE / "probe.gd", folder)
    shutil.copy(HERE.parents[2] / "examples" / "walk_godot3.gd", folder)
    done = subprocess.run(
        [
            need("godot3-server"),
            "-l",
            "en",
            "--fixed-fps",
            "60",
            "--path",
            folder,
            "-s",
            "probe.gd",
        ],
        env={**os.environ, "HOME": str(folder), "XDG_DATA_HOME": str(folder)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert "PROBE" in done.stdout, done.stdout + done.stderr
    return json.loads(done.stdout.partition("PROBE")[2].splitlines()[0])


@pytest.fixture(scope="module", params=[DUNGEON, MAZE], ids=["dungeon", "maze"])
def played(request, tmp_path_factory):
    return request.param, run_in_godot(request.param, tmp_path_factory.mktemp("godot"))


def children(report, parent):
    return {
        path.rpartition("/")[2]: node
        for path, node in report["nodes"].items()
        if path.rpartition("/")[0] == parent
    }


def coverage(level, boxes):
    covered = np.zeros(level.walls.shape, int)
    for (left, top), (right, bottom) in boxes:
        assert not any(edge % 16 for edge in (left, top, right, bottom))
        covered[top // 16 : bottom // 16, left // 16 : right // 16] += 1
    return covered


def middle(pos):
    return [pos.x * 16 + 8, pos.y * 16 + 8]


@pytest.mark.slow
def test_the_walls_are_solid_and_drawn_exactly_where_they_are(played):
    level, report = played
    assert report["nodes"]["Walls"]["class"] == "StaticBody2D"
    shapes = [shape["corners"] for shape in children(report, "Walls").values()]
    assert (coverage(level, shapes) == level.walls).all()
    drawn = report["nodes"]["Picture/Rock1"]["corners"]
    assert (coverage(level, zip(drawn[::4], drawn[2::4], strict=True)) == level.walls).all()


def test_a_bouncing_ball_never_enters_a_wall(played):
    level, report = played
    assert len(report["visited"]) > 10
    assert all(map(level.is_floor, report["visited"]))


def test_markers_patrols_and_rooms_are_nodes(played):
    level, report = played
    markers = children(report, "Markers")
    assert markers["Start"]["at"] == middle(level.start)
    assert markers["Exit"]["at"] == middle(level.exit)
    assert len(markers) == len(level.markers) + 2
    for marker in level.markers:
        [name] = [name for name, node in markers.items() if node["at"] == middle(marker.pos)]
        assert marker.kind in markers[name]["groups"]
        assert marker.id is None or name == f"{marker.kind.title()}{marker.id}"
        patrol = children(report, "Patrols").get(name, {"points": []})
        assert patrol["points"] == list(map(middle, marker.patrol))
    for number, room in enumerate(level.rooms, 1):
        assert f"{room.role}_room" in report["nodes"][f"Rooms/Room{number}"]["groups"]


def test_the_example_hero_walks_until_a_wall_stops_it(played):
    level, report = played
    last = level.start
    while level.is_floor(last + Pos(1, 0)):
        last += Pos(1, 0)
    assert report["hero"] == pytest.approx([last.x * 16 + 11, last.y * 16 + 8], abs=0.5)


SOLID_TILES = """extends SceneTree
func _initialize():
    root.add_child(load("res://floor.tscn").instantiate())
func _physics_process(_delta):
    var query = PhysicsPointQueryParameters2D.new()
    var solid = []
    for y in %d:
        for x in %d:
            query.position = Vector2(x, y) * 16 + Vector2(8, 8)
            solid.append(len(root.world_2d.direct_space_state.intersect_point(query)))
    print(solid)
    return true
"""


@pytest.mark.slow
def test_godot_4_is_solid_exactly_on_the_walls(tmp_path):
    save_level(DUNGEON, tmp_path / "floor.tscn", godot=3, solve=True)
    done = run_in_godot4(tmp_path, SOLID_TILES % DUNGEON.walls.shape)
    assert "ERROR" not in done.stderr, done.stderr
    assert json.loads(done.stdout.splitlines()[-1]) == DUNGEON.walls.ravel().tolist()


@pytest.mark.slow
def test_a_shaped_room_and_a_users_marker_reach_godot_3(tmp_path):
    shaped = generate_dungeon(45, 31, shapes=["cross"], seed=7)
    queen = Marker('a.b/"queen"', shaped.exit, properties={"a:b": ["x\ny", None, 1e-07]})
    level = replace(shaped, markers=(*shaped.markers, queen))
    report = run_in_godot(level, tmp_path)
    assert any(queen.kind in node["groups"] for node in children(report, "Markers").values())
    assert any(room.tiles for room in level.rooms)
    for index in range(len(level.rooms)):
        boxes = [shape["corners"] for shape in children(report, f"Rooms/Room{index + 1}").values()]
        assert (coverage(level, boxes) == (room_numbers(level) == index)).all()
