from copy import deepcopy

import pytest
from support.shooter import bulletml, play, play_until, shooter, waiting_at

from gridcade.engine.game import Status
from gridcade.engine.input import Button
from gridcade.formats.bullet_files import load_bullets
from gridcade.games.shooter import SPEC
from gridcade.games.shooter.space import PIXEL
from gridcade.games.shooter.stage import BossPhase, BossPlan, ScriptedGun, Wave
from gridcade.patterns.bullets import Script


def fire(degrees=0, speed=1, kind="aim"):
    direction = f'<direction type="{kind}">{degrees}</direction>'
    return f"<fire>{direction}<speed>{speed}</speed><bullet/></fire>"


def repeat(times, body):
    return f"<repeat><times>{times}</times><action>{body}</action></repeat>"


def under(top, x=30, count=1, mirror="no", **gun):
    """The ship waits below an enemy that runs this action once. Another keeps the stage going."""
    guns = (ScriptedGun(script="it", **{"rest_ms": 60_000} | gun),)
    game = shooter(
        Wave(pattern="here", count=count, spacing_ms=0, mirror=mirror, scripted_guns=guns),
        Wave(pattern="corner"),
        patterns={"here": waiting_at(x, 3), "corner": waiting_at(0, 0)},
        scripts={"it": Script("it.xml", bulletml(top))},
    )
    play_until(game, lambda: game.bullets or game.script_fault)
    return game


@pytest.mark.parametrize("speed", [100, 75, 20])
def test_a_bullet_flies_evenly_at_the_guns_scale_and_speed(speed):
    game = under(fire(180, kind="absolute"), scale=0.25, speed=speed)
    for _ in range(7):
        before = game.bullets.places[0]
        play(game, 1)
        assert game.bullets.places[0] - before == pytest.approx([0, PIXEL / 2 * speed / 100])


@pytest.mark.parametrize(("rank", "bullets"), [(0, 1), (None, 6), (1, 11)])
def test_the_rank_is_the_guns_or_else_the_tunings(rank, bullets):
    assert len(under(repeat("1 + 10 * $rank", fire()), rank=rank).bullets) == bullets


@pytest.mark.parametrize("mirror", ["no", "yes"])
@pytest.mark.parametrize("speed", [1, 17, 90])
def test_an_aimed_bullet_hits_however_fast_it_is(mirror, speed):
    game = under(fire(speed=speed), x=10, mirror=mirror)
    play(game, 200)
    assert (game.ship.health, len(game.bullets)) == (9, 0)


def test_a_bullet_passes_over_the_ships_wing_and_leaves():
    game = under(fire(180, kind="absolute"), x=31)
    play(game, 200)
    assert (game.ship.health, len(game.bullets)) == (10, 0)


def test_a_mirrored_enemy_fires_the_other_way():
    one, other = under(fire(120, kind="absolute"), x=10, mirror="both").bullets.moves.tolist()
    assert one == [-other[0], other[1]]


@pytest.mark.parametrize(("hard", "health"), [(True, 9), (False, 10)])
def test_a_bullet_outlives_its_enemy_and_only_a_soft_one_is_cancelled(hard, health):
    game = under(fire(), hard=hard)
    play(game, 200, Button.ACTION)
    assert (game.kills, game.ship.health) == (1, health)


def test_a_script_starts_again_after_its_rest_and_stops_with_its_enemy():
    game = under(fire(speed=0), rest_ms=330)
    play(game, 25)
    assert len(game.bullets) == 3
    play_until(game, lambda: game.kills, Button.ACTION)
    fired = len(game.bullets)
    play(game, 50)
    assert len(game.bullets) == fired


def test_a_change_of_phase_clears_the_field():
    armed = BossPhase(patterns=("here",), scripted_guns=(ScriptedGun(script="it"),))
    game = shooter(
        boss=BossPlan(phases=(armed, BossPhase(patterns=("here",))), health=40),
        patterns={"here": waiting_at(30, 3)},
        scripts={"it": load_bullets("spiral")},
    )
    play_until(game, lambda: len(game.bullets) > 10)
    play_until(game, lambda: game.boss.phase == 1, Button.ACTION)
    assert not game.bullets


@pytest.mark.parametrize(
    ("top", "words"),
    [
        ("<wait>30</wait>" + fire(speed="1 / ($rank - 0.5)"), "zero"),
        (repeat(10**9, fire()), "limit"),
        (repeat(10**9, "<wait>0</wait>"), "wait"),
    ],
)
def test_a_script_that_goes_wrong_ends_the_fight_with_its_line(top, words):
    game = under(top)
    assert game.status is Status.LOST
    assert SPEC.summary(game)[1].startswith("it.xml, line 2: ")
    assert words in game.script_fault


def test_many_enemies_share_one_limit_of_bullets():
    assert "20,000" in under(repeat(9000, fire()), count=40).script_fault


def test_the_bot_slips_through_what_hits_a_ship_left_alone():
    volleys = repeat(99, fire() + repeat(29, fire(12, kind="sequence")) + "<wait>25</wait>")
    game = under(volleys, x=20)
    game.enemies[0].health = 1000
    idle, bot = deepcopy(game), SPEC.bot(game)
    for _ in range(300):
        game.step(next(bot))
    play(idle, 300)
    assert game.ship.health == 10
    assert idle.ship.health < 6
