"""The panel beside the field: the stage, the score, the ship, and the boss while there is one."""

from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.core.widths import shortened
from gridcade.drawing.sprite import Sprite
from gridcade.engine.canvas import HEIGHT, LINE, Canvas
from gridcade.games.shooter.arcade.rules import ArcadeShooter
from gridcade.games.shooter.art import badges, fire
from gridcade.games.shooter.art.craft import flashed
from gridcade.games.shooter.enemies import Boss
from gridcade.games.shooter.rules import Shooter
from gridcade.games.shooter.ship import PickupKind
from gridcade.games.shooter.space import FIELD
from gridcade.games.shooter.stage import BossPlan, Stage

PANEL_WIDTH = 20
INNER = 16  # The width of its text and its gauges.
BADGE_PITCH = 3
LOW_HEALTH = 3
TRACK = 0x34344E  # An empty gauge: dark enough to be black among eight colours.

_GIFTS = {
    PickupKind.REPAIR: Phrase("Repair"),
    PickupKind.POWER: Phrase("Power"),
    PickupKind.SHIELD: Phrase("Shield"),
}
_HEAT = (Color.MIST, Color.SKY, Color.TEAL, Color.GREEN, Color.LIME, Color.YELLOW, Color.ORANGE)


def draw_panel(game: Shooter, canvas: Canvas) -> None:
    with canvas.camera(-FIELD.width, 0):
        canvas.fill(Color.NIGHT, 0, 0, PANEL_WIDTH, HEIGHT)
        canvas.fill(Color.STONE, 0, 0, 1, HEIGHT, glyph="|")
    with canvas.camera(INNER + 1 - PANEL_WIDTH - FIELD.width, 0):  # Its first column of text.
        _draw_stage(game, canvas)
        _draw_row(4, tr("SCORE"), f"{game.score:,}", Color.YELLOW, canvas)
        if isinstance(game, ArcadeShooter):
            _draw_arcade(game, canvas)
        else:
            _draw_classic(game, canvas)


def _draw_stage(game: Shooter, canvas: Canvas) -> None:
    progress = f"{game.stage_number + 1}/{len(game.tuning.stages)}"
    _draw_row(0, tr("STAGE"), progress, Color.WHITE, canvas)
    canvas.text(shortened(titled(game.stage), INNER), 0, LINE, Color.SKY)
    last_ms = game.timetable[0].at_ms if game.timetable else 0
    _draw_gauge(2, game.stage_ms / last_ms if last_ms else 1, Color.BLUE, canvas, height=1)


def _draw_classic(game: Shooter, canvas: Canvas) -> None:
    ship, tuning = game.ship, game.tuning
    color = Color.GREEN if ship.health > LOW_HEALTH else Color.RED
    _draw_row(6, tr("HEALTH"), f"{ship.health}/{ship.full_health}", color, canvas)
    _draw_gauge(7, ship.health / ship.full_health, Color.ORANGE if ship.grace_ms else color, canvas)
    _draw_row(9, tr("POWER"), f"{ship.power}/{tuning.max_power}", Color.YELLOW, canvas)
    _draw_gauge(10, ship.power / tuning.max_power, Color.YELLOW, canvas, height=1)
    shield = tr("{seconds:.1f}s", seconds=ship.shield_ms / 1000) if ship.shield_ms else ""
    _draw_row(11, tr("SHIELD"), shield, Color.SKY, canvas)
    _draw_gauge(12, ship.shield_ms / tuning.shield_ms, Color.SKY, canvas, height=1)

    if boss := game.boss:
        _draw_row(15, tr("BOSS"), f"{max(0, boss.health)}/{boss.plan.health}", Color.RED, canvas)
        _draw_boss(16, boss, canvas)
    else:
        for place, (gift, label) in enumerate(_GIFTS.items()):
            top = (14 + 3 * place) * LINE
            canvas.sprite(fire.pickup(gift), 0, top)
            canvas.text(tr(label), 7, top + LINE, Color.GRAY)


def _draw_arcade(game: ArcadeShooter, canvas: Canvas) -> None:
    chain, color = game.chain, chain_color(game.chain.multiplier)
    _draw_row(5, tr("CHAIN"), f"{chain.links}  x{chain.multiplier}", color, canvas)
    _draw_gauge(6, chain.left_ms / game.arcade.chain_ms, color, canvas, height=1)
    _draw_arcade_ship(game, canvas)
    if boss := game.living_boss:
        _draw_boss(18, boss, canvas)
        bonus = game.phase_bonus * chain.multiplier
        _draw_row(20, tr("FLAWLESS"), f"{bonus:,}", Color.LIME if bonus else Color.STONE, canvas)
    else:
        _draw_row(18, tr("FORMATIONS"), str(game.formations), Color.WHITE, canvas)
        _draw_row(19, tr("BEST CHAIN"), str(chain.longest), Color.WHITE, canvas)
        if game.round > 1:
            _draw_row(21, tr("ROUND"), str(game.round), Color.ORANGE, canvas)


def _draw_arcade_ship(game: ArcadeShooter, canvas: Canvas) -> None:
    ship, arcade = game.ship, game.arcade
    alarmed = ship.health == 1 and game.ticks // 8 % 2
    _draw_row(8, tr("HEALTH"), "", Color.GREEN, canvas)
    heart = flashed(badges.HEART) if alarmed else badges.HEART
    _draw_badges(9, heart, ship.health, ship.full_health, canvas)
    _draw_row(11, tr("BOMBS"), "", Color.SKY, canvas)
    _draw_badges(12, badges.BOMB, ship.bombs, arcade.max_bombs, canvas)
    _draw_row(14, tr("GRAZE"), f"{game.grazes:,}", Color.SKY, canvas)
    _draw_gauge(15, ship.charge / arcade.grazes_per_bomb, Color.SKY, canvas, height=1)
    _draw_row(16, tr("POWER"), f"{ship.power}/{game.tuning.max_power}", Color.YELLOW, canvas)


def _draw_boss(row: int, boss: Boss, canvas: Canvas) -> None:
    canvas.text(shortened(titled(boss.plan), INNER), 0, row * LINE, Color.ORANGE)
    phase = f"{boss.phase + 1}/{len(boss.plan.phases)}"
    _draw_row(row + 1, tr("PHASE"), phase, Color.WHITE, canvas)


def _draw_badges(row: int, badge: Sprite, count: int, places: int, canvas: Canvas) -> None:
    for place in range(places):
        sprite = badge if place < count else badges.emptied(badge, TRACK)
        canvas.sprite(sprite, place * BADGE_PITCH, row * LINE)


def _draw_row(row: int, label: str, value: str, color: int, canvas: Canvas) -> None:
    canvas.text(label, 0, row * LINE, Color.GRAY)
    canvas.text(value, INNER, row * LINE, color, align="right")


def _draw_gauge(row: int, share: float, color: int, canvas: Canvas, height: int = LINE) -> None:
    """Anything above nothing shows as at least a pixel."""
    canvas.fill(TRACK, 0, row * LINE, INNER, height, glyph=".")
    if share > 0:
        canvas.fill(color, 0, row * LINE, max(1, min(1, share) * INNER), height, glyph="=")


def chain_color(multiplier: int) -> int:
    return _HEAT[min(multiplier, len(_HEAT)) - 1]


def titled(plan: Stage | BossPlan) -> str:
    """Its name. Only those of the bundled stages and their bosses have translations."""
    return tr(plan.name, context="stage")
