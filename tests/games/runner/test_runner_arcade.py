"""The runner's arcade mode: the jump, the course, and starting again."""

from itertools import chain, pairwise, repeat

import pytest
from support.screens import opened

from gridcade.app.play import PlayScreen
from gridcade.displays.keys import KeyEvent
from gridcade.engine.controls import HoldGuesser
from gridcade.engine.game import Setup
from gridcade.engine.input import Button, hold, press
from gridcade.games.runner import ARCADE_CONTROLS, SPEC
from gridcade.games.runner.arcade_course import Kind
from gridcade.games.runner.definition import DEFINITION
from gridcade.games.runner.dino import Dino
from gridcade.games.runner.rules import Runner
from gridcade.games.runner.tuning import ARCADE


def peak(inputs):
    dino, altitudes = Dino(), []
    for keys, _ in zip(chain(inputs, repeat(hold())), range(40), strict=False):
        dino = dino.moved(keys, ARCADE)
        altitudes.append(dino.altitude)
    return max(altitudes)


def hazards(seed, count):
    course, met = Runner(Setup(seed=seed, tuning=ARCADE)).course, []
    while len(met) < count:
        course.advance()
        if not met or met[-1] is not course.hazards[-1]:
            met.append(course.hazards[-1])
    return met


@pytest.mark.parametrize("key", [Button.UP, Button.ACTION])
def test_a_jump_is_as_high_as_its_key_is_held(key):
    peaks = [peak([press(key), *[hold(key)] * (ticks - 1)]) for ticks in (1, 5, 8, 12, 15, 30)]
    assert peaks == [81, 81, 108, 144, 171, 171]


def test_a_second_press_in_the_air_does_not_lift_a_hop():
    assert peak([press(Button.UP), *[hold()] * 6, press(Button.UP), *[hold(Button.UP)] * 9]) == 81


@pytest.mark.parametrize(("key", "height"), [(Button.UP, 171), (Button.ACTION, 108)])
def test_without_releases_up_jumps_high_and_space_hops(key, height):
    guesser = HoldGuesser(ARCADE_CONTROLS, SPEC.tick_ms)
    assert peak(map(guesser.guess, chain([(key,)], repeat(())))) == height


def test_the_kinds_come_in_one_at_a_time_and_then_mix():
    kinds = [hazard.kind for hazard in hazards(seed=1, count=120)]
    assert list(dict.fromkeys(kinds)) == list(Kind)
    assert set(kinds[60:]) == set(Kind)


def test_cactus_groups_grow_with_the_pace():
    sizes = [len(it.obstacles) for it in hazards(seed=1, count=300) if it.kind is Kind.TALL_CACTI]
    assert (max(sizes[:3]), max(sizes)) == (2, 5)


def test_one_tap_passes_each_hazard_with_a_fifth_of_a_second_of_leeway():
    """The proof allows perfect timing. A player in a terminal needs more room than that."""
    answers = {Kind.FLOCK: Button.DOWN, Kind.BAT_OVER_CACTUS: Button.ACTION}
    course, tried = Runner(Setup(seed=1, tuning=ARCADE)).course, None
    while course.passed < 60:
        course.advance()
        if (hazard := course.hazards[-1]) is not tried:
            tried, key = hazard, answers.get(hazard.kind, Button.UP)
            timings = sum(passes(hazard, course.speed, key, early) for early in range(30))
            assert timings * SPEC.tick_ms >= 195, hazard


def passes(hazard, speed, key, early):
    """Whether a tap gets past, this many ticks before the hazard reaches the T-rex."""
    guesser, dino = HoldGuesser(ARCADE_CONTROLS, SPEC.tick_ms), Dino()
    shift = dino.hitbox(ARCADE).right + early * speed - hazard.obstacles[0].left
    for tick in range(early + 20):
        dino = dino.moved(guesser.guess(() if tick else (key,)), ARCADE)
        boxes = [it.box._replace(x=it.left + shift - tick * speed) for it in hazard.obstacles]
        if dino.touches(boxes, ARCADE):
            return False
    return True


def test_the_pace_keeps_growing():
    speeds = [ARCADE.speed_at(score) for score in (0, 50, 100, 200, 400, 800, 1600, 5000)]
    assert all(slower < faster < 40 for slower, faster in pairwise(speeds))


@pytest.mark.parametrize("key", [KeyEvent("space"), KeyEvent("up")])
def test_a_jump_key_starts_again_but_not_in_the_moment_of_death(key):
    screen = opened(PlayScreen(DEFINITION, {"mode": "arcade"}, seed=5))
    while not screen.attempt.run.over:
        screen.tick()
    screen.press(key)
    assert screen.attempt.run.over
    for _ in range(70):
        screen.tick()
    screen.press(key)
    assert not screen.attempt.run.over
