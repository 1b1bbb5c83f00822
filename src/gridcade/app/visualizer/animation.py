"""An animation: one timeline, or two side by side, and how far into them we are."""

from math import ceil, floor

from gridcade.app.visualizer.timeline import Clip, Moment, Timeline


class Animation:
    """Two timelines have as many clips as each other, and keep the same pace in steps."""

    def __init__(self, *timelines: Timeline) -> None:
        self.timelines = timelines
        together = zip(*(timeline.clips for timeline in timelines), strict=True)
        self.clips: list[Clip] = [max(clips, key=lambda clip: clip.length) for clips in together]
        self.rewind()

    @property
    def clip(self) -> Clip:
        """Of two, the longer."""
        return self.clips[self.number]

    @property
    def is_over(self) -> bool:
        return self.clip is self.clips[-1] and self.step >= self._end

    def moments(self) -> list[Moment]:
        """Where each timeline is. One that has finished its clip waits at the start of the next."""
        return [
            Moment(timeline, timeline.clips[self.number + 1], 0)
            if self.step > timeline.clips[self.number].length > 0
            else Moment(timeline, timeline.clips[self.number], self.step)
            for timeline in self.timelines
        ]

    def rewind(self) -> None:
        self.number, self.step = 0, 0.0

    def play(self, seconds: float) -> None:
        self.step += self._end * seconds / self.clip.seconds
        if self.step >= self._end:
            self.skip()

    def step_forward(self) -> None:
        """Go on to the end of this step, or from the last one to the next clip."""
        if self.step < self.clip.length:
            self.step = floor(self.step) + 1
        else:
            self.skip()

    def step_back(self) -> None:
        if self.step and self.clip.length:
            self.step = ceil(self.step) - 1
        elif self.number:
            self.number -= 1
            self.step = self.clip.length

    def skip(self) -> None:
        """Go on to the next clip."""
        if self.clip is self.clips[-1]:
            self.step = self._end
        else:
            self.number, self.step = self.number + 1, 0.0

    @property
    def _end(self) -> int:
        return self.clip.length or 1  # A result has no steps, but it takes time.
