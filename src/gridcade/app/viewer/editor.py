"""What editing rows and editing a curve share: a table with a selected line, beside a chart."""

from functools import partial

from gridcade.app.viewer import panel
from gridcade.app.viewer.chart import Chart
from gridcade.app.viewer.document import Document
from gridcade.app.viewer.page import Actions, ViewerPage
from gridcade.core.geometry import Pos
from gridcade.displays.keys import MouseEvent
from gridcade.engine.canvas import Canvas


class Editor:
    """Only a curve has points to move, so the methods for that do nothing here."""

    def __init__(self, page: ViewerPage[Document]) -> None:
        self.page, self.document = page, page.document

    @property
    def is_dragging(self) -> bool:
        return False

    def actions(self) -> Actions:
        return {
            "up": partial(self._select, -1),
            "down": partial(self._select, 1),
            "pageup": partial(self._select, -panel.PAGE_LINES),
            "pagedown": partial(self._select, panel.PAGE_LINES),
            "-": partial(self._nudge, -1),
            **dict.fromkeys(("+", "="), partial(self._nudge, 1)),
        }

    def move(self, way: Pos) -> None:
        """An arrow was pressed while a point is being moved."""

    def mouse(self, event: MouseEvent, chart: Chart) -> None:
        """A click or a drag."""

    def end_drag(self) -> None:
        """The mouse's button has come up, or may do so unseen."""

    def draw_selection(self, canvas: Canvas, chart: Chart) -> None:
        """Over all the paths."""

    def _select(self, lines: int) -> None:
        raise NotImplementedError

    def _nudge(self, times: int) -> None:
        """Change the selected number by so many notches."""
        raise NotImplementedError
