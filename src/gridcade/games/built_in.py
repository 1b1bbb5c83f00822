"""The built-in games, each loaded only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gridcade.games.definition import GameDefinition

GAMES = ("maze", "runner", "dungeon", "shooter")


def built_in(name: str) -> "GameDefinition":
    definition: GameDefinition = import_module(f"{__package__}.{name}.definition").DEFINITION
    return definition
