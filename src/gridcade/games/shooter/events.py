"""What can happen in the shooter, for its log of events."""

from enum import Enum, auto


class Happening(Enum):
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
