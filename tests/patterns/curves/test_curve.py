from math import dist, pi

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from pytest import approx
from support.curves import EVERYTHING, steady_curves, timed_curves

from gridcade import GridcadeError
from gridcade.patterns.curves.text import parse_curve


def curve(lines):
    return parse_curve(lines.replace("|", "\n"))


@settings(deadline=None)
@given(steady_curves)
@example(curve("start 0 0 | bezier 40 40  0 40  40 0"))  # A cusp.
@example(curve("start 0 0 | bezier 0 0  0 0  50 0"))
@example(curve("start 0 0 | bezier 90 0  -40 0  50 0"))  # It doubles back twice.
def test_speed_varies_by_under_one_percent_without_easing(steady):
    assume(steady.length > 1)
    speed, instant = steady.length / steady.duration_ms, 1e-4
    for n in range(1, 200):
        ms = steady.duration_ms * n / 200
        before, here, after = (steady.position_at(ms + k * instant) for k in (-1, 0, 1))
        # A chord across a corner is short, but a corner lies on one side only.
        assert max(dist(before, here), dist(here, after)) / instant == approx(speed, rel=0.001)


@settings(deadline=None)
@given(timed_curves, st.floats(0, 1))
@example(curve("start 10 10 | through 10 10  0 0  0 0.01"), 0)  # Rounding parts the first two.
def test_reversed_mirrored_and_joined_curves_pass_the_same_places(timed, share):
    assume(timed.duration_ms)
    ms = timed.duration_ms * share
    x, y = timed.position_at(ms)
    assert timed.reversed().position_at(timed.duration_ms - ms) == approx((x, y), abs=1e-3)
    assert timed.mirrored("x", about=30).position_at(ms) == approx((60 - x, y), abs=1e-3)
    assert timed.repeated(2).length == approx(2 * timed.length, abs=1e-3)


def test_an_arc_is_round_and_turns_clockwise():
    ring = curve("start 10 0 | arc 0 0 360 4s")
    assert ring.length == approx(20 * pi, rel=1e-5) and ring.end == ring.start
    assert ring.position_at(1000) == approx((0, 10), abs=1e-6)
    for ms in range(0, 4000, 37):
        assert dist(ring.position_at(ms), (0, 0)) == approx(10, abs=1e-3)
        assert ring.heading_at(ms) == approx((180 + ms * 0.09) % 360, abs=0.01)


def test_a_closed_run_through_four_points_is_a_circle():
    ring = curve("start 10 0 | through 0 10  -10 0  0 -10  10 0  4s")
    assert [dist(ring.position_at(ms), (0, 0)) for ms in range(0, 4000, 50)] == approx(
        [10] * 80, abs=0.01
    )


@pytest.mark.parametrize(
    ("easing", "x"), [("linear", 16), ("ease-in", 4), ("ease-out", 28), ("ease-in-out", 10)]
)
def test_a_quarter_of_the_way_through_an_easing(easing, x):
    assert curve(f"start 0 0 | line 64 0 1s {easing}").position_at(250) == (x, 0)


def test_at_rest_it_faces_as_it_last_moved_or_will_first():
    hook = curve("start 0 0 | pause 1s | line 9 0 1s | pause 1s | line 9 9 1s")
    assert [hook.heading_at(ms) for ms in (-5, 500, 2500, 3500, 9000)] == [90, 90, 90, 180, 180]


def test_a_handle_of_no_length_still_has_a_heading():
    assert curve("start 0 0 | bezier 0 0  -9 0  -9 9").heading_at(0) == approx(270, abs=0.5)


def test_a_jump_takes_no_time_and_adds_no_length():
    jump = curve("start 0 0 | line 20 0 | line 0 9 0ms | line 20 9")
    assert (jump.length, jump.duration_ms, jump.position_at(1000)) == (40, 2000, (0, 9))


@pytest.mark.parametrize("ms", [1, 777, 4000, 10**7])
def test_it_can_be_given_any_duration(ms):
    assert parse_curve(EVERYTHING).lasting(ms).duration_ms == ms


def test_the_limit_of_segments():
    step = curve("start 0 0 | line 1 0")
    assert step.repeated(10_000).end == (10_000, 0)
    with pytest.raises(GridcadeError, match="10,000"):
        step.repeated(10_001)
    with pytest.raises(GridcadeError, match=r"line 2: .* limit of 10,000"):
        curve("start 0 0 | arc 1 1 999999")
