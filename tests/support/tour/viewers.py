"""The viewers of patterns, curves and bullets."""

from pathlib import Path
from shutil import copy
from unittest.mock import patch

from gridcade.app.viewer.bullets import BulletView
from gridcade.core.errors import GridcadeError
from gridcade.formats.pattern_files import find_pattern
from support.tour.steps import ERROR
from support.viewer import Viewer


def pattern_viewer():
    def looking(viewer, keys):
        for key in keys.split():
            yield viewer.press(key).menu

    yield from looking(Viewer(), "2 1 down down")
    yield Viewer().press("1").type("mine.svg").menu
    yield from looking(Viewer("dive"), "w l s ? x enter")
    yield Viewer("dive").press("enter").type("x").press("enter").menu
    viewer = Viewer("dive").press("s").wait(500)
    yield from looking(viewer, "space end tab enter escape + u n w y a escape q q")
    yield from looking(Viewer("dive"), "+ w n q q")
    with patch("gridcade.app.viewer.fights.FightScreen", side_effect=GridcadeError(ERROR)):
        yield from looking(Viewer("dive"), "f")
    with patch("gridcade.app.viewer.curves.editor.moved", side_effect=GridcadeError(ERROR)):
        yield from looking(Viewer("galaga"), "enter left")

    rows = Path(copy(find_pattern("dive"), "mine.txt"))
    for change in "\n# A remark.", ERROR:
        viewer = Viewer(rows).press("+")
        rows.write_text(rows.read_text() + change + "\n")
        viewer.menu.documents[0].explained = lambda error: ERROR
        yield viewer.wait().menu
        yield from looking(viewer, "w")
    rows.write_text("")
    yield from looking(viewer, "y")
    for steps in 40_000, 400_000, 90_000_000:
        rows.write_text(f"1\n0 0\n2 {steps} 1000 1\n")
        yield Viewer(rows).menu

    yield from looking(Viewer("galaga"), "? x u t down g t escape enter")
    Path("mine.txt").unlink()
    Path("mine.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0L9 9"/></svg>'
    )
    yield from looking(Viewer("mine.svg"), "down + w y")
    yield from looking(Viewer("mine.svg"), "down + w")
    for curve in "whirl", "loop-the-loop", "slalom":
        yield Viewer(copy(find_pattern(curve), "mine.txt")).menu


def bullet_viewer():
    viewer = Viewer("spiral", first=BulletView).wait(1000)
    for key in "space", "?", "x", "enter":
        yield viewer.press(key).menu
