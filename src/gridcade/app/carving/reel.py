"""Anything that can be watched happening on a grid: its acts, and how far into them we are.

Every act is a list of changes to tiles. What a tile's kind means is up to each reel.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

import numpy as np

from gridcade.core.geometry import Pos
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level

MAX_SIDE = 201

Looks = tuple[tuple[int, str], ...]  # Each kind's colour, and its glyph for a terminal with none.
Scale = tuple[int, int]  # The pixels across an odd tile, which is a cell, and across an even one.


@dataclass(frozen=True, eq=False)
class Act:
    """It moves in beats of equal length. A beat is one change, unless `beats` groups them."""

    caption: str
    before: Numbers
    places: Numbers
    kinds: Numbers
    longest_seconds: float
    _: KW_ONLY
    shows_ends: bool = False
    beats: Sequence[int] = ()  # How many changes have been made by the end of each.
    slowest: float = 16  # Beats a second. A short act is over sooner, not slower than this.

    @property
    def length(self) -> int:
        """In beats."""
        return len(self.beats) or len(self.places)

    @property
    def seconds(self) -> float:
        return min(self.longest_seconds, self.length / self.slowest or self.longest_seconds)

    def changes_by(self, beat: float) -> int:
        if not self.beats:
            return int(beat)
        return int(np.interp(beat, range(self.length + 1), [0, *self.beats]))

    def tiles_after(self, changes: int) -> Numbers:
        tiles = self.before.copy()
        tiles[self.places[:changes]] = self.kinds[:changes]
        return tiles


class Reel(ABC):
    looks: ClassVar[Looks]  # Of two kinds that share a terminal's cell, the later shows its glyph.
    wall: ClassVar[int]  # The kind that shows as half a cell where there are only glyphs.
    scales: ClassVar[tuple[Scale, ...]]  # From the largest picture to the smallest.

    def __init__(self, title: str, level: Level, acts: list[Act]) -> None:
        self.title, self.level, self.acts = title, level, acts
        self.rewind()

    @abstractmethod
    def picture(self) -> Numbers:
        """The kind of every tile of the level at this moment, indexed [y, x]."""

    @property
    def focus(self) -> Pos | None:
        """A tile to keep in view, when the level is too large to be seen whole."""
        return None

    @property
    def act(self) -> Act:
        return self.acts[self.number]

    @property
    def beat(self) -> float:
        """How far into this act we are."""
        return self._share * self.act.length

    @property
    def changes(self) -> int:
        """How many of this act's changes have been made."""
        return self.act.changes_by(self.beat)

    @property
    def is_over(self) -> bool:
        return self._share >= 1

    def rewind(self) -> None:
        self.number, self._share = 0, 0.0

    def play(self, seconds: float) -> None:
        self._share += seconds / self.act.seconds
        if self._share >= 1:
            self.skip()

    def step(self) -> None:
        """Go on to the end of this beat."""
        if self.beat < self.act.length:
            # A hair past it, so that rounding cannot leave us short.
            self._share = (int(self.beat) + 1 + 1e-6) / self.act.length
            if self._share >= 1:
                self.skip()

    def skip(self) -> None:
        """Go on to the next act."""
        if self.act is self.acts[-1]:
            self._share = 1.0
        else:
            self.number, self._share = self.number + 1, 0.0
