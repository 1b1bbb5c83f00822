"""An open pattern file: its last good version, and the numbers changed in the viewer since."""

import os
from pathlib import Path

from gridcade.app.watch import Watch
from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos, clamp
from gridcade.formats.files import FilePath, read_bytes, write_bytes
from gridcade.formats.patterns import BUNDLED_FOLDER, decode_pattern, find_pattern
from gridcade.formats.patterns.write_back import Column, Edits, edited, edited_bytes
from gridcade.patterns.pattern import LARGEST, SMALLEST, Pattern

NOTHING = Pattern(Pos(0, 0), ())  # What is shown of a file that has never been readable.


class Document:
    def __init__(self, path: FilePath) -> None:
        self.pattern = self._saved = NOTHING
        self.edits: Edits = {}
        self.error = ""  # Why the file cannot be read as it is now.
        self.notice = ""  # How the last action on it went.
        self.outdated = False  # The file has changed under unsaved edits.
        self._data = b""  # The bytes that `_saved` was read from.
        self._follow(find_pattern(os.path.expanduser(path)).absolute())  # noqa: PTH111

    @property
    def is_bundled(self) -> bool:
        return self.path.parent == BUNDLED_FOLDER

    @property
    def name(self) -> str:
        return self.path.stem if self.is_bundled else self.path.name

    def follow_file(self) -> None:
        if self._watch.changed():
            self.notice = ""
            self.reload()

    def reload(self) -> None:
        """Take up what the file says now, unless it is broken or that would lose edits."""
        try:
            data = self._read()
            pattern = decode_pattern(data, self.path)
        except FileError as error:
            self.error = str(FileError(self.name, error.problem, error.line))
            return
        self.error = ""
        self.outdated = bool(self.edits) and data != self._data
        if not self.edits:
            self._data, self._saved, self.pattern = data, pattern, pattern

    def edit(self, row: int, column: Column, number: int) -> None:
        if row >= len(self._saved.rows):  # The file lost that row while its number was typed.
            return
        number = clamp(number, 0 if column == "interval" else SMALLEST, LARGEST)
        self.edits[row, column] = number
        if number == getattr(self._saved.rows[row], column):
            del self.edits[row, column]
        self.pattern = edited(self._saved, self.edits)
        if self.outdated and not self.edits:
            self.reload()

    def drop_edits(self) -> None:
        self.edits, self.pattern, self.outdated = {}, self._saved, False
        self.reload()

    def as_shown(self) -> bytes:
        """The last good version of the file, with the edits in it."""
        return edited_bytes(self._data, self.edits, self.name)

    def on_disk(self) -> bytes | None:
        try:
            return self._read()
        except FileError:
            return None

    def merged(self, data: bytes) -> bytes | None:
        """Another version of the file with the edits in it, if their rows are still in place."""
        try:
            now, before = decode_pattern(data, self.path).rows, self._saved.rows
        except FileError:
            return None
        in_place = len(now) == len(before) and all(
            (now[row].direction, now[row].steps) == (before[row].direction, before[row].steps)
            for row, _ in self.edits
        )
        return edited_bytes(data, self.edits, self.name) if in_place else None

    def write(self, data: bytes, path: Path) -> None:
        write_bytes(path, data, "pattern")
        self.edits = {}
        self._follow(path)

    def _follow(self, path: Path) -> None:
        self.path = path
        self._watch = Watch([path])  # Before reading, so that no save can slip in between.
        self.reload()

    def _read(self) -> bytes:
        if not os.path.isfile(self.path):  # noqa: PTH113 - it never raises; a pipe would block
            raise FileError(self.path, "there is no such file")
        return read_bytes(self.path, "pattern")
