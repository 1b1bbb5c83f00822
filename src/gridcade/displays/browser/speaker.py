"""Sound in a page: our own synthesiser makes the samples, and the browser plays them."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from gridcade.displays.sound.effects import voice_of
from gridcade.displays.sound.music import FILE_GAIN, loop_of
from gridcade.displays.sound.synth import RATE, synthesise
from gridcade.engine.music import Music, MusicFile, Track
from gridcade.engine.sound import Sound, Tune


class Mixer(Protocol):
    """What `mixer.js` offers."""

    def load(self, samples: NDArray[np.int16], rate: int) -> int:
        """Keep a clip, and give its number."""

    def decode(self, file: bytes, gain: float) -> int:
        """The same for an OGG or WAV file."""

    def play(self, clip: int) -> None: ...

    def loop(self, clip: int | None) -> None: ...


class BrowserSpeaker:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._clips: dict[Sound | Tune | Track, int] = {}
        self._unmade = list(Sound)
        self._frames = 0  # With the sound on. The first is shown before any sound is made.
        self._track: Track | None = None

    def switch_on(self) -> None:
        """Make one more sound. All at once would hold up the frame."""
        self._frames += 1
        if self._frames == 2:
            self.loop(self._track)
        elif self._frames > 2 and self._unmade:
            self._clip(self._unmade.pop())

    def play(self, sound: Sound | Tune) -> None:
        self._mixer.play(self._clip(sound))

    def loop(self, track: Track | None) -> None:
        self._track = track
        self._mixer.loop(self._clip(track) if track and self._frames > 1 else None)

    def _clip(self, sound: Sound | Tune | Track) -> int:
        if sound not in self._clips:
            if isinstance(sound, MusicFile):
                self._clips[sound] = self._mixer.decode(sound.data, sound.volume * FILE_GAIN)
            elif isinstance(sound, Music):
                self._clips[sound] = self._mixer.load(loop_of(sound), RATE)
            else:
                self._clips[sound] = self._mixer.load(synthesise(voice_of(sound)), RATE)
        return self._clips[sound]
