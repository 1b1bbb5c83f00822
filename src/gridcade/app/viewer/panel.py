"""The panel beside the plot: the open files, the lines of a table, messages and the timeline."""

from collections.abc import Iterator, Sequence

from gridcade.app.viewer.marks import color_of
from gridcade.app.viewer.playhead import Playhead
from gridcade.app.viewer.watched_file import WatchedFile
from gridcade.app.widgets import above_keys, rows_in_view
from gridcade.core.geometry import Rect, clamp
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.core.widths import wrapped
from gridcade.engine.canvas import LINE, Canvas

WIDTH = 25  # Where no table asks for more.
LEAST_PLOT_WIDTH = 16
LIST_KEYS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}  # How many lines each goes.
MOST_FILES = 4
MOST_MESSAGE_LINES = 9
MS_IN = {
    Phrase("{time:.4g} y"): 31_557_600_000,
    Phrase("{time:.4g} d"): 86_400_000,
    Phrase("{time:.4g} h"): 3_600_000,
}


def split(canvas: Canvas, width: int) -> tuple[Rect, Rect]:
    """The room for the plot, and for a panel of this width beside it."""
    height = above_keys(canvas).height
    left = max(LEAST_PLOT_WIDTH, canvas.width - width)
    return Rect(1, 0, left - 2, height), Rect(left, 0, canvas.width - left, height)


def timeline_bar(area: Rect) -> Rect:
    return Rect(area.x + 1, area.bottom - 2 * LINE, area.width - 2, LINE)


def draw_files(canvas: Canvas, area: Rect, files: Sequence[WatchedFile], active: int) -> Rect:
    """Like the others here, it draws at one end of `area` and returns what is left."""
    first = clamp(active - 1, 0, max(0, len(files) - MOST_FILES))
    y = area.y
    for number, file in enumerate(files[first : first + MOST_FILES], first):
        name, color = f" {file.label} ", color_of(number)
        if number == active:
            canvas.fill(color, area.x, y, area.width, LINE)
            canvas.text(name, area.x, y, Color.INK, background=color)
        else:
            canvas.text(name, area.x, y, color)
        y += LINE
    return Rect(area.x, y, area.width, area.bottom - y)


def draw_timeline(canvas: Canvas, area: Rect, playhead: Playhead, now: tuple[str, str]) -> Rect:
    left, y, width, _ = timeline_bar(area)
    y -= LINE
    ms, duration = playhead.ms, playhead.duration_ms
    state = tr("paused") if 0 < ms < duration else tr("ended") if ms else tr("ready")
    state = tr("running") if playhead.running else state
    canvas.text(state, left, y, Color.LIME if playhead.running else Color.GRAY)
    speed = f"x{playhead.speed / 100:g}"
    settings = "  ".join([tr("loop"), speed]) if playhead.looping else speed
    canvas.text(settings, left + width, y, Color.MIST, align="right")
    canvas.fill(Color.SLATE, left, y + LINE + 0.5, width, 1, glyph="-")
    canvas.fill(Color.YELLOW, left, y + LINE + 0.5, width * ms / max(1, duration), 1, glyph="=")
    canvas.text(now[0], left, y + 2 * LINE, Color.WHITE)
    canvas.text(now[1], left + width, y + 2 * LINE, Color.YELLOW, align="right")
    return area._replace(height=y - LINE - area.y)


def draw_message(canvas: Canvas, area: Rect, message: str, color: int) -> Rect:
    if not message:
        return area
    lines = wrapped(message, area.width - 2)[:MOST_MESSAGE_LINES]
    top = area.bottom - len(lines) * LINE
    canvas.fill(color, area.x, top, area.width, len(lines) * LINE)
    for number, line in enumerate(lines):
        canvas.text(line, area.x + 1, top + number * LINE, Color.WHITE)
    return area._replace(height=top - area.y)


def scrolled(canvas: Canvas, area: Rect, selected: int, count: int) -> Iterator[tuple[int, int]]:
    """The number and the y of each line that shows below a table's headings.

    It draws the bar under the selected one, and the scroll bar's thumb.
    """
    room = area.height // LINE - 1
    shown = rows_in_view(selected, count, room)
    for line, number in enumerate(shown, 1):
        y = area.y + line * LINE
        if number == selected:
            canvas.fill(Color.SLATE, area.x, y, area.width, LINE)
        yield number, y
    if count > room > 0:
        thumb = area.y + LINE + shown.start * (room - 1) // (count - room) * LINE
        canvas.fill(Color.STONE, area.right - 1, thumb, 1, LINE, glyph="|")


def time_text(ms: int) -> str:
    for unit, length in MS_IN.items():
        if ms >= 2 * length:
            return tr(unit, time=ms / length)
    return tr("{time:.2f} s", time=ms / 1000)
