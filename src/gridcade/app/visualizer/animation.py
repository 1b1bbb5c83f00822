"""An animation: one timeline, or two side by side, and how far into them we are."""

from math import ceil, floor

from gridcade.app.visualizer.timeline import Act, Moment, Timeline


class Animation:
    """Two timelines have as many acts as each other, and keep the same pace in beats."""

    def __init__(self, *timelines: Timeline) -> None:
        self.timelines = timelines
        together = zip(*(timeline.acts for timeline in timelines), strict=True)
        self.acts: list[Act] = [max(acts, key=lambda act: act.length) for acts in together]
        self.rewind()

    @property
    def act(self) -> Act:
        """Of two, the longer."""
        return self.acts[self.number]

    @property
    def is_over(self) -> bool:
        return self.act is self.acts[-1] and self.beat >= self._end

    def moments(self) -> list[Moment]:
        """Where each timeline is. One that has finished its act waits at the start of the next."""
        return [
            Moment(timeline, timeline.acts[self.number + 1], 0)
            if self.beat > timeline.acts[self.number].length > 0
            else Moment(timeline, timeline.acts[self.number], self.beat)
            for timeline in self.timelines
        ]

    def rewind(self) -> None:
        self.number, self.beat = 0, 0.0

    def play(self, seconds: float) -> None:
        self.beat += self._end * seconds / self.act.seconds
        if self.beat >= self._end:
            self.skip()

    def step(self) -> None:
        """Go on to the end of this beat, or from the last one to the next act."""
        if self.beat < self.act.length:
            self.beat = floor(self.beat) + 1
        else:
            self.skip()

    def step_back(self) -> None:
        if self.beat and self.act.length:
            self.beat = ceil(self.beat) - 1
        elif self.number:
            self.number -= 1
            self.beat = self.act.length

    def skip(self) -> None:
        """Go on to the next act."""
        if self.act is self.acts[-1]:
            self.beat = self._end
        else:
            self.number, self.beat = self.number + 1, 0.0

    @property
    def _end(self) -> int:
        return self.act.length or 1  # A result has no beats, but it takes time.
