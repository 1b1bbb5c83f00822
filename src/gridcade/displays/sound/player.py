"""The speaker's process. It says when it is ready, then plays each line of JSON on its input.

It ends when its input does, so it cannot outlive the game however that ends.
"""

import os
import sys
import time
from functools import lru_cache

import msgspec

from gridcade.displays.sound.effects import voice_of
from gridcade.displays.sound.synth import RATE, synthesise
from gridcade.engine.sound import Sound, Tune

BUFFER = 512  # In samples: 12 ms.
CHANNELS = 16
MOST_AT_ONCE = 3  # Of one sound. A hail of bullets must not drown everything else.
FADE_MS = 40
CLIPS_KEPT = 128


def main() -> None:
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_NO_SIGNAL_HANDLERS="1")
    from pygame import mixer

    mixer.init(RATE, size=-16, channels=1, buffer=BUFFER, allowedchanges=0)
    mixer.set_num_channels(CHANNELS)

    @lru_cache(CLIPS_KEPT)
    def clip_of(sound: Sound | Tune) -> mixer.Sound:
        return mixer.Sound(synthesise(voice_of(sound)).data)

    for sound in Sound:
        clip_of(sound)
    print("ready", flush=True)
    for line in sys.stdin:
        clip = clip_of(msgspec.json.decode(line, type=Sound | Tune))
        if clip.get_num_channels() < MOST_AT_ONCE:
            clip.play()
    mixer.fadeout(FADE_MS)
    time.sleep(2 * FADE_MS / 1000)
    mixer.quit()


if __name__ == "__main__":
    main()
