"""One level in its frame: a caption, the picture, and a word at each arrow."""

from math import copysign

from gridcade.core.geometry import Point
from gridcade.core.language import Phrase, tr
from gridcade.drawing.shapes import Disc
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.maze import way_out
from gridcade.formats.pictures.sketch import ARROW_REACH, End
from gridcade.formats.sheet_options import STORIES
from gridcade.formats.worksheets import words
from gridcade.formats.worksheets.figures import WORD_LENGTH, FittedPicture, plate_of
from gridcade.formats.worksheets.fonts import BOLD, PLAIN
from gridcade.formats.worksheets.page import GRAY, MIDDLE, Frame, Page, Text
from gridcade.formats.worksheets.stories import ART_SIZE, line_art
from gridcade.levels.grids.grades import EFFORTS
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level

CAPTION = 22  # The height of its line.
GAP = 12  # Between the parts of a caption.
PIP = 7  # From one dot of a grade to the next.
SHRINK_AT_MOST = 0.75  # Past this, a caption does without its dots.
STORY_LINE = 15
STEP = 3  # By which a word or picture moves away from a wall.


def grade_of(level: Level | GridMaze) -> int | None:
    grade = level.recipe.get("difficulty")
    return grade if isinstance(grade, int) and grade in EFFORTS else None


def draw_panel(
    page: Page, frame: Frame, number: int, level: Level | GridMaze, options: ExportOptions
) -> None:
    is_in_a_row = frame.width < page.inside.width / 2
    hints = [] if options.solve else _hints(level, options.story)
    heading = CAPTION + sum(hint.size + 5 for hint in hints)
    plate = plate_of(level, options, frame.width, frame.height - heading)
    spare = frame.height - heading - plate.height
    top = frame.top if is_in_a_row else frame.top - spare / 2  # Captions in a row line up.
    left, plate_top = frame.center - plate.width / 2, top - heading
    page.draw(plate.shapes, (left, plate_top), plate.scale)
    _draw_caption(page, frame._replace(top=top), number, level, with_seed=options.solve)
    baseline = top - CAPTION
    for hint in hints:
        baseline -= hint.size + 5
        page.write(hint.fitted(frame.width), frame.center, baseline + 8, MIDDLE)
    for end, name, word, color, away in (
        (plate.start, "start", words.START, inks.START, -1),
        (plate.exit, "exit", words.FINISH, inks.EXIT, 1),
    ):
        if end and plate.art_size:
            size = plate.art_size if end.out else plate.room_inside
            x, y = _place_by(end, away, (size, size), plate)
            corner = left + x - size / 2, plate_top - y + size / 2
            page.draw(line_art(options.story, name), corner, size / ART_SIZE)
        elif end and end.out and plate.word_size:
            size = plate.word_size
            text = Text(tr(word), BOLD, size, color).fitted(WORD_LENGTH * size)
            x, y = _place_by(end, away, (text.width + 2, 1.2 * text.size), plate)
            page.write(text, left + x, plate_top - y - 0.36 * text.size, MIDDLE)


def _hints(level: Level | GridMaze, story: str | None) -> list[Text]:
    phrases = _directions(level)
    if story:  # Its pictures show the ends.
        phrases = [phrase for phrase in phrases if phrase is words.BRIDGES]
    lines = [Text(tr(phrase), PLAIN, 9, GRAY) for phrase in phrases]
    return [Text(tr(STORIES[story]), PLAIN, STORY_LINE), *lines] if story else lines


def _directions(level: Level | GridMaze) -> list[Phrase]:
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


def _draw_caption(
    page: Page, frame: Frame, number: int, level: Level | GridMaze, *, with_seed: bool
) -> None:
    """The number, the grade and the seed on one line, which shrinks to fit."""
    name = words.DUNGEON if isinstance(level, Level) and level.rooms else words.MAZE
    grade, seed = grade_of(level), level.recipe.get("seed")
    texts = [Text(tr(name, number=number), BOLD, 12)]
    if grade:
        texts.append(Text(tr(words.GRADE, grade=grade), PLAIN, 9))
    if with_seed and isinstance(seed, int):
        seed_text = Text(tr(words.SEED, seed=seed), PLAIN, 7, GRAY)
        texts += [seed_text] if seed_text.width < frame.width else []  # It may be very long.
    pips = PIP * len(EFFORTS) if grade else 0
    width = sum(text.width + GAP for text in texts) - GAP + pips
    if frame.width < SHRINK_AT_MOST * width:
        width, pips = width - pips, 0
    scale = min(1, frame.width / width)
    x, baseline = frame.center - scale * width / 2, frame.top - CAPTION / 2
    for place, text in enumerate(texts):
        page.write(text._replace(size=scale * text.size), x, baseline)
        x += scale * (text.width + GAP)
        if grade and pips and place == 1:
            corner = x - scale * GAP, baseline + scale * PIP / 2
            page.draw([_pip(each, grade) for each in EFFORTS], corner, scale)
            x += scale * pips


def _pip(place: int, grade: int) -> Disc:
    fill = inks.WALL if place <= grade else None
    return Disc((place * PIP, 0), PIP / 3, fill=fill, stroke=inks.WALL, stroke_width=0.5)


def _place_by(end: End, away: int, size: Point, plate: FittedPicture) -> Point:
    """The middle of an upright box by an end. It moves up (-1) or down (1) to clear the outline."""
    if end.out is None:
        return end.at
    (x, y), (dx, dy), (half_width, half_height) = end.at, end.out, (size[0] / 2, size[1] / 2)
    if dx == 0 and plate.arrow:  # Beside the arrow, which leaves the maze more of the page.
        x += (half_width + 1.5 * plate.arrow) * (1 if x < plate.width / 2 else -1)
        y += dy * (max(half_height, 1.5 * plate.arrow) - ARROW_REACH * plate.arrow + 1)
    elif dy == 0 and not plate.outline:
        return x + dx * (half_width + 1), y
    else:
        x += dx * half_width
        y += (half_height + 1) * (dy if plate.outline else copysign(1, dy))
    x = min(max(x, half_width), plate.width - half_width)
    in_line = [at[1] for at in (*plate.outline, end.at) if abs(at[0] - x) < half_width + STEP]
    while plate.outline and any(abs(wall - y) < half_height + STEP for wall in in_line):
        y += away * STEP
    return x, y
