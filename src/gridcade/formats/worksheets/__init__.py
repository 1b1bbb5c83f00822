"""Levels as PDF worksheets: a cover, numbered mazes, and the answers on pages of their own.

Each level is drawn as it comes and then forgotten. Its answer waits for its page as a *form*,
which is PDF's word for a drawing with a name.
"""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from itertools import chain
from math import ceil

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from gridcade.core.errors import GridcadeError
from gridcade.core.language import speaking, tr, translated
from gridcade.core.text import printable
from gridcade.drawing.pdf import save_pdf
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.options import MAX_PRINTED_LEVELS, ExportOptions
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.level import TILES_A_CELL
from gridcade.formats.worksheets import words
from gridcade.formats.worksheets.cover import draw_cover, emblem_for
from gridcade.formats.worksheets.figures import TooFineError
from gridcade.formats.worksheets.fonts import title_font
from gridcade.formats.worksheets.page import GRAY, GUTTER, MARGIN, RIGHT, Frame, Page, Text
from gridcade.formats.worksheets.panel import draw_panel, grade_of
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level

PAPERS = {"a4": A4, "letter": LETTER}
MAX_TILES = 20_000_000  # In one PDF, which is built in memory.

# Lengths are in points, of which an inch has 72.
HEADING = 40
FOOTING = 6
NAME_LINE = 170
TITLE_SIZE, SMALLEST_TITLE = 20, 8


def export_pdf(level: Level | GridMaze, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    return [OutputFile(path, worksheets([level], 1, options))]


def worksheets(levels: Iterable[Level | GridMaze], count: int, options: ExportOptions) -> bytes:
    """A PDF of `count` levels, each of which is made only when its page is reached."""
    levels = iter(levels)
    first = next(levels)
    most = min(MAX_PRINTED_LEVELS, MAX_TILES // _tiles_in(first))
    if count > most > 0:
        raise GridcadeError(f"one PDF holds at most {most:,} levels of this size; make fewer")
    if options.cover is None:  # Without grades, maze N stays on page N, where scripts look for it.
        options = replace(options, cover=count > 1 and grade_of(first) is not None)
    with speaking(options.lang):
        book, tiles = Workbook(first, count, options), 0
        for index, level in enumerate(chain([first], levels)):
            if (tiles := tiles + _tiles_in(level)) > MAX_TILES and index:
                raise GridcadeError(f"one PDF holds at most {index:,} of these levels; make fewer")
            book.add(index, level)
        return book.finish()


def _tiles_in(level: Level | GridMaze) -> int:
    return level.walls.size if isinstance(level, Level) else TILES_A_CELL**2 * len(level.cells)


class Workbook:
    def __init__(self, first: Level | GridMaze, count: int, options: ExportOptions) -> None:
        self.first, self.count, self.options, self.file = first, count, options, BytesIO()
        self.grades: set[int] = set()
        # Invariant: with no date in it, the same seeds give the same bytes.
        self.canvas = Canvas(self.file, PAPERS[options.paper], invariant=True)
        self.page = Page(self.canvas, *PAPERS[options.paper])
        self.title = self._title()
        self.canvas.setTitle(self.title.words)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("gridcade")

        left, top, width, height = self.page.inside
        body = Frame(left, top - HEADING, width, height - HEADING - FOOTING)
        self.frames = list(body.divided(int(options.per_page)))
        self.answer_frames = list(body.divided(int(options.answers_per_page or options.per_page)))
        self.has_answers = options.solve or options.answers_per_page is not None
        self.last_puzzle_page = ceil(count / len(self.frames)) + (1 if options.cover else 0)
        answer_pages = ceil(count / len(self.answer_frames)) if self.has_answers else 0
        self.pages = self.last_puzzle_page + answer_pages
        if options.cover:
            self.canvas.doForm("cover")  # It is drawn last, when the grades are known.
            self.canvas.showPage()

    def add(self, index: int, level: Level | GridMaze) -> None:
        if grade := grade_of(level):
            self.grades.add(grade)
        # Colouring by distance gives the way away, so it belongs with the answers if there are any.
        distances = self.options.distances and not self.has_answers
        self._draw(
            index, level, self.frames, replace(self.options, solve=False, distances=distances)
        )
        if self._ends_a_page(index, self.frames):
            self._finish_page(answers=False)
        if self.has_answers:
            self.canvas.beginForm(f"answer{index}")
            self._draw(index, level, self.answer_frames, replace(self.options, solve=True))
            self.canvas.endForm()

    def finish(self) -> bytes:
        if self.options.cover:
            answers_page = self.last_puzzle_page + 1 if self.has_answers else None
            self.canvas.beginForm("cover")
            emblem = emblem_for(self.first, self.count)
            draw_cover(self.page, self.title, emblem, self.count, self.grades, answers_page)
            self.canvas.endForm()
        for index in range(self.count if self.has_answers else 0):
            self.canvas.doForm(f"answer{index}")
            if self._ends_a_page(index, self.answer_frames):
                self._finish_page(answers=True)
        save_pdf(self.canvas)
        return self.file.getvalue()

    def _title(self) -> Text:
        title = " ".join(translated(self.options.title).split())
        title = printable(unicodedata.normalize("NFC", title))
        text = Text(title, title_font(title, self.options.font), TITLE_SIZE)
        text = self.page.fitted(text, self.page.inside.width - NAME_LINE - GUTTER)
        if text.size < SMALLEST_TITLE:
            raise GridcadeError("the title is too long for the page; keep it to about 60 letters")
        return text

    def _draw(
        self, index: int, level: Level | GridMaze, frames: list[Frame], options: ExportOptions
    ) -> None:
        try:
            draw_panel(self.page, frames[index % len(frames)], index + 1, level, options)
        except TooFineError:
            if isinstance(level, Level):
                size = f"{level.width}×{level.height}"
            else:
                size = f"{len(level.cells):,} cells"
            raise GridcadeError(
                f"a level of {size} is too fine to print {len(frames)} to a page;"
                " use a smaller size or fewer to a page, or write a PNG"
            ) from None
        except GridcadeError as error:
            if self.count == 1:
                raise
            raise GridcadeError(f"level {index + 1}: {error}") from None

    def _ends_a_page(self, index: int, frames: list[Frame]) -> bool:
        return (index + 1) % len(frames) == 0 or index + 1 == self.count

    def _finish_page(self, *, answers: bool) -> None:
        page, inside = self.page, self.page.inside
        right, baseline = inside.left + inside.width, inside.top - TITLE_SIZE
        page.write(self.title, inside.left, baseline)
        if answers:
            heading = page.fitted(Text(tr(words.ANSWERS), page.bold, 14, inks.SOLUTION), NAME_LINE)
            page.write(heading, right, baseline, RIGHT)
        else:
            name = Text(tr(words.NAME), page.plain, 10, GRAY)
            page.write_blank(name, right - NAME_LINE, right, baseline)
        if self.pages > 1:
            number = tr(words.PAGE, page=self.canvas.getPageNumber(), pages=self.pages)
            page.write_centered(Text(number, page.plain, 8, GRAY), MARGIN - 10)
        self.canvas.showPage()
