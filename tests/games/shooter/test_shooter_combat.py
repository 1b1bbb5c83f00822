from fractions import Fraction
from math import atan2, degrees, hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.shooter import pattern, play, play_until, shooter, waiting_at

from gridcade.engine.game import Status
from gridcade.engine.input import Button, Input
from gridcade.games.shooter.guns import Shot
from gridcade.games.shooter.ship import Pickup, PickupKind
from gridcade.games.shooter.space import PIXEL, WIDTH, Body
from gridcade.games.shooter.stage import Gun, Wave

FIRE = Button.ACTION


def facing(x, y, *guns, enemy="drone", **tuning):
    """One enemy waits at (x, y), and another in a corner keeps the stage going."""
    waves = Wave(pattern="here", enemy=enemy, guns=guns), Wave(pattern="corner")
    patterns = {"here": waiting_at(x, y), "corner": waiting_at(0, 0)}
    return shooter(*waves, patterns=patterns, **tuning)


def shot_on_ship(game):
    game.shots.append(Shot(game.ship.x, game.ship.y, PIXEL, PIXEL))


def test_the_ship_flies_in_four_directions_and_stays_in_the_field():
    game = facing(5, 3)
    ship, start = game.ship, (game.ship.x, game.ship.y)
    play(game, 3, Button.UP, Button.LEFT)
    assert (ship.x, ship.y) == (start[0] - 3 * PIXEL, start[1] - 3 * PIXEL)
    play(game, 3, Button.DOWN, Button.RIGHT)
    assert (ship.x, ship.y) == start
    play(game, 100, Button.DOWN, Button.RIGHT)
    assert ship.in_field


def test_a_tap_shorter_than_a_tick_still_moves_and_fires():
    game = facing(5, 3)
    game.step(Input(pressed=(Button.LEFT, FIRE)))
    assert (game.ship.dx, len(game.bolts)) == (-PIXEL, 1)


@pytest.mark.parametrize("column", [0, 59])
def test_an_enemy_at_the_very_edge_can_be_shot_and_is_worth_10(column):
    game = shooter(Wave(pattern="edge", enemy="dart"), patterns={"edge": waiting_at(column, 3)})
    play(game, 70, FIRE, Button.RIGHT if column else Button.LEFT)
    assert (game.score, game.enemies) == (10, [])


@pytest.mark.parametrize("pixels_a_tick", [1, 2, 7, 13, 29, 60])
def test_no_bolt_is_fast_enough_to_skip_an_enemy_and_it_stops_at_the_first(pixels_a_tick):
    waves = Wave(pattern="far"), Wave(pattern="near")
    patterns = {"far": waiting_at(30, 3), "near": waiting_at(30, 8)}
    game = shooter(*waves, patterns=patterns, bolt_speed=pixels_a_tick * PIXEL)
    play(game, 1, FIRE)
    play(game, 50)
    assert [enemy.spawn.wave.pattern for enemy in game.enemies] == ["far"]


@pytest.mark.parametrize("pixels_a_tick", [1, 7, 13, 29, 60])
def test_no_shot_is_fast_enough_to_skip_the_ship(pixels_a_tick):
    game = facing(12, 3, Gun(kind="aimed", reload_ms=5000), shot_speed=pixels_a_tick * PIXEL)
    play_until(game, lambda: game.shots)
    play(game, 45)
    assert game.ship.health == 9


def test_an_enemy_cannot_dash_through_a_bolt_between_two_ticks():
    dash = pattern("10 10", "down 1 330 0", "right 1 33 40", "down 1 9000 0")
    game = shooter(Wave(pattern="dash"), patterns={"dash": dash})
    play(game, 2)
    play(game, 1, FIRE)  # It is level with the enemy in tick 11, the tick of the dash.
    play(game, 8)
    assert game.score == 10


small = st.integers(-12, 12)
bodies = st.builds(Body, small, small, st.integers(1, 4), st.integers(1, 4), small, small)


@settings(max_examples=300)
@given(bodies, bodies)
def test_bodies_have_met_exactly_if_they_touched_at_some_moment(one, other):
    earliest, latest = -1, 0  # The part of the last tick in which they overlap on both axes.
    for gap, move, reach in [
        (other.x - one.x, other.dx - one.dx, one.half_width + other.half_width),
        (other.y - one.y, other.dy - one.dy, one.half_height + other.half_height),
    ]:
        if move:
            first, last = sorted(Fraction(edge - gap, move) for edge in (-reach, reach))
            earliest, latest = max(earliest, first), min(latest, last)
        elif abs(gap) > reach:
            latest = -2
    assert one.met(other) == other.met(one) == (earliest <= latest)


@pytest.mark.parametrize(("hard", "health", "score"), [(False, 10, 0), (True, 9, 10)])
def test_a_bolt_is_spent_cancelling_a_shot_unless_that_is_hard(hard, health, score):
    game = facing(30, 2, Gun(kind="straight", reload_ms=9000, hard=hard))
    play_until(game, lambda: game.shots and game.shots[0].y > 15 * PIXEL)
    play(game, 1, FIRE)
    play(game, 55)
    assert (game.ship.health, game.score) == (health, score)


@pytest.mark.parametrize(
    ("gun", "angles"),
    [
        (Gun(kind="straight", shots=2), [0, 0]),
        (Gun(kind="aimed"), [45]),  # The ship is 25 pixels to the right and 25 down.
        (Gun(kind="fan", shots=3), [-20, 0, 20]),
        (Gun(kind="ring", shots=4), [-107, -17, 73, 163]),
    ],
)
def test_each_gun_fires_its_shape_at_one_speed(gun, angles):
    game = facing(5, 7, gun)
    play_until(game, lambda: game.shots)
    fired = sorted(degrees(atan2(shot.dx, shot.dy)) for shot in game.shots)
    assert fired == pytest.approx(angles, abs=1)
    for shot in game.shots:
        assert hypot(shot.dx, shot.dy) == pytest.approx(game.tuning.shot_speed, rel=0.02)


@pytest.mark.parametrize("place", [(30, -1), (35, 18)])
def test_an_enemy_holds_its_fire_out_of_sight_and_at_point_blank(place):
    game = facing(*place, Gun(kind="aimed", reload_ms=100))
    play(game, 30)
    assert (game.shots, game.ship.health) == ([], 10)


def test_after_a_hit_the_ship_is_safe_for_a_moment_and_ten_hits_lose():
    game = facing(5, 3)
    for _ in range(30):
        shot_on_ship(game)
        play(game, 1)
    assert game.ship.health == 9
    for _ in range(9):
        play(game, 35)
        assert game.status is Status.PLAYING
        shot_on_ship(game)
    play_until(game, lambda: game.status is Status.LOST)
    assert game.ship.health == 0


def test_ramming_hurts_both():
    game = facing(30, 15)
    play(game, 10, Button.UP)
    assert (game.ship.health, game.score) == (9, 10)


def catch(game, gift):
    game.pickups.append(Pickup(game.ship.x, game.ship.y, PIXEL, PIXEL, gift=gift))
    play(game, 1)


def test_repair_and_power_stop_at_their_limits():
    game = facing(5, 3)
    game.ship.health = 7
    healths, volleys = [], []
    for _ in range(3):
        catch(game, PickupKind.REPAIR)
        catch(game, PickupKind.POWER)
        play(game, 1, FIRE)
        healths.append(game.ship.health)
        volleys.append(len(game.bolts))
        play(game, 30)
    assert (healths, volleys) == ([9, 10, 10], [2, 3, 3])


def test_a_shield_protects_until_it_runs_out():
    game = facing(5, 3)
    catch(game, PickupKind.SHIELD)
    for ticks, health in (140, 10), (20, 9):
        play(game, ticks)
        shot_on_ship(game)
        play(game, 1)
        assert game.ship.health == health


def test_kills_drop_pickups_where_the_ship_can_reach_them():
    wave = Wave(pattern="edge", count=20, spacing_ms=200)
    game = shooter(wave, patterns={"edge": waiting_at(59, 3)})
    play_until(game, lambda: game.pickups, FIRE, Button.RIGHT)
    assert game.pickups[0].x < WIDTH - 2 * PIXEL
    play_until(game, lambda: game.ship.power > 1 or game.ship.shield_ms, Button.RIGHT)
