from pathlib import Path

import numpy as np
import pytest
from support.programs import wait_until
from support.viewer import Viewer
from support.xvfb import Xvfb

from gridcade import load_curve
from gridcade.app.viewer import ViewerMenu
from gridcade.core.palette import Color
from gridcade.drawing.sprite import DOTS

FILE = Path("dive.txt")
DIVE = """\
# A dive.
start 10 5
line 10 20  1s   # straight down
pause 200ms
bezier 10 30  40 40  50 20  2000ms ease-in
"""
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg"><path d="M 10 5 L 30 5 L 30 25"/></svg>'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    FILE.write_text(DIVE)


def spot_of(viewer, glyph):
    """The middle of the first cell of the plot that shows this, in pixels."""
    line, text = next((n, text) for n, text in enumerate(viewer.lines) if glyph in text[:52])
    return text.index(glyph) + len(glyph) / 2, 2 * line + 1


def test_it_lists_the_parts_and_flies_them_with_a_heading():
    viewer = Viewer(FILE)
    for words in "start", "10,5", "line", "1000", "pause", "bezier", "40,40", "3.20 s":
        assert words in viewer.screen
    assert "at 10,5  180°" in viewer.screen
    assert "at 10,20  180°" in viewer.press("s").wait(1100).screen
    assert "at 50,20  27°" in viewer.press("end").screen


def test_a_moved_point_takes_its_handle_along_and_comments_stay():
    Viewer(FILE).press("down enter right right up enter w")
    assert FILE.read_text() == DIVE.replace("10 20", "12 19").replace("10 30", "12 29")


def test_the_arrows_scrub_again_once_the_point_is_let_go():
    viewer = Viewer(FILE).press("enter escape right")
    assert "0.06 s" in viewer.screen
    assert not viewer.menu.unsaved()


def test_the_step_can_be_fine_and_tab_skips_a_pause():
    Viewer(FILE).press("enter tab tab g g left left left w")
    assert FILE.read_text() == DIVE.replace("10 30", "9.7 30")


def test_a_parts_time_is_nudged_or_typed():
    Viewer(FILE).press("down + + down enter").type("450").press("enter w")
    assert FILE.read_text() == DIVE.replace("1s", "1.1s").replace("200ms", "450ms")


def test_a_time_out_of_range_changes_nothing():
    viewer = Viewer(FILE).press("down t").type("-5").press("enter")
    assert "Not changed" in viewer.screen
    assert not viewer.menu.unsaved()


def test_undo_takes_back_one_run_of_changes_at_a_time():
    viewer = Viewer(FILE).press("enter right right enter down + + u")
    assert "12,5" in viewer.screen
    assert "1100" not in viewer.screen
    assert not viewer.press("u").menu.unsaved()
    assert "nothing to undo" in viewer.press("u").screen


def test_a_handle_is_dragged_but_a_click_moves_nothing():
    viewer = Viewer(FILE)
    x, y = spot_of(viewer, "o")
    assert not viewer.drag((x, y)).menu.unsaved()
    viewer.drag((x, y), (x + 3, y), (x + 8, y))  # A pixel is a little more than a unit.
    assert "20,30" in viewer.screen
    assert not viewer.press("u").menu.unsaved()


def test_a_click_in_the_table_selects_its_line():
    viewer = Viewer(FILE)
    line = next(n for n, text in enumerate(viewer.lines) if "pause" in text)
    viewer.drag((60, 2 * line + 1)).press("- w")
    assert FILE.read_text() == DIVE.replace("200ms", "150ms")


def test_a_drag_along_the_timeline_scrubs():
    assert "1.60 s" in Viewer(FILE).drag((56, 43), (66.5, 30)).screen


def test_unsaved_edits_are_asked_about():
    assert "Drop your changes to dive.txt?" in Viewer(FILE).press("down + q q").screen


def test_a_save_is_followed_even_from_a_curve_to_rows_and_back():
    viewer = Viewer(FILE).press("pagedown enter")
    FILE.write_text(DIVE + "wiggle 3\n")
    assert "line 6" in viewer.wait().screen
    assert "bezier" in viewer.screen
    FILE.write_text("1\n30 0\n4 10 100 1")
    assert "steps" in viewer.wait().press("left").screen
    FILE.write_text("start 3 3")
    assert "at 3,3" in viewer.wait().press("tab + s . ,").screen


def test_edits_go_into_a_text_that_was_saved_meanwhile():
    viewer = Viewer(FILE).press("down +")
    theirs = DIVE.replace("40 40", "44 44") + "# More.\n"
    FILE.write_text(theirs)
    assert "has changed" in viewer.wait().screen
    viewer.press("w y")
    assert FILE.read_text() == theirs.replace("1s", "1.05s")


@pytest.mark.parametrize(("name", "beside"), [("a.svg", "a.txt"), ("a.txt", "a-curve.txt")])
def test_a_drawing_is_never_overwritten(name, beside):
    Path(name).write_text(DRAWING)
    x, y = load_curve(name).start
    viewer = Viewer(name).press("enter down w")
    assert f"Write {beside}" in viewer.screen
    viewer.press("y")
    assert load_curve(beside).start == (x, y + 1)
    assert Path(name).read_text() == DRAWING
    assert not viewer.menu.unsaved()


@pytest.mark.parametrize("keys", ["enter", "enter down", "enter down w y"])
@pytest.mark.parametrize("names", [["a.svg"], ["a.svg", "b.svg"]])
def test_a_chosen_path_is_fought_as_drawn_edited_or_written(names, keys):
    for name in names:
        Path(name).write_text('<svg><path d="M5 5L9 9"/><path id="b" d="M20 9L30 30"/></svg>')
    viewer = Viewer(*names, first=lambda paths: ViewerMenu(paths, "b")).press(keys)
    assert not viewer.menu.documents[0].error
    viewer.press("f")
    first, *others = viewer.stack.top.attempt.run.setup.patterns.values()
    assert first.start == (20, 10 if "down" in keys else 9)
    assert [each.start for each in others] == [(20, 9)] * (len(names) - 1)
    viewer.stack.top.close()


def test_a_bundled_curve_is_written_as_a_copy():
    Viewer("galaga").press("enter left w y")
    assert load_curve("galaga.txt").start[0] == load_curve("galaga").start[0] - 1


def test_rows_and_curves_that_meet_in_the_shooter_meet_in_the_viewer():
    FILE.write_text("start 20.5 31\nline 50 10")
    ((x, y),) = Viewer(FILE).press("down").marks
    Path("rows.txt").write_text("1\n10 15\n2 10 100 1")
    viewer = Viewer(FILE, "rows.txt").press("down end")
    assert any(abs(x - column) <= 1 and abs(y - line) <= 1 for column, line in viewer.marks)
    assert "length" in viewer.screen
    assert "steps" in viewer.press("n").screen


def test_the_box_lists_and_previews_curves():
    Path("drawn.svg").write_text(DRAWING)
    viewer = Viewer().press("1")
    assert "drawn.svg" in viewer.screen
    assert "galaga" in viewer.screen
    assert not viewer.marks
    assert viewer.type("dr").marks


@pytest.mark.parametrize("name", ["dive.txt", "a.svg"])
def test_a_fight_has_the_unsaved_changes(name):
    Path("a.svg").write_text(DRAWING)
    viewer = Viewer(name).press("enter right f")
    (flown,) = viewer.stack.top.attempt.run.setup.patterns.values()
    assert flown.start[0] == load_curve(name).start[0] + 1
    assert "length" in viewer.press("escape").screen


@pytest.mark.slow
def test_a_real_mouse_drags_a_handle(tmp_path):
    FILE.write_text("start 10 5\narc 30 20 90\n")
    with Xvfb(tmp_path) as screen:
        screen.gridcade("pattern", "view", FILE)
        screen.wait_for("30,20")
        y, x = 2 * np.argwhere(screen.dots()[:, : 50 * DOTS] == Color.LIME).mean(axis=0)
        grab = "mousemove", "--window", screen.window, f"{x:.0f}", f"{y:.0f}", "mousedown", "1"
        screen.run("xdotool", *grab, "mousemove_relative", "100", "0", "mouseup", "1")
        screen.wait_for("*dive.txt")
        screen.press("w")
        wait_until(lambda: "30 20" not in FILE.read_text(), screen.output)
    x, y = load_curve(FILE).parts[0].points[0]
    assert 36 < x < 40
    assert y == 20
