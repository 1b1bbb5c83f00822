"""Random flat plans, and a floor's plan as its tiles alone give it."""

import random
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np

from gridcade.levels.dungeons.blueprint import Blueprint
from gridcade.levels.dungeons.graphs import not_planar
from gridcade.levels.dungeons.plan import checked_plan
from gridcade.levels.level import room_numbers
from gridcade.levels.pathfinding.walkthrough import walkthrough
from gridcade.levels.pathfinding.zones import label_regions

PLACED_ROOMS = Path(__file__).parents[1] / "stored/crypt-1/crypt.toml"  # A blueprint with no plan.


def random_ways(seed, rooms, loops, most_links=6):
    """A main way and side ways. A loop is a side way that comes back within five rooms."""
    rng, names = random.Random(seed), [f"room.{n}" for n in range(rooms)]
    ways = [list(range(min(rooms, max(2, rooms // rng.randint(3, 5) + 1))))]
    used = len(ways[0])
    for _ in range(50 * rooms):
        links = {tuple(sorted(pair)) for way in ways for pair in pairwise(way)}
        counts = Counter(room for link in links for room in link)
        if used == rooms and not loops:
            break
        start = rng.choice([room for room in range(used) if counts[room] < most_links] or [0])
        way = [start, *range(used, min(rooms, used + rng.randint(1, 4)))]
        if loops and (rng.random() < 0.5 or rooms - used <= 4 * loops):
            end = start
            for _ in range(rng.randint(1, 5)):
                end = rng.choice([sum(link) - end for link in sorted(links) if end in link])
            more = {tuple(sorted(pair)) for pair in pairwise([*way, end])}
            if (
                end == start
                or counts[end] >= most_links
                or more & links
                or not_planar(sorted(links | more))
            ):
                continue
            ways.append([*way, end])
            loops -= 1
        elif way[1:]:
            ways.append(way)
        used += len(way) - 1
    return [[names[room] for room in way] for way in ways]


def blueprint_of(ways, templates=(), **more):
    return Blueprint("plan", tuple(templates), checked_plan(ways, **more))


def corridors_of(level):
    """For each piece of floor outside the rooms: the rooms that it touches, and its length."""
    numbers = room_numbers(level)
    regions = label_regions(~level.walls & (numbers < 0))
    touched = {}
    for here, there in (
        (regions[1:], numbers[:-1]),
        (regions[:-1], numbers[1:]),
        (regions[:, 1:], numbers[:, :-1]),
        (regions[:, :-1], numbers[:, 1:]),
    ):
        meets = (here > 0) & (there >= 0)
        for region, room in zip(here[meets].tolist(), there[meets].tolist(), strict=True):
            touched.setdefault(region, set()).add(room)
    tiles, width = np.bincount(regions.ravel()), level.recipe["corridor_width"]
    return [(sorted(rooms), -(-int(tiles[region]) // width)) for region, rooms in touched.items()]


def named_links(level):
    return sorted(
        sorted(level.rooms[room].name for room in rooms) for rooms, _ in corridors_of(level)
    )


def links_of(ways):
    return sorted(map(list, {tuple(sorted(pair)) for way in ways for pair in pairwise(way)}))


def corridor_share(level):
    """Of the walk from the start to the exit, doors included."""
    numbers, way = room_numbers(level), walkthrough(level)
    return sum(numbers[y, x] < 0 for x, y in way) / len(way)
