"""What holds whatever the player does, in generated dungeons and in levels of pure noise."""

from dataclasses import replace

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcade.core.geometry import Pos, Rect
from gridcade.core.rng import Rng
from gridcade.engine.canvas import Canvas
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import ARROWS, Button, press
from gridcade.games.dungeon import SPEC
from gridcade.games.dungeon.bot import perfect as bot
from gridcade.games.dungeon.motion import tiles_under
from gridcade.games.dungeon.playable import why_unplayable
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.tuning import HeroTuning, Tuning
from gridcade.levels.dungeons import LAYOUTS, generate_dungeon
from gridcade.levels.level import Level, Marker, Room
from gridcade.levels.pathfinding import distance_map

seeds = st.integers(0, 2**32)


def noise(rng):
    """Rooms that overlap or stick out, walls in rooms, no border, patrols through anything."""
    while True:
        walls = np.array([[rng.chance(1, 4) for _ in range(12)] for _ in range(9)])
        floor = [Pos(x, y) for y, x in np.argwhere(~walls).tolist()]
        rects = [Rect(rng.below(10), rng.below(7), *(rng.between(1, 9),) * 2) for _ in range(3)]
        markers = [
            Marker(
                rng.choice(["monster", "monster", "monster", "lock", "key", "treasure"]),
                rng.choice(floor),
                patrol=tuple(rng.choice(floor) for _ in range(rng.below(3))),
            )
            for _ in range(9)
        ]
        level = Level(
            walls,
            start=rng.choice(floor),
            exits=(rng.choice(floor),),
            rooms=tuple(Room(rect, "hall") for rect in rects),
            markers=tuple(markers),
        )
        if not why_unplayable(level):
            return level


def check(game):
    for body in game.hero, *game.fight.monsters:
        for tile in tiles_under(body.box):
            assert game.floor.level.is_floor(tile)
            assert not game.floor.blocked[tile.y, tile.x]
    if (seal := game.sealed) and game.log.tick % 5 == seal.since % 5:
        steps = distance_map(Level(game.floor.blocked), game.hero.tile)
        assert all(steps[foe.tile.y, foe.tile.x] >= 0 for foe in seal.foes)
        assert (steps >= 0).sum() == (steps[seal.room.rect.slices] >= 0).sum()


def flail(level, rng, speed):
    """Random buttons, with spells of the bot in between so that rooms are reached."""
    hero = HeroTuning(hearts=12, speed=speed, roll_speed=3 * speed, knock=4 * speed)
    game = Crawl(Setup(seed=rng.bits(), tuning=replace(Tuning(), hero=hero), level=level))
    for _ in range(25):
        buttons = [b for b in (*ARROWS, Button.ACTION, Button.SPECIAL) if rng.chance(1, 3)]
        player = bot(game) if rng.chance(1, 3) else None
        for _ in range(rng.between(1, 24)):
            if game.status is Status.PLAYING:
                game.step(next(player) if player else press(*buttons))
                check(game)
    return game


@settings(max_examples=9)
@given(seeds, st.sampled_from(list(LAYOUTS)), st.sampled_from([12, 50, 200]))
def test_in_a_dungeon_nobody_overlaps_a_wall_and_a_seal_holds_hero_and_foes(seed, layout, speed):
    flail(generate_dungeon(31, 21, layout=layout, rooms=4, locks=1, seed=seed), Rng(seed), speed)


@settings(max_examples=15)
@given(seeds, st.sampled_from([12, 50, 200]))
def test_the_same_holds_in_noise_which_can_also_be_drawn(seed, speed):
    game = flail(noise(Rng(seed)), Rng(seed), speed)
    for game.showing_map in False, True:
        SPEC.draw(game, Canvas())
