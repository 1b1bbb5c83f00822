import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st
from support.dungeon_faults import faults
from support.plans import PLACED_ROOMS

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos
from gridcade.formats.blueprints import load_blueprint
from gridcade.levels.dungeons import LAYOUTS, generate_dungeon, watch_dungeon
from gridcade.levels.dungeons.blueprint import Blueprint, Template
from gridcade.levels.dungeons.layout import arrangement
from gridcade.levels.dungeons.layout.footprints import opening_rect, openings
from gridcade.levels.dungeons.layout.shapes import SHAPES
from gridcade.levels.dungeons.morphology import corner_contacts, crowding, tiles_of, where
from gridcade.levels.dungeons.proof import BLOCKED_SIZES
from gridcade.levels.level import Marker

CRYPT = load_blueprint(PLACED_ROOMS)
every_layout = pytest.mark.parametrize("layout", [*LAYOUTS, "caves"])
every_width = pytest.mark.parametrize("corridor_width", [1, 2, 3])


def in_a_size_that_would_do(width, height, **options):
    try:
        return generate_dungeon(width, height, **options)
    except GridcadeError as refusal:
        if "too close together" in str(refusal):
            reject()
        size = re.search(r"(\d+)x(\d+) would do", str(refusal)).groups()
    return generate_dungeon(*map(int, size), **options)


@st.composite
def drawings(draw):
    """Overlapping rectangles of floor in a wall, with a few places for doors or none marked."""
    floor, x, y = np.zeros((26, 26), bool), 1, 1
    for _ in range(draw(st.integers(1, 3))):
        width, height = draw(st.integers(2, 8)), draw(st.integers(2, 8))
        floor[y : y + height, x : x + width] = True
        x, y = x + draw(st.integers(0, width - 1)), y + draw(st.integers(0, height - 1))
    assume(not corner_contacts(floor).any())
    walled = crowding(floor) > 0
    tiles = np.where(floor, ".", np.where(walled, "#", " "))[np.ix_(walled.any(1), walled.any(0))]
    rows = tuple(map("".join, tiles))
    for opening in draw(st.lists(st.sampled_from(openings(rows)), max_size=4)):
        start = draw(st.integers(opening.start, opening.stop - 1))
        stop = min(opening.stop, start + draw(st.integers(1, 3)))
        tiles[opening_rect(rows, opening._replace(start=start, stop=stop)).slices] = "+"
    return tuple(map("".join, tiles))


@st.composite
def blueprints(draw):
    places = draw(
        st.lists(st.sampled_from(["dead-end", "locked", "on-the-way", "anywhere"]), max_size=4)
    )
    places += draw(st.lists(st.sampled_from(["start", "exit"]), unique=True))
    templates = []
    for number, place in enumerate(places):
        rows = draw(drawings())
        if place == "on-the-way" and len(openings(rows)) < 2:
            rows = tuple(row.replace("+", "#") for row in rows)
        count = (
            (1, 1)
            if place in ("start", "exit")
            else draw(st.sampled_from([(1, 1), (0, 3), (2, 2)]))
        )
        markers = (Marker("statue", Pos(1, 1)),)
        templates.append(
            Template(f"room{number}", "role", rows, markers, place, count, draw(st.booleans()))
        )
    return Blueprint("random.toml", tuple(templates))


options = st.fixed_dictionaries(
    {
        "width": st.integers(5, 90),
        "height": st.integers(5, 60),
        "loops": st.sampled_from([0, 0.2, 1]),
        "locks": st.integers(0, 4),
        "corridor_width": st.integers(1, 3),
        "shapes": st.lists(st.sampled_from(list(SHAPES)), min_size=1),
        "seed": st.integers(0, 2**70),
    }
)


@pytest.mark.slow
@every_layout
@settings(max_examples=20)
@given(options, st.integers(1, 30))
def test_shapes_and_widths_keep_every_guarantee(layout, options, rooms):
    rooms += options["locks"]
    assert faults(in_a_size_that_would_do(layout=layout, rooms=rooms, **options)) == []


@pytest.mark.slow
@every_layout
@settings(max_examples=20)
@given(blueprints(), options)
def test_any_blueprint_keeps_every_guarantee_or_is_given_a_size(layout, blueprint, options):
    level = in_a_size_that_would_do(layout=layout, blueprint=blueprint, **options)
    assert faults(level, blueprint, narrow_doors=True) == []


@every_layout
@every_width
def test_the_starter_keeps_every_guarantee(layout, corridor_width):
    level = generate_dungeon(
        layout=layout, corridor_width=corridor_width, blueprint=CRYPT, locks=3, seed=1
    )
    assert faults(level, CRYPT) == []


def test_the_tightest_size_works_for_every_seed_and_one_too_small_for_none():
    tightest = in_a_size_that_would_do(20, 20, blueprint=CRYPT, seed=0)
    for seed in range(25):
        level = generate_dungeon(tightest.width, tightest.height, blueprint=CRYPT, seed=seed)
        assert faults(level, CRYPT) == []
        with pytest.raises(GridcadeError, match=r"with those of crypt\.toml, cannot fit in 20x20"):
            generate_dungeon(20, blueprint=CRYPT, seed=seed)


@every_width
def test_doors_that_no_two_lanes_meet_are_reached_by_a_bend(corridor_width):
    for offset in range(1, 5):
        rows = ("#+#####", "#.....#", "#.....#", "#" * (offset + 1) + "+" + "#" * (5 - offset))
        blueprint = Blueprint("b", (Template("skew", "skew", rows, place="on-the-way"),))
        level = generate_dungeon(blueprint=blueprint, corridor_width=corridor_width, seed=offset)
        assert faults(level, blueprint, narrow_doors=True) == []


def opened_walls(rows, **options):
    """The tiles drawn as # that came out as floor, each with the kind of its marker."""
    blueprint = Blueprint("b", (Template("keep", "keep", rows),))
    level = generate_dungeon(blueprint=blueprint, loops=1, **options)
    assert faults(level, blueprint, narrow_doors=True) == []
    (rect,) = (room.rect for room in level.rooms if room.template)
    xs, ys = zip(*tiles_of(where(rows, ".")), strict=True)
    corner = Pos(rect.x - min(xs), rect.y - min(ys))
    kinds = {marker.pos: marker.kind for marker in level.markers}
    return {
        pos: kinds.get(corner + pos)
        for pos in tiles_of(where(rows, "#"))
        if level.is_floor(corner + pos)
    }


@pytest.mark.slow
@every_layout
@every_width
def test_with_no_plus_a_door_opens_only_the_thin_part_of_a_wall(layout, corridor_width):
    rows = ("#" * 11,) * 3 + ("###.....###",) * 2 + ("###.......#",) * 3 + ("#" * 11,) * 2
    for seed in range(3):
        opened = opened_walls(rows, layout=layout, corridor_width=corridor_width, seed=seed)
        assert set(opened.values()) == {"door"}
        assert {x for x, _ in opened} == {10}


@every_width
def test_a_wall_that_is_thick_all_round_is_opened_where_it_is_thinnest(corridor_width):
    rows = ("#" * 10,) * 3 + ("##.....###",) * 5 + ("#" * 10,) * 3
    opened = opened_walls(rows, corridor_width=corridor_width, seed=1)
    doors = {pos: kind for pos, kind in opened.items() if pos.x == 1}
    assert set(doors.values()) == {"door"}
    assert opened == doors | {Pos(0, y): None for _, y in doors}


def test_a_room_on_the_way_with_one_thin_tile_of_wall_is_refused():
    rows = ("#######", "#######", "##....#", "##...##", "#######", "#######")
    with pytest.raises(GridcadeError, match="keep is on the way, but the thinnest parts of its"):
        generate_dungeon(blueprint=Blueprint("b", (Template("keep", "", rows, (), "on-the-way"),)))


@pytest.mark.parametrize("count", [1, 7])
@pytest.mark.parametrize("size", [None, 9])
def test_a_way_that_no_size_opens_is_refused_after_a_few(monkeypatch, size, count):
    # No room that passes the check of its doors is known to block the way, so we block it.
    widths = set()
    monkeypatch.setattr(arrangement, "dig_the_way", lambda dig, *_: widths.add(dig.stride))
    stop = replace(CRYPT.templates[1], name=f"blocked{size}", count=(count, count))
    with pytest.raises(GridcadeError, match=f"no way through {stop.name} in any size up to"):
        generate_dungeon(size, blueprint=Blueprint("b", (stop,)))
    assert len(widths) == BLOCKED_SIZES


def test_with_no_size_the_dungeon_grows_to_suit_its_rooms():
    hall = Template("hall", "hall", ("#" * 101, *["#" + "." * 99 + "#"] * 99, "#" * 101))
    assert generate_dungeon(blueprint=CRYPT, seed=1).walls.shape == (50, 80)
    assert generate_dungeon(blueprint=Blueprint("b", (hall,)), seed=1).height > 101


@pytest.mark.parametrize("count", [6, 25])
def test_many_rooms_may_lie_on_the_way(count):
    tombs = replace(CRYPT.templates[4], place="on-the-way", count=(count, count))
    blueprint = Blueprint("b", (tombs,))
    assert faults(generate_dungeon(blueprint=blueprint, loops=1, seed=1), blueprint) == []


def test_a_small_cave_has_doors_as_wide_as_its_corridors():
    options = {"rooms": 25, "shapes": "round,cross,cave", "corridor_width": 3, "loops": 0}
    assert faults(generate_dungeon(68, 71, layout="caves", locks=1, seed=47752, **options)) == []


def test_too_few_rooms_for_the_blueprint_are_refused():
    with pytest.raises(GridcadeError, match=r"crypt\.toml may need 7 rooms"):
        generate_dungeon(blueprint=CRYPT, rooms=6)


def test_the_blueprints_guarantees_can_fail():
    level = generate_dungeon(blueprint=CRYPT, seed=1)
    swapped = {"dead-end": "on-the-way", "on-the-way": "locked", "start": "exit", "exit": "start"}
    wrong = [
        replace(t, place=swapped.get(t.place, t.place), markers=(), count=(3, 3))
        for t in CRYPT.templates
    ]
    assert {
        "as often as it says",
        "tile for tile",
        "the start is where it says",
        "the exit is where it says",
        "dead ends have one door",
        "locked rooms are locked",
        "no way round a room on the way",
    } <= set(faults(level, Blueprint("b", tuple(wrong))))
    wider = replace(level, recipe={**level.recipe, "corridor_width": 2})
    assert "corridors are as wide as asked" in faults(wider, CRYPT)


@pytest.mark.parametrize("shape", sorted(SHAPES.keys() - {"rect"}))
def test_most_rooms_have_the_shape_asked_for(shape):
    assert sum(room.tiles is not None for room in generate_dungeon(shapes=shape, seed=2).rooms) > 8


def test_the_recipe_says_what_is_new_and_only_that():
    level = generate_dungeon(shapes=["L", "round"], corridor_width=2)
    options = {name: value for name, value in level.recipe.items() if name != "generator"}
    assert options["shapes"] == "round,l"
    assert generate_dungeon(**options) == level
    assert generate_dungeon(blueprint=CRYPT).recipe["blueprint"] == "crypt.toml"
    assert generate_dungeon(shapes="rect", corridor_width=1, seed=3) == generate_dungeon(seed=3)


@every_layout
@pytest.mark.parametrize("blueprint", [None, CRYPT])
def test_the_steps_add_up_to_the_dungeon(layout, blueprint):
    history = watch_dungeon(layout=layout, blueprint=blueprint, locks=2, loops=1, seed=4)
    steps = list(history.steps())
    assert len(steps[0].rooms) == 1
    assert {"room", "corridor", "lock", "key", "furnish"} <= {step.stage for step in steps}
    assert ("erosion" in [step.stage for step in steps]) == (layout == "caves")
    assert np.array_equal(steps[-1].walls, history.level.walls)
    assert set(steps[-1].markers) == set(history.level.markers)
