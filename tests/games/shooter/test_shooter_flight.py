from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.shooter import cell_of, pattern, play, play_until, shooter, waiting_at

from gridcade.core.geometry import Direction, Pos
from gridcade.engine.game import Status
from gridcade.engine.input import Button
from gridcade.formats.pattern_files import bundled_patterns, load_pattern
from gridcade.games.shooter.rules import StagePart
from gridcade.games.shooter.space import PIXEL, TICK_MS
from gridcade.games.shooter.stage import BossPhase, BossPlan, Gun, Wave
from gridcade.games.shooter.tuning import Hull, Hulls
from gridcade.patterns.pattern import Pattern, Row

UNBREAKABLE = Hulls(ship=Hull(3, 3, health=10_000), drone=Hull(5, 4, health=10_000))


def flight(path, **wave):
    """The time and the place of one enemy, in every tick of its life."""
    game = shooter(Wave(pattern="path", **wave), patterns={"path": path}, hulls=UNBREAKABLE)
    while game.part is StagePart.WAVES:
        play(game, 1)
        for enemy in game.enemies:
            yield game.stage_ms, cell_of(enemy)


@given(
    st.lists(
        st.builds(
            Row,
            st.sampled_from(Direction),
            st.integers(1, 5),
            st.integers(1, 4).map(lambda ticks: ticks * TICK_MS),
            st.integers(-3, 3),
        ),
        min_size=1,
        max_size=5,
    )
)
def test_at_every_step_an_enemy_is_exactly_where_its_pattern_says(rows):
    path = Pattern(Pos(30, 5), (*rows, Row(Direction.DOWN, 1, 100, 0)))
    places, ms = dict(flight(path)), 0
    for row in rows:
        for _ in range(row.steps):
            ms += row.interval
            assert places[ms] == path.position_at(ms)


@pytest.mark.parametrize("name", bundled_patterns())
def test_an_enemy_glides_along_its_pattern_and_leaves_at_the_end(name):
    path = load_pattern(name)
    for ms, place in flight(path, at_ms=100):
        assert place == pytest.approx(path.position_at(ms - 100, smooth=True), abs=1 / PIXEL)
    assert path.duration_ms - TICK_MS <= ms - 100 < path.duration_ms


def test_a_wave_shifts_then_mirrors_and_hurries_its_pattern():
    path = load_pattern("swoop")
    expected = path.shifted(3, -1).mirrored("x", about=29.5)
    for ms, place in flight(path, shift=(3, -1), mirror="yes", speed=200):
        assert place == pytest.approx(expected.position_at(2 * ms, smooth=True), abs=1 / PIXEL)
    assert ms == pytest.approx(path.duration_ms / 2, abs=TICK_MS)


def test_enemies_come_spaced_staggered_and_with_twins():
    wave = Wave(pattern="wait", count=2, spacing_ms=10 * TICK_MS, stagger=(6, 1), mirror="both")
    game = shooter(wave, patterns={"wait": waiting_at(5, 2)})
    play(game, 9)
    assert list(map(cell_of, game.enemies)) == [(5, 2), (54, 2)]
    play(game, 1)
    assert list(map(cell_of, game.enemies)) == [(5, 2), (54, 2), (11, 3), (48, 3)]


def test_an_enemy_that_flies_off_for_ever_does_not_hold_up_the_stage():
    game = shooter(Wave(pattern="away"), patterns={"away": pattern("5 5", "up 2000000000 50 1")})
    play_until(game, lambda: game.status is Status.WON)
    assert game.score == 0


def boss_fight(*phases, health=30, **patterns):
    game = shooter(boss=BossPlan(phases=phases, health=health), patterns=patterns)
    play_until(game, lambda: game.boss)
    return game


def test_a_boss_flies_its_patterns_in_turn_where_they_are_written_and_never_jumps():
    left, right = pattern("10 3", "down 4 100 1"), pattern("50 8", "up 4 100 1")
    game = boss_fight(BossPhase(patterns=("left", "right")), left=left, right=right)
    corners, visited = {*left.corners, *right.corners}, []
    for _ in range(260):
        before = cell_of(game.boss)
        play(game, 1)
        place = cell_of(game.boss)
        assert dist(before, place) < 0.6
        if place in corners:
            visited.append(place)
    assert visited == [(10, 3), (10, 7), (50, 8), (50, 4), (10, 3), (10, 7)]


def test_a_boss_stays_put_on_a_pattern_that_takes_no_time():
    game = boss_fight(BossPhase(patterns=("still",)), still=pattern("20 4", "down 0 100 1"))
    play(game, 200)
    assert cell_of(game.boss) == (20, 4)


def test_a_boss_changes_phase_as_its_health_falls_without_jumping():
    ring = Gun(kind="ring", reload_ms=60_000)
    phases = BossPhase(patterns=("high",)), BossPhase(patterns=("low",), guns=(ring,))
    game = boss_fight(*phases, health=40, high=waiting_at(30, 3), low=waiting_at(32, 8))
    play_until(game, lambda: game.boss.phase == 1, Button.ACTION)
    assert game.boss.health == 20
    assert [turret.gun for turret in game.boss.turrets] == [ring]
    play(game, 1)
    assert 0 < dist(cell_of(game.boss), (30, 3)) < 0.6
    play(game, 40)
    assert cell_of(game.boss) == (32, 8)


def test_beating_the_last_boss_is_worth_100_and_wins():
    game = boss_fight(BossPhase(patterns=("wait",)), health=5, wait=waiting_at(30, 3))
    play_until(game, lambda: game.status is Status.WON, Button.ACTION)
    assert game.score == 100
