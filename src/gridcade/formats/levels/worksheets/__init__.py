"""Mazes as PDF worksheets: a title, numbered mazes, and the answers on pages of their own."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BytesIO
from itertools import islice
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos
from gridcade.core.text import printable
from gridcade.formats.drawing.pdf import draw_on
from gridcade.formats.drawing.shapes import css
from gridcade.formats.files import FilePath, write_bytes
from gridcade.formats.levels import inks
from gridcade.formats.levels.options import ExportOptions
from gridcade.formats.levels.pictures.legend import Legend
from gridcade.formats.levels.pictures.lettering import lettered
from gridcade.formats.levels.pictures.map_symbols import symbols_of
from gridcade.formats.levels.pictures.maze import MazePicture, has_cells, way_out
from gridcade.formats.levels.worksheets.fonts import bundled_font, title_font
from gridcade.formats.tile_size import TILE_SIZE
from gridcade.levels.level import Level

PAPERS = {"a4": A4, "letter": LETTER}
COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
MAX_TILES = 20_000_000  # In one PDF, which is built in memory.
MAX_LEVELS = 10_000
GRAY = 0x62647A

# Lengths are in points, of which an inch has 72.
MARGIN = 42
HEADING = 44
GUTTER = 18
CAPTION = 20
LABEL_ROOM = 12  # Round a maze, for the words at its entrance and exit.
NAME_LINE = 170
TITLE_SIZE, SMALLEST_TITLE = 20, 8
SMALLEST_TILE = 0.45


class Frame(NamedTuple):
    """The part of a page that one maze gets. On a page, y runs up."""

    left: float
    top: float
    width: float
    height: float


def write_pdf(level: Level, path: FilePath, options: ExportOptions) -> None:
    write_worksheets([level], 1, path, options)


def write_worksheets(
    levels: Iterable[Level], count: int, path: FilePath, options: ExportOptions
) -> None:
    """Write `count` levels, each of which is made only when its page is reached."""
    book = Workbook(options)
    numbered = enumerate(levels, 1)
    while batch := list(islice(numbered, options.per_page)):
        most = min(MAX_LEVELS, MAX_TILES // batch[0][1].walls.size)
        if count > most > 0:
            raise GridcadeError(f"one PDF holds at most {most:,} levels of this size; make fewer")
        book.add_page(batch)
    write_bytes(path, book.finish())


class Workbook:
    def __init__(self, options: ExportOptions) -> None:
        self.options = options
        self.width, self.height = PAPERS[options.paper]
        self.title = printable(unicodedata.normalize("NFC", " ".join(options.title.split())))
        self.title_font = title_font(self.title, options.font)
        self.plain, self.bold = bundled_font("Vera.ttf"), bundled_font("VeraBd.ttf")
        self.answers: list[str] = []
        self.file = BytesIO()
        # Invariant: with no date in it, the same seeds give the same bytes.
        self.page = Canvas(self.file, (self.width, self.height), invariant=True)
        self.page.setTitle(self.title)
        self.page.setAuthor("")
        self.page.setSubject("")
        self.page.setCreator("gridcade")
        self.title_size = self._title_size()

    def add_page(self, batch: list[tuple[int, Level]]) -> None:
        self._draw_page(batch, answers=False)
        self.page.showPage()
        if self.options.solve:  # Drawn now and shown at the end, so that no level need be kept.
            self.answers.append(f"answers{len(self.answers)}")
            self.page.beginForm(self.answers[-1])
            self._draw_page(batch, answers=True)
            self.page.endForm()

    def finish(self) -> bytes:
        for form in self.answers:
            self.page.doForm(form)
            self.page.showPage()
        self.page.save()
        return self.file.getvalue()

    def _title_size(self) -> float:
        room = self.width - 2 * MARGIN - NAME_LINE - GUTTER
        size = room / max(self.page.stringWidth(self.title, self.title_font, 1), 1)
        if size < SMALLEST_TITLE:
            raise GridcadeError("the title is too long for the page; keep it to about 60 letters")
        return min(size, TITLE_SIZE)

    def _draw_page(self, batch: list[tuple[int, Level]], *, answers: bool) -> None:
        right, baseline = self.width - MARGIN, self.height - MARGIN - TITLE_SIZE
        self._pen(self.title_font, self.title_size, inks.WALL)
        self.page.drawString(MARGIN, baseline, self.title)
        if answers:
            self._pen(self.bold, 14, inks.SOLUTION)
            self.page.drawRightString(right, baseline, "Answers")
        else:
            self._pen(self.plain, 10, GRAY)
            self.page.drawString(right - NAME_LINE, baseline, "Name")
            self.page.setStrokeColor(css(GRAY))
            self.page.setLineWidth(0.5)
            self.page.line(right - NAME_LINE + 34, baseline - 1, right, baseline - 1)
        # Colouring by distance gives the way away, so it belongs with the answers if there are any.
        distances = self.options.distances and answers == self.options.solve
        options = replace(self.options, solve=answers, distances=distances)
        for (number, level), frame in zip(batch, self._frames(), strict=False):
            self._draw_maze(number, level, frame, options)

    def _frames(self) -> Iterator[Frame]:
        columns, rows = COLUMNS_AND_ROWS[self.options.per_page]
        across = (self.width - 2 * MARGIN + GUTTER) / columns
        down = (self.height - 2 * MARGIN - HEADING + GUTTER) / rows
        for row in range(rows):
            for column in range(columns):
                top = self.height - MARGIN - HEADING - row * down
                yield Frame(MARGIN + column * across, top, across - GUTTER, down - GUTTER)

    def _draw_maze(self, number: int, level: Level, frame: Frame, options: ExportOptions) -> None:
        thin = options.walls == "thin" or (options.walls is None and has_cells(level))
        picture = MazePicture(level, options, TILE_SIZE, thin, rock=inks.PAPER)
        width, height = (picture.spacing.length(side) for side in (level.width, level.height))
        legend = Legend(level, width / TILE_SIZE, inks.own_kinds(level))
        legend_middle = width / 2, height + 1.5 * TILE_SIZE
        height += legend.height * TILE_SIZE
        room = frame.width - 2 * LABEL_ROOM, frame.height - CAPTION - 2 * LABEL_ROOM
        scale = min(room[0] / width, room[1] / height)
        if scale * TILE_SIZE < SMALLEST_TILE:
            raise GridcadeError(
                f"a level of {level.width}×{level.height} is too fine to print {options.per_page}"
                " to a page; use a smaller size or fewer to a page, or write a PNG"
            )
        left = frame.left + (frame.width - width * scale) / 2
        top = frame.top - CAPTION - LABEL_ROOM - (room[1] - height * scale) / 2
        drawing = picture.drawing()
        if level.markers:
            symbols = symbols_of(level, picture.middle, TILE_SIZE)
            names = legend.shapes(legend_middle, TILE_SIZE)
            drawing = lettered(replace(drawing, shapes=[*drawing.shapes, *symbols, *names]))
        draw_on(self.page, drawing, (left, top), scale)
        placed = Frame(left, top, width * scale, height * scale)
        self._draw_caption(number, level, placed, frame)
        ends = [("Start", level.start, inks.START), ("Finish", level.exit, inks.EXIT)]
        for word, pos, color in ends:
            if pos and (out := way_out(level, pos)):
                x, y = picture.middle(pos)
                self._pen(self.bold, 9, color)
                self._draw_beside(word, placed, left + x * scale, top - y * scale, out)

    def _draw_caption(self, number: int, level: Level, maze: Frame, frame: Frame) -> None:
        name, parts = f"{inks.style_of(level).value} {number}", []
        if isinstance(seed := level.recipe.get("seed"), int):
            parts.append(f"seed {seed}")
        if level.start and level.exit and level.markers:
            parts.append("from the flag to the stairs")
        elif level.start and level.exit and not way_out(level, level.start):
            goal = "arrow" if way_out(level, level.exit) else "star"
            parts.append(f"from the dot to the {goal}")
        details = "".join(f"  ·  {part}" for part in parts)
        name_width = self.page.stringWidth(name, self.bold, 11)
        details_width = self.page.stringWidth(details, self.plain, 8)
        left = frame.left + (frame.width - name_width - details_width) / 2
        baseline = maze.top + LABEL_ROOM + CAPTION / 2
        self._pen(self.bold, 11, inks.WALL)
        self.page.drawString(left, baseline, name)
        self._pen(self.plain, 8, GRAY)
        self.page.drawString(left + name_width, baseline, details)

    def _draw_beside(self, word: str, maze: Frame, x: float, y: float, out: Pos) -> None:
        """Write a word just outside a maze, along the side that `out` leaves by."""
        if out.x:
            x = maze.left + (maze.width if out.x > 0 else 0) + out.x * LABEL_ROOM / 2
        else:
            y = maze.top - (maze.height if out.y > 0 else 0) - out.y * LABEL_ROOM / 2
        self.page.saveState()
        self.page.translate(x, y)
        self.page.rotate(-90 * out.x)
        self.page.drawCentredString(0, -3, word)
        self.page.restoreState()

    def _pen(self, font: str, size: float, color: int) -> None:
        self.page.setFont(font, size)
        self.page.setFillColor(css(color))
