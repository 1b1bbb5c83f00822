"""Letting a bot play, and a bot that should lose. The benchmarks use them too."""

from gridcade.engine.run import Run
from gridcade.games.dungeon.bot.walking import follow, route_to


def simulate(spec, setup, ticks):
    """A new run, played by the bot."""
    run = Run(spec, setup)
    run.play_by_bot(ticks)
    return run


def only_walk(game):
    """The crawler bot's foil, who makes for the exit or else for a key, and never fights."""
    while True:
        floor = game.floor
        keys = [tile for tile, pile in floor.loot.items() if pile[0].kind == "key"]
        yield from follow(game, route_to(game, list(floor.level.exits)) or route_to(game, keys))
