"""Which way the player wants to go, for the games in which one moves freely."""

from gridcade.core.geometry import Pos
from gridcade.engine.input import ARROWS, Input


def steering(keys: Input) -> Pos:
    """The keys' `heading` or, with none, the way of a tap that was over within the tick."""
    taps = (ARROWS[button] for button in keys.pressed if button in ARROWS)
    return keys.heading if any(keys.heading) else next(taps, Pos(0, 0))
