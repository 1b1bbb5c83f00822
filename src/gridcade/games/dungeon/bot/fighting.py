"""How the bot fights.

The novice walks at the nearest monster, swinging. The others try each way that they could walk
against where every danger is heading, and roll if none is safe. The skilled one does that with
what it saw a quarter of a second ago, though it knows where its own hero is.
"""

from collections import deque
from collections.abc import Iterator
from functools import cache
from math import isqrt

from gridcade.core.geometry import EIGHT_STEPS, Pos
from gridcade.core.vectors import distance, resized
from gridcade.engine.input import Button, Input
from gridcade.games.dungeon.arcade.rules import ArcadeCrawl
from gridcade.games.dungeon.bot.observation import Danger, Observation, Target, observe
from gridcade.games.dungeon.bot.walking import foes_of, walk
from gridcade.games.dungeon.motion import STILL, middle_of, tile_of
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.tuning import TILE

DECISION_TICKS = 2  # It looks and decides once in so many ticks.
FORESIGHT = (1, 3, 5, 8, 12)  # The ticks ahead at which it checks for danger.
STRIDE = 9  # It plans to walk one way for this many ticks, and then to stand.
FASTEST, FARTHEST = 22, 132  # It minds only dangers that it could reach at this speed, this near.
MARGIN = 14  # The gap that it likes to leave.
DANGER_COST = 60
WARY = 5 * TILE // 2  # How far it keeps from what it cannot hit yet.
PATIENCE = 400  # After so many ticks with no blow struck, it stops being careful.
NEVER = 10**12

Threat = tuple[int, int, int, int]  # A danger: so many ticks ahead, x and y from the hero, radius.


def _way_to(game: Crawl, goal: Pos) -> Pos | None:
    """The next place to walk to, or None if the way is straight."""
    distance_field, here, tile = game.distance_field, game.hero.tile, tile_of(goal)
    if distance_field.at(tile) is None:  # It is over a pit.
        return None
    (left, right), (top, bottom) = sorted((here.x, tile.x)), sorted((here.y, tile.y))
    if not game.floor.blocked[top : bottom + 1, left : right + 1].any():
        return None
    while (distance_field.at(tile) or 0) > 1:
        tile = min(distance_field.around(tile))[1]
    return middle_of(tile)


def fight_blindly(game: Crawl) -> Iterator[Input]:
    hero = game.hero
    while foes := foes_of(game):
        target = min(foes, key=lambda foe: distance(foe.pos, hero.pos))
        goal = _way_to(game, target.pos)
        if goal is None and hero.reaches(target.pos, 0):
            yield walk(STILL, Button.ACTION)
        else:
            yield walk(_best_heading(game, goal or target.pos, [])[0], Button.ACTION)


def fight_warily(game: Crawl, delay: int) -> Iterator[Input]:
    hero, waited, heading = game.hero, 0, STILL
    observations = deque(
        [Observation([], [])] * (delay // DECISION_TICKS), maxlen=delay // DECISION_TICKS + 1
    )
    while foes := foes_of(game):
        waited = 0 if any(foe.since_hit == 1 for foe in foes) else waited + 1
        if game.log.tick % DECISION_TICKS:
            yield walk(heading)
            continue
        observations.append(observe(game.fight, foes))
        targets, dangers = observations[0]
        if not targets:
            yield Input()
            continue
        target = min(targets, key=lambda q: distance(q.pos, hero.pos) - 2 * TILE * q.vulnerable)
        threats = _threats(dangers, hero.pos, game.log.tick) if waited < PATIENCE else []
        heading, doomed = _best_heading(game, _stance(game, target, waited), threats)
        buttons = _attacks(game, targets, delay)
        if doomed and not hero.safe and hero.since_roll + 1 >= hero.tuning.roll_rest:
            buttons.append(Button.SPECIAL)
            heading = _best_roll(game, threats)
        yield walk(heading, *buttons)


def _stance(game: Crawl, target: Target, waited: int) -> Pos:
    """Where to stand: a sword's length from the target, or well clear until it can be hit."""
    hero = game.hero
    careful = waited < PATIENCE // 2 and not target.vulnerable
    length = WARY if careful else hero.tuning.reach - MARGIN
    stance = target.pos + resized(hero.pos - target.pos, length + target.radius)
    return _way_to(game, target.pos) or stance


def _attacks(game: Crawl, targets: list[Target], delay: int) -> list[Button]:
    hero, buttons = game.hero, []
    slack = 3 * delay  # For how far a monster may have come unseen.
    ready = hero.since_swing + 1 >= hero.tuning.swing_rest
    if ready and any(q.vulnerable and hero.reaches(q.pos, q.radius + slack) for q in targets):
        buttons.append(Button.ACTION)
    if isinstance(game, ArcadeCrawl) and game.hero.knives:
        nearest = min(targets, key=lambda each: distance(each.pos, hero.pos))
        if nearest.vulnerable and game.floor.in_sight(hero.pos, nearest.pos):
            buttons.append(Button.INSPECT)
    return buttons


def _threats(dangers: list[Danger], hero: Pos, now: int) -> list[Threat]:
    """Where the dangers will be, of those that the hero could walk into."""
    threats = []
    for (x, y), (dx, dy), radius, start, stop in dangers:
        x, y = x - hero.x, y - hero.y
        for ticks in FORESIGHT:
            if start <= now + ticks <= stop:
                flown = now + ticks - start
                east, south = x + dx * flown, y + dy * flown
                reach = min(FASTEST * ticks, FARTHEST)
                if east * east + south * south < (radius + MARGIN + reach) ** 2:
                    threats.append((ticks, east, south, radius))
    return threats


def _risk(threats: list[Threat], move: Pos, speed: int) -> tuple[int, bool]:
    """How bad it is to make a move at this speed, and whether a hit would come at once."""
    risk, doomed = 0, False
    (dx, dy), length = move, distance(move, STILL) or 1
    for ticks, east, south, radius in threats:
        gone = min(length, ticks * speed)
        x, y = dx * gone // length - east, dy * gone // length - south
        if (square := x * x + y * y) < (radius + MARGIN) ** 2:
            depth = radius + MARGIN - isqrt(square)
            risk += (depth + 3 * MARGIN * (depth > MARGIN)) * DANGER_COST // (ticks + 2)
            doomed = doomed or (ticks <= 3 and depth > MARGIN)
    return risk, doomed


def _best_heading(game: Crawl, goal: Pos, threats: list[Threat]) -> tuple[Pos, bool]:
    """The safest way that leads towards the goal, and whether even that ends in a hit."""
    hero, walls, speed = game.hero, game.floor.walls, game.hero.tuning.speed
    east, south = goal - hero.pos

    def off_course(dx: int, dy: int) -> int:
        return isqrt(16 * ((east - dx) ** 2 + (south - dy) ** 2))  # In quarters of a unit.

    best = NEVER, STILL, False
    steps = sorted((off_course(*step), heading) for heading, step in _steps(speed))
    for at_best, heading in steps:
        if at_best >= best[0]:  # Even with no wall or danger, it would be no better.
            break
        there, move = hero.pos, STILL
        if heading != STILL:
            there = walls.ease(hero.pos, heading, speed, hero.tuning.ease)
            if threats:
                move = walls.slide(there, (there - hero.pos) * (STRIDE - 1)) - hero.pos
        risk, doomed = _risk(threats, move, speed)
        best = min(best, (risk + off_course(*there - hero.pos), heading, doomed))
    return best[1:]


@cache
def _steps(speed: int) -> list[tuple[Pos, Pos]]:
    return [(heading, resized(heading, speed)) for heading in (STILL, *EIGHT_STEPS)]


def _best_roll(game: Crawl, threats: list[Threat]) -> Pos:
    hero, tuning = game.hero, game.hero.tuning
    later = [threat for threat in threats if threat[0] >= tuning.roll]

    def cost(heading: Pos) -> int:
        end = game.floor.walls.slide(hero.pos, resized(heading, tuning.roll * tuning.roll_speed))
        return _risk(later, end - hero.pos, tuning.roll_speed)[0] - distance(end, hero.pos) // 8

    return min(EIGHT_STEPS, key=cost)
