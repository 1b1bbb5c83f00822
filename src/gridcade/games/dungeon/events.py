"""What can happen in the crawler, for its log of events."""

from enum import Enum, auto


class Happening(Enum):
    SWING = auto()
    ROLL = auto()
    HIT = auto()
    KILL = auto()
    HURT = auto()
    SHOT = auto()
    SPARK = auto()  # A bolt ends on a wall or on the sword.
    SEAL = auto()
    BOSS = auto()
    CLEAR = auto()
    LOOT = auto()
    LOCKED = auto()
    UNLOCK = auto()
    DESCEND = auto()
