"""The sounds that a game can ask for: one of ours, or a tune of its own."""

import re
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum, auto

WAVES = ("square", "pulse", "triangle", "noise")
REST, SLIDE = "-", ">"
SHORTEST_NOTE_MS, LONGEST_TUNE_MS = 10, 10_000
_NOTE = "[A-Ga-g][#b]?[0-8]"


class Sound(StrEnum):
    BLIP = auto()  # A menu moves.
    STEP = auto()
    BUMP = auto()
    JUMP = auto()
    CHIME = auto()
    PICKUP = auto()
    SWING = auto()
    SHOOT = auto()
    HIT = auto()
    HURT = auto()
    EXPLODE = auto()
    SLAM = auto()  # Doors shut.
    UNLOCK = auto()
    CLEAR = auto()  # A room or a stage is cleared.
    ALARM = auto()  # A boss arrives.
    WIN = auto()
    LOSE = auto()


@dataclass(frozen=True)
class Tune:
    """A sound of your own: notes such as `C5 F#5 Bb5`, one after another, each `ms` long.

    `-` is a rest, and `C4>C6` slides from one note to the other.
    """

    notes: str
    _: KW_ONLY
    ms: int = 80
    wave: str = "square"
    volume: float = 0.5

    def __post_init__(self) -> None:
        if not isinstance(self.notes, str) or not (notes := self.notes.split()):
            raise ValueError(f'a tune is a text of notes, such as "C5 E5 G5", not {self.notes!r}')
        for note in notes:
            if not re.fullmatch(f"{REST}|{_NOTE}({SLIDE}{_NOTE})?", note):
                raise ValueError(
                    f"{note!r} is no note; write a letter and an octave from 0 to 8, with spaces "
                    f"between notes: C5 F#5 Bb5, {REST} for a rest, or C4{SLIDE}C6 for a slide"
                )
        if not isinstance(self.ms, int) or self.ms < SHORTEST_NOTE_MS:
            raise ValueError(f"`ms` is a whole number from {SHORTEST_NOTE_MS} up, not {self.ms!r}")
        if (length := len(notes) * self.ms) > LONGEST_TUNE_MS:
            raise ValueError(f"a tune lasts at most {LONGEST_TUNE_MS:,} ms, not {length:,}")
        if self.wave not in WAVES:
            raise ValueError(f"`wave` is one of {WAVES}, not {self.wave!r}")
        if not 0 <= self.volume <= 1:
            raise ValueError(f"`volume` is from 0 to 1, not {self.volume!r}")
        object.__setattr__(self, "volume", float(self.volume))  # NumPy's have no JSON.
