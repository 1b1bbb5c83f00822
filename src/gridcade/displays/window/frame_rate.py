"""How often the window is drawn: 60 times a second, or less where that would be too slow.

Ticks keep their rate whatever happens here. Only frames between two ticks are left out.
"""

FRAME_SECONDS, SLOWEST_FRAME_SECONDS = 1 / 60, 1 / 30
CORE_SHARE = 0.4
SMOOTHING = 30  # About this many frames count, so that one dear frame changes little.


class FrameRate:
    def __init__(self, cpu_seconds: float) -> None:
        self._cpu_seconds, self._cost = cpu_seconds, 0.0

    def after_frame(self, cpu_seconds: float) -> float:
        """The seconds from this frame to the next, given the CPU time that has been used so far."""
        cost = min(cpu_seconds - self._cpu_seconds, SLOWEST_FRAME_SECONDS)
        self._cpu_seconds = cpu_seconds
        self._cost += (cost - self._cost) / SMOOTHING
        return min(max(self._cost / CORE_SHARE, FRAME_SECONDS), SLOWEST_FRAME_SECONDS)
