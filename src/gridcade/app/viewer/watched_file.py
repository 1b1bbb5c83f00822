"""A file that is open in a viewer, and is read again whenever it is saved."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gridcade.app.file_watcher import FileWatcher
from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.files import read_bytes


class WatchedFile:
    kind: str  # What it holds, as `formats.files` names it.
    bundled_folders: tuple[Path, ...]
    wanted: str | None = None  # Which path, in a drawing of several.
    outdated = False  # The file has changed under unsaved edits.

    def __init__(self, path: Path) -> None:
        self.error = ""  # Why the file cannot be read as it is now.
        self.notice = ""  # How the last action on it went.
        self._data = b""  # The bytes of its last good version.
        self._follow(path.absolute())

    @property
    def is_bundled(self) -> bool:
        return self.path.parent in self.bundled_folders

    @property
    def is_edited(self) -> bool:
        return False

    @property
    def was_ever_read(self) -> bool:
        return bool(self._data)

    @property
    def name(self) -> str:
        return self.path.stem if self.is_bundled else self.path.name

    @property
    def label(self) -> str:
        return f"*{self.name}" if self.is_edited else self.name

    @property
    def path_as_shown(self) -> Path:
        """The file that `as_shown` belongs in."""
        return self.path

    def follow_file(self) -> None:
        if self._watch.changed():
            self.notice = ""
            self.reload()

    def reload(self) -> None:
        """Take up what the file says now. If it is broken, its last good version stays."""
        try:
            self._load(self._read())
            self.error = ""
        except FileError as error:
            self.error = self.explained(error)

    def explained(self, error: FileError) -> str:
        """The error under the file's short name, since a panel has no room for its path."""
        return str(FileError(self.name, error.problem, error.line))

    @contextmanager
    def reporting(self, outcome: str) -> Iterator[None]:
        """An error becomes the notice, and the viewer goes on."""
        try:
            yield
        except FileError as error:  # The panel has no room for a whole path.
            self.notice = f"{outcome} {FileError(Path(error.path).name, error.problem, error.line)}"
        except GridcadeError as error:
            self.notice = f"{outcome} {error}"

    def as_shown(self) -> bytes:
        """The last good version of the file, with any edits in it."""
        return self._data

    def on_disk(self) -> bytes | None:
        try:
            return self._read()
        except FileError:
            return None

    def _load(self, data: bytes) -> None:
        raise NotImplementedError

    def _follow(self, path: Path) -> None:
        self.path = path
        self._watch = FileWatcher([path])  # Before reading, so that no save can slip in between.
        self.reload()

    def _read(self) -> bytes:
        if not os.path.isfile(self.path):  # noqa: PTH113 - it never raises; a pipe would block
            raise FileError(self.path, "there is no such file")
        return read_bytes(self.path, self.kind)
