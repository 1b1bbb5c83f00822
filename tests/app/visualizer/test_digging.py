from itertools import pairwise

import numpy as np
import pytest
from PIL import Image
from support.programs import gridcade
from support.screens import opened, text_of

from gridcade.app.visualizer import dungeon_paint
from gridcade.app.visualizer.digging import digging_animation
from gridcade.app.visualizer.screen import AnimationScreen
from gridcade.displays.keys import KeyEvent
from gridcade.levels.dungeons import generate_dungeon, watch_dungeon
from gridcade.levels.dungeons.option_values import ALL_LAYOUTS


def animation_of(width=60, height=40, **options):
    return digging_animation(watch_dungeon(width, height, seed=4, **options))


def picture(animation):
    [(timeline, clip, step)] = animation.moments()
    return timeline.picture(clip, step).reshape(timeline.board.level.walls.shape)


def shown(screen):
    return text_of(screen).splitlines()


@pytest.mark.parametrize("layout", ALL_LAYOUTS)
def test_it_ends_on_the_dungeon_that_the_seed_gives(layout):
    animation = animation_of(layout=layout, locks=2)
    for _ in animation.clips:
        animation.skip()
    level = generate_dungeon(60, 40, layout=layout, locks=2, seed=4)
    assert np.array_equal(picture(animation) <= dungeon_paint.WALL, level.walls)


def test_left_alone_it_plays_every_act_and_ends():
    screen, captions = opened(AnimationScreen(animation_of(rooms=8, locks=1, loops=1))), {}
    for _ in range(2000):
        screen.tick()
        captions[screen.animation.clip.caption.split()[0]] = None
    assert screen.done
    assert list(captions) == ["Place", "Join", "Lock", "Add", "Hide", "Bring", "Fetch", "Rooms:"]


def test_a_step_places_one_whole_room():
    history = watch_dungeon(60, 40, seed=4)
    animation = digging_animation(history)
    animation.step_forward()
    animation.step_forward()
    assert (picture(animation) > dungeon_paint.WALL).sum() == sum(
        r.floor.sum() for r in history.rooms[:2]
    )


def test_the_walk_never_passes_a_lock_without_its_key():
    animation = animation_of(locks=3)
    level, held = animation.timelines[0].board.level, set()
    way = [divmod(place, level.width)[::-1] for place in animation.clips[-2].places.tolist()]
    assert (way[0], way[-1]) == (level.start, level.exit)
    assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(way))
    for marker in (marker for tile in way for marker in level.markers if marker.pos == tile):
        if marker.kind == "key":
            held.add(marker.id)
        assert marker.kind != "lock" or marker.id in held
    assert held


def test_the_view_follows_the_walker_through_a_dungeon_larger_than_the_terminal():
    screen = opened(AnimationScreen(animation_of(161, 101)))
    while screen.animation.clip is not screen.animation.clips[-2]:
        screen.press(KeyEvent("enter"))
    while screen.animation.step < len(screen.animation.clip.places) - 5:
        screen.tick()
        rows = shown(screen)
    assert "@" in "".join(rows[1:-2])


def test_a_gif_records_it(tmp_path):
    result = gridcade("dungeon", "--size", "31x21", "--seed", "1", "-o", tmp_path / "dig.gif")
    assert result.exit_code == 0
    with Image.open(tmp_path / "dig.gif") as gif:
        assert gif.n_frames > 20


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--watch"], "needs a terminal"),
        (["--size", "202", "-o", "dig.gif"], "at most 201"),
        (["--size", "202", "--watch"], "at most 201"),
    ],
)
def test_what_cannot_be_watched_is_refused(words, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = gridcade("dungeon", *words)
    assert result.exit_code == 2
    assert message in result.stderr
