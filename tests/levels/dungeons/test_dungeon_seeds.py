"""A seed names the same dungeon for ever. If this fails, mend the code, never the catalogue."""

import hashlib
import json
from pathlib import Path

import pytest
from support.plans import PLACED_ROOMS, blueprint_of, random_ways

from gridcade.formats.blueprints import load_blueprint
from gridcade.levels.dungeons import LAYOUTS, generate_dungeon

CATALOGUE = Path(__file__).with_name("seeds.jsonl")
SHAPED_CATALOGUE = Path(__file__).with_name("shaped_seeds.jsonl")


def digest(level):
    rooms = [(room.rect, room.role) for room in level.rooms]
    markers = [(each.kind, each.pos, each.id, each.patrol) for each in level.markers]
    contents = json.dumps([level.walls.shape, level.start, level.exits, rooms, markers])
    return hashlib.sha256(contents.encode() + level.walls.tobytes()).hexdigest()[:16]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_seed_in_the_catalogue_gives_its_dungeon(layout):
    entries = map(json.loads, CATALOGUE.read_text().splitlines())
    entries = [each for each in entries if each["options"]["layout"] == layout]
    assert entries
    assert [digest(generate_dungeon(**each["options"], seed=each["seed"])) for each in entries] == [
        each["hash"] for each in entries
    ]


def shaped_dungeon(entry):
    options = dict(entry["options"])
    if "blueprint" in options:
        options["blueprint"] = load_blueprint(PLACED_ROOMS)
    return generate_dungeon(**options, seed=entry["seed"])


def test_every_seed_of_shapes_blueprints_and_caves_gives_its_dungeon():
    entries = list(map(json.loads, SHAPED_CATALOGUE.read_text().splitlines()))
    assert entries
    assert [digest(shaped_dungeon(each)) for each in entries] == [each["hash"] for each in entries]


def test_a_seed_gives_its_compact_floor():
    floors = [
        generate_dungeon(layout="compact", locks=2, shapes="all", seed=7),
        generate_dungeon(layout="compact", blueprint=load_blueprint(PLACED_ROOMS), seed=7),
        generate_dungeon(blueprint=blueprint_of(random_ways(1, 20, 3)), corridor_width=2, seed=7),
    ]
    assert list(map(digest, floors)) == ["c35613c8db7d39d5", "dee74bd05a7bfc10", "a1306a4ed4982d65"]
