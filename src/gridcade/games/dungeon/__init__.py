"""The dungeon crawler: clear the rooms of three floors, and defeat the Warden."""

from gridcade.core.language import Phrase
from gridcade.engine.controls import Control, Hold
from gridcade.engine.game import GameSpec, Setup
from gridcade.engine.input import ARROWS, Button
from gridcade.games.dungeon import bot, hud, view
from gridcade.games.dungeon.arcade import hud as arcade_hud
from gridcade.games.dungeon.arcade.rules import ArcadeCrawl
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.tuning import TICK_MS, Tuning

_MOVE = Control(
    Phrase("move"), tuple(ARROWS), hold=Hold.CRUISE, tap_label=Phrase("step, twice to run")
)
_ROLL = Control(Phrase("roll"), (Button.SPECIAL,), hold=Hold.NEVER)
_MAP = Control(Phrase("map"), (Button.MAP,), hold=Hold.NEVER)
ARCADE_CONTROLS = (
    _MOVE,
    Control(Phrase("sword"), (Button.ACTION,)),
    Control(Phrase("knife"), (Button.INSPECT,)),
    _ROLL,
    _MAP,
)


def _start(setup: Setup) -> Crawl:
    return ArcadeCrawl(setup) if setup.tuning and setup.tuning.arcade else Crawl(setup)


def _summary(game: Crawl) -> list[str]:
    return arcade_hud.summary(game) if isinstance(game, ArcadeCrawl) else hud.summary(game)


SPEC = GameSpec(
    name="dungeon",
    tick_ms=TICK_MS,
    start=_start,
    draw=view.draw,
    bot=bot.perfect,
    controls=(
        _MOVE,
        Control(Phrase("attack"), (Button.ACTION,)),
        _ROLL,
        _MAP,
        Control(Phrase("colliders"), (Button.INSPECT,), hold=Hold.NEVER),
    ),
    tuning=Tuning(),
    summary=_summary,
    vitals=lambda game: (game.depth, *game.hero.pos, game.hero.hearts, len(game.fight.monsters)),
    stretches=True,
)
