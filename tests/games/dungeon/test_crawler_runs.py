from copy import deepcopy
from dataclasses import replace

import msgspec
import numpy as np
import pytest
from support.bots import only_walk, simulate
from support.crawls import drawn_dungeon
from support.programs import gridcade

from gridcade.engine.canvas import Canvas
from gridcade.engine.game import Setup, Status
from gridcade.engine.run import Run
from gridcade.formats.level_files import save_level
from gridcade.games.dungeon import SPEC
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.tuning import DIFFICULTIES, Tuning
from gridcade.levels.level import Level


def test_the_bot_goes_down_three_floors_and_defeats_the_warden():
    small = tuple(replace(plan, width=37, height=23, rooms=4) for plan in Tuning().floors)
    game = simulate(SPEC, Setup(seed=1, tuning=Tuning(floors=small)), 20_000).game
    assert (game.status, game.depth) == (Status.WON, 2)
    assert game.log.totals[EventKind.BOSS] == 1
    assert game.log.totals[EventKind.UNLOCK] >= 3
    assert SPEC.summary(game)[0] == "You escaped the dungeon!"


def test_a_player_who_only_walks_to_the_exit_loses():
    game = simulate(replace(SPEC, bot=only_walk), Setup(seed=1), 5000).game
    assert game.status is Status.LOST
    assert SPEC.summary(game)[0] == "You fell in The Cellars"


def test_a_copy_that_is_never_drawn_plays_out_the_same():
    run = simulate(SPEC, Setup(seed=2), 150)
    twin = Run(SPEC, run.setup)
    twin.game, bot = deepcopy(run.game), SPEC.bot(run.game)
    for tick in range(300):
        keys = next(bot)
        run.step(keys)
        twin.step(keys)
        if tick % 10 == 0:
            run.draw(Canvas())
    assert run.game.score > 0
    assert (SPEC.vitals(twin.game), twin.game.score) == (SPEC.vitals(run.game), run.game.score)


@pytest.mark.parametrize("tuning", DIFFICULTIES.values(), ids=DIFFICULTIES)
def test_every_difficulty_fits_in_a_replay(tuning):
    assert msgspec.json.decode(msgspec.json.encode(tuning), type=Tuning) == tuning


def test_an_exported_dungeon_is_played_as_one_floor_and_its_replay_is_true(tmp_path):
    level, replay = tmp_path / "floor.json", tmp_path / "run.replay"
    gridcade("dungeon", "--size", "31x21", "--rooms", 3, "--locks", 1, "--seed", 1, "-o", level)
    played = gridcade(
        "simulate", "dungeon", "--level", level, "--seed", 1, "--record", replay, "--json"
    )
    assert '"won"' in played.stdout
    assert gridcade("replay", replay, "--verify").exit_code == 0


@pytest.mark.parametrize(
    ("level", "message"),
    [
        (drawn_dungeon("##### #S,,# #####"), "there is no exit"),
        (drawn_dungeon("##### #,,E# #####"), "there is no start"),
        (drawn_dungeon("##### #S#E# #####"), "no way from the start at 1,1"),
        (drawn_dungeon("###### #SLKE# ######"), "the exit at 4,1 is behind a lock"),
        (Level(np.zeros((2, 1002), bool)), "up to 1,001 tiles a side"),
    ],
)
def test_a_level_that_cannot_be_won_is_refused_by_name(tmp_path, level, message):
    save_level(level, tmp_path / "mine.json")
    result = gridcade("simulate", "dungeon", "--level", tmp_path / "mine.json")
    assert result.exit_code == 2
    assert "mine.json" in result.stderr
    assert message in result.stderr
