"""The built-in games, each loaded only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gridcade.app.cabinets.cabinet import Cabinet

GAMES = ("maze", "runner", "dungeon", "shooter")


def built_in(name: str) -> "Cabinet":
    cabinet: Cabinet = import_module(f"{__name__}.{name}").CABINET
    return cabinet
