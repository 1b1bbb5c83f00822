"""The legend under a map: each symbol with its name, in centred rows."""

from collections.abc import Iterable, Iterator

from gridcade.core.geometry import Point
from gridcade.core.language import tr
from gridcade.core.widths import text_width
from gridcade.drawing.shapes import Label, Shape
from gridcade.formats.pictures.inks import MOST_KINDS, legend_name
from gridcade.formats.pictures.map_symbols import INK, SYMBOLS, Stencil, symbol_table
from gridcade.levels.level import Level

# In tiles.
ENTRY_WIDTH = 6
ROW_HEIGHT = 2
LETTER_WIDTH = 0.6
SHORT_NAME = 8  # The letters that fit in ENTRY_WIDTH.


class Legend:
    def __init__(self, level: Level, width: float, kinds: Iterable[str] | None = None) -> None:
        """Of these kinds, or of all that the level holds, in rows of at most `width` tiles."""
        self._symbols = symbol_table(level)
        listed = list(self._symbols if kinds is None else kinds)
        entries: list[tuple[str | None, str]] = [(k, _name(k)) for k in listed[:MOST_KINDS]]
        if more := listed[MOST_KINDS:]:
            entries.append((None, tr("and {count:,} more", count=len(more))))
        self._rows: list[list[tuple[str | None, str]]] = []
        left = 0.0
        for kind, name in entries:
            if _width(name) > left:
                self._rows.append([])
                left = width
            self._rows[-1].append((kind, name))
            left -= _width(name)

    @property
    def height(self) -> int:
        """In tiles."""
        return len(self._rows) * ROW_HEIGHT

    def shapes(self, first_middle: Point, tile: float) -> Iterator[Shape]:
        center, y = first_middle
        for row in self._rows:
            x = center + (1.5 - sum(_width(name) for _, name in row) / 2) * tile
            for kind, name in row:
                if kind is not None:
                    yield from self._symbols[kind][0](Stencil((x, y), tile), None)
                yield Label((x + 1.1 * tile, y), name, INK, tile * 0.9, "start")
                x += _width(name) * tile
            y += ROW_HEIGHT * tile


def _name(kind: str) -> str:
    return tr(kind, context="map") if kind in SYMBOLS else legend_name(kind)


def _width(name: str) -> float:
    return ENTRY_WIDTH + max(0, text_width(name) - SHORT_NAME) * LETTER_WIDTH
