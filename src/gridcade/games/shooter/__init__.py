"""A vertical shooter in which every enemy flies a pattern file."""

from gridcade.engine.controls import Control, Hold
from gridcade.engine.game import GameSpec, Status
from gridcade.engine.input import ARROWS, Button
from gridcade.games.shooter.bot import bot
from gridcade.games.shooter.rules import Shooter
from gridcade.games.shooter.space import TICK_MS
from gridcade.games.shooter.tuning import Tuning
from gridcade.games.shooter.view import draw


def _summary(game: Shooter) -> list[str]:
    ship, tally = game.ship, f"Shot down: {game.kills}"
    if game.script_fault:
        return ["A bullet script went wrong", game.script_fault]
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
    start=Shooter,
    draw=draw,
    bot=bot,
    controls=(
        # Not CRUISE: dodging is done in quick taps, and two of those would start a run.
        Control("fly", tuple(ARROWS), hold=Hold.BRIEFLY),
        Control("fire", (Button.ACTION,), hold=Hold.TOGGLE, tap_label="fire on/off"),
    ),
    tuning=Tuning(),
    summary=_summary,
    vitals=_vitals,
)
