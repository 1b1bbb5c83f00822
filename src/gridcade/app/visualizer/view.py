"""One frame of an animation: each timeline under its caption, and a legend below."""

from collections.abc import Sequence
from typing import NamedTuple

from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.board import ARROW, draw_dots, draw_pixels
from gridcade.app.visualizer.timeline import Moment, Timeline
from gridcade.core.geometry import Pos, Rect
from gridcade.core.language import tr
from gridcade.core.palette import Color
from gridcade.core.widths import text_width, wrapped
from gridcade.displays.display import Display
from gridcade.drawing.sprite import DOTS
from gridcade.engine.canvas import LINE, Canvas

GAP = 2  # Between two words that are not one phrase, and between two panes.
SWATCH = 2


class Pane(NamedTuple):
    heading: Rect
    picture: Rect


def panes_of(animation: Animation, area: Rect, stretch: int = 1) -> list[Pane]:
    """Where each timeline goes. Two lie side by side, unless stacking shows them larger."""
    room = area._replace(height=area.height - LINE)  # The legend has the last line.
    if len(animation.timelines) == 1:
        return _panes(animation, [room])
    width, height = (room.width - GAP) // 2, room.height // (2 * LINE) * LINE
    beside = [room._replace(x=x, width=width) for x in (room.x, room.right - width)]
    above = [room._replace(y=y, height=height) for y in (room.y, room.y + height)]
    across, down = animation.timelines[0].board.size
    down *= stretch
    return max(
        (_panes(animation, beside), _panes(animation, above)),
        key=lambda panes: min(panes[0].picture.width / across, panes[0].picture.height / down),
    )


def stretch_for(display: Display) -> int:
    """How often to draw each row. Where a cell has one colour, once would lose thin walls."""
    return LINE if display.coarse else 1


def draw_animation(
    animation: Animation,
    canvas: Canvas,
    area: Rect,
    *,
    fine: bool,
    stretch: int = 1,
    scrolls: Sequence[Pos] = (),
) -> None:
    """A `fine` picture is for a display that shows dots. Each timeline has its own scroll."""
    moments, panes = animation.moments(), panes_of(animation, area, stretch)
    for number, (moment, pane) in enumerate(zip(moments, panes, strict=True)):
        _draw_heading(moment, canvas, pane.heading, in_race=len(moments) > 1)
        scroll = scrolls[number] if scrolls else Pos(0, 0)
        timeline, clip, step = moment
        places, palette = timeline.picture(clip, step), timeline.palette
        room = Pos(pane.picture.width, pane.picture.height // stretch)
        if fine:
            dots = timeline.board.dots(places, palette, room * DOTS)
            draw_dots(dots, canvas, pane.picture, scroll)
        else:
            kinds = timeline.board.spread(places % ARROW, room).repeat(stretch, axis=0)
            scroll = Pos(scroll.x, scroll.y * stretch)
            draw_pixels(kinds, palette, timeline.wall, canvas, pane.picture, scroll)

    line = Rect(area.x + 1, area.bottom - LINE, area.width - 2, LINE)
    if len(moments) == 1 and (stats := _stats(moments[0], line.width // 2)):
        canvas.text(stats, line.right, line.y, Color.SKY, align="right")
        line = line._replace(width=line.width - text_width(stats) - GAP)
    _draw_legend(moments, canvas, line)


def _panes(animation: Animation, rooms: list[Rect]) -> list[Pane]:
    """Headings have the height of the longest caption, so that the picture never jumps."""
    width, in_race = rooms[0].width, len(rooms) > 1
    lines = max(
        len(_caption_lines(timeline, clip.caption, width, in_race))
        for timeline in animation.timelines
        for clip in timeline.clips
    )
    top = lines * LINE
    return [
        Pane(room._replace(height=top), room._replace(y=room.y + top, height=room.height - top))
        for room in rooms
    ]


def _title(timeline: Timeline) -> str:
    """The name of its algorithm, as the launcher offers it."""
    return tr(timeline.title, context="option")


def _caption_lines(timeline: Timeline, caption: str, width: int, in_race: bool) -> list[str]:
    """A caption follows the title. In a race the figures are there, so it starts a line lower."""
    if in_race:
        return ["", *wrapped(tr(caption), width - 1)]
    return wrapped(tr(caption), width - text_width(_title(timeline)) - GAP - 2)


def _draw_heading(moment: Moment, canvas: Canvas, heading: Rect, *, in_race: bool) -> None:
    timeline, clip, _ = moment
    x, y = heading.x + 1, heading.y
    canvas.fill(Color.NIGHT, *heading)
    canvas.text(_title(timeline), x, y, Color.YELLOW)
    after_title = x + text_width(_title(timeline)) + GAP
    if in_race:
        stats = _stats(moment, heading.right - after_title)
        canvas.text(stats, after_title, y, Color.SKY)
    ink = Color.MIST if clip.length else Color.WHITE
    for row, line in enumerate(_caption_lines(timeline, clip.caption, heading.width, in_race)):
        canvas.text(line, x if in_race else after_title, y + row * LINE, ink)


def _stats(moment: Moment, room: int) -> str:
    """All the figures if they fit, and otherwise the first."""
    figures = moment.clip.stats(min(int(moment.step), moment.clip.length))
    whole = (" " * GAP).join(figures)
    return whole if text_width(whole) <= room else figures[0]


def _draw_legend(moments: list[Moment], canvas: Canvas, line: Rect) -> None:
    """As many entries as fit."""
    palette, x = moments[0].timeline.palette, line.x
    for kinds, phrase in dict.fromkeys(each for moment in moments for each in moment.clip.legend):
        label = tr(phrase)
        swatch = kinds if len(kinds) > 1 else kinds * SWATCH
        if x + len(swatch) + 1 + text_width(label) > line.right:
            return
        for color, glyph in (palette[kind] for kind in swatch):
            canvas.fill(color, x, line.y, 1, LINE, glyph=glyph)
            x += 1
        canvas.text(label, x + 1, line.y, Color.MIST)
        x += 1 + text_width(label) + GAP
