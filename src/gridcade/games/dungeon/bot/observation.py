"""What a bot sees of a fight in one tick: whom it may hit, and where danger is about to be.

It holds only what the screen shows, as plain numbers, so that a slow bot can keep a queue of them.
"""

from typing import NamedTuple

from gridcade.core.geometry import Pos
from gridcade.games.dungeon.arcade.fight import ArcadeFight
from gridcade.games.dungeon.arcade.floor import SPIKES_CYCLE, SPIKES_RISE, SPIKES_SHOW
from gridcade.games.dungeon.fight import BOLT_RADIUS, HERO_RADIUS, Fight
from gridcade.games.dungeon.monsters import Monster, MonsterState
from gridcade.games.dungeon.motion import STILL, middle_of
from gridcade.games.dungeon.tuning import TILE

LASTING = 1_000


class Danger(NamedTuple):
    """A circle that sets off from `pos` at the tick `start`, and is harmless after `stop`."""

    pos: Pos
    velocity: Pos
    radius: int  # The hero's own is included.
    start: int
    stop: int


class Target(NamedTuple):
    pos: Pos
    radius: int
    vulnerable: bool


class Observation(NamedTuple):
    targets: list[Target]
    dangers: list[Danger]


def observe(fight: Fight, foes: list[Monster]) -> Observation:
    now = fight.log.tick
    dangers = [Danger(*bolt, BOLT_RADIUS + HERO_RADIUS, now, now + LASTING) for bolt in fight.bolts]
    for monster in fight.monsters:
        dangers += _dangers_of(monster, now)
    if isinstance(fight, ArcadeFight):
        dangers += _hazards(fight, now)
    targets = [Target(foe.pos, foe.stats.radius, foe.tangible and not foe.guarded) for foe in foes]
    return Observation(targets, dangers)


def _dangers_of(monster: Monster, now: int) -> list[Danger]:
    pos, radius = monster.pos, monster.stats.radius + HERO_RADIUS
    if monster.state is MonsterState.WARNING:
        due = now + monster.stats.warning - monster.since_state
        bolt = BOLT_RADIUS + HERO_RADIUS
        return [
            Danger(pos, STILL, radius, now, now + LASTING),
            Danger(pos, monster.aim, radius, due, due + monster.lunge()),
            *(Danger(pos, velocity, bolt, due, due + LASTING) for velocity in monster.volley()),
        ]
    if monster.awake and not monster.tangible:
        return []
    if monster.knock != STILL:  # It is knocked back only for a moment.
        return [Danger(pos, STILL, radius, now, now + LASTING)]
    return [Danger(pos, pos - monster.before, radius, now, now + LASTING)]


def _hazards(fight: ArcadeFight, now: int) -> list[Danger]:
    dangers = [
        Danger(blast.pos, STILL, blast.radius + HERO_RADIUS // 2, due - 4, due + 2)
        for blast in fight.floor.blasts
        if fight.threatens(blast) and (due := now + blast.fuse)
    ]
    if fight.arena and fight.spike_clock >= SPIKES_SHOW:
        began, here = now - fight.spike_clock, fight.hero.tile
        dangers += [
            Danger(middle_of(tile), STILL, TILE * 2 // 3, began + SPIKES_RISE, began + SPIKES_CYCLE)
            for tile in fight.floor.spikes
            if tile.steps_to(here) <= 3
        ]
    return dangers
