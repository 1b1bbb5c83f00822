"""The dungeon crawler: clear the rooms of three floors, and defeat the Warden."""

from gridcade.engine.controls import Control, Hold
from gridcade.engine.game import GameSpec
from gridcade.engine.input import ARROWS, Button
from gridcade.games.dungeon.bot import bot
from gridcade.games.dungeon.hud import summary
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.tuning import TICK_MS, Tuning
from gridcade.games.dungeon.view import draw

SPEC = GameSpec(
    name="dungeon",
    tick_ms=TICK_MS,
    start=Crawl,
    draw=draw,
    bot=bot,
    controls=(
        Control("move", tuple(ARROWS), hold=Hold.CRUISE, tap_label="step, twice to run"),
        Control("attack", (Button.ACTION,)),
        Control("roll", (Button.SPECIAL,), hold=Hold.NEVER),
        Control("map", (Button.MAP,), hold=Hold.NEVER),
        Control("colliders", (Button.INSPECT,), hold=Hold.NEVER),
    ),
    tuning=Tuning(),
    summary=summary,
    vitals=lambda game: (game.depth, *game.hero.pos, game.hero.hearts, len(game.fight.monsters)),
    stretches=True,
)
