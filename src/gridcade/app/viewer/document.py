"""An open pattern file: its last good version, and the numbers changed in the viewer since."""

import os
from pathlib import Path

from gridcade.app.viewer.followed import FollowedFile
from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos, clamp
from gridcade.formats.files import FilePath, write_bytes
from gridcade.formats.patterns import BUNDLED_FOLDER, decode_pattern, find_pattern
from gridcade.formats.patterns.write_back import Column, Edits, edited, edited_bytes
from gridcade.patterns.pattern import LARGEST, SMALLEST, Pattern

NOTHING = Pattern(Pos(0, 0), ())  # What is shown of a file that has never been readable.


class Document(FollowedFile):
    kind = "pattern"
    bundled_folder = BUNDLED_FOLDER

    def __init__(self, path: FilePath) -> None:
        self.pattern = self._saved = NOTHING
        self.edits: Edits = {}
        super().__init__(find_pattern(os.path.expanduser(path)))  # noqa: PTH111

    @property
    def is_edited(self) -> bool:
        return bool(self.edits)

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
        return edited_bytes(self._data, self.edits, self.name)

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

    def _take_up(self, data: bytes) -> None:
        """Unless that would lose edits."""
        pattern = decode_pattern(data, self.path)
        self.outdated = bool(self.edits) and data != self._data
        if not self.edits:
            self._data, self._saved, self.pattern = data, pattern, pattern
