"""Each lesson is held to the library, and stays short and plain."""

import ast
import runpy
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.programs import gridcade

from gridcade import Level, Pos, kit, load_pattern
from gridcade.games.runner.rules import Runner
from gridcade.levels.checks import check_level
from gridcade.levels.corridors import corridors

FILES = sorted((Path(__file__).parents[2] / "examples" / "lessons").glob("*.py"))
MAZE, SIDEWINDER, CORRIDORS, TREX, PATTERNS = (runpy.run_path(str(file)) for file in FILES)
each_lesson = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def started(lesson, seed):
    return lesson["Game"](kit.Setup(seed=seed))


def played(lesson, seed, ticks=5000):
    game = started(lesson, seed)
    bot = lesson["bot"](game)
    for _ in range(ticks):
        if game.status is kit.Status.PLAYING:
            game.step(next(bot))
    return game


def perfect_walls(maze):
    walls = np.array(maze) == "wall"
    report = check_level(Level(walls))
    assert (report.problems, report.loops) == ((), 0)
    assert not walls[1::2, 1::2].any() and walls[::2, ::2].all()
    assert walls[[0, -1]].all() and walls[:, [0, -1]].all()
    return walls


@each_lesson
def test_it_is_short_and_plain(file):
    text = file.read_text(encoding="utf-8")
    nodes = list(ast.walk(ast.parse(text)))
    imports = {ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)}
    assert len(text.splitlines()) <= 220
    assert imports <= {"from gridcade import kit", "from pathlib import Path"}
    assert not [n for n in nodes if isinstance(n, ast.comprehension | ast.Lambda | ast.IfExp)]


@pytest.mark.slow
@each_lesson
def test_it_conforms_and_can_be_shared(file, tmp_path):
    kit.check_game(runpy.run_path(str(file))["GAME"])
    for each in file.parent.glob(f"{file.name[0]}_*"):
        (tmp_path / each.name).write_bytes(each.read_bytes())
    assert gridcade("share", tmp_path / file.name, "-o", tmp_path / "a.html").exit_code == 0


@pytest.mark.parametrize("lesson", [MAZE, SIDEWINDER, CORRIDORS, PATTERNS], ids="1235")
def test_the_bot_wins(lesson):
    assert {played(lesson, seed).status for seed in range(10)} == {kit.Status.WON}


def test_every_cell_of_the_binary_tree_opens_right_or_down():
    rights = []
    for seed in range(20):
        walls = perfect_walls(started(MAZE, seed).maze)
        right, down = ~walls[1::2, 2::2], ~walls[2::2, 1::2]
        assert walls.shape == (25, 25)
        assert (right != down).sum() == right.size - 1 and not (right[-1, -1] or down[-1, -1])
        assert down[:-1, -1].all() and right[-1, :-1].all()
        rights.append(right[:-1, :-1].mean())
    assert 0.45 < np.mean(rights) < 0.55


def test_an_even_size_is_refused():
    with pytest.raises(ValueError, match="odd"):
        MAZE["make_maze"](24, kit.Rng(1))


def test_the_monster_ends_the_game():
    game = started(MAZE, 1)
    for button in kit.ARROWS:
        beside = MAZE["neighbour"](game.monster, button)
        if not MAZE["is_wall"](game.maze, beside):
            game.player = beside
    toward = [b for b in kit.ARROWS if MAZE["neighbour"](game.player, b) == game.monster]
    game.step(kit.press(*toward))
    assert game.status is kit.Status.LOST


def test_every_run_of_the_sidewinder_opens_down_once():
    from_its_last_cell = []
    for seed in range(10):
        walls = perfect_walls(played(SIDEWINDER, seed).maze)
        assert not walls[-2, 1:-1].any()
        for row, below in zip(walls[1:-2:2], walls[2:-1:2], strict=True):
            for run in np.split(~below, np.flatnonzero(row[:-1])[1:]):
                assert run.sum() == 1
                from_its_last_cell.append(run[-1])
    assert 0.6 < np.mean(from_its_last_cell) < 0.8  # In a binary tree it always would be.


def test_the_sidewinder_carves_a_cell_a_tick_and_can_be_stepped():
    game = played(SIDEWINDER, 1, ticks=7)
    assert (np.array(game.maze)[1::2, 1::2] == "floor").sum() == 7
    for keys in kit.press(kit.Button.ACTION), kit.hold(), kit.press(kit.Button.RIGHT):
        game.step(keys)
    assert game.score == 8


@pytest.mark.parametrize(("dx", "dy", "x_first"), list(product((-3, 0, 3), (-2, 0, 2), (1, 0))))
def test_the_pieces_of_a_corridor_are_the_librarys(dx, dy, x_first):
    corridor = CORRIDORS["dig_corridor"]((5, 5), (5 + dx, 5 + dy), x_first)
    walls = np.ones((11, 11), bool)
    for x, y, _ in [(5, 5, None), *corridor]:
        walls[y, x] = False
    ours = {piece.pos: list(piece.walls) for piece in corridors(Level(walls))}
    assert len(corridor) == abs(dx) + abs(dy)
    assert [piece for _, _, piece in corridor[:-1]] == [ours[x, y] for x, y, _ in corridor[:-1]]


def test_right_and_then_up_is_walled_right_and_bottom():
    assert CORRIDORS["corner"](3, -2, True) == ["right", "bottom"]


def test_no_side_is_open_to_rock_or_walled_for_only_one_of_two_tiles():
    opposite = {"left": ("right", -1, 0), "right": ("left", 1, 0)}
    opposite |= {"top": ("bottom", 0, -1), "bottom": ("top", 0, 1)}
    for seed in range(100):
        walls = started(CORRIDORS, seed).walls
        for y, x, (side, (facing, dx, dy)) in product(range(11), range(20), opposite.items()):
            if walls[y][x] is not None and side not in walls[y][x]:
                assert facing not in walls[y + dy][x + dx]


def test_two_corridors_always_cross_outside_the_rooms():
    for seed in range(100):
        between_the_rooms = [row[5:15] for row in started(CORRIDORS, seed).walls[3:8]]
        assert any([] in row for row in between_the_rooms)


def test_a_collider_stops_the_player():
    game = started(CORRIDORS, 1)
    for _ in range(60):
        game.step(kit.hold(kit.Button.UP, kit.Button.LEFT))
        assert not any(map(game.player.overlaps, game.colliders))
    assert game.walls[game.player.y // 4][game.player.x // 4] is not None


@pytest.mark.parametrize("seed", range(2))
def test_the_trex_plays_just_as_the_classic_runner(seed):
    game, runner = started(TREX, seed), Runner(kit.Setup(seed=seed))
    game.step(kit.hold())
    assert game.ticks == 0  # It waits for a key.
    bot = TREX["bot"](game)
    for _ in range(8000):
        keys = kit.hold() if game.altitude else next(bot)  # Ours keeps a jump pressed in the air.
        game.step(keys)
        runner.step(keys)
        assert TREX["hitbox"](game) == runner.dino.hitbox(runner.tuning)
        assert tuple(obstacle.box for obstacle in game.obstacles) == runner.course.boxes
    assert (game.status, game.score) == (kit.Status.PLAYING, runner.score)
    assert game.score > 100


def test_a_trex_that_does_nothing_loses():
    game = started(TREX, 1)
    game.step(kit.press(kit.Button.DOWN))
    for _ in range(100):
        game.step(kit.hold())
    assert (game.status, game.score) == (kit.Status.LOST, 0)


ROW = st.tuples(st.integers(0, 7), st.integers(0, 5), st.integers(0, 9), st.integers(-3, 3))


@given(st.lists(ROW, min_size=1, max_size=6))
def test_a_pattern_is_where_the_library_says_at_every_time(tmp_path, rows):
    lines = [f"{len(rows)}  # rows", "3 -4", "", *(" ".join(map(str, row)) for row in rows)]
    (file := tmp_path / "a.txt").write_text("\n".join(lines))
    pattern, (start, read) = load_pattern(file), PATTERNS["read_pattern"](file.read_text())
    assert tuple(PATTERNS["find_targets"](start, read)) == pattern.waypoints
    for ms in range(pattern.duration_ms + 2):
        assert Pos(*PATTERNS["position_at"](start, read, ms)[0]) == pattern.position_at(ms)


def test_the_lessons_own_pattern_is_one_of_ours():
    game, pattern = played(PATTERNS, 1), load_pattern(PATTERNS["FILE"])
    assert game.ms == pattern.duration_ms
    assert PATTERNS["position_at"](game.start, game.rows, game.ms)[0] == pattern.end


@pytest.mark.parametrize("text", ["", "2\n0 0\n0 1 1 1", "1\n0 0\n8 1 1 1", "1\n0 0\n1 1 1"])
def test_a_wrong_pattern_is_refused(text):
    with pytest.raises(ValueError, match=r"count|direction"):
        PATTERNS["read_pattern"](text)
