"""The endless runner: a T-rex jumps cacti and crouches under bats, faster and faster."""

from gridcade.engine.controls import Control, Hold
from gridcade.engine.game import GameSpec
from gridcade.engine.input import Button
from gridcade.games.runner import view
from gridcade.games.runner.bot import bot
from gridcade.games.runner.dino import JUMP_BUTTONS
from gridcade.games.runner.rules import Runner
from gridcade.games.runner.tuning import Tuning

SPEC = GameSpec(
    name="runner",
    tick_ms=Tuning.tick_ms,
    start=Runner,
    draw=view.draw,
    bot=bot,
    controls=(
        Control("jump", JUMP_BUTTONS, hold=Hold.NEVER),
        Control("crouch", (Button.DOWN,), hold=Hold.STEADILY),
    ),
    tuning=Tuning(),
    summary=view.summary,
    vitals=Runner.vitals,
)
