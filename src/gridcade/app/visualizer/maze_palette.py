"""How a maze looks while it is carved or searched: light floor between dark walls."""

from gridcade.core.palette import Color, mix
from gridcade.engine.canvas import BACKGROUND
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, MARKED, WALL

SHADES = 12
WAITING = 0xFF8700
# These are all in the palette of 256 colours, so that a terminal merges no two of them.
SET_COLORS = (
    *(0x5FD7FF, 0xFFD75F, 0x5FD75F, 0xFF8787, 0xAF87FF, 0xFFAF5F),
    *(0x5F87FF, 0xD7FF87, 0x00AFAF, 0xFFD7FF, 0xAF875F, 0x87FFD7),
)

# More kinds of place than a grid has. One that comes in several colours is the first of a run.
OUTSIDE, FILLED, SET = range(FLOOR + 1, FLOOR + 4)
VISITED = SET + len(SET_COLORS)  # From early to late.
FRONTIER, WAY, LOCK, KEY, LATEST, START, EXIT = range(VISITED + SHADES, VISITED + SHADES + 7)
PALETTE = {
    WALL: (Color.SLATE, "#"),
    FRESH: (Color.NIGHT, ":"),
    MARKED: (WAITING, "o"),
    FLOOR: (Color.WHITE, " "),
    OUTSIDE: (BACKGROUND, " "),
    FILLED: (Color.GRAY, "x"),
    **{SET + n: (color, "abcdefghijkl"[n]) for n, color in enumerate(SET_COLORS)},
    **{VISITED + n: (mix(Color.SKY, Color.VIOLET, n / SHADES), ".") for n in range(SHADES)},
    FRONTIER: (WAITING, "+"),
    WAY: (Color.YELLOW, "*"),
    LOCK: (0xAF5F00, "L"),
    KEY: (0x00FFD7, "K"),
    LATEST: (0xD700AF, "@"),
    START: (Color.GREEN, "S"),
    EXIT: (Color.RED, "E"),
}
