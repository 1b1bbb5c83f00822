"""The launcher as a page shows it: without the pattern viewer, which edits files."""

from dataclasses import replace

from gridcade.app.cabinets import GAMES
from gridcade.app.launcher import Launcher
from gridcade.app.launcher.entries import GameEntry, ViewerEntry
from gridcade.app.play import PlayScreen
from gridcade.app.screen import Screen


class PageLauncher(Launcher):
    """With a `seed`, every game starts on it."""

    def __init__(self, selected: str = GAMES[0], *, seed: int | None = None) -> None:
        super().__init__(selected)
        self._entries = [entry for entry in self._entries if not isinstance(entry, ViewerEntry)]
        if seed is not None:
            self._entries[: len(GAMES)] = [_SeededEntry(name, seed) for name in GAMES]


class _SeededEntry(GameEntry):
    def __init__(self, name: str, seed: int) -> None:
        super().__init__(name)
        self._seed = seed
        dial, shown = self.dials[-1], str(seed)[:12]
        dial.option, dial.value = replace(dial.option, choices=(shown,)), shown

    def screen(self) -> Screen:
        return PlayScreen(self.cabinet, self.options, self._seed)
