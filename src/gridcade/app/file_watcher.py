"""Noticing that files have been saved."""

from collections.abc import Iterable
from pathlib import Path


class FileWatcher:
    """Goes by name, so it also sees an editor that saves by replacing the file."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.paths = tuple(paths)
        self._stamps = {path: _stamp(path) for path in self.paths}

    def add(self, paths: Iterable[Path]) -> None:
        """Watch these too, from now on."""
        self._stamps |= {path: _stamp(path) for path in paths if path not in self._stamps}
        self.paths = tuple(self._stamps)

    def changed(self) -> list[Path]:
        """The files that were written, replaced or removed since the last call."""
        before, self._stamps = self._stamps, {path: _stamp(path) for path in self.paths}
        return [path for path, stamp in self._stamps.items() if stamp != before[path]]


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
