"""One level in its frame: a caption, the picture, and a word at each arrow."""

from gridcade.core.geometry import Point
from gridcade.core.language import Phrase, tr
from gridcade.drawing.shapes import Disc
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.maze import way_out
from gridcade.formats.pictures.sketch import End
from gridcade.formats.worksheets import words
from gridcade.formats.worksheets.figures import WORD_ROOM, FittedPicture, plate_of
from gridcade.formats.worksheets.page import GRAY, MIDDLE, Frame, Page, Text
from gridcade.levels.grids.grades import EFFORTS
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level

CAPTION, HINT = 22, 14  # The heights of their lines.
GAP = 12  # Between the parts of a caption.
PIP = 7  # From one dot of a grade to the next.
SIDEWAYS = 0.8  # An arrow that leans farther than this from upright has its word turned too.


def grade_of(level: Level | GridMaze) -> int | None:
    grade = level.recipe.get("difficulty")
    return grade if isinstance(grade, int) and grade in EFFORTS else None


def draw_panel(
    page: Page, frame: Frame, number: int, level: Level | GridMaze, options: ExportOptions
) -> None:
    is_in_a_row = frame.width < page.inside.width / 2
    hints = [] if options.solve else _hints(level)
    heading = CAPTION + HINT * len(hints)
    plate = plate_of(level, options, frame.width, frame.height - heading)
    spare = frame.height - heading - plate.height
    top = frame.top if is_in_a_row else frame.top - spare / 2  # Captions in a row line up.
    corner = frame.center - plate.width / 2, top - heading
    page.draw(plate.shapes, corner, plate.scale)
    _draw_caption(page, frame._replace(top=top), number, level)
    for line, hint in enumerate(hints):
        text = page.fitted(Text(tr(hint), page.plain, 9, GRAY), frame.width)
        page.write(text, frame.center, top - CAPTION - HINT * line - 3, MIDDLE)
    for word, end, color in (
        (words.START, plate.start, inks.START),
        (words.FINISH, plate.exit, inks.EXIT),
    ):
        if end and plate.word_size:
            _write_at_arrow(
                page, Text(tr(word), page.bold, plate.word_size, color), end, plate, corner
            )


def _hints(level: Level | GridMaze) -> list[Phrase]:
    """What the picture does not say for itself."""
    if isinstance(level, GridMaze):
        enters, leaves = level.start in level.openings, level.exit in level.openings
        bridges = [words.BRIDGES] if level.tunnels else []
    elif level.start is None or level.exit is None:
        return []
    elif level.markers:
        has_locks = any(marker.kind == "lock" for marker in level.markers)
        return [words.FLAG_TO_STAIRS, words.KEYS_FIRST] if has_locks else [words.FLAG_TO_STAIRS]
    else:
        enters, leaves = (way_out(level, end) is not None for end in (level.start, level.exit))
        bridges = []
    if enters:
        return bridges if leaves else [words.ARROW_TO_STAR, *bridges]
    return [words.DOT_TO_ARROW if leaves else words.DOT_TO_STAR, *bridges]


def _draw_caption(page: Page, frame: Frame, number: int, level: Level | GridMaze) -> None:
    """The number, the grade and the seed on one line, which shrinks to fit."""
    is_dungeon = isinstance(level, Level) and inks.style_of(level) is inks.Style.DUNGEON
    name = words.DUNGEON if is_dungeon else words.MAZE
    parts: list[Text | int] = [Text(tr(name, number=number), page.bold, 12)]
    if grade := grade_of(level):
        parts += [Text(tr(words.GRADE, grade=grade), page.plain, 9), grade]
    if isinstance(seed := level.recipe.get("seed"), int):
        parts.append(Text(tr(words.SEED, seed=seed), page.plain, 7, GRAY))

    def width_of(part: Text | int) -> float:
        return page.width_of(part) + GAP if isinstance(part, Text) else PIP * len(EFFORTS)

    if grade and sum(map(width_of, parts)) > frame.width:
        parts.remove(grade)
    if width_of(parts[-1]) > frame.width:  # A seed may have thousands of digits.
        parts.pop()
    width = sum(map(width_of, parts)) - GAP
    page.canvas.saveState()
    page.canvas.translate(frame.center, frame.top - CAPTION / 2)
    page.canvas.scale(*[min(1, frame.width / width)] * 2)
    x = -width / 2
    for part in parts:
        if isinstance(part, Text):
            page.write(part, x, 0)
        else:
            page.draw([_pip(each, part) for each in EFFORTS], (x - GAP, PIP / 2))
        x += width_of(part)
    page.canvas.restoreState()


def _pip(place: int, grade: int) -> Disc:
    fill = inks.WALL if place <= grade else None
    return Disc((place * PIP, 0), PIP / 3, fill=fill, stroke=inks.WALL, stroke_width=0.5)


def _write_at_arrow(page: Page, text: Text, end: End, plate: FittedPicture, corner: Point) -> None:
    if end.out is None:
        return
    (x, y), (dx, dy) = end.at, end.out
    half_width, away = page.width_of(text) / 2, WORD_ROOM * text.size / 2
    if abs(dx) > SIDEWAYS:
        x, turn = x + (away if dx > 0 else -away), -90 if dx > 0 else 90
    elif dx == 0 and plate.arrow:  # Beside the arrow, which leaves the maze more of the page.
        inward = 1 if x < plate.width / 2 else -1
        x, y, turn = x + inward * (half_width + 1.5 * plate.arrow), y - dy * 1.1 * plate.arrow, 0
    else:
        x, y, turn = x + dx * half_width, y + (away if dy > 0 else -away), 0
        x = max(min(x, plate.width - half_width), half_width)
    page.canvas.saveState()
    page.canvas.translate(corner[0] + x, corner[1] - y)
    page.canvas.rotate(turn)
    page.write(text, 0, -0.36 * text.size, MIDDLE)
    page.canvas.restoreState()
