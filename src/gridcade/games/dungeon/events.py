"""What can happen in the crawler, for its log of events."""

from enum import Enum, auto


class EventKind(Enum):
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
    # Only in arcade mode:
    THROW = auto()
    CLANG = auto()  # A shield, or the hero's ward, turns a blow.
    ARC = auto()  # Lightning leaps from one monster to another.
    BLAST = auto()
    FALL = auto()  # Into a pit.
    UNTOUCHED = auto()  # A room is cleared without a hit.
    BROWSE = auto()
    REFUSED = auto()  # A ware is too dear, or of no use.
    GAIN = auto()  # A relic or a ware.
