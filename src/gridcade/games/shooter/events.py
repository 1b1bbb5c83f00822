"""What can happen in the shooter, for its log of events."""

from enum import Enum, auto


class EventKind(Enum):
    FIRED = auto()
    WARPED = auto()  # An enemy's path began or ended in plain sight.
    CANCELLED = auto()
    STRUCK = auto()
    KILLED = auto()
    HURT = auto()
    CAUGHT = auto()
    WARNED = auto()
    ENRAGED = auto()
    CLEARED = auto()
    WRECKED = auto()

    # In arcade mode. The subject of a bonus is its points, and that of CHAINED the multiplier.
    GRAZED = auto()
    CHAINED = auto()
    BOMBED = auto()
    BOMB_EARNED = auto()
    FORMATION_BONUS = auto()
    PHASE_BONUS = auto()
