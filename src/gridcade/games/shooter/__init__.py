"""A vertical shooter in which every enemy flies a pattern file."""

from gridcade.engine.canvas import Canvas
from gridcade.engine.controls import Control, Hold
from gridcade.engine.game import GameSpec, Setup, Status
from gridcade.engine.input import ARROWS, Button
from gridcade.games.shooter.arcade.rules import ArcadeShooter
from gridcade.games.shooter.arcade.ship import BOMB, SLOW
from gridcade.games.shooter.arcade.view import arcade_summary, draw_arcade
from gridcade.games.shooter.bot import bot
from gridcade.games.shooter.rules import Shooter
from gridcade.games.shooter.space import TICK_MS
from gridcade.games.shooter.tuning import Tuning
from gridcade.games.shooter.view import draw

# Not CRUISE: dodging is done in quick taps, and two of those would start a run.
CONTROLS = (
    Control("fly", tuple(ARROWS), hold=Hold.BRIEFLY),
    Control("fire", (Button.ACTION,), hold=Hold.TOGGLE, tap_label="fire on/off"),
)
ARCADE_CONTROLS = (
    *CONTROLS,
    Control("bomb", (BOMB,), hold=Hold.NEVER),
    Control("slow", (SLOW,), hold=Hold.TOGGLE, tap_label="slow on/off"),
)


def _start(setup: Setup) -> Shooter:
    arcade = setup.tuning and setup.tuning.arcade
    return ArcadeShooter(setup, arcade) if arcade else Shooter(setup)


def _draw(game: Shooter, canvas: Canvas) -> None:
    if isinstance(game, ArcadeShooter):
        draw_arcade(game, canvas)
    else:
        draw(game, canvas)


def _summary(game: Shooter) -> list[str]:
    ship, tally = game.ship, f"Shot down: {game.kills}"
    if game.script_fault:
        return ["A bullet script went wrong", game.script_fault]
    if isinstance(game, ArcadeShooter):
        return arcade_summary(game)
    if game.status is Status.WON:
        return ["The sky is clear!", tally, f"Health left: {ship.health} of {ship.full_health}"]
    boss = game.boss
    where = f"{boss.plan.name} had {boss.health} health left" if boss and not boss.gone else ""
    return ["Game over", f"Stage {game.stage_number + 1}: {game.stage.name}", where or tally]


def _vitals(game: Shooter) -> list[int]:
    ship = game.ship
    return [ship.x, ship.y, ship.health, len(game.enemies), len(game.shots) + len(game.hail)]


SPEC = GameSpec(
    name="shooter",
    tick_ms=TICK_MS,
    start=_start,
    draw=_draw,
    bot=bot,
    controls=CONTROLS,
    tuning=Tuning(),
    summary=_summary,
    vitals=_vitals,
)
