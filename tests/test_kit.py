import ast
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from support.programs import gridcade

from gridcade import games, kit
from gridcade.app.user_game import user_game
from gridcade.core.errors import GridcadeError
from gridcade.games.built_in import GAMES, built_in


@pytest.fixture
def dodge(tmp_path):
    assert gridcade("new", tmp_path / "dodge.py").exit_code == 0
    return tmp_path / "dodge.py"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_built_in_games_conform(game):
    definition = built_in(game)
    kit.check_game(definition.spec, setup=definition.prepare(1, definition.defaults))


def test_the_built_in_games_need_nothing_of_the_engine_that_the_kit_lacks():
    of_the_engine = "gridcade.engine", "gridcade.drawing", "gridcade.core.palette"
    used = {
        name.name
        for path in Path(games.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith(of_the_engine)
        for name in node.names
    }
    assert used - set(kit.__all__) == {"Pixels"}  # It only spells out a type.


def test_the_starter_is_short_imports_only_the_kit_and_conforms(dodge):
    lines = dodge.read_text().splitlines()
    assert len(lines) <= 60
    assert [line for line in lines if "import " in line] == ["import gridcade.kit as kit"]
    kit.check_game(user_game(str(dodge)).spec)


def test_new_never_overwrites(dodge):
    dodge.write_text("mine")
    assert gridcade("new", dodge).exit_code == 2
    assert dodge.read_text() == "mine"


def test_a_users_game_is_simulated_recorded_and_replayed(dodge, tmp_path):
    run = tmp_path / "run.replay"
    result = gridcade("simulate", dodge, "--seed", 1, "--ticks", 900, "--record", run, "--json")
    assert json.loads(result.stdout)["score"] > 10
    assert gridcade("replay", run, "--verify", "--game", dodge).exit_code == 0
    assert "--game FILE.py" in gridcade("replay", run, "--verify").stderr
    dodge.write_text(
        dodge.read_text().replace("below(77)", "below(70)").replace("+= sum", "-= sum")
    )
    assert gridcade("replay", run, "--verify", "--game", dodge).exit_code == 1


def test_a_file_with_no_game_in_it_gets_a_message(tmp_path):
    (tmp_path / "empty.py").touch()
    result = gridcade("simulate", tmp_path / "empty.py")
    assert result.exit_code == 2
    assert "one GameSpec" in result.stderr


class Idle:
    def __init__(self, setup):
        self.status, self.score, self.things = kit.Status.PLAYING, 0, []

    def step(self, keys):
        pass


class Unseeded(Idle):
    def step(self, keys):
        self.things.append(random.random())


class Fragile(Idle):
    def step(self, keys):
        self.score = 1 // (kit.Button.MAP not in keys.pressed)


IDLE = kit.GameSpec(name="idle", tick_ms=30, start=Idle, draw=lambda game, canvas: None)


@pytest.mark.parametrize(
    ("fault", "error", "message"),
    [
        ({"start": Unseeded}, GridcadeError, "does not reproduce"),
        ({"start": Fragile}, ZeroDivisionError, "zero"),
        ({"draw": lambda game, canvas: game.things.append(1)}, GridcadeError, "drawing changed"),
        ({"draw": lambda game, canvas: canvas.text("wide", 77, 0)}, GridcadeError, "does not fit"),
    ],
)
def test_the_check_finds_each_kind_of_fault(fault, error, message):
    kit.check_game(IDLE)
    with pytest.raises(error, match=message):
        kit.check_game(replace(IDLE, **fault))


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("tick_ms=33", "tick_ms=1000 / 60", "tick_ms is a whole number"),
        ("tick_ms=33", "tick_ms=33, tuning=Dodge", "cannot store this tuning"),
        ("[MOVE]", "MOVE", "`controls` is a list"),
        ("[kit.Button.LEFT, kit.Button.RIGHT]", "kit.Button.LEFT", "`buttons` is a list"),
        ("yield min", "return min", "a bot is a generator"),
        ("yield min", "yield kit.Button.LEFT or min", "a bot yields `press(...)`"),
        ("kit.Status.PLAYING", "'playing'", "`status` is Status.PLAYING"),
        ("+= sum", "+= 0.5 + sum", "`score` is a whole number"),
        ("kit.Color.PINE", "(0, 255, 0)", "canvas.fill((0, 255, 0)"),
        ("sprite(HERO", "sprite('@'", "this takes a Sprite"),
        ("kit.Sound.BUMP", "'boom'", "this takes a Sound"),
        ("step(self, keys)", "step(self)", "self.game.step(keys)"),
    ],
)
def test_a_beginners_mistake_is_named(dodge, tmp_path, right, wrong, message):
    run = tmp_path / "run.replay"
    dodge.write_text(dodge.read_text().replace(right, wrong))
    result = gridcade("simulate", dodge, "--ticks", 5, "--record", run)
    if result.exit_code == 0:
        result = gridcade("replay", run, "--game", dodge, "-o", tmp_path / "run.png")
    assert message in result.stderr


def test_a_replay_is_not_written_over_a_module_that_the_game_imports(tmp_path):
    game, part = tmp_path / "mine.py", tmp_path / "part_of_mine.py"
    gridcade("new", part)
    game.write_text("from part_of_mine import *")
    before = part.read_bytes()
    assert "would be lost" in gridcade("simulate", game, "--ticks", 1, "--record", part).stderr
    assert part.read_bytes() == before
