"""Dungeons drawn in ASCII, and ways to play them."""

from dataclasses import replace

import numpy as np

from gridcade.core.geometry import Pos, Rect
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import hold
from gridcade.games.dungeon.arcade.difficulties import ARCADE_DIFFICULTIES
from gridcade.games.dungeon.arcade.rules import ArcadeCrawl
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.tuning import Tuning
from gridcade.levels.level import Marker, Room
from gridcade.levels.pathfinding.zones import label_regions
from support.drawn import drawn_level, find

ARCADE_MARKERS = {"O": "pit", "^": "spikes", "X": "keg", "A": "altar", "W": "shop"}


def drawn_dungeon(drawing, patrol=()):
    """`,` is corridor, `L` a lock and `m` a monster in a corridor. Other floor makes up rooms, with
    `M` a monster, `K` the key and `$` treasure. The exit `E` is in a corridor and `B` in a room.
    For arcade mode, `O` is a pit, `^` spikes, `X` a keg, `A` an altar and `W` a shop."""
    regions = label_regions(np.array([[c not in "#,LmE" for c in row] for row in drawing.split()]))
    rooms = []
    for number in range(1, regions.max() + 1):
        ys, xs = (places.tolist() for places in np.nonzero(regions == number))
        rect = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        rooms.append(Room(rect, "hall"))
    patrol = tuple(Pos(*stop) for stop in patrol)
    markers = [
        *(Marker("monster", pos, patrol=patrol) for c in "Mm" for pos in find(drawing, c)),
        *(Marker("lock", pos, id=1) for pos in find(drawing, "L")),
        *(Marker("key", pos, id=1) for pos in find(drawing, "K")),
        *(Marker("treasure", pos) for pos in find(drawing, "$")),
        *(Marker(kind, pos) for c, kind in ARCADE_MARKERS.items() for pos in find(drawing, c)),
    ]
    return drawn_level(drawing.replace("B", "E"), rooms=tuple(rooms), markers=tuple(markers))


def crawl(drawing, *, hunter="skeleton", waves=(), patrol=(), **changes):
    tuning = Tuning(**changes)
    plan = replace(tuning.floors[0], hunters=(hunter,), waves=waves)
    level = drawn_dungeon(drawing, patrol)
    return Crawl(Setup(seed=0, tuning=replace(tuning, floors=(plan,)), level=level))


def arcade_crawl(drawing, species="slime", *, relics=()):
    """An arcade game in which every `M` is of one species."""
    tuning = ARCADE_DIFFICULTIES["normal"]
    arcade = replace(tuning.arcade, haunts=(replace(tuning.arcade.haunts[0], cast=(species,)),))
    tuning = replace(tuning, arcade=arcade, floors=(replace(tuning.floors[0], waves=()),))
    game = ArcadeCrawl(Setup(seed=0, tuning=tuning, level=drawn_dungeon(drawing)))
    game.floor.landmarks.pop(game.floor.start, None)
    for relic in relics:
        game.hero.gain(relic)
    return game


def keep(game, ticks, *buttons):
    """Hold these buttons, or none, for so many ticks."""
    for _ in range(ticks):
        game.step(hold(*buttons))


def until(game, condition, *buttons, player=None, ticks=3000):
    """Hold buttons, or let a bot play, until something is so. Returns the ticks that it took."""
    for tick in range(ticks):
        if condition():
            return tick
        assert game.status is Status.PLAYING, f"the game was {game.status} first"
        game.step(next(player) if player else hold(*buttons))
    raise AssertionError("it never happened")
