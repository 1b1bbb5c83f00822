"""The field from back to front: sky, foes, explosions, the ship, shots, and any banner."""

from collections.abc import Iterable
from math import atan2, tau

import numpy as np

from gridcade.core.palette import Color
from gridcade.drawing.sprite import Sprite
from gridcade.engine.canvas import Canvas
from gridcade.engine.game import Status
from gridcade.games.shapes import draw_centred, ring
from gridcade.games.shooter import effects, music
from gridcade.games.shooter.arcade.rules import ArcadeShooter
from gridcade.games.shooter.art import backgrounds, fire, shots
from gridcade.games.shooter.art.craft import flashed, sprite_of
from gridcade.games.shooter.art.rotation import facing
from gridcade.games.shooter.banners import draw_arcade_banner, draw_banner
from gridcade.games.shooter.effects import BOSS_BURN_MS, SCREEN
from gridcade.games.shooter.events import EventKind
from gridcade.games.shooter.panel import draw_panel
from gridcade.games.shooter.rules import Shooter, StagePart
from gridcade.games.shooter.space import PIXEL, TICK_MS, Body

FADE_MS = 400
FLICKER_MS = 1500  # A shield flickers for this long before it runs out.
FLASH_TICKS = 2
SHAKE_TICKS = 8
GLINT_TICKS = 4
NEEDLE_SPEED = 0.55 * PIXEL  # A script's bullet that is faster, in a tick, looks like a needle.
NEBULA_SPEED, PLANET_SPEED = 1.2, 0.7  # In pixels a second.


def draw(game: Shooter, canvas: Canvas) -> None:
    with canvas.camera(0, 0, within=SCREEN):
        _draw_sky(game, canvas)
    with canvas.camera(_shake(game), 0, within=SCREEN):
        _draw_fight(game, canvas)
    with canvas.camera(0, 0, within=SCREEN):
        if isinstance(game, ArcadeShooter):
            draw_arcade_banner(game, canvas)
        else:
            draw_banner(game, canvas)
    _draw_fade(game, canvas)
    draw_panel(game, canvas)
    for event_kind, sound in effects.SOUNDS.items():
        canvas.sound(sound, game.log.totals[event_kind])
    if game.status is Status.PLAYING:
        canvas.music(music.BOSS if game.living_boss else music.THEME)


def _draw_fight(game: Shooter, canvas: Canvas) -> None:
    """Whatever is only for show goes under the shots, so that it never hides one."""
    events = [(event, game.log.age(event) + canvas.blend) for event in game.log.recent]
    if isinstance(game, ArcadeShooter):
        _draw_halo(game, canvas)
    _draw_foes(game, canvas)
    for event, ticks in events:
        effects.draw_event(event, ticks, canvas)
    for pickup in game.pickups:
        badge = fire.pickup(pickup.gift)
        _draw_bodies(badge if game.ticks // 5 % 3 else flashed(badge), [pickup], canvas)
    _draw_bodies(fire.BOLT, game.bolts, canvas)
    _draw_ship(game, canvas)
    for event, ticks in events:
        effects.draw_arcade_event(event, ticks, canvas)
    _draw_boss_bar(game, canvas)
    draw_shots(game, canvas)
    if game.bullets or (isinstance(game, ArcadeShooter) and (game.ship.slow or game.shots)):
        _draw_bodies(fire.CORE, [game.ship], canvas)


def _draw_halo(game: ArcadeShooter, canvas: Canvas) -> None:
    """The ring within which a shot is grazed. It shows in slow flight, and glints at a graze."""
    glinting = any(
        event.event_kind is EventKind.GRAZED and game.log.age(event) < GLINT_TICKS
        for event in game.log.recent
    )
    if glinting or game.ship.slow:
        size = 2 * (game.arcade.graze_radius // PIXEL) + 3
        _draw_bodies(ring(size, Color.SKY if glinting else Color.PINE, "."), [game.ship], canvas)


def draw_shots(game: Shooter, canvas: Canvas) -> None:
    for shot in game.shots:
        shape, color = shots.GUNS[shot.kind]
        heading = round(atan2(shot.dy, shot.dx) / tau * shots.HEADINGS) * (shape >= shots.NEEDLE)
        _draw_bodies(shots.shot(2, shape, color, shot.hard, heading), [shot], canvas)
    _draw_bullets(game, canvas)


def _draw_bodies(sprite: Sprite, bodies: Iterable[Body], canvas: Canvas, below: float = 0) -> None:
    """Centre a sprite on each body, as far along its last move as this frame has come."""
    behind, left, top = 1 - canvas.blend, sprite.width / 2, sprite.height / 2 - below
    for body in bodies:
        if not body.gone:
            x, y = body.x - body.dx * behind, body.y - body.dy * behind
            canvas.sprite(sprite, x / PIXEL - left, y / PIXEL - top)


def _draw_bullets(game: Shooter, canvas: Canvas) -> None:
    bullets = game.bullets
    if not bullets:
        return
    corners = (bullets.places - bullets.moves * (1 - canvas.blend)) / PIXEL - 0.5
    kinds, (dx, dy) = bullets.kinds(), bullets.moves.T
    fast = np.hypot(dx, dy) > NEEDLE_SPEED
    headings = np.rint(np.arctan2(dy, dx) / tau * shots.HEADINGS).astype(int) % shots.HEADINGS
    shapes = np.where(fast, shots.NEEDLE, kinds % shots.NEEDLE)
    looks = shapes, kinds % len(shots.HARD_COLORS), bullets.hard, headings * fast
    codes = np.ravel_multi_index(looks, (shots.HEADINGS,) * len(looks))
    for code, first in zip(*np.unique(codes, return_index=True), strict=True):
        sprite = shots.shot(1, *(part[first].item() for part in looks))
        canvas.sprites(sprite, corners[codes == code])


def _draw_boss_bar(game: Shooter, canvas: Canvas) -> None:
    """Along the top of the field, with a notch where each phase ends."""
    if boss := game.living_boss:
        left, width, phases = 2, SCREEN.width - 4, len(boss.plan.phases)
        canvas.fill(Color.INK, left - 0.25, 0, width + 0.5, 1.25)
        canvas.fill(Color.STONE, left, 0, width, 1, glyph=".")
        full = max(1, width * boss.health / boss.plan.health)
        canvas.fill(Color.RED, left, 0, full, 1, glyph="=")
        canvas.fill(Color.PINK, left, 0, full, 0.25)
        for phase in range(1, phases):
            canvas.fill(Color.WHITE, left + width * phase // phases - 0.25, 0, 0.5, 1, glyph="|")


def _now(ms: int, canvas: Canvas) -> float:
    """One of the game's clocks, as it stood at this frame."""
    return max(0, canvas.tween(ms - TICK_MS, ms))


def _draw_sky(game: Shooter, canvas: Canvas) -> None:
    sky, seconds = game.stage.sky, _now(game.stage_ms, canvas) / 1000
    # Once a stage is cleared the ship races away, ever faster.
    racing = _now(game.part_ms, canvas) - BOSS_BURN_MS if game.part is StagePart.CLEARED else 0
    flown = seconds + 3 * (max(0, racing) / 1000) ** 2

    top = flown * NEBULA_SPEED % backgrounds.LOOP
    for y in top - backgrounds.LOOP, top:
        canvas.sprite(backgrounds.nebula(sky), 0, y)
    for depth, stars in enumerate(backgrounds.STARS):
        sprite = backgrounds.STREAK if depth and racing > FADE_MS else stars.sprite
        for x, y in stars.places:
            y = (y + flown * stars.speed) % backgrounds.LOOP - sprite.height
            if y < SCREEN.height:
                canvas.sprite(sprite, x, y)
        if depth == 0:
            x, y = backgrounds.BACKDROPS[sky].planet_x, 6 + flown * PLANET_SPEED
            draw_centred(canvas, backgrounds.planet(sky), x, y)


def _draw_foes(game: Shooter, canvas: Canvas) -> None:
    if game.boss and game.boss.gone and game.part is not StagePart.ENCORE:
        effects.draw_burning(game.boss, _now(game.part_ms, canvas), canvas)
    for foe in game.foes:
        if foe.turn is None:
            sprite = sprite_of(foe.kind)
        else:
            sprite = facing(foe.kind, canvas.tween(foe.last_turn, foe.turn))
        if foe.hit_at is not None and game.ticks - foe.hit_at < FLASH_TICKS:
            # A boss is hit all the time, and a full flash would make it a strobe.
            sprite = flashed(sprite, share=0.18) if foe is game.boss else flashed(sprite)
        _draw_bodies(sprite, [foe], canvas)


def _draw_ship(game: Shooter, canvas: Canvas) -> None:
    ship, blink = game.ship, game.ticks // 3 % 2
    hull = sprite_of("ship")
    flame = fire.FLAMES[ship.dy >= 0 and blink]
    _draw_bodies(flame, [ship], canvas, below=(hull.height + flame.height) / 2)
    if ship.shield_ms > (FLICKER_MS if blink else 0):
        _draw_bodies(ring(11, Color.SKY, "+"), [ship], canvas)
    _draw_bodies(flashed(hull, Color.RED) if ship.grace_ms and blink else hull, [ship], canvas)


def _shake(game: Shooter) -> float:
    """The field jolts from side to side just after the ship is hurt."""
    ticks = (game.tuning.grace_ms - game.ship.grace_ms) // TICK_MS
    if game.ship.gone or not game.ship.grace_ms or ticks >= SHAKE_TICKS:
        return 0
    return (-1 if ticks % 2 else 1) * (1 - ticks / SHAKE_TICKS)


def _draw_fade(game: Shooter, canvas: Canvas) -> None:
    """The field fades out between one stage and the next."""
    if game.part is StagePart.CLEARED and game.stage_number + 1 < len(game.tuning.stages):
        ms_to_change = game.tuning.cleared_ms - _now(game.part_ms, canvas)
    else:
        ms_to_change = _now(game.stage_ms, canvas) if game.stage_number else FADE_MS
    canvas.fill(Color.INK, *SCREEN, opacity=max(0, 1 - ms_to_change / FADE_MS))
