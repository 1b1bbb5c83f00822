import copy
import hashlib
from typing import get_args

import msgspec
import pytest
from support.bullets import after, fire, repeat, script

from gridcade import GridcadeError, load_bullets
from gridcade.formats.bullet_files import bundled_scripts
from gridcade.games.shooter.stage import GunKind
from gridcade.patterns.bullets import Script

WAIT = "<wait>1</wait>"


def test_a_plain_bullet_flies_at_the_target_from_its_first_tick():
    assert after(1, script("<fire><bullet/></fire>").start(), target=(30, 40)) == [[0.6, 0.8]]


def test_the_emitter_starts_facing_down_and_at_rest():
    barrage = script("<wait>5</wait>" + fire(0, 2, type="relative")).start()
    assert after(5, barrage) == []
    assert after(1, barrage) == [[0, 2]]


def test_a_new_bullet_runs_its_action_from_the_next_tick():
    barrage = script(fire(90, 3, fire(180) + "<vanish/>")).start()
    assert after(1, barrage) == [[3, 0]]
    assert after(1, barrage) == [[3, 1]]
    assert (barrage.ids.tolist(), barrage.kinds.tolist()) == ([1], [1])


def test_left_is_down_in_a_horizontal_script():
    assert after(1, script(fire(270), type="horizontal").start()) == [[0, 1]]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * 3", 7),
        ("(1 + 2) * 3", 9),
        ("8 - 2 - 1", 5),
        ("8 / 2 / 2", 2),
        ("-2 - -3 * -(1 + 1)", -8),
        ("+.5 + 05. + 1e1", 15.5),
        ("$rank * 8\n\t+ $Rank", 2.25),
        ("$3", 1),
        ("(" * 5000 + "4" + ")" * 5000, 4),
    ],
    ids=lambda given: str(given)[:20],
)
def test_formulas(formula, value):
    assert after(1, script(fire(90, formula)).start(rank=0.25)) == [[value, 0]]


def test_rand_is_new_at_each_reading_and_decided_by_the_seed():
    spray = script(repeat(200, fire(90, "$rand")))
    speeds = [x for x, _ in after(1, spray.start(seed=7))]
    assert len(set(speeds)) == 200
    assert 0 <= min(speeds) < 0.1 < 0.9 < max(speeds) < 1
    assert after(1, spray.start(seed=7)) == after(1, spray.start(seed=7))
    assert after(1, spray.start(seed=7)) != after(1, spray.start(seed=8))


def test_an_action_may_end_by_calling_itself_for_ever():
    assert len(after(500, script(fire() + WAIT + '<actionRef label="top"/>').start())) == 500


def test_a_restart_when_finished_keeps_the_beat():
    barrage, ticks = script(fire() + "<wait>10</wait>").start(), []
    for _ in range(35):
        if barrage.finished:
            barrage.restart()
        before = len(barrage.ids)
        if len(after(1, barrage)) > before:
            ticks.append(barrage.tick)
    assert ticks == [1, 11, 21, 31]


def test_a_moved_emitter_fires_and_aims_from_its_new_place():
    barrage = script("<fire><bullet/></fire>").start()
    barrage.emitter = 50, 200
    assert after(1, barrage, target=(0, 200)) == [[49, 200]]


def test_bullets_fly_on_and_fire_after_the_emitter_has_stopped():
    barrage = script(repeat(99, fire(90, 1, "<wait>3</wait>" + fire(0, 0)) + WAIT)).start()
    after(1, barrage)
    barrage.stop()
    assert barrage.finished
    assert after(9, barrage) == [[10, 0], [4, 0]]


def test_a_removed_bullet_fires_no_more_and_the_others_keep_their_scripts():
    barrage = script("".join(fire(90, speed, WAIT + fire(0, 0)) for speed in (1, 2, 3))).start()
    after(1, barrage)
    barrage.remove(barrage.positions[:, 0] == 2)
    assert after(2, barrage) == [[3, 0], [9, 0], [2, 0], [6, 0]]
    assert barrage.ids.tolist() == [0, 2, 3, 4]


def test_positions_are_the_callers_to_keep():
    barrage = script(fire(90)).start()
    barrage.step()
    kept = barrage.positions
    kept *= 5
    assert after(1, barrage) == [[2, 0]]
    assert kept.tolist() == [[5, 0]]


def test_a_copy_goes_its_own_way_to_the_same_end():
    barrage = load_bullets("fireworks").start(seed=3)
    after(70, barrage)
    twin = copy.deepcopy(barrage)
    assert after(200, barrage) == after(200, twin)


def test_a_script_comes_back_from_plain_data():
    spiral = load_bullets("spiral")
    assert msgspec.json.decode(msgspec.json.encode(spiral), type=Script) == spiral


def test_the_bits_never_change_since_replays_rest_on_them():
    turn = "<changeDirection><direction>$rand * 9</direction><term>7</term></changeDirection>"
    push = "<accel><vertical>0.3</vertical><term>11</term></accel>"
    volley = fire("$rand * 77", "1 + $rank", turn + push, type="sequence") + WAIT
    barrage = script(repeat(40, volley)).start(rank=0.3, seed=7)
    after(60, barrage, target=(31, 170))
    bits = barrage.positions.astype("<f8").tobytes()
    assert hashlib.sha256(bits).hexdigest()[:16] == "c1fb8be4f92ec60c"


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda it: it.start(rank=2), "rank is a number from 0 to 1"),
        (lambda it: it.start(rank=float("nan")), "rank is a number from 0 to 1"),
        (lambda it: it.start(seed=-1), "a seed is a whole number"),
        (lambda it: it.start().step((1, float("inf"))), "the target is two numbers"),
        (lambda it: it.start().step("up"), "the target is two numbers"),
        (lambda it: it.start().remove([True]), "for each of 0 bullets"),
    ],
)
def test_misuse_is_named(misuse, message):
    with pytest.raises(GridcadeError, match=message):
        misuse(script(fire()))


def test_work_is_that_of_the_last_tick():
    barrage = script(repeat(100, fire()) + "<wait>9</wait>").start()
    barrage.step()
    assert barrage.work > 100
    barrage.step()
    assert barrage.work == 0


def test_no_bundled_script_has_the_name_of_a_simple_gun():
    assert not set(get_args(GunKind)) & set(bundled_scripts())
