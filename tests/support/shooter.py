"""Small shooter games, set up by hand."""

from gridcade.engine.game import Setup
from gridcade.engine.input import hold
from gridcade.games.shooter import SPEC
from gridcade.games.shooter.space import PIXEL
from gridcade.games.shooter.stage import Stage
from gridcade.games.shooter.tuning import Tuning
from gridcade.patterns.text import parse_pattern


def pattern(start, *rows):
    return parse_pattern("\n".join([str(len(rows)), start, *rows]), "test")


def bulletml(top):
    """A script whose top action is on its second line."""
    return f'<bulletml>\n<action label="top">{top}</action>\n</bulletml>'


def waiting_at(x, y):
    return pattern(f"{x} {y}", "down 1 600000 0")


def shooter(*waves, boss=None, patterns, scripts=None, seed=1, **tuning):
    """A game of one stage. The ship starts in column 30."""
    stages = (Stage(waves=waves, boss=boss),)
    tuning = Tuning(stages=stages, **tuning)
    return SPEC.start(Setup(seed=seed, tuning=tuning, patterns=patterns, scripts=scripts or {}))


def play(game, ticks, *buttons):
    for _ in range(ticks):
        game.step(hold(*buttons))


def play_until(game, condition, *buttons):
    for _ in range(3000):
        if condition():
            return
        game.step(hold(*buttons))
    raise AssertionError("it never happened")


def cell_of(body):
    """Where a body's middle is, in a pattern's units."""
    return body.x / PIXEL - 0.5, body.y / (2 * PIXEL) - 0.5
