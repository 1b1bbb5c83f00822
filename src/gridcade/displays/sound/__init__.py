"""Sound: what each one is made of, and a speaker to play it."""

from typing import Protocol

from gridcade.engine.sound import Sound, Tune


class Speaker(Protocol):
    """What the app needs of one. Neither method ever waits."""

    def switch_on(self) -> None:
        """Get ready to play. Until it is asked to, it costs nothing."""

    def play(self, sound: Sound | Tune) -> None: ...
