from copy import deepcopy
from dataclasses import replace

import pytest
from support.shooter import bulletml, play, play_until, shooter, waiting_at

from gridcade.core.rng import Rng
from gridcade.engine.canvas import Canvas
from gridcade.engine.controls import HoldGuesser
from gridcade.engine.game import Status
from gridcade.engine.input import Button, press
from gridcade.engine.run import Run
from gridcade.formats.bullet_files import load_bullets
from gridcade.games.shooter import ARCADE_CONTROLS, SPEC
from gridcade.games.shooter.art.fire import BOLT
from gridcade.games.shooter.bot import bot, skilled
from gridcade.games.shooter.definition import DEFINITION
from gridcade.games.shooter.enemies import timetable
from gridcade.games.shooter.guns import Shot
from gridcade.games.shooter.rules import StagePart
from gridcade.games.shooter.ship import Pickup
from gridcade.games.shooter.space import PIXEL, TICK_MS
from gridcade.games.shooter.stage import ScriptedGun, Wave
from gridcade.games.shooter.stage_files import ARCADE_STAGES, load_stage
from gridcade.games.shooter.tuning import ARCADE

PATTERNS = {"ahead": waiting_at(30, 3), "aside": waiting_at(5, 3)}
FAR_OFF = Wave(pattern="aside")


def arcade(*waves, scripts=None):
    return shooter(
        *waves, patterns=PATTERNS, scripts=scripts, arcade=ARCADE.arcade, hulls=ARCADE.hulls
    )


def shoot_past(game, pixels_aside):
    ship = game.ship
    game.shots.append(Shot(ship.x + pixels_aside * PIXEL, ship.y - 6 * PIXEL, 192, 192, dy=PIXEL))
    play(game, 12)


def won():
    game = arcade(Wave(pattern="ahead"))
    play_until(game, lambda: game.part is StagePart.ENCORE, Button.ACTION, Button.INSPECT)
    play(game, 30)  # Its last bolts leave the field.
    return game


@pytest.mark.parametrize(("aside", "score", "health"), [(0, 30, 2), (2, 30, 3), (3, 0, 3)])
def test_a_shot_hits_the_core_or_is_grazed_once_or_misses(aside, score, health):
    game = arcade(FAR_OFF)
    shoot_past(game, aside)
    assert (game.score, game.ship.health) == (score, health)


def test_a_bullet_is_grazed_only_once(tmp_path):
    fire = '<fire><direction type="aim">4</direction><speed>2</speed><bullet/></fire>'
    (tmp_path / "one.xml").write_text(bulletml(f"{fire}<wait>999</wait>"))
    armed = Wave(pattern="ahead", scripted_guns=(ScriptedGun(script="one"),))
    game = arcade(armed, scripts={"one": load_bullets(tmp_path / "one.xml")})
    play(game, 90)
    assert (game.grazes, game.ship.health) == (1, 3)


def test_a_chain_multiplies_until_a_hit_or_a_pause_snaps_it():
    game = arcade(FAR_OFF)
    game.chain.lengthen(50)
    shoot_past(game, 2)
    assert game.score == 3 * 30
    idle = deepcopy(game)
    shoot_past(game, 0)
    play(idle, 50)
    assert (game.chain.links, idle.chain.links) == (0, 0)


def test_a_whole_formation_earns_a_bonus():
    game = arcade(Wave(pattern="ahead", count=3), FAR_OFF)
    play_until(game, lambda: game.kills == 3, Button.ACTION, Button.INSPECT)
    assert game.score == 3 * 50 + 3 * 250


def test_a_bomb_clears_the_field_but_is_worth_more_kept():
    game = arcade(FAR_OFF)
    game.shots.append(Shot(PIXEL, PIXEL, 1, 1))
    game.step(press(Button.SPECIAL))
    assert (game.shots, game.kills, game.ship.bombs) == ([], 1, 1)
    assert won().score - game.score == 3000


def test_a_slow_tap_moves_one_column_in_a_terminal_without_releases():
    game, guesser = arcade(FAR_OFF), HoldGuesser(ARCADE_CONTROLS, TICK_MS)
    start = game.ship.x
    for keys in [[Button.INSPECT], [Button.RIGHT], *[[]] * 10]:
        game.step(guesser.guess(keys))
    assert game.ship.x - start == PIXEL


def test_an_offer_of_another_round_that_is_not_taken_ends_in_a_win():
    game = won()
    play_until(game, lambda: game.status is Status.WON)
    assert game.round == 1


def test_nothing_is_drawn_over_the_offer_of_another_round():
    game = won()
    play(game, 30, Button.ACTION)
    canvas = Canvas()
    SPEC.draw(game, canvas)
    bolts = [n for n, item in enumerate(canvas.items) if getattr(item, "sprite", None) is BOLT]
    (offer,) = (n for n, item in enumerate(canvas.items) if "round 2" in getattr(item, "text", ""))
    assert max(bolts) < offer


def test_the_second_round_is_harder_and_cannot_lose_the_win():
    game = won()
    game.step(press(Button.SPECIAL))
    assert (game.round, game.bullets.rank, game.status) == (2, 0.75, Status.PLAYING)
    SPEC.draw(game, Canvas())
    retired = deepcopy(game)
    retired.step(press(Button.MAP))
    game.ship.health = 1
    shoot_past(game, 0)
    play_until(game, lambda: game.status is not Status.PLAYING)
    assert game.ship.gone
    assert game.status is retired.status is Status.WON


@pytest.mark.parametrize("name", ARCADE_STAGES)
def test_the_seed_varies_the_waves(name):
    stage = load_stage(name).stage
    assert timetable(stage, Rng(1)) == timetable(stage, Rng(1)) != timetable(stage, Rng(2))


@pytest.mark.parametrize("mode", ["classic", "arcade"])
def test_difficulty_sets_the_rank(mode):
    options = {**DEFINITION.defaults, "mode": mode, "bullets": ("spiral",), "difficulty": "hard"}
    assert SPEC.start(DEFINITION.prepare(1, options)).bullets.rank == 0.9


@pytest.mark.parametrize(("player", "delay"), [(bot, 0), (skilled, round(250 / TICK_MS))])
def test_the_skilled_bot_sees_a_pickup_a_quarter_of_a_second_late(player, delay):
    calm, tempted = arcade(FAR_OFF), arcade(FAR_OFF)
    pilots = [(game, player(game)) for game in (calm, tempted)]
    for tick in range(80):
        if tick == 60:
            tempted.pickups.append(Pickup(55 * PIXEL, 30 * PIXEL, PIXEL, PIXEL))
        keys = [next(pilot) for _, pilot in pilots]
        if keys[0] != keys[1]:
            break
        for game, _ in pilots:
            game.step(keys[0])
    assert tick == 60 + delay


def test_the_bot_wins_a_stage_and_every_screen_draws():
    run = Run(
        SPEC, DEFINITION.prepare(1, {**DEFINITION.defaults, "mode": "arcade", "stage": "daybreak"})
    )
    for keys in run.bot():
        run.step(keys)
        if run.ticks % 20 == 0:
            run.draw(Canvas())
        if run.over:
            break
    assert SPEC.summary(run.game)[0] == "The sky is clear!"


def test_scripts_share_one_budget_of_work(tmp_path):
    idle = "<repeat><times>40000</times><action><wait>0</wait></action></repeat><wait>1</wait>"
    (tmp_path / "busy.xml").write_text(bulletml(idle))
    scripts = {"busy": load_bullets(tmp_path / "busy.xml")}
    one = Wave(pattern="aside", spacing_ms=0, scripted_guns=(ScriptedGun(script="busy"),))
    alone, crowd = arcade(one, scripts=scripts), arcade(replace(one, count=40), scripts=scripts)
    play(alone, 12)
    play_until(crowd, lambda: crowd.script_fault)
    assert not alone.script_fault
    assert "together" in crowd.script_fault
