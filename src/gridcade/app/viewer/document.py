"""An open file of rows or a curve: its last good version, and what the viewer has changed since."""

import os
from contextlib import suppress
from pathlib import Path

from gridcade.app.viewer.watched_file import WatchedFile
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos, clamp
from gridcade.core.language import tr
from gridcade.formats.files import FilePath, OutputFile, write_files
from gridcade.formats.pattern_edits import (
    Column,
    Edits,
    edited,
    edited_bytes,
    edited_curve_bytes,
    is_curve_text,
)
from gridcade.formats.pattern_files import (
    BUNDLED_CURVES_FOLDER,
    BUNDLED_FOLDER,
    decode_movement,
    find_pattern,
)
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.rewriting import merged_curve, same_parts
from gridcade.patterns.curves.text import format_curve
from gridcade.patterns.pattern import LARGEST, SMALLEST, Pattern

NOTHING = Pattern(Pos(0, 0), ())  # What is shown of a file that has never been readable.


class Document(WatchedFile):
    kind = "pattern"
    bundled_folders = BUNDLED_FOLDER, BUNDLED_CURVES_FOLDER

    def __init__(self, path: FilePath, wanted: str | None = None) -> None:
        self.wanted = wanted
        self.saved: Pattern | Curve = NOTHING
        self.pattern: Pattern | Curve = NOTHING
        self.edits: Edits = {}  # To rows.
        self._earlier: list[Curve] = []  # A curve, as it was before each change.
        self.is_drawing = False  # It is a curve that cannot be written back, such as an SVG.
        super().__init__(find_pattern(os.path.expanduser(path)))  # noqa: PTH111

    @property
    def is_edited(self) -> bool:
        return bool(self.edits) or self.pattern != self.saved

    @property
    def path_as_shown(self) -> Path:
        """An edited drawing becomes a text file beside it."""
        if not (self.is_drawing and self.is_edited):
            return self.path
        ending = "-curve.txt" if self.path.suffix.lower() == ".txt" else ".txt"
        return self.path.with_name(self.path.stem + ending)

    def edit(self, row: int, column: Column, number: int) -> None:
        saved = self.saved
        if isinstance(saved, Curve) or row >= len(saved.rows):  # It went while a number was typed.
            return
        number = clamp(number, 0 if column == "interval" else SMALLEST, LARGEST)
        self.edits[row, column] = number
        if number == getattr(saved.rows[row], column):
            del self.edits[row, column]
        self._show(edited(saved, self.edits))

    def reshape(self, curve: Curve, *, goes_on: bool) -> None:
        """A change that `goes_on` from the last, as a drag does, is undone along with it."""
        if isinstance(self.pattern, Curve) and not (goes_on and self._earlier):
            self._earlier.append(self.pattern)
        self._show(curve)

    def undo_reshape(self) -> None:
        while self._earlier and self._earlier[-1] == self.pattern:
            self._earlier.pop()
        if self._earlier:
            self._show(self._earlier.pop())
        else:
            self.notice = tr("There is nothing to undo.")

    def drop_edits(self) -> None:
        self.edits, self._earlier, self.pattern, self.outdated = {}, [], self.saved, False
        self.reload()

    def as_shown(self) -> bytes:
        if isinstance(self.pattern, Pattern):
            return edited_bytes(self._data, self.edits, self.name)
        if not self.is_edited:
            return self._data
        if self.is_drawing:
            return format_curve(self.pattern).encode()
        return edited_curve_bytes(self._data, self.pattern, self.name)

    def merged(self, data: bytes) -> bytes | None:
        """Another version of the file with the edits in it, if what they change is in place."""
        with suppress(GridcadeError):
            match self.saved, self.pattern, decode_movement(data, self.path, self.wanted):
                case Curve() as saved, Curve() as mine, Curve() as new if same_parts(saved, new):
                    return edited_curve_bytes(data, merged_curve(saved, mine, new), self.name)
                case Pattern() as saved, _, Pattern() as new if self._edits_fit(saved, new):
                    return edited_bytes(data, self.edits, self.name)
        return None

    def write(self, data: bytes, path: Path, *, back_up: bool) -> None:
        write_files([OutputFile(path, data, "pattern")], back_up=back_up)
        self.edits, self.pattern = {}, self.saved
        if is_curve_text(data):  # The text holds only the path that was chosen.
            self.wanted = None
        self._follow(path)

    def _edits_fit(self, saved: Pattern, theirs: Pattern) -> bool:
        before, now = saved.rows, theirs.rows
        return len(now) == len(before) and all(
            (now[row].direction, now[row].steps) == (before[row].direction, before[row].steps)
            for row, _ in self.edits
        )

    def _show(self, pattern: Pattern | Curve) -> None:
        self.pattern = pattern
        if self.outdated and not self.is_edited:
            self.reload()

    def _load(self, data: bytes) -> None:
        """Unless that would lose edits."""
        pattern = decode_movement(data, self.path, self.wanted)
        self.outdated = self.is_edited and data != self._data
        if not self.is_edited:
            self._data, self.saved, self.pattern, self._earlier = data, pattern, pattern, []
            self.is_drawing = isinstance(pattern, Curve) and not is_curve_text(data)
