"""A vertical shooter in which every enemy flies a pattern file."""

from gridcade.core.language import Phrase
from gridcade.engine.controls import Control, Hold
from gridcade.engine.game import GameSpec, Setup
from gridcade.engine.input import ARROWS, Button
from gridcade.games.shooter.arcade.rules import ArcadeShooter
from gridcade.games.shooter.arcade.ship import BOMB, SLOW
from gridcade.games.shooter.banners import summary
from gridcade.games.shooter.bot import bot
from gridcade.games.shooter.rules import Shooter
from gridcade.games.shooter.space import TICK_MS
from gridcade.games.shooter.tuning import Tuning
from gridcade.games.shooter.view import draw

# Not CRUISE: dodging is done in quick taps, and two of those would start a run.
CONTROLS = (
    Control(Phrase("fly"), tuple(ARROWS), hold=Hold.BRIEFLY),
    Control(Phrase("fire"), (Button.ACTION,), hold=Hold.TOGGLE, tap_label=Phrase("fire on/off")),
)
ARCADE_CONTROLS = (
    *CONTROLS,
    Control(Phrase("bomb"), (BOMB,), hold=Hold.NEVER),
    Control(Phrase("slow"), (SLOW,), hold=Hold.TOGGLE, tap_label=Phrase("slow on/off")),
)


def _start(setup: Setup) -> Shooter:
    arcade = setup.tuning and setup.tuning.arcade
    return ArcadeShooter(setup, arcade) if arcade else Shooter(setup)


def _vitals(game: Shooter) -> list[int]:
    ship = game.ship
    return [ship.x, ship.y, ship.health, len(game.enemies), len(game.shots) + len(game.bullets)]


SPEC = GameSpec(
    name="shooter",
    tick_ms=TICK_MS,
    start=_start,
    draw=draw,
    bot=bot,
    controls=CONTROLS,
    tuning=Tuning(),
    summary=summary,
    vitals=_vitals,
)
