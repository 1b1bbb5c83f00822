"""A booklet's first page: its title, what it holds, and whose it is."""

from collections.abc import Collection
from math import ceil

from gridcade.core.language import tr
from gridcade.drawing.shapes import Disc
from gridcade.formats.options import ExportOptions
from gridcade.formats.worksheets import words
from gridcade.formats.worksheets.figures import plate_of
from gridcade.formats.worksheets.fonts import PLAIN
from gridcade.formats.worksheets.page import GRAY, MARGIN, MIDDLE, Page, Text
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.grids.silhouettes import SILHOUETTES
from gridcade.levels.level import Level
from gridcade.levels.mazes import generate_maze

TITLE_SIZE = 38
SMALLEST_EMBLEM = 80
EMBLEM_GRADE, SHAPED_EMBLEM_GRADE = 4, 6  # A shape needs more cells to be recognised.
MOST_TO_TICK, TICKS_A_ROW, TICK = 60, 15, 28


def draw_cover(
    page: Page,
    title: Text,
    emblem: Level | GridMaze,
    count: int,
    grades: Collection[int],
    answers_page: int | None,
) -> None:
    top, center = page.inside.top, page.inside.center
    page.write_centered(title._replace(size=TITLE_SIZE), top - 60)
    facts = [tr(words.ONE_PUZZLE) if count == 1 else tr(words.PUZZLES, count=count)]
    if len(grades) > 1:
        facts.append(tr(words.GRADES, lowest=min(grades), highest=max(grades)))
    elif grades:
        facts.append(tr(words.GRADE, grade=min(grades)))
    page.write_centered(Text("  ·  ".join(facts), PLAIN, 15, GRAY), top - 94)
    tick_rows = ceil(count / min(TICKS_A_ROW, page.inside.width // TICK))
    if not 1 < count <= MOST_TO_TICK or tick_rows * TICK > page.inside.height / 5:
        tick_rows = 0
    ticks_top = MARGIN + 30 + tick_rows * TICK
    if top - 120 > ticks_top + 85 + SMALLEST_EMBLEM:
        _draw_emblem(page, emblem, top - 120, bottom=ticks_top + 85)
    owner = Text(tr(words.OWNER), PLAIN, 13)
    half = min(200, page.inside.width / 2)
    page.write_blank(owner, center - half, center + half, ticks_top + 42)
    if tick_rows:
        _draw_ticks(page, count, tick_rows, ticks_top)
    if answers_page:
        sentence = tr(words.ANSWERS_BEGIN, page=answers_page)
        page.write_centered(Text(sentence, PLAIN, 9, GRAY), MARGIN - 10)


def emblem_for(first: Level | GridMaze, count: int) -> Level | GridMaze:
    """A maze like the booklet's first. Its seed comes after theirs, as colours show the way."""
    grid = first.grid if isinstance(first, GridMaze) else "square"
    seed, mask = first.recipe.get("seed"), str(first.recipe.get("mask"))
    has_shape = mask in SILHOUETTES and grid != "circle"
    return generate_maze(
        grid=grid,
        mask=mask if has_shape else None,
        difficulty=SHAPED_EMBLEM_GRADE if has_shape else EMBLEM_GRADE,
        seed=count + (abs(seed) if isinstance(seed, int) else 0),
    )


def _draw_emblem(page: Page, emblem: Level | GridMaze, top: float, bottom: float) -> None:
    options = ExportOptions(distances=not page.in_a_book)
    plate = plate_of(emblem, options, page.inside.width, top - bottom)
    corner = page.inside.center - plate.width / 2, (top + bottom + plate.height) / 2
    page.draw(plate.shapes, corner, plate.scale)


def _draw_ticks(page: Page, count: int, rows: int, top: float) -> None:
    page.write_centered(Text(tr(words.TICK_OFF), PLAIN, 9, GRAY), top)
    columns = ceil(count / rows)
    for index in range(count):
        row, column = divmod(index, columns)
        x = page.inside.center + (column - (columns - 1) / 2) * TICK
        y = top - (row + 0.9) * TICK
        page.draw([Disc((0, 0), 0.4 * TICK, stroke=GRAY, stroke_width=0.7)], (x, y))
        page.write(Text(str(index + 1), PLAIN, 9, GRAY), x, y - 3.2, MIDDLE)
