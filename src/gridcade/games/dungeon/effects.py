"""Sparks, prizes that rise and sounds. Each is worked out from the age of an event alone."""

from math import cos, sin, tau

from gridcade.core.palette import Color
from gridcade.engine.canvas import Canvas
from gridcade.engine.sound import Sound
from gridcade.games.dungeon import props
from gridcade.games.dungeon.art import PIXELS, in_pixels
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.tuning import BOSSES
from gridcade.games.event_log import Event

SOUNDS = {
    EventKind.SWING: Sound.SWING,
    EventKind.ROLL: Sound.JUMP,
    EventKind.HIT: Sound.HIT,
    EventKind.KILL: Sound.EXPLODE,
    EventKind.HURT: Sound.HURT,
    EventKind.SHOT: Sound.SHOOT,
    EventKind.SEAL: Sound.SLAM,
    EventKind.BOSS: Sound.ALARM,
    EventKind.CLEAR: Sound.CLEAR,
    EventKind.LOOT: Sound.PICKUP,
    EventKind.LOCKED: Sound.BUMP,
    EventKind.UNLOCK: Sound.UNLOCK,
    EventKind.DESCEND: Sound.CHIME,
    EventKind.THROW: Sound.STEP,
    EventKind.CLANG: Sound.BUMP,
    EventKind.BLAST: Sound.EXPLODE,
    EventKind.BROWSE: Sound.BLIP,
    EventKind.REFUSED: Sound.BUMP,
    EventKind.GAIN: Sound.CHIME,
}
PRIZE_TICKS = 22

# The colour, the number of sparks, how many pixels they fly and for how many ticks.
_BURSTS = {
    EventKind.HIT: (Color.YELLOW, 4, 3, 5),
    EventKind.HURT: (Color.RED, 7, 5, 10),
    EventKind.SPARK: (Color.PINK, 4, 2, 6),
    EventKind.ROLL: (Color.GRAY, 4, 2, 8),
    EventKind.UNLOCK: (Color.YELLOW, 10, 6, 16),
    EventKind.CLEAR: (Color.LIME, 24, 26, 18),
}
_REMAINS = {
    **dict.fromkeys(("slime", "bomber", "king"), Color.LIME),
    **dict.fromkeys(("skeleton", "knight", "boar", "minotaur"), Color.SAND),
    **dict.fromkeys(("beetle", "toadstool", "cinder"), Color.ORANGE),
}


def draw_effects(canvas: Canvas, game: Crawl) -> None:
    for event in game.log.recent:
        age, (x, y) = game.log.age(event) + canvas.blend, in_pixels(event.pos)
        if event.subject == "knife":  # The hero's own sparks are not the colour of a bolt.
            burst(canvas, x, y, age, Color.SKY, 4, 2, 6)
        elif event.event_kind in _BURSTS:
            burst(canvas, x, y, age, *_BURSTS[event.event_kind])
        elif event.event_kind is EventKind.KILL:
            _draw_death(canvas, event, x, y, age)
        elif event.event_kind is EventKind.LOOT and age < PRIZE_TICKS:
            burst(canvas, x, y, age, Color.YELLOW, 6, 4, 10)
            if prize := props.LOOT.get(event.subject):
                canvas.sprite(prize, x - PIXELS / 2, y - PIXELS - min(age / 2, PIXELS))


def _draw_death(canvas: Canvas, event: Event, x: float, y: float, age: float) -> None:
    color = _REMAINS.get(event.subject, Color.VIOLET)
    burst(canvas, x, y, age, color, 9, 6, 12)
    burst(canvas, x, y, age, Color.WHITE, 5, 3, 7)
    if event.subject in BOSSES:
        for ring, ring_color in enumerate((Color.WHITE, Color.VIOLET, Color.RED, Color.YELLOW)):
            burst(canvas, x, y, age - 7 * ring, ring_color, 17 + ring, 18, 24)


def burst(
    canvas: Canvas, x: float, y: float, age: float, color: int, count: int, reach: int, ticks: int
) -> None:
    """A ring of sparks that fly out fast, slow down and dwindle."""
    if not 0 <= age < ticks:
        return
    radius = reach * (1 - (1 - age / ticks) ** 2)
    sprite = props.spark(color) if age < ticks * 0.6 else props.dot(color)
    for number in range(count):
        angle, out = tau * number / count + x, radius * (1 - number % 2 / 4)
        canvas.sprite(sprite, x + out * cos(angle) - 0.5, y + out * sin(angle) - 0.5)
