"""Explosions, ripples, rising words and sounds. Each is worked out from an event's age alone."""

from math import cos, sin

from gridcade.core.geometry import Rect
from gridcade.core.language import tr
from gridcade.core.palette import Color
from gridcade.core.widths import text_width
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.sound import Sound
from gridcade.games.event_log import Event
from gridcade.games.shapes import draw_centred, ring
from gridcade.games.shooter.art import fire
from gridcade.games.shooter.art.craft import flashed, sprite_of
from gridcade.games.shooter.enemies import Boss
from gridcade.games.shooter.events import EventKind
from gridcade.games.shooter.panel import chain_color
from gridcade.games.shooter.space import FIELD, PIXEL, TICK_MS

SCREEN = Rect(0, 0, FIELD.width, FIELD.height * LINE)
BOSS_BURN_MS = 1500  # A beaten boss burns for this long before it bursts.
NOTICE_TICKS = 36
FLASH_TICKS = 12  # Of a bomb.

SOUNDS = {
    EventKind.FIRED: Sound.SHOOT,
    EventKind.STRUCK: Sound.HIT,
    EventKind.KILLED: Sound.EXPLODE,
    EventKind.HURT: Sound.HURT,
    EventKind.CAUGHT: Sound.PICKUP,
    EventKind.WARNED: Sound.ALARM,
    EventKind.ENRAGED: Sound.SLAM,
    EventKind.CLEARED: Sound.CLEAR,
    EventKind.WRECKED: Sound.EXPLODE,
    EventKind.GRAZED: Sound.BLIP,
    EventKind.CHAINED: Sound.JUMP,
    EventKind.BOMBED: Sound.SLAM,
    EventKind.BOMB_EARNED: Sound.UNLOCK,
    EventKind.FORMATION_BONUS: Sound.CHIME,
    EventKind.PHASE_BONUS: Sound.CHIME,
}


def draw_event(event: Event, ticks: float, canvas: Canvas) -> None:
    """Whatever is still to be seen, this many ticks after an event."""
    x, y = event.pos.x / PIXEL, event.pos.y / PIXEL
    match event.event_kind:
        case EventKind.STRUCK | EventKind.CANCELLED if ticks < 2 * len(fire.SPARKS):
            draw_centred(canvas, fire.SPARKS[int(ticks / 2)], x, y)
        case EventKind.KILLED:
            _explode(11, x, y, ticks / 1.5, canvas)
        case EventKind.HURT:
            _explode(9, x, y, ticks, canvas)
        case EventKind.WRECKED:
            _explode(21, x, y, ticks / 3.5, canvas)
        case EventKind.WARPED:
            _ripple(range(9, 2, -2), Color.BLUE, x, y, ticks / 1.5, canvas)
        case EventKind.CAUGHT:
            _ripple(range(7, 16, 2), Color.LIME, x, y, ticks / 1.5, canvas)
        case EventKind.ENRAGED:
            _explode(15, x, y, ticks / 2, canvas)
            _ripple(range(11, 51, 8), Color.SAND, x, y, ticks / 2, canvas)


def draw_arcade_event(event: Event, ticks: float, canvas: Canvas) -> None:
    """Bombs and bonuses, which show over the ship."""
    x, y = event.pos.x / PIXEL, event.pos.y / PIXEL
    match event.event_kind:
        case EventKind.BOMBED:
            if ticks < FLASH_TICKS:
                canvas.fill(Color.SKY, *SCREEN, opacity=0.4 * (1 - ticks / FLASH_TICKS))
            for lag, color in enumerate((Color.WHITE, Color.SKY, Color.BLUE)):
                _ripple(range(11, 99, 8), color, x, y, ticks / 1.5 - lag, canvas)
        case EventKind.FORMATION_BONUS:
            _ripple(range(7, 20, 4), Color.YELLOW, x, y, ticks / 2, canvas)
            words = tr("Formation +{points}", points=event.subject)
            _notice(words, Color.YELLOW, x, y, ticks, canvas)
        case EventKind.PHASE_BONUS:
            words = tr("Flawless +{points}", points=event.subject)
            _notice(words, Color.LIME, x, y + 11, ticks / 1.5, canvas)
        case EventKind.CHAINED:
            heat = chain_color(int(event.subject))
            _notice(f"x{event.subject}", heat, x, y - 6, ticks * 1.5, canvas)
        case EventKind.BOMB_EARNED:
            _notice(tr("Extra bomb"), Color.SKY, x, y - 8, ticks, canvas)


def draw_burning(boss: Boss, ms: float, canvas: Canvas) -> None:
    """Small explosions run over the hull, and a great one takes it away."""
    x, y = boss.x / PIXEL, boss.y / PIXEL
    if ms < BOSS_BURN_MS + 3 * TICK_MS:
        draw_centred(canvas, flashed(sprite_of(boss.kind), Color.ORANGE), x + sin(ms / 25) / 2, y)
    for n, start in enumerate(range(0, BOSS_BURN_MS, 110)):
        across, down = boss.half_width * sin(n * 2.4), boss.half_height * cos(n * 1.7)
        _explode(9, x + across / PIXEL, y + down / PIXEL, (ms - start) / 45, canvas)
    _explode(35, x, y, (ms - BOSS_BURN_MS) / 90, canvas)
    _ripple(range(11, 75, 8), Color.SAND, x, y, (ms - BOSS_BURN_MS) / 55, canvas)


def _explode(size: int, x: float, y: float, frame: float, canvas: Canvas) -> None:
    if 0 <= frame < fire.FRAMES:
        draw_centred(canvas, fire.explosion(size, int(frame)), x, y)


def _ripple(sizes: range, color: int, x: float, y: float, frame: float, canvas: Canvas) -> None:
    if 0 <= frame < len(sizes):
        draw_centred(canvas, ring(sizes[int(frame)], color), x, y)


def _notice(text: str, color: int, x: float, y: float, ticks: float, canvas: Canvas) -> None:
    """Words that rise for a moment, and keep inside the field."""
    if ticks < NOTICE_TICKS:
        margin = text_width(text) / 2 + 1
        x = min(max(x, margin), SCREEN.width - margin)
        y = min(max(y - ticks / 12, 0), SCREEN.height - LINE)
        canvas.text(text, x, y, color, align="center")
