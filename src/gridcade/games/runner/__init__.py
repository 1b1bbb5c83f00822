"""The endless runner: a T-rex jumps cacti and crouches under bats, faster and faster."""

from gridcade.core.language import Phrase
from gridcade.engine.controls import Control, Hold
from gridcade.engine.game import GameSpec
from gridcade.engine.input import Button
from gridcade.games.runner import view
from gridcade.games.runner.bot import bot
from gridcade.games.runner.dino import JUMP_BUTTONS
from gridcade.games.runner.rules import Runner
from gridcade.games.runner.tuning import Tuning

_CROUCH = Control(Phrase("crouch"), (Button.DOWN,), hold=Hold.STEADILY)
# A terminal without releases cannot say how long a key is held, so there each key has its height:
# Up is never let go, and Space is let go at once.
ARCADE_CONTROLS = (
    Control(Phrase("jump"), (Button.UP,), hold=Hold.NEVER, tap_label=Phrase("high jump")),
    Control(Phrase("jump"), (Button.ACTION,), hold=Hold.BRIEFLY, tap_label=Phrase("hop")),
    _CROUCH,
)


SPEC = GameSpec(
    name="runner",
    tick_ms=Tuning.tick_ms,
    start=Runner,
    draw=view.draw,
    bot=bot,
    controls=(Control(Phrase("jump"), JUMP_BUTTONS, hold=Hold.NEVER), _CROUCH),
    tuning=Tuning(),
    summary=view.summary,
    vitals=Runner.vitals,
)
