"""Floors from plans. `faults` finds each plan again from the tiles alone."""

import random
import re
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from support.dungeon_faults import faults
from support.plans import PLACED_ROOMS, blueprint_of, links_of, named_links, random_ways

from gridcade import (
    GridcadeError,
    Marker,
    doors,
    generate_dungeon,
    load_blueprint,
    load_level,
    save_level,
)
from gridcade.formats.blueprints.starters import STARTER
from gridcade.levels.dungeons import compact, watch_dungeon
from gridcade.levels.dungeons.blueprint import Blueprint, Template
from gridcade.levels.dungeons.plan import checked_plan
from gridcade.levels.pathfinding.walkthrough import walkthrough

CRYPT = load_blueprint(STARTER)


def random_pool(rng):
    """Boxes with a corner cut away, and doors anywhere."""
    for number in range(3):
        width, height = rng.randint(11, 17), rng.randint(11, 15)
        cut = rng.choice((0, 3))
        rows = ["#" * width, *["#" + "." * (width - 2) + "#"] * (height - 2), "#" * width]
        for y in range(cut + 1 if cut else 0):
            rows[y] = (" " if y < cut else "#") * cut + "#" + rows[y][cut + 1 :]
        yield Template(f"box{number}", "room", tuple(rows), turn=rng.random() < 0.5)


def random_floor(seed):
    rng = random.Random(seed)
    rooms = rng.randint(2, 24)
    ways = random_ways(seed, rooms, rng.randint(0, rooms // 6))
    blueprint = blueprint_of(ways, random_pool(rng) if seed % 2 else ())
    options = {"corridor_width": 1 + seed % 3, "shapes": rng.choice(("rect", "all"))}
    return ways, blueprint, generate_dungeon(blueprint=blueprint, seed=seed, **options)


@pytest.mark.parametrize("seed", range(30))
def test_a_random_plan_is_found_again_in_the_tiles(seed):
    ways, blueprint, level = random_floor(seed)
    assert faults(level, blueprint) == []
    assert named_links(level) == links_of(ways)


@pytest.fixture
def no_luck(monkeypatch):
    monkeypatch.setattr(compact, "_searched", lambda *_: None)
    compact._standard.cache_clear()
    yield
    compact._standard.cache_clear()


@pytest.mark.parametrize("seed", range(12))
def test_a_seed_that_finds_no_layout_still_gets_its_floor(no_luck, seed):
    ways, blueprint, level = random_floor(seed)
    assert faults(level, blueprint) == []
    assert named_links(level) == links_of(ways)


@pytest.mark.slow
def test_a_plan_of_nothing_but_triangles_is_laid_out():
    ways = [[*"abcd"], [*"daebfa"], [*"decfd"]]  # An octahedron.
    level = generate_dungeon(blueprint=blueprint_of(ways), seed=1)
    assert named_links(level) == links_of(ways)


@pytest.mark.parametrize("seed", range(9))
def test_the_starter_keeps_its_plan(seed):
    level = generate_dungeon(blueprint=CRYPT, corridor_width=1 + seed % 3, seed=seed)
    assert faults(level, CRYPT) == []
    keeper = next(room for room in level.rooms if room.name == "keeper")
    [key] = [each for each in level.markers if each.kind == "key" and keeper.contains(each.pos)]
    [drawing] = CRYPT.pool("keeper")
    [spot] = [each.pos for each in drawing.turned(keeper.turn).markers if each.kind == "key"]
    assert key.pos == spot + keeper.rect[:2] - (1, 1)


def test_the_checks_can_fail():
    level = generate_dungeon(blueprint=CRYPT, seed=1)
    assert "the links are those of the tiles" in faults(
        replace(level, links=level.links[1:]), CRYPT
    )
    swapped = [replace(m, id=3 - m.id) if m.kind == "key" else m for m in level.markers]
    assert "the plan's locks and keys" in faults(replace(level, markers=swapped), CRYPT)


@pytest.mark.parametrize("seed", range(24))
def test_with_no_plan_one_is_made_up(seed):
    blueprint = load_blueprint(PLACED_ROOMS) if seed % 2 else None
    rooms, locks = (8 if blueprint else 4) + seed, seed % 4
    options = {"rooms": rooms, "locks": locks, "loops": seed % 3 / 2, "blueprint": blueprint}
    level = generate_dungeon(layout="compact", seed=seed, **options)
    assert faults(level, blueprint) == []
    assert len(level.rooms) == rooms
    assert seed % 3 or len(level.links) == rooms - 1


def test_a_size_is_kept_or_refused_with_one_that_would_do():
    assert generate_dungeon(80, 50, layout="compact", seed=1).walls.shape == (50, 80)
    with pytest.raises(GridcadeError, match="cannot fit in 30x30") as refusal:
        generate_dungeon(30, blueprint=CRYPT, seed=1)
    width, height = map(int, re.search(r"(\d+)x(\d+) would do", str(refusal.value)).groups())
    level = generate_dungeon(width, height, blueprint=CRYPT, seed=2)
    assert (level.width, level.height, faults(level, CRYPT)) == (width, height, [])


def test_chance_leaves_out_a_whole_branch_so_often():
    blueprint = blueprint_of([[*"ab"], [*"acd"]], chance={"c": 0.25})
    floors = [generate_dungeon(blueprint=blueprint, seed=seed) for seed in range(80)]
    names = ["".join(sorted(room.name for room in level.rooms)) for level in floors]
    assert set(names) == {"ab", "abcd"}
    assert 10 <= names.count("abcd") <= 30


def test_neighbours_differ_where_the_pool_allows():
    pool = list(random_pool(random.Random(1)))[:2]
    blueprint = blueprint_of([[f"room.{n}" for n in range(8)]], pool)
    for seed in range(5):
        rooms = generate_dungeon(blueprint=blueprint, seed=seed).rooms
        assert all(a.template != b.template for a, b in pairwise(rooms))


ONE_DOOR = "#####", "#...#", "#...#", "##+##"
TWO_DOORS = "##+##", "#...#", "#...#", "##+##"


def test_neighbours_differ_from_a_room_that_has_no_choice():
    pool = [
        Template("same", "f", rows) for rows in (TWO_DOORS, ("#" * 9, *["#.......#"] * 7, "#" * 9))
    ]
    blueprint = blueprint_of([["f.1", "f.2", "f.3"], ["f.2", "x"]], pool)
    for seed in range(8):
        rooms = generate_dungeon(blueprint=blueprint, seed=seed).rooms
        assert [room.rect.width for room in rooms if room.template] == [3, 7, 3]


@pytest.mark.parametrize("seed", range(4))
def test_a_made_up_way_grows_until_it_has_a_door_for_the_other_rooms(seed):
    start = Template("start", "start", ONE_DOOR, place="start")
    stops = Template("stop", "stop", TWO_DOORS, place="on-the-way", count=(6, 6), turn=True)
    last = Template("last", "last", TWO_DOORS, place="exit")
    blueprint = Blueprint("way", (start, stops, last))
    assert (
        faults(generate_dungeon(layout="compact", blueprint=blueprint, seed=seed), blueprint) == []
    )


def test_a_lock_and_its_key_may_be_left_out_together():
    ways, chance = ["gz", "gac", "gbc", "ck", "cv"], {"a": 0.5, "b": 0.5}
    blueprint = blueprint_of(ways, locks=[("cv", "k")], chance=chance)
    for seed in range(8):
        assert faults(generate_dungeon(blueprint=blueprint, seed=seed), blueprint) == []


@pytest.mark.parametrize("size", [(), (70, 50)])
def test_the_recipe_makes_the_floor_again(size):
    level = generate_dungeon(*size, layout="compact", locks=1, seed=3)
    assert generate_dungeon(**{k: v for k, v in level.recipe.items() if k != "generator"}) == level


def test_a_secret_that_is_drawn_in_a_room_is_no_door():
    cell = Template("cell", "b", ONE_DOOR, (Marker("secret", (1, 1)),))
    level = generate_dungeon(blueprint=blueprint_of(["ab"], [cell]), seed=1)
    assert {door.kind for door in doors(level)} == {"door"}


def test_the_answer_takes_no_secret_short_cut():
    level = generate_dungeon(blueprint=blueprint_of([[*"abcd"], [*"ad"]], secrets=["ad"]), seed=1)
    [secret] = [door for door in doors(level) if door.kind == "secret"]
    assert {level.rooms[room].name for room in (secret.from_room, secret.to_room)} == {"a", "d"}
    assert set(walkthrough(level)).isdisjoint(secret.tiles)


K33 = [[a, b] for a in "abc" for b in "xyz"]


@pytest.mark.parametrize(
    ("ways", "more", "cause"),
    [
        (list(combinations("abcde", 2)), {}, "flat: .*'a', 'b', 'c', 'd' and 'e'"),
        ([*K33, "zq"], {}, "flat: .*'a', 'x', 'y', 'z', 'b' and 'c'"),
        (["ab", "cd"], {}, "in pieces: .* 'c' and 'd'"),
        ([["a", name] for name in "bcdefghijklmn"], {}, "'a' 13 links; the limit is 12"),
        (["abb"], {}, "joins 'b' to itself"),
        (["abc"], {"locks": [("ab", "c")]}, "behind its own lock"),
        (["ab", "ac"], {"locks": [("ab", "c"), ("ac", "b")]}, "whose key is behind this one"),
        (["abc", "ac"], {"locks": [("bc", "a")]}, "a loop leads round it"),
        (["abc"], {"locks": [("ab", "z")]}, "'z', which is on none of the ways"),
        (["abc"], {"secrets": ["ac"]}, "no way joins them"),
        (["abc"], {"secrets": ["bc"]}, "needed to reach the exit"),
        (["ab", "ac"], {"secrets": ["ac"], "locks": [("ab", "c")]}, "needed to reach the exit"),
        (["abc"], {"chance": {"b": 0.5}}, "no open way to the exit"),
        (["ab", "ac"], {"chance": {"c": 0.5}, "locks": [("ab", "c")]}, "with the key to a lock"),
    ],
)
def test_a_plan_that_no_floor_can_have_is_refused_with_the_cause(ways, more, cause):
    with pytest.raises(GridcadeError, match=cause):
        checked_plan(ways, **more)


def test_a_room_with_too_few_doors_is_named():
    cell = Template("cell", "hub", ONE_DOOR)
    with pytest.raises(GridcadeError, match=r"'hub' has 2 links, .* only 1 door"):
        generate_dungeon(blueprint=blueprint_of([["a", "hub", "b"]], [cell]))


@pytest.mark.parametrize("layout", ["scatter", "caves", "compact"])
@pytest.mark.parametrize(("monsters", "wanted"), [(0, {0}), (4, {4}), ("1-2", {1, 2})])
def test_generated_rooms_get_the_monsters_asked_for(layout, monsters, wanted):
    level = generate_dungeon(layout=layout, monsters=monsters, treasures=0, seed=3)
    places = [marker.pos for marker in level.markers if marker.kind == "monster"]
    assert {sum(map(room.contains, places)) for room in level.rooms[1:]} == wanted
    assert "treasure" not in {marker.kind for marker in level.markers}
    assert (level.walls == generate_dungeon(layout=layout, seed=3).walls).all()


@pytest.mark.parametrize("name", ["a.json", "a.tmx", "a.tmj"])
def test_links_names_and_turns_are_saved(tmp_path, name):
    level = generate_dungeon(blueprint=CRYPT, corridor_width=2, seed=2)
    assert {link.kind for link in level.links} == {"door", "lock", "secret"}
    save_level(level, tmp_path / name)
    assert load_level(tmp_path / name) == level


def test_links_outlast_a_room_that_is_deleted_in_tiled(tmp_path):
    level = generate_dungeon(blueprint=blueprint_of([[*"abcd"]]), seed=1)
    save_level(level, path := tmp_path / "a.tmx")
    text = re.sub(r'<object [^>]*name="b".*?</object>', "", path.read_text(), flags=re.DOTALL)
    path.write_text(text)
    edited = load_level(path)
    assert [[edited.rooms[room].name for room in link[:2]] for link in edited.links] == [["c", "d"]]


def test_watching_ends_on_the_floor():
    history = watch_dungeon(blueprint=CRYPT, seed=2)
    *_, last = history.steps()
    assert (last.walls == history.level.walls).all()
    assert set(last.markers) == set(history.level.markers)
