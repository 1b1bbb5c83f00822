"""A pilot who sees what a player sees: where things are, and how they are moving.

It picks a spot to be (a pick-up, or below where a foe is heading), ranks the nine moves by how near
they bring it, and makes the first that nothing will hit in the next moments. A hail has
narrow gaps, so there it thinks in every tick, and tries dashes of several lengths.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np

from gridcade.core.geometry import Pos, clamp
from gridcade.engine.input import ARROWS, Button, Input, hold
from gridcade.games.shooter.rules import Shooter
from gridcade.games.shooter.ship import REACH
from gridcade.games.shooter.space import HEIGHT, PIXEL, WIDTH, Body, crossed

THINK_TICKS = 2  # It keeps to a move for this long.
DASH_TICKS, REST_TICKS = 5, 7  # It imagines making a move for so long, and then keeping still.
ALERT_RANGE = 18 * PIXEL
CLEARANCE = PIXEL * 3 // 4
HOME = Pos(WIDTH // 2, HEIGHT - 7 * PIXEL)

HAIL_DASHES = (1, 2, 4, 7)  # In ticks.
HAIL_DREAD = np.array([12, 10, 8, 7, 6, 5, 4, 3, 2, 2, 1, 1])  # Of a hit in each coming tick.
HAIL_CLEARANCE = PIXEL // 4
HAIL_WATCHED = 80  # It minds only the nearest bullets.
SHOT_DREAD = 6

MOVES = {
    Pos(x, y): hold(Button.ACTION, *(key for key, way in ARROWS.items() if way in [(x, 0), (0, y)]))
    for x, y in product((0, -1, 1), repeat=2)
}


def bot(game: Shooter) -> Iterator[Input]:
    while True:
        keys = MOVES[_best_move(game)]
        for _ in range(1 if game.hail else THINK_TICKS):
            yield keys


def _best_move(game: Shooter) -> Pos:
    ship, goal = game.ship, _goal(game)
    stride = game.tuning.ship_speed * THINK_TICKS
    moves = sorted(
        MOVES,
        key=lambda way: (
            abs(ship.x + way.x * stride - goal.x) + abs(ship.y + way.y * stride - goal.y)
        ),
    )
    dangers = [
        body
        for body in (*game.shots, *game.foes)
        if abs(body.x - ship.x) < ALERT_RANGE + body.half_width
        and abs(body.y - ship.y) < ALERT_RANGE + body.half_height
    ]
    after_dash = [_later(body, DASH_TICKS) for body in dangers]
    after_rest = [_later(body, REST_TICKS, since=DASH_TICKS) for body in dangers]
    risks = _hail_risks(game) if game.hail else dict.fromkeys(MOVES, 0)
    for way in moves:
        dash, rest = _imagine(ship, way * game.tuning.ship_speed)
        hits = 2 * sum(map(dash.met, after_dash)) + sum(map(rest.met, after_rest))
        risks[way] += SHOT_DREAD * hits
        if not risks[way]:
            return way
    return min(moves, key=risks.__getitem__)


def _hail_risks(game: Shooter) -> dict[Pos, int]:
    """For each move, the risk of its safest dash. Arrays are indexed [way, dash, tick, bullet]."""
    ship, hail, tuning = game.ship, game.hail, game.tuning
    here, ticks = np.array([ship.x, ship.y]), np.arange(len(HAIL_DREAD) + 1)
    gaps = np.maximum(*abs(hail.places + hail.moves * DASH_TICKS - here).T)
    near = gaps.argsort(kind="stable")[:HAIL_WATCHED]
    bullets = hail.places[near] + hail.moves[near] * ticks[:, None, None]

    flown = np.minimum.outer(HAIL_DASHES, ticks) * tuning.ship_speed
    ships = here + np.array(list(MOVES))[:, None, None] * flown[..., None]
    offsets = bullets - ships.clip(REACH[0], REACH[1])[..., None, :]
    radius = tuning.core_radius + HAIL_CLEARANCE
    hit = crossed(offsets[:, :, 1:], np.diff(offsets, axis=2), radius).any(axis=3)
    return dict(zip(MOVES, (hit @ HAIL_DREAD).min(axis=1).tolist(), strict=True))


def _goal(game: Shooter) -> Pos:
    ship = game.ship
    for pickup in game.pickups:
        if pickup.y > HEIGHT // 2:
            return Pos(pickup.x, max(pickup.y, HOME.y - 6 * PIXEL))
    # Lead each foe by the time that a bolt takes to climb to it.
    leads = [
        foe.x + foe.dx * (ship.y - foe.y) // game.tuning.bolt_speed
        for foe in game.foes
        if foe.in_field and foe.y < ship.y - 6 * PIXEL
    ]
    return Pos(min(leads, key=lambda x: abs(x - ship.x), default=HOME.x), HOME.y)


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
