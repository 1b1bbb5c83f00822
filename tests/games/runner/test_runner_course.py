"""What comes at the T-rex, when, and how fast."""

from itertools import groupby, pairwise
from typing import NamedTuple

import msgspec
import pytest

from gridcade.core.geometry import Rect
from gridcade.core.rng import Rng
from gridcade.games.runner.course import Course, Species
from gridcade.games.runner.tuning import Tuning


class Tick(NamedTuple):
    score: int
    boxes: dict[int, Rect]  # By the obstacle's place in the order of arrival.


def watch(seed, score, tuning):
    """Every obstacle that the course sends, and every tick."""
    course, sent, ticks = Course(tuning, Rng(seed)), [], []
    while course.passed < score:
        sent += [it for it in course.obstacles if not any(it is old for old in sent[-2:])]
        boxes = dict(enumerate(course.boxes, len(sent) - len(course.boxes)))
        ticks.append(Tick(course.passed, boxes))
        course.advance()
    return sent, ticks


@pytest.fixture(scope="module", params=[1, 2])
def history(request):
    return watch(request.param, score=160, tuning=Tuning())


def test_the_two_cacti_start_beyond_the_field():
    starts = [Course(Tuning(), Rng(seed)).boxes for seed in range(2000)]
    assert {(a[1:], b[1:]) for a, b in starts} == {((353, 33, 51), (353, 57, 51))}
    assert {a.x for a, _ in starts} == set(range(980, 1080))
    assert {b.x - a.x for a, b in starts} == set(range(600, 800))


def test_a_cactus_that_passes_minus_100_returns_a_field_behind_the_other(history):
    sent, ticks = history
    returns = 0
    for before, after in pairwise(ticks):
        assert all(box.x >= -100 for box in after.boxes.values())
        for new in after.boxes.keys() - before.boxes.keys():
            assert before.boxes[min(before.boxes)].x < -100 + 25
            if new - 1 in after.boxes:
                assert after.boxes[new].x - after.boxes[new - 1].right - 880 in range(100, 300)
                assert sent[new].kind is not sent[new - 1].kind
                returns += 1
    assert returns > 60


def test_bats_come_alone_at_either_height(history):
    sent, ticks = history
    entries = {}
    for tick in ticks:
        for number, box in tick.boxes.items():
            if sent[number].kind is Species.BAT:
                assert len(tick.boxes) == 1
                entries.setdefault(number, box)
    assert {box[1:] for box in entries.values()} == {(290, 64, 39), (363, 64, 39)}
    assert {box.x for box in entries.values()} <= set(range(1180, 1280))


def test_as_many_bats_follow_as_there_were_cacti_and_then_the_number_is_drawn_again():
    sent, _ = watch(seed=1, score=1000, tuning=Tuning(speed_ups=((0, 400),)))
    *waves, _ = [len(list(run)) for _, run in groupby(it.kind is Species.BAT for it in sent)]
    cacti, bats = waves[::2], waves[1::2]
    assert cacti[: len(bats)] == bats
    assert set(bats) == set(range(12, 20))


def test_nothing_freezes_appears_or_vanishes_in_view(history):
    for before, after in pairwise(history[1]):
        for number in before.boxes.keys() | after.boxes.keys():
            if number not in before.boxes:
                assert after.boxes[number].x >= 880
            elif number not in after.boxes:
                assert before.boxes[number].right <= 0
            else:
                assert after.boxes[number].x < before.boxes[number].x


def test_the_score_is_the_number_of_obstacles_that_have_left_the_field(history):
    for score, boxes in history[1]:
        assert score == min(boxes) + sum(box.right <= 0 for box in boxes.values())


def test_the_speed_rises_with_the_score(history):
    first_score_at = {}
    for before, after in pairwise(history[1]):
        for number in before.boxes.keys() & after.boxes.keys():
            first_score_at.setdefault(before.boxes[number].x - after.boxes[number].x, before.score)
    assert first_score_at == {10: 0, 12: 10, 14: 20, 17: 40, 20: 70, 25: 100}


def test_the_tuning_survives_being_stored():
    assert msgspec.json.decode(msgspec.json.encode(Tuning()), type=Tuning) == Tuning()


@pytest.mark.parametrize(
    "absurd",
    [
        {"jump_speed": 0},
        {"speed_ups": [[5, 0]]},
        {"bat_enters_at": {"start": 7, "stop": 7}},
        {"wave_size": {"start": 0, "stop": 5}},
        {"field_width": 10**30},
    ],
)
def test_a_stored_tuning_that_could_not_be_played_is_refused(absurd):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(absurd, Tuning)
