from copy import deepcopy
from typing import get_args

import numpy as np
import pytest
from support.shooter import play, play_until, shooter, waiting_at

from gridcade.app.conformance import check_game
from gridcade.core.errors import GridcadeError
from gridcade.drawing.sprite import CLEAR
from gridcade.engine.canvas import Canvas, SpriteItem
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Button, Input
from gridcade.engine.run import Run
from gridcade.engine.sound import Sound
from gridcade.formats.pattern_files import load_pattern
from gridcade.games.shooter import SPEC
from gridcade.games.shooter.art.craft import sprite_of
from gridcade.games.shooter.definition import DEFINITION
from gridcade.games.shooter.stage import BossKind, EnemyKind, Stage, Wave
from gridcade.games.shooter.tuning import Hulls, Tuning
from gridcade.render.cells import CellStyle, to_cells


def campaign(seed):
    return Run(SPEC, DEFINITION.prepare(seed, DEFINITION.defaults))


def frame(game, blend=1):
    canvas = Canvas(blend=blend)
    SPEC.draw(game, canvas)
    return canvas


def text(game):
    rows = to_cells(frame(game), CellStyle.GLYPHS).characters.tolist()
    return "\n".join("".join(map(chr, row)) for row in rows)


def test_the_bot_wins_and_every_stage_and_boss_is_announced_on_the_way():
    run, seen = campaign(1), ""
    bot = run.bot()
    while not run.over:
        run.step(next(bot))
        if run.ticks % 45 == 0:
            seen += text(run.game)
    assert run.game.status is Status.WON
    for words in "S T A G E   3", "W A R N I N G", "C L E A R", "Scrap Crab", "Ember Citadel":
        assert words in seen


@pytest.mark.parametrize("seed", range(3))
def test_a_ship_left_alone_loses_in_the_first_stage(seed):
    game = campaign(seed).game
    play_until(game, lambda: game.status is Status.LOST)
    assert SPEC.summary(game)[:2] == ["Game over", "Stage 1: Low Orbit"]


def test_firing_without_moving_does_not_win():
    game = campaign(2).game
    play_until(game, lambda: game.status is Status.LOST, Button.ACTION)


@pytest.mark.slow
def test_the_shooter_keeps_the_game_contract():
    check_game(
        SPEC, setup=DEFINITION.prepare(3, DEFINITION.defaults | {"stage": "furnace"}), ticks=300
    )


def test_the_seed_changes_when_enemies_fire():
    games = [campaign(seed).game for seed in (1, 1, 2)]
    for game in games:
        play_until(game, lambda game=game: game.shots)
    assert games[0].ticks == games[1].ticks != games[2].ticks


def test_a_copy_plays_on_by_itself():
    game = campaign(1).game
    play(game, 300, Button.ACTION)
    twin = deepcopy(game)
    for each in game, twin:
        for _ in range(200):
            each.step(Input())
    assert text(twin) == text(game)
    assert SPEC.vitals(twin) == SPEC.vitals(game)


@pytest.mark.parametrize("tuning", [Tuning(), Tuning(stages=(Stage(waves=(Wave(pattern="x"),)),))])
def test_a_setup_without_its_stages_or_patterns_is_refused(tuning):
    with pytest.raises(GridcadeError):
        SPEC.start(Setup(seed=1, tuning=tuning))


def test_a_terminal_shows_an_enemy_centred_on_its_patterns_cell():
    game = shooter(Wave(pattern="wait"), patterns={"wait": waiting_at(12, 3)})
    play(game, 20)
    assert text(game).splitlines()[2][10:15] == r"\-o-/"


def test_the_window_shows_an_enemy_between_two_ticks():
    path = load_pattern("sweep")
    game = shooter(Wave(pattern="sweep"), patterns={"sweep": path})
    play(game, 20)
    drone = sprite_of("drone")
    stamps = [item for item in frame(game, 0.25).items if isinstance(item, SpriteItem)]
    [left] = [stamp.x for stamp in stamps if stamp.sprite is drone]
    x, _ = path.position_at(19.25 * SPEC.tick_ms, smooth=True)
    assert left + 2 == pytest.approx(x, abs=0.01)


@pytest.mark.parametrize("kind", ["ship", *get_args(EnemyKind), *get_args(BossKind)])
def test_a_hull_lies_within_its_picture_and_both_pictures_have_one_shape(kind):
    sprite, hull = sprite_of(kind), Hulls().of(kind)
    assert hull.width <= sprite.width
    assert hull.height <= sprite.height
    assert np.mean((sprite.fine[2::4, 2::4] == CLEAR) == (sprite.pixels == CLEAR)) > 0.7


def test_firing_and_a_kill_are_heard():
    game = shooter(Wave(pattern="wait"), patterns={"wait": waiting_at(30, 3)})
    play(game, 1, Button.ACTION)
    play(game, 20)
    sounds = frame(game).sounds
    assert (sounds[Sound.SHOOT], sounds[Sound.EXPLODE], sounds[Sound.HURT]) == (1, 1, 0)
