"""Telling a level from what surrounds it: titles, notes and its size."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.hints import remark
from gridcade.formats.text.lines import ALPHABET, WALLS, TextLine
from gridcade.formats.text.second_level import LEAST_ROWS, SECOND_LEVEL, is_wall

MAX_TITLE_LENGTH = 500
SAMPLED_LINES = 200
HEADING = re.compile(r"#+ \w+( \w+)+( #+)? *")
SIZE = re.compile(r"(\d{1,5})(?:[\s,;xX]+(\d{1,5}))?[,;]*")
NUMBERS = re.compile(r"(; *)?(0|[1-9]\d{0,2})([\s,xX]+\d{1,3}){0,3}")
CELL = re.compile(r'[ "]*([01](\.0+)?|[#.])[ "]*')
BETWEEN_CELLS = re.compile(r"[\s,;]+")
LEVEL_NUMBER = re.compile(r"(# ?)?0?[1-9]\d?\.?")


def without_titles(lines: list[TextLine], path: FilePath) -> list[TextLine]:
    """The lines without any title above the level or note below it, if that leaves a level."""
    usual, row = _usual(lines)

    def is_note(text: str) -> bool:
        is_numbers = _is_numbers(text, row, usual) and not usual & set("01")
        return is_numbers or _is_words(text, row, usual)

    stop = len(lines)
    for index in reversed(range(stop)):
        if is_note(lines[index].text):
            stop = index
        elif lines[index].text.strip(" \t,;"):
            break
    usual, row = _usual(lines[:stop])  # A long note may have passed for the row.
    first = _numbers_above_a_table(lines[:stop])
    for index, (_, text) in enumerate(lines[first:stop], first):
        if is_note(text) or _is_numbers(text, row, usual):
            first = index + 1
        elif text.strip(" \t,;"):
            break
    rest = lines[first:stop]
    if all(line.is_blank for line in rest):
        return lines
    beside = lines[:first][-1:] + lines[stop:][:1]
    _, row = _usual(rest)  # Above a small table, the heading itself may have passed for the row.
    for number in (number for number, text in beside if len(text.strip()) == len(row)):
        remark(path, f"took line {number} for a title, though it is as wide as a row")
    return rest


def without_size(lines: list[TextLine]) -> list[TextLine]:
    """The lines without a first one of numbers that could pass for tiles: `10 10`, or `#1`."""
    first, *rest = (line for line in lines if not line.is_blank)
    row = rest[0].text.strip() if rest else ""
    top = re.sub(r"[,;\t]|(?<=\d) (?=\d)", "", row) if len(rest) >= LEAST_ROWS else ""
    is_title = LEVEL_NUMBER.fullmatch(first.text.strip()) and len(top) > 4 and is_wall(top, WALLS)
    if is_title or _is_size(first.text.strip(), row, len(rest)):
        return [line for line in lines if line.number > first.number]
    return lines


def _is_size(text: str, row: str, height: int) -> bool:
    """Whether a line gives the size of a level that has so many rows like this one."""
    size = SIZE.fullmatch(text)
    given = sorted(map(int, (size[1], size[2] or size[1]))) if size else [0]
    widths = len(row), len(BETWEEN_CELLS.split(row))  # Tiles, or cells.
    return min(given) > 2 and any(given == sorted((width, height)) for width in widths)


def check_no_title_within(lines: list[TextLine], path: FilePath) -> None:
    """A title with rows above and below it starts another level."""
    usual, row = _usual(lines)
    rows = [line for line in lines if not line.is_blank]
    for above, (number, text) in pairwise(rows[LEAST_ROWS - 1 : -LEAST_ROWS]):
        stands_apart = number > above.number + 1 or text.rstrip()[-1] not in usual
        if stands_apart and " " in text.strip() and _is_words(text, row, usual):
            raise FileError(path, SECOND_LEVEL, number)


def _numbers_above_a_table(lines: list[TextLine]) -> int:
    """How many first lines have only a few numbers each, such as a size and two ends."""

    def cells(line: TextLine) -> int:
        return len(BETWEEN_CELLS.split(line.text[:MAX_TITLE_LENGTH].strip(" \t,;")))

    filled = [line for line in lines[:SAMPLED_LINES] if not line.is_blank]
    width = max(map(cells, filled), default=0)
    heading = list(takewhile(lambda line: cells(line) < min(width - 1, 5), filled))
    texts = [line.text.strip(" \t,;") for line in heading]
    is_numbers = all(map(NUMBERS.fullmatch, texts)) and re.search(r"[2-9]|\d\d", " ".join(texts))
    return lines.index(heading[-1]) + 1 if is_numbers else 0


def _usual(lines: list[TextLine]) -> tuple[set[str], str]:
    """The characters that most lines have, and the line with the most of them: surely a row."""
    filled = [line.text[:MAX_TITLE_LENGTH].strip() for line in lines if not line.is_blank]
    sample = filled[:: 1 + len(filled) // SAMPLED_LINES]
    counts = Counter(character for text in sample for character in set(text))
    usual = {each for each, count in counts.items() if count > max(2, len(sample) / 2)}
    return usual, max(sample, key=lambda text: sum(map(text.count, usual)), default="")


def _is_words(text: str, row: str, usual: set[str]) -> bool:
    """Whether a line is mostly words, with a letter that is no tile. `WWXXX` is not a word."""
    if text.startswith("```") or '"""' in text:  # The fence of Markdown, or Python's.
        return True
    if len(text) > MAX_TITLE_LENGTH or _has_cells(text):
        return False
    runs = re.findall(r"[^\W\d_]{2,}", text)
    letters = "".join(run for run in runs if len(set(run)) > min(len(run) / 2, 3))
    strangers = set(letters) - usual - set(ALPHABET)
    drawn = set("#%█.") | {each for each in usual if each.isalpha() and 3 * each in text}
    tiles = 0 if HEADING.fullmatch(text) else sum(map(text.count, drawn))
    # One odd letter may be a slip in a row. In `Stage 1` or `Map` it is enough.
    bare = text.strip(" #")
    is_unlike_a_row = bare.replace(" ", "").isalnum() and (" " in bare or len(text) != len(row))
    return len(strangers) >= (1 if is_unlike_a_row else 2) and len(letters) > tiles


def _is_numbers(text: str, row: str, usual: set[str]) -> bool:
    """Whether a line is a few numbers, shorter than a row, with a digit that is no tile."""
    text = text.strip()
    if len(text) >= len(row) or not NUMBERS.fullmatch(text):
        return False
    is_as_wide = any(0 < text.count(each) == row.count(each) for each in ",\t")
    is_as_wide |= 1 < len(text.split()) == len(row.split()) and any(map(str.isdigit, usual))
    tiles = usual | set("01") if usual & set("01") else usual
    return bool(usual and not is_as_wide and set(re.findall(r"\d", text)) - tiles)


def _has_cells(text: str) -> bool:
    """Whether it is a table's row, in which one cell may have become `#REF!` or the like."""
    cells, words = re.split("[,;|\t]", text), text.removeprefix("# ").split()
    in_cells = sum(bool(CELL.fullmatch(cell)) for cell in cells)
    in_words = sum(bool(CELL.fullmatch(word)) for word in words)
    filled = [cell.strip() for cell in cells if cell.strip()]
    return in_cells >= 2 or 2 * in_words > len(words) or len(filled) > len(set(filled)) + 1
