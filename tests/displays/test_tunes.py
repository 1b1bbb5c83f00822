import numpy as np
import pytest

from gridcade.displays.sound.effects import voice_of
from gridcade.displays.sound.synth import RATE, synthesise
from gridcade.engine.sound import WAVES
from gridcade.kit import Tune


def pitch(samples):
    return np.fft.rfftfreq(len(samples), 1 / RATE)[abs(np.fft.rfft(samples)).argmax()]


def test_a_tune_plays_its_notes_and_rests():
    first, rest, flat = np.split(synthesise(voice_of(Tune("A4 - bb5", ms=500))), 3)
    assert pitch(first) == pytest.approx(440, abs=2)
    assert not rest.any()
    assert pitch(flat) == pytest.approx(932, abs=2)


def test_a_slide_goes_from_one_note_to_the_other():
    start, *_, end = np.split(synthesise(voice_of(Tune("A4>A5", ms=2000))), 20)
    assert (pitch(start), pitch(end)) == pytest.approx((440, 880), rel=0.04)


@pytest.mark.parametrize("wave", WAVES)
@pytest.mark.parametrize("note", ["Cb0", "B#8"])
def test_the_furthest_and_shortest_notes_sound(wave, note):
    assert synthesise(voice_of(Tune(note, ms=10, wave=wave))).any()


@pytest.mark.parametrize(
    ("notes", "options", "message"),
    [
        ("C E G", {}, "'C' is no note"),
        (["C4"], {}, "a text of notes"),
        ("C4", {"ms": 0.5}, "whole number"),
        ("C4 C4", {"ms": 6000}, "at most 10,000"),
        ("C4", {"wave": "sine"}, "one of"),
        ("C4", {"volume": 50}, "from 0 to 1"),
    ],
)
def test_a_mistake_is_named(notes, options, message):
    with pytest.raises(ValueError, match=message):
        Tune(notes, **options)
