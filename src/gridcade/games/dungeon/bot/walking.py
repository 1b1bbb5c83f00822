"""How the bot finds its way and walks it. It knows the level, but has only a player's buttons."""

from collections.abc import Iterator
from functools import cache

from gridcade.core.geometry import Pos
from gridcade.engine.input import ARROWS, Button, Input
from gridcade.games.dungeon.fight import SWORD_STEPS
from gridcade.games.dungeon.monsters import Monster
from gridcade.games.dungeon.motion import middle_of
from gridcade.games.dungeon.rules import Crawl
from gridcade.levels.level import Level
from gridcade.levels.pathfinding import shortest_path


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
    return [stray for stray in hunters if game.distance_field.at(stray.tile) in range(SWORD_STEPS)]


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
