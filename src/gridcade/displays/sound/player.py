"""The speaker's process. It says when it is ready, then plays each sound named on its input.

It ends when its input does, so it cannot outlive the game however that ends.
"""

import os
import sys
import time

from gridcade.displays.sound.synth import RATE, synthesise
from gridcade.displays.sound.voices import VOICES

BUFFER = 512  # In samples: 12 ms.
CHANNELS = 16
MOST_AT_ONCE = 3  # Of one sound. A hail of bullets must not drown everything else.
FADE_MS = 40


def main() -> None:
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_NO_SIGNAL_HANDLERS="1")
    from pygame import mixer

    mixer.init(RATE, size=-16, channels=1, buffer=BUFFER, allowedchanges=0)
    mixer.set_num_channels(CHANNELS)
    clips = {sound.value: mixer.Sound(synthesise(voice).data) for sound, voice in VOICES.items()}
    print("ready", flush=True)
    for line in sys.stdin:
        clip = clips[line.strip()]
        if clip.get_num_channels() < MOST_AT_ONCE:
            clip.play()
    mixer.fadeout(FADE_MS)
    time.sleep(2 * FADE_MS / 1000)
    mixer.quit()


if __name__ == "__main__":
    main()
