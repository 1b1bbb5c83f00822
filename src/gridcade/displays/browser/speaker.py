"""Sound in a page: our own synthesiser makes the samples, and the browser plays them."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from gridcade.displays.sound.effects import voice_of
from gridcade.displays.sound.synth import RATE, synthesise
from gridcade.engine.sound import Sound, Tune


class Mixer(Protocol):
    """What `mixer.js` offers."""

    def load(self, samples: NDArray[np.int16], rate: int) -> int:
        """Keep a clip, and give its number."""

    def play(self, clip: int) -> None: ...


class BrowserSpeaker:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._clips: dict[Sound | Tune, int] = {}
        self._unmade = list(Sound)

    def switch_on(self) -> None:
        """Make one more sound. All at once would hold up the first frame."""
        if self._unmade:
            self._clip(self._unmade.pop())

    def play(self, sound: Sound | Tune) -> None:
        self._mixer.play(self._clip(sound))

    def _clip(self, sound: Sound | Tune) -> int:
        if sound not in self._clips:
            self._clips[sound] = self._mixer.load(synthesise(voice_of(sound)), RATE)
        return self._clips[sound]
