"""What a player does in one tick. Rules see buttons, never keys."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType

from gridcade.core.geometry import Pos


class Button(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ACTION = "action"  # Space
    SPECIAL = "special"  # X
    MAP = "map"  # Tab
    INSPECT = "inspect"  # C


ARROWS: Mapping[Button, Pos] = MappingProxyType(
    {
        Button.UP: Pos(0, -1),
        Button.DOWN: Pos(0, 1),
        Button.LEFT: Pos(-1, 0),
        Button.RIGHT: Pos(1, 0),
    }
)


@dataclass(frozen=True, slots=True)
class Input:
    """`pressed` lists every press since the last tick, in order; `held` is what is down now."""

    pressed: tuple[Button, ...] = ()
    held: frozenset[Button] = frozenset()
    pointer: Pos | None = None  # The mouse or a finger, in a game whose spec asks for it.

    @property
    def heading(self) -> Pos:
        """Where the held arrows point: x and y are each -1, 0 or 1."""
        held = self.held
        return Pos(
            (Button.RIGHT in held) - (Button.LEFT in held),
            (Button.DOWN in held) - (Button.UP in held),
        )


def press(*buttons: Button, pointer: Pos | None = None) -> Input:
    """A tick in which these buttons go down."""
    return Input(buttons, frozenset(buttons), pointer and Pos(*map(int, pointer)))


def hold(*buttons: Button, pointer: Pos | None = None) -> Input:
    """A tick in which these buttons stay down. With none, the player does nothing."""
    return Input((), frozenset(buttons), pointer and Pos(*map(int, pointer)))
