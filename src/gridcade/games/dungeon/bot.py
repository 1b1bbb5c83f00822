"""A bot that loots every floor and fights by looking a few ticks ahead.

It knows the level, but it plays with a player's buttons. In a fight it tries each way that it
could walk against where every monster and bolt is heading, and takes the best of the safe ones.
"""

from collections.abc import Iterator
from functools import cache

from gridcade.core.geometry import EIGHT_STEPS, Pos
from gridcade.core.vectors import distance, resized
from gridcade.engine.input import ARROWS, Button, Input
from gridcade.games.dungeon.distance_field import DistanceField
from gridcade.games.dungeon.fight import BOLT_RADIUS, HERO_RADIUS, SWORD_STEPS
from gridcade.games.dungeon.monsters import Mage, Monster, Mood
from gridcade.games.dungeon.motion import STILL, middle_of
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.tuning import TILE
from gridcade.levels.level import Level
from gridcade.levels.pathfinding import shortest_path

FORESIGHT = (1, 3, 6)  # The ticks ahead at which it checks for danger.
NOTICE = 4 * TILE  # What is farther than this is no danger yet.
MARGIN = 14  # The gap that it likes to leave.
DANGER_COST = 40  # So many square units too near a danger are as bad as one unit off course.
PATIENCE = 300  # After this many ticks with no blow struck, it waits where its target has been.

Mover = tuple[Pos, Pos, int]  # Where it is, its velocity, and how near is too near.


def bot(game: Crawl) -> Iterator[Input]:
    while True:
        yield from _fight(game) if foes_of(game) else _explore(game)


@cache
def walk(heading: Pos, *pressed: Button) -> Input:
    arrows = [b for b, (x, y) in ARROWS.items() if x * heading.x + y * heading.y > 0]
    return Input(pressed, frozenset((*arrows, *pressed)))


def route_to(game: Crawl, goals: list[Pos]) -> tuple[Pos, ...]:
    """The way to the nearest goal, through any lock whose key the hero holds."""
    blocked = game.floor.blocked.copy()
    for (x, y), key in game.floor.locks.items():
        blocked[y, x] = key not in game.hero.keys
    goals = [goal for goal in goals if not blocked[goal.y, goal.x]]
    return (shortest_path(Level(blocked), game.hero.tile, goals) if goals else None) or ()


def foes_of(game: Crawl) -> list[Monster]:
    if game.sealed:
        return game.sealed.foes
    hunters = (stray for stray in game.fight.monsters if stray.kind != "beetle")
    return [stray for stray in hunters if game.scent.at(stray.tile) in range(SWORD_STEPS)]


def _explore(game: Crawl) -> Iterator[Input]:
    """Walk to the nearest loot or, once there is none to be had, to the exit."""
    floor, hero = game.floor, game.hero
    loot = [tile for tile, pile in floor.loot.items() if any(map(hero.wants, pile))]
    yield from follow(game, route_to(game, loot) or route_to(game, list(floor.level.exits)))


def follow(game: Crawl, route: tuple[Pos, ...]) -> Iterator[Input]:
    """Walk a route until it ends, or something happens that calls for a new one."""
    floor, hero = game.floor, game.hero
    for tile in route[1:]:
        while hero.tile != tile:
            yield walk(tile - hero.tile)
            if game.floor is not floor or foes_of(game) or tile.steps_to(hero.tile) > 1:
                return
    # A room seals only once the hero is right inside it.
    yield walk(middle_of(hero.tile) - hero.pos)


def _fight(game: Crawl) -> Iterator[Input]:
    hero, waited, ambush = game.hero, 0, game.hero.tile
    while foes := foes_of(game):
        target = min(foes, key=lambda foe: distance(foe.pos, hero.pos))
        in_reach = any(foe.awake and hero.reaches(foe.pos, foe.breed.radius) for foe in foes)
        strike = in_reach and hero.since_swing + 1 >= hero.tuning.swing_rest
        waited = 0 if target.since_hit == 1 else waited + 1
        if waited % PATIENCE == 0:
            ambush = target.tile
        if waited < PATIENCE:
            heading = _best_heading(game, _approach(game, target), _dangers(game))
        else:
            heading = _best_heading(game, _next_stop(game, ambush), [])
        yield walk(heading, Button.ACTION) if strike else walk(heading)


def _approach(game: Crawl, target: Monster) -> Pos:
    """Where to make for: a sword's length from the target, or the next tile on the way to it."""
    hero, scent = game.hero, game.scent
    if _is_open_between(scent, hero.tile, target.tile):
        length = hero.tuning.reach + target.breed.radius - MARGIN
        return target.pos + resized(hero.pos - target.pos, length)
    return _next_stop(game, target.tile)


def _next_stop(game: Crawl, goal: Pos) -> Pos:
    route = route_to(game, [goal])
    return middle_of(route[1] if len(route) > 1 else goal)


def _is_open_between(scent: DistanceField, here: Pos, there: Pos) -> bool:
    if scent.at(there) is None:
        return False
    (left, right), (top, bottom) = map(sorted, zip(here, there, strict=True))
    x, y, _, _ = scent.area
    return bool(scent.steps[top - y : bottom - y + 1, left - x : right - x + 1].min() >= 0)


def _dangers(game: Crawl) -> list[Mover]:
    dangers = [(pos, velocity, BOLT_RADIUS) for pos, velocity in game.fight.bolts]
    for foe in game.fight.monsters:
        velocity = foe.pos - foe.before
        soon = foe.breed.warning - foe.since_mood < max(FORESIGHT)
        if foe.mood is Mood.WARNING and soon and not isinstance(foe, Mage):
            velocity = foe.aim
        dangers.append((foe.pos, velocity, foe.breed.radius))
    return [
        (pos, velocity, radius + HERO_RADIUS + MARGIN)
        for pos, velocity, radius in dangers
        if distance(pos, game.hero.pos) < NOTICE
    ]


def _best_heading(game: Crawl, goal: Pos, dangers: list[Mover]) -> Pos:
    hero = game.hero
    x, y = hero.pos
    futures = [
        (ticks, pos.x + velocity.x * ticks - x, pos.y + velocity.y * ticks - y, near)
        for pos, velocity, near in dangers
        for ticks in FORESIGHT
    ]

    def cost(heading: Pos) -> int:
        there = game.floor.walls.ease(hero.pos, heading, hero.tuning.speed, hero.tuning.ease)
        dx, dy = there - hero.pos
        overlaps = (
            near * near - (dx * ticks - east) ** 2 - (dy * ticks - south) ** 2
            for ticks, east, south, near in futures
        )
        off_course = distance(there * DANGER_COST, goal * DANGER_COST)  # Scaled before rounding.
        return off_course + sum(overlap for overlap in overlaps if overlap > 0)

    return min((STILL, *EIGHT_STEPS), key=cost)
