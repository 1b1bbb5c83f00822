"""What every screen draws with: the line of keys, dialogs and banners."""

import re
from collections.abc import Sequence
from functools import lru_cache

from gridcade.core.geometry import Rect, clamp
from gridcade.core.language import translated
from gridcade.core.palette import Color
from gridcade.core.widths import padding, text_width, wrapped
from gridcade.engine.canvas import HEIGHT, LINE, Canvas

NARROWEST_DIALOG, WIDEST_DIALOG = 42, 60
KEY_WIDTH = 9
GAUGE_WIDTH = 30
# The keys that a phone's buttons are named for, and those that a click on the line of keys presses.
TOUCHABLE = re.compile(r"([←↑↓→]+|Space|X|C|Tab|Esc|Enter)( .*)?")
CLICKABLE = re.compile(r"[A-Z?]|Space|Tab|Esc|Enter")


def above_keys(canvas: Canvas) -> Rect:
    """The whole lines of a screen, but for the last, which is the line of keys."""
    return Rect(0, 0, canvas.width, canvas.height // LINE * LINE - LINE)


def rows_in_view(chosen: int, count: int, room: int) -> range:
    """The rows to show of a list that scrolls to keep the chosen one in the middle."""
    first = clamp(chosen - room // 2, 0, max(0, count - room))
    return range(first, min(count, first + room))


def key_bar(canvas: Canvas, keys: Sequence[tuple[str, str]], *, note: str = "") -> None:
    """The bottom line: as many of the keys as fit, and a note at the right."""
    if canvas.touch:
        keys = [(key, label) for key, label in keys if TOUCHABLE.fullmatch(key)]
    canvas = canvas.overlay or canvas
    shown = tuple((key, translated(label)) for key, label in keys)
    bar = _key_bar(canvas.width, canvas.height, shown, note)
    canvas.items += bar.items
    canvas.targets += bar.targets


@lru_cache(maxsize=16)  # It is the same in nearly every frame.
def _key_bar(width: int, height: int, keys: tuple[tuple[str, str], ...], note: str) -> Canvas:
    canvas = Canvas(width, height)
    y = above_keys(canvas).bottom
    canvas.fill(Color.NIGHT, 0, y, canvas.width, 2 * LINE)
    canvas.text(note, canvas.width - 1, y, Color.SKY, align="right")
    x, end = 1, canvas.width - 1 - (text_width(note) + 1 if note else 0)
    for key, label in keys:
        area = Rect(x, y, text_width(f"{key} {label}"), LINE)
        if area.right <= end:
            canvas.text(key, x, y, Color.YELLOW)
            canvas.text(label, x + text_width(key) + 1, y, Color.MIST)
            if CLICKABLE.fullmatch(key):
                canvas.targets.append((area, [key.lower().replace("esc", "escape")]))
            x = area.right + 2
    return canvas


def dialog(
    canvas: Canvas,
    title: str,
    lines: Sequence[str],
    *,
    accent: int = Color.SKY,
    prompt: str = "",
    keys: Sequence[str] = (),
) -> None:
    """A box above the middle of the screen. Long lines wrap, and `prompt` comes last.

    A click on a part of the prompt presses that one of `keys`. Four spaces divide its parts.
    """
    canvas, is_overlaid = canvas.for_a_message(), canvas.overlay is not None
    widest = max(map(text_width, [title, prompt, *lines]))
    width = min(WIDEST_DIALOG, canvas.width - 2, max(NARROWEST_DIALOG, widest + 6))
    body = [part for line in lines for part in wrapped(line, width - 4)]
    body = [*body[: canvas.height // LINE - 8], *(["", prompt] if prompt else [])]
    rows = len(body) + 4
    x = (canvas.width - width) // 2
    # High on the least screen, clear of a runner's head; and no higher on a centred picture.
    lift = max(0, HEIGHT // LINE - rows) // 2
    y = max(1, (canvas.height // LINE - rows) // 2 - lift) * LINE  # A game's figures stay in sight.
    if is_overlaid:  # Under the picture.
        y = canvas.height - (rows + 1) * LINE - 1
    middle = x + width // 2

    canvas.fill(Color.INK, x + 1, y + 1, width, rows * LINE, opacity=0.5)
    canvas.fill(Color.NIGHT, x, y, width, rows * LINE)
    inner = width - 2
    edges = [f"╭{'─' * inner}╮", *[f"│{' ' * inner}│"] * (rows - 2), f"╰{'─' * inner}╯"]
    for row, edge in enumerate(edges):
        canvas.text(edge, x, y + row * LINE, accent)
    canvas.text(f" {title} ", middle, y + LINE, Color.INK, background=accent, align="center")
    for row, line in enumerate(body, 3):
        color = Color.YELLOW if prompt and line is prompt else Color.WHITE
        canvas.text(line, middle, y + row * LINE, color, align="center")
    left = middle - text_width(prompt) // 2
    for key, part in zip(keys, prompt.split(" " * 4), strict=False):
        area = Rect(left, y + (rows - 2) * LINE, text_width(part), LINE)
        canvas.targets.append((area.grown(2), [key]))
        left = area.right + 4


def progress_dialog(canvas: Canvas, title: str, line: str, done: int, total: int) -> None:
    full = GAUGE_WIDTH * done // max(1, total)
    dialog(canvas, title, [line, "", "█" * full + "·" * (GAUGE_WIDTH - full)])


def key_table(keys: Sequence[tuple[str, str]]) -> list[str]:
    """Keys beside what they do, as lines of one width, which stay in columns when centred."""
    shown = [(translated(key), translated(label)) for key, label in keys]
    width = max(text_width(label) for _, label in shown)
    return [
        f"{padding(key, KEY_WIDTH)}{key}  {label}{padding(label, width)}" for key, label in shown
    ]


def banner(canvas: Canvas, message: str, color: int) -> None:
    """A message across the top that leaves the rest of the screen in use."""
    for row, line in enumerate(wrapped(message, canvas.width - 2)[:4]):
        canvas.fill(color, 0, row * LINE, canvas.width, LINE)
        canvas.text(line, 1, row * LINE)
