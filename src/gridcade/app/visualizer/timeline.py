"""What happens on one level, in acts. Every act is a list of changes to its board's places.

What a place's kind means is up to each timeline.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from gridcade.app.visualizer.board import Board, Looks
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos
from gridcade.levels.kernel import Numbers

MAX_SIDE = 201


class Meaning(NamedTuple):
    """An entry of the legend."""

    kinds: tuple[int, ...]
    label: str


@dataclass(frozen=True, eq=False)
class Act:
    """It moves in beats of equal length. A beat is one change, unless `beats` groups them."""

    caption: str
    before: Numbers
    places: Numbers
    kinds: Numbers
    longest_seconds: float
    _: KW_ONLY
    legend: Sequence[Meaning] = ()
    tally: Callable[[int], Sequence[str]] = lambda beat: ()  # The figures after so many beats.
    shows_ends: bool = False
    beats: Sequence[int] = ()  # How many changes have been made by the end of each.
    slowest: float = 16  # Beats a second. A short act is over sooner, not slower than this.

    @property
    def length(self) -> int:
        """In beats. An act that only shows a result has none."""
        return len(self.beats) or len(self.places)

    @property
    def seconds(self) -> float:
        return min(self.longest_seconds, self.length / self.slowest or self.longest_seconds)

    def changes_by(self, beat: float) -> int:
        whole, part = divmod(max(0, beat), 1)
        done, coming = (self._changes_in(int(whole) + more) for more in (0, 1))
        return done + int((coming - done) * part)

    def after(self, changes: int) -> Numbers:
        kinds = self.before.astype(np.intp)
        kinds[self.places[:changes]] = self.kinds[:changes]
        return kinds

    def result(self, caption: str, seconds: float) -> "Act":
        """An act that only shows how this one ended."""
        return Act(
            caption,
            self.after(len(self.places)),
            self.places[:0],
            self.kinds[:0],
            seconds,
            legend=self.legend,
            tally=lambda beat: self.tally(self.length),
            shows_ends=self.shows_ends,
        )

    def _changes_in(self, beats: int) -> int:
        beats = min(beats, self.length)
        return self.beats[beats - 1] if self.beats and beats else beats


class Timeline(ABC):
    looks: ClassVar[Looks]  # Of two kinds that share a terminal's cell, the later shows its glyph.
    wall: ClassVar[int]  # The kind that shows as half a cell where there are only glyphs.

    def __init__(self, title: str, board: Board, acts: Sequence[Act]) -> None:
        self.title, self.board, self.acts = title, board, acts

    @abstractmethod
    def picture(self, act: Act, beat: float) -> Numbers:
        """The number of every place at that moment."""

    @abstractmethod
    def focus(self, act: Act, beat: float) -> Pos | None:
        """A pixel to keep in view, when the board is too large to be seen whole."""


class Moment(NamedTuple):
    timeline: Timeline
    act: Act
    beat: float


def check_watchable(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise GridcadeError(
            f"a level to watch being made has at most {MAX_SIDE} tiles a side, not {width}x{height}"
        )
