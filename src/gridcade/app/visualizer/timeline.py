"""What happens on one level, in clips. Every clip is a list of changes to its board's places.

What a place's kind means is up to each timeline.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from gridcade.app.visualizer.board import Board, Palette
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos
from gridcade.levels.kernel import Numbers

MAX_SIDE = 201


class LegendEntry(NamedTuple):
    kinds: tuple[int, ...]
    label: str


@dataclass(frozen=True, eq=False)
class Clip:
    """It moves in steps of equal length. A step is one change, unless `steps` groups them."""

    caption: str
    before: Numbers
    places: Numbers
    kinds: Numbers
    longest_seconds: float
    _: KW_ONLY
    legend: Sequence[LegendEntry] = ()
    stats: Callable[[int], Sequence[str]] = lambda step: ()  # The figures after so many steps.
    shows_ends: bool = False
    steps: Sequence[int] = ()  # How many changes have been made by the end of each.
    slowest: float = 16  # Steps a second. A short clip is over sooner, not slower than this.

    @property
    def length(self) -> int:
        """In steps. A clip that only shows a result has none."""
        return len(self.steps) or len(self.places)

    @property
    def seconds(self) -> float:
        return min(self.longest_seconds, self.length / self.slowest or self.longest_seconds)

    def changes_by(self, step: float) -> int:
        whole, part = divmod(max(0, step), 1)
        done, coming = (self._changes_in(int(whole) + more) for more in (0, 1))
        return done + int((coming - done) * part)

    def after(self, changes: int) -> Numbers:
        kinds = self.before.astype(np.intp)
        kinds[self.places[:changes]] = self.kinds[:changes]
        return kinds

    def result(self, caption: str, seconds: float) -> "Clip":
        """A clip that only shows how this one ended."""
        return Clip(
            caption,
            self.after(len(self.places)),
            self.places[:0],
            self.kinds[:0],
            seconds,
            legend=self.legend,
            stats=lambda step: self.stats(self.length),
            shows_ends=self.shows_ends,
        )

    def _changes_in(self, steps: int) -> int:
        steps = min(steps, self.length)
        return self.steps[steps - 1] if self.steps and steps else steps


class Timeline(ABC):
    palette: ClassVar[Palette]  # Of two kinds in one terminal cell, the later shows its glyph.
    wall: ClassVar[int]  # The kind that shows as half a cell where there are only glyphs.

    def __init__(self, title: str, board: Board, clips: Sequence[Clip]) -> None:
        self.title, self.board, self.clips = title, board, clips

    @abstractmethod
    def picture(self, clip: Clip, step: float) -> Numbers:
        """The number of every place at that moment."""

    @abstractmethod
    def focus(self, clip: Clip, step: float) -> Pos | None:
        """A pixel to keep in view, when the board is too large to be seen whole."""


class Moment(NamedTuple):
    timeline: Timeline
    clip: Clip
    step: float


def check_watchable(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise GridcadeError(
            f"a level to watch being made has at most {MAX_SIDE} tiles a side, not {width}x{height}"
        )
