"""The studio's worksheets."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from io import BytesIO
from typing import Any

import numpy as np
import png

from gridcade.core.errors import GridcadeError
from gridcade.core.language import chosen_language, tr
from gridcade.formats.level_files import export_level
from gridcade.formats.maze_series import maze_workbook, words_in
from gridcade.formats.options import MissingLettersError, export_options
from gridcade.formats.picture_ink import ink_in
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.grids.pictures import mended
from gridcade.levels.grids.silhouettes import SILHOUETTES
from gridcade.levels.level import Grid, Level
from gridcade.levels.mazes.words.layout import word_for
from gridcade.web.studio.controls import (
    MOST_SHEETS,
    PICTURE,
    ChoiceError,
    Progress,
    chosen,
    command,
)

MAX_PICTURE_SIDE = 1024  # The page shrinks a larger one, so that an address can hold it.
MAX_SIDE = 1001  # Of a maze. A larger one is too fine for any paper.
FOR_PAPER = "story", "paper", "per_page", "answers_per_page", "book", "title", "solve"


class MazeJob:
    def __init__(self, values: Mapping[str, str], progress: Progress) -> None:
        self._given = given = chosen("maze", values)
        given.setdefault("seed", 1)
        self._picture = values.get("picture", "")
        if max(given.get("size", (0, 0))) > MAX_SIDE:
            raise ChoiceError("size", tr("That is too large for a page."))
        if len(words := words_in(given.get("word"))) > given.setdefault("count", len(words)):
            raise ChoiceError("count", tr("There are more names than that. Leave this empty."))
        if len(words) > MOST_SHEETS:
            raise ChoiceError("word", tr("That is too long."))
        self._seeds = range(given["seed"], given["seed"] + given["count"])
        if given["count"] == 1:
            del given["count"]
        spoken = given | {"lang": chosen_language()}
        try:
            self._book = maze_workbook(spoken, self._seeds, self._mask, progress)
        except MissingLettersError:
            raise ChoiceError("title", tr("Some of these letters cannot be printed.")) from None
        except GridcadeError:
            for word in filter(None, words):  # A teacher needs to know whose name it is.
                _check_word(word)
            raise

    def show(self, page: int, view: str | None) -> tuple[dict[str, Any], bytes]:
        page = max(1, min(page, self._book.page_count))
        commands = {"pdf": command("maze", self._given, "mazes.pdf")}
        for extension in ("svg", "png"):
            name = self._name("{seed}" if self._seeds[1:] else self._seeds[0], extension)
            commands[extension] = command("maze", self._as_picture(), name)
        said = {
            "type": "image/svg+xml",
            "page": page,
            "pages": self._book.page_count,
            "commands": commands,
            "can_play": isinstance(self._shown(page), Level),
            "usual": {"count": len(self._seeds)},
        }
        return said, self._book.page(page).svg().encode()

    def files(self, extension: str, view: str | None, progress: Progress) -> dict[str, bytes]:
        if extension == "pdf":
            return {"mazes.pdf": self._book.pdf(progress)}
        if extension not in ("svg", "png"):
            raise GridcadeError("a maze is saved as pdf, svg or png")
        files, options = dict[str, bytes](), export_options(walls="outline")
        for seed, level in zip(self._seeds, self._book.levels, strict=True):
            progress(len(files) / len(self._seeds))
            [(name, data, _)] = export_level(level, self._name(seed, extension), extension, options)
            files[str(name)] = data if isinstance(data, bytes) else b"".join(data)
        return files

    def level(self, page: int) -> Level:
        if not isinstance(level := self._shown(page), Level):
            raise GridcadeError("only a maze of squares can be played")
        return level

    def _shown(self, page: int) -> Level | GridMaze:
        """The first on that page, or in the book."""
        book = self._book
        sheets = dict(enumerate([*book.puzzles, *book.answers], 1 + book.has_cover))
        return book.levels[sheets[page][0][0] if page in sheets else 0]

    def _as_picture(self) -> dict[str, Any]:
        """The options that give the same mazes off paper, where other ends are usual."""
        given = {name: value for name, value in self._given.items() if name not in FOR_PAPER}
        return given | {"ends": self._book.levels[0].recipe["ends"], "walls": "outline"}

    @staticmethod
    def _name(seed: object, extension: str) -> str:
        return f"maze-{seed}.{extension}"

    def _mask(self, name: str) -> Grid | str:
        """Never a file, whatever the address says."""
        if name in SILHOUETTES:
            return name
        if name != PICTURE:
            raise ChoiceError("mask", tr("Choose one of these."))
        try:
            width, height, rows, _ = png.Reader(bytes=urlsafe_b64decode(self._picture)).read()
            if not (0 < min(width, height) <= max(width, height) <= MAX_PICTURE_SIDE):
                raise ValueError(width, height)
            ink = np.array([next(rows) for _ in range(height)]).reshape(height, width) == 0
        except Exception:  # Damage comes out of pypng as many kinds of error.
            advice = tr("The link's picture is damaged. Choose it again.")
            raise ChoiceError("mask", advice) from None
        return mended(_with_ink(ink))


def _check_word(word: str) -> None:
    try:
        word_for(word, None)
    except GridcadeError:
        advice = tr(
            "“{word}” will not do. Type up to 12 letters, digits or Hangul syllables.", word=word
        )
        raise ChoiceError("word", advice) from None


def mask_picture(pixels: bytes, width: int) -> str:
    """A picture's ink as a PNG in black and white, in base64, which is small enough for a link."""
    height = len(pixels) // max(1, 4 * width)
    if not (0 < min(width, height) <= max(width, height) <= MAX_PICTURE_SIDE):
        raise ChoiceError("mask", tr("That file is not a picture."))
    rgba = np.frombuffer(pixels, np.uint8, height * width * 4).reshape(height, width, 4)
    ink, file = _with_ink(ink_in(rgba)), BytesIO()
    writer = png.Writer(width, height, greyscale=True, bitdepth=1, compression=9)
    writer.write_packed(file, map(bytes, np.packbits(~ink, axis=1)))
    return urlsafe_b64encode(file.getvalue()).decode()


def _with_ink(ink: Grid) -> Grid:
    if not ink.any():
        raise ChoiceError("mask", tr("Nothing is drawn in it. Draw the shape dark on light."))
    return ink
