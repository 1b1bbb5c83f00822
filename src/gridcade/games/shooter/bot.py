"""Bots that see what a player sees: where things are, and how they are moving.

A good one picks a spot to be, ranks the nine moves by how near they bring it, and makes the first
that nothing will hit in the next moments. Scripted bullets leave narrow gaps, so among them it
thinks in every tick, and tries dashes of several lengths. With no way out, it drops a bomb.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from gridcade.core.geometry import Pos, clamp
from gridcade.engine.input import ARROWS, Button, Input, hold
from gridcade.games.shooter.arcade.ship import BOMB
from gridcade.games.shooter.rules import Shooter
from gridcade.games.shooter.ship import REACH
from gridcade.games.shooter.space import HEIGHT, PIXEL, WIDTH, Body, Points, crossed

THINK_TICKS = 2  # It keeps to a move for this long.
DASH_TICKS, REST_TICKS = 5, 7  # It imagines making a move for so long, and then keeping still.
ALERT_RANGE = 18 * PIXEL
CLEARANCE = PIXEL * 3 // 4
HOME = Pos(WIDTH // 2, HEIGHT - 7 * PIXEL)

BULLET_DASHES = (1, 2, 4, 7)  # In ticks.
BULLET_RISKS = np.array([12, 10, 8, 7, 6, 5, 4, 3, 2, 2, 1, 1])  # Of a hit in each coming tick.
BULLET_CLEARANCE = PIXEL // 4
MOST_BULLETS = 80  # It minds only the nearest bullets.
SHOT_RISK = 6
BOMB_RISK = 12  # A hit that is a moment away.
LATE_TICKS = 8  # A quarter of a second.

_TICKS = np.arange(len(BULLET_RISKS) + 1)
# For how long, by each of those ticks.
_DASHED = np.minimum.outer(BULLET_DASHES, _TICKS)[..., None]

MOVES = {
    Pos(x, y): hold(Button.ACTION, *(key for key, way in ARROWS.items() if way in [(x, 0), (0, y)]))
    for x, y in product((0, -1, 1), repeat=2)
}


class Observation(NamedTuple):
    """What is in the field, apart from the ship."""

    shots: Sequence[Body]
    foes: Sequence[Body]
    pickups: Sequence[Body]
    places: Points  # Of the scripted bullets.
    moves: Points

    def after(self, ticks: int) -> "Observation":
        """How it would look so much later, if everything kept its course."""

        def moved(bodies: Sequence[Body]) -> list[Body]:
            return [_later(body, 1, since=ticks - 1) for body in bodies]

        places = self.places + self.moves * ticks
        return Observation(
            moved(self.shots), moved(self.foes), moved(self.pickups), places, self.moves
        )


Aim = Callable[[Shooter, Observation], Pos]  # Where a pilot wants to be.


def bot(game: Shooter) -> Iterator[Input]:
    return pilot(game, hunt)


def skilled(game: Shooter) -> Iterator[Input]:
    return pilot(game, hunt, late_ticks=LATE_TICKS)


def novice(game: Shooter) -> Iterator[Input]:
    """It flies to below the nearest foe, firing, and never dodges."""
    ship = game.ship
    while True:
        foes = [foe for foe in game.foes if foe.in_field]
        nearest = min(foes, key=lambda f: abs(f.x - ship.x) + abs(f.y - ship.y), default=ship)
        yield MOVES[Pos(clamp(int((nearest.x - ship.x) / PIXEL), -1, 1), 0)]


def pilot(game: Shooter, aim: Aim, late_ticks: int = 0) -> Iterator[Input]:
    """One who sees late knows where its own ship is, and guesses where the rest has got to."""
    sights: deque[Observation] = deque(maxlen=late_ticks + 1)
    keys, keep_ticks = Input(), 0
    while True:
        sight = Observation(
            game.shots, game.foes, game.pickups, game.bullets.places, game.bullets.moves
        )
        if late_ticks:
            sights.append(sight.after(late_ticks))
            sight = sights[0]
        if not keep_ticks:
            way, risk = _best_move(game, sight, aim(game, sight))
            keys, keep_ticks = MOVES[way], 1 if len(sight.places) else THINK_TICKS
            if risk >= BOMB_RISK and game.tuning.arcade and not game.ship.protected:
                keys = Input((BOMB,), keys.held)
        keep_ticks -= 1
        yield keys


def hunt(game: Shooter, sight: Observation) -> Pos:
    """A pick-up, or below where a foe is heading."""
    ship = game.ship
    for pickup in sight.pickups:
        if pickup.y > HEIGHT // 2:
            return Pos(pickup.x, max(pickup.y, HOME.y - 6 * PIXEL))
    # Lead each foe by the time that a bolt takes to climb to it.
    leads = [
        foe.x + foe.dx * (ship.y - foe.y) // game.tuning.bolt_speed
        for foe in sight.foes
        if foe.in_field and foe.y < ship.y - 6 * PIXEL
    ]
    return Pos(min(leads, key=lambda x: abs(x - ship.x), default=HOME.x), HOME.y)


def _best_move(game: Shooter, sight: Observation, goal: Pos) -> tuple[Pos, int]:
    """A move, and its risk."""
    ship, stride = game.ship, game.tuning.ship_speed * THINK_TICKS
    moves = sorted(
        MOVES,
        key=lambda way: (
            abs(ship.x + way.x * stride - goal.x) + abs(ship.y + way.y * stride - goal.y)
        ),
    )
    dangers = [
        body
        for body in (*sight.shots, *sight.foes)
        if abs(body.x - ship.x) < ALERT_RANGE + body.half_width
        and abs(body.y - ship.y) < ALERT_RANGE + body.half_height
    ]
    after_dash = [_later(body, DASH_TICKS) for body in dangers]
    after_rest = [_later(body, REST_TICKS, since=DASH_TICKS) for body in dangers]
    bullets = _bullets_in_reach(game, sight) if len(sight.places) else None
    risks = {}
    for way in moves:
        dash, rest = _imagine(ship, way * game.tuning.ship_speed)
        hits = 2 * sum(map(dash.met, after_dash)) + sum(map(rest.met, after_rest))
        risks[way] = SHOT_RISK * hits + (0 if bullets is None else _bullet_risk(game, bullets, way))
        if not risks[way]:
            break
    return min(risks.items(), key=lambda way_and_risk: way_and_risk[1])


def _bullets_in_reach(game: Shooter, sight: Observation) -> Points | None:
    """Where the nearest will be, indexed [tick, bullet]."""
    gaps = np.maximum(*abs(sight.places + sight.moves * DASH_TICKS - (game.ship.x, game.ship.y)).T)
    near = gaps.argsort(kind="stable")[: min(MOST_BULLETS, int((gaps < ALERT_RANGE).sum()))]
    if not len(near):
        return None
    places: Points = sight.places[near] + sight.moves[near] * _TICKS[:, None, None]
    return places


def _bullet_risk(game: Shooter, bullets: Points, way: Pos) -> int:
    """The risk of the safest dash this way. Arrays are indexed [dash, tick, bullet]."""
    ship, tuning = game.ship, game.tuning
    ships = _DASHED * (way * tuning.ship_speed) + (ship.x, ship.y)
    offsets = bullets - np.minimum(np.maximum(ships, REACH[0]), REACH[1])[..., None, :]
    radius = tuning.core_radius + BULLET_CLEARANCE
    hit = crossed(offsets[:, 1:], offsets[:, 1:] - offsets[:, :-1], radius).any(axis=2)
    return int((hit @ BULLET_RISKS).min())


def _later(body: Body, ticks: int, since: int = 0) -> Body:
    """A body as if `ticks` were one long tick, which begins `since` ticks from now."""
    x, y = body.x + body.dx * (since + ticks), body.y + body.dy * (since + ticks)
    return Body(x, y, body.half_width, body.half_height, body.dx * ticks, body.dy * ticks)


def _imagine(ship: Body, velocity: Pos) -> tuple[Body, Body]:
    """The ship during a dash, and at rest after it."""
    size = ship.half_width + CLEARANCE, ship.half_height + CLEARANCE
    x = clamp(ship.x + velocity.x * DASH_TICKS, size[0], WIDTH - size[0])
    y = clamp(ship.y + velocity.y * DASH_TICKS, 3 * PIXEL, HEIGHT - 3 * PIXEL)
    return Body(x, y, *size, x - ship.x, y - ship.y), Body(x, y, *size)
