import sys
from contextlib import closing

import numpy as np
import pytest
from support.programs import unix_only, wait_until

from gridcade.displays.sound import speaker as speaker_module
from gridcade.displays.sound.effects import VOICES, voice_of
from gridcade.displays.sound.speaker import ProcessSpeaker
from gridcade.displays.sound.synth import RATE, Tone, Waveform, hertz, synthesise
from gridcade.engine.sound import Sound, Tune

FULL_SCALE = 2**15


def switched_on():
    speaker = ProcessSpeaker()
    speaker.switch_on()
    return speaker


def test_every_sound_has_a_voice_of_its_own():
    assert len({synthesise(VOICES[sound]).tobytes() for sound in Sound}) == len(Sound)


@pytest.mark.parametrize("sound", Sound)
def test_a_voice_is_audible_leaves_room_for_others_and_does_not_click(sound):
    samples = synthesise(VOICES[sound]) / FULL_SCALE
    assert 0.04 < abs(samples).max() < 1 / 3
    assert abs(samples[[0, 1, -2, -1]]).max() < 0.003
    assert abs(np.diff(samples)).max() < 0.1


@pytest.mark.parametrize("wave", [Waveform.SQUARE, Waveform.PULSE, Waveform.TRIANGLE])
def test_a_tone_is_in_tune(wave):
    one_second = synthesise([[Tone(wave, hertz("C#5"), 1000)]])
    assert len(one_second) == RATE
    assert abs(np.fft.rfft(one_second)).argmax() == 554


def test_its_process_gets_ready_and_ends_with_the_game():
    with closing(switched_on()) as speaker:
        wait_until(lambda: speaker.ready)
    wait_until(lambda: not speaker.ready, lambda: "its process did not end")


@unix_only  # On Windows, SDL lets nobody read the tape while it records.
def test_a_sound_reaches_the_audio_device_whole(tmp_path, monkeypatch):
    tape = tmp_path / "tape.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))
    with closing(switched_on()) as speaker:
        wait_until(lambda: speaker.ready)
        speaker.play(Sound.JUMP)
        wait_until(lambda: synthesise(VOICES[Sound.JUMP]).tobytes() in tape.read_bytes())
        own = Tune("C5 - E5>G5", wave="pulse")
        speaker.play(own)
        wait_until(lambda: synthesise(voice_of(own)).tobytes() in tape.read_bytes())


def test_with_no_audio_device_it_is_silent_and_prints_nothing(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "no-such-card")
    with closing(switched_on()) as speaker:
        speaker._feeder.join(30)
        speaker.play(Sound.JUMP)
        assert not speaker.ready and not speaker._feeder.is_alive()
    assert capfd.readouterr() == ("", "")


def test_a_stuck_audio_driver_does_not_hold_up_the_game(monkeypatch):
    deaf = "import time; print('ready', flush=True); time.sleep(3)"
    monkeypatch.setattr(speaker_module, "PLAYER", [sys.executable, "-c", deaf])
    with closing(switched_on()) as speaker:
        wait_until(lambda: speaker.ready)
        for _ in range(20_000):  # More than a pipe holds.
            speaker.play(Sound.EXPLODE)
    assert speaker.ready, "it should have got here while the player was still stuck"
