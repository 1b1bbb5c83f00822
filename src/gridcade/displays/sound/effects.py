"""What each sound sounds like. Good news rises, bad news falls, and what is frequent is quiet."""

from gridcade.displays.sound.synth import Tone, Voice, Waveform, hertz, tune
from gridcade.engine.sound import REST, SLIDE, Sound, Tune

SQUARE, PULSE, TRIANGLE, NOISE = Waveform.SQUARE, Waveform.PULSE, Waveform.TRIANGLE, Waveform.NOISE
NOTE_DECAY = 1.2  # Enough to tell two notes of one pitch apart.

VOICES: dict[Sound, Voice] = {
    Sound.BLIP: [[Tone(SQUARE, hertz("A5"), 45, volume=0.35)]],
    Sound.STEP: [[Tone(TRIANGLE, 260, 35, slide_to=190, volume=0.4)]],
    Sound.BUMP: [
        [Tone(TRIANGLE, 150, 90, slide_to=70, volume=0.9)],
        [Tone(NOISE, 900, 30, volume=0.3)],
    ],
    Sound.JUMP: [[Tone(PULSE, 280, 140, slide_to=760, volume=0.7, decay=1.2)]],
    Sound.CHIME: [tune(TRIANGLE, "G5 D6", 55, last_ms=220, volume=0.75)],
    Sound.PICKUP: [tune(PULSE, "E5 A5 C#6", 42, last_ms=130, volume=0.65)],
    Sound.SWING: [[Tone(NOISE, 2200, 100, slide_to=8000, volume=0.5, decay=1.5)]],
    Sound.SHOOT: [[Tone(PULSE, 1200, 70, slide_to=380, volume=0.28)]],
    Sound.HIT: [
        [Tone(NOISE, 5000, 80, slide_to=1200, volume=0.55, decay=3)],
        [Tone(SQUARE, 320, 70, slide_to=140, volume=0.4)],
    ],
    Sound.HURT: [
        [Tone(PULSE, 480, 70, slide_to=300, decay=0.5), Tone(PULSE, 360, 190, slide_to=110)],
        [Tone(NOISE, 2500, 110, volume=0.35)],
    ],
    Sound.EXPLODE: [
        [Tone(NOISE, 3200, 420, slide_to=250, volume=0.85, decay=3)],
        [Tone(TRIANGLE, 120, 260, slide_to=40, volume=0.55)],
    ],
    Sound.SLAM: [
        [Tone(NOISE, 1500, 60, volume=0.5), Tone(NOISE, 700, 260, slide_to=200, decay=4)],
        [Tone(SQUARE, 110, 60, volume=0.4), Tone(SQUARE, 75, 220, slide_to=50, volume=0.5)],
    ],
    Sound.UNLOCK: [
        [
            Tone(NOISE, 7000, 70, volume=0.55, decay=6),
            *tune(SQUARE, "D5 G5 B5", 65, last_ms=200, volume=0.5),
        ]
    ],
    Sound.CLEAR: [
        tune(SQUARE, "G4 C5 E5 D5 G5", 75, last_ms=320, volume=0.5),
        tune(TRIANGLE, "C3 G3", 300, last_ms=320, volume=0.6),
    ],
    Sound.ALARM: [
        [Tone(PULSE, 390, 260, slide_to=620, volume=0.65, decay=0.4)] * 3,
        [Tone(TRIANGLE, 98, 260, volume=0.55, decay=1)] * 3,
    ],
    Sound.WIN: [
        tune(PULSE, "C5 E5 G5 F5 A5 C6 B5 D6 C6", 90, last_ms=620, volume=0.7),
        tune(TRIANGLE, "C3 C3 E3 F3 F3 A3 G3 G3 C4", 90, last_ms=620, volume=0.6),
    ],
    Sound.LOSE: [
        tune(SQUARE, "E5 C5 B4 G#4 A4", 140, last_ms=520, volume=0.45),
        tune(TRIANGLE, "A3 E3 A2", 280, last_ms=520, volume=0.7),
    ],
}


def voice_of(sound: Sound | Tune) -> Voice:
    if isinstance(sound, Sound):
        return VOICES[sound]
    return [[_tone(note, sound) for note in sound.notes.split()]]


def _tone(note: str, within: Tune) -> Tone:
    wave = Waveform[within.wave.upper()]
    if note == REST:
        return Tone(wave, hertz("A4"), within.ms, volume=0)
    pitches = [hertz(end) for end in note.split(SLIDE)]
    return Tone(wave, pitches[0], within.ms, pitches[-1], within.volume, NOTE_DECAY)
