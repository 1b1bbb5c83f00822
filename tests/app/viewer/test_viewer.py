import os
import unicodedata
from pathlib import Path

import pytest
from support.patterns import ENDLESS, EXAMPLE
from support.screens import send
from support.tmux import Tmux
from support.viewer import Viewer

from gridcade.displays.keys import CLOSE, KeyEvent
from gridcade.formats.backups import Backups
from gridcade.formats.files import keeping_backups
from gridcade.formats.pattern_files import load_pattern

FILE = Path("a.txt")
COMMENTED = "# 급강하\r\n2\r\n30 0\r\n4 10 1000 1 // down\r\n5 7 500 1".encode("cp949")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    FILE.write_bytes(COMMENTED)


def test_the_menu_asks_for_a_file_before_it_views_one():
    viewer = Viewer().press("2")
    for words in "1. Open file", "2. View pattern", "3. Quit", "Open a file first":
        assert words in viewer.screen
    assert viewer.press("3").menu.done


def test_the_box_lists_nearby_and_bundled_patterns():
    screen = Viewer().press("1").screen
    assert "a.txt" in screen
    assert "zigzag" in screen


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_name_with_hangul_and_a_space_is_completed(form):
    Path("my paths").mkdir()
    Path(unicodedata.normalize(form, "my paths/적 이동.txt")).write_text(EXAMPLE)
    viewer = Viewer().press("1").type("MY").press("tab").type("적").press("tab")
    assert f"Name: my paths{os.sep}적 이동.txt" in viewer.screen
    assert "23,17" in viewer.press("enter").screen


def test_a_syllable_shows_while_it_is_composed_and_is_typed_once():
    viewer = Viewer().press("1")
    for event, shown in [
        (KeyEvent("", composing="ㅁ"), "ㅁ "),
        (KeyEvent("", composing="밀"), "밀 "),
        (KeyEvent("", text="미"), "미_"),
        (KeyEvent("", composing="로"), "미로 "),
        (KeyEvent("", composing=""), "미_"),
    ]:
        send(viewer.menu, event)
        assert f"Name: {shown}" in viewer.screen


def test_a_bad_file_shows_its_error_and_leaves_the_box_open():
    Path("bad.txt").write_text("1\n0 0\n8 1 1 1")
    screen = Viewer().press("1").type("bad.txt").press("enter").screen
    assert "bad.txt, line 3" in screen
    assert "Name: bad.txt" in screen


def test_a_file_that_starts_out_broken_appears_once_it_is_mended():
    FILE.write_text("2\n")
    viewer = Viewer(FILE).press("s . , down + enter w f right")
    assert "a.txt, line 1" in viewer.screen
    FILE.write_text(EXAMPLE)
    assert "23,17" in viewer.wait().screen


def test_the_mark_travels_one_cell_a_unit_in_real_time():
    viewer = Viewer(FILE)
    [(x, y)] = viewer.marks
    assert viewer.press("s").wait(3200).marks == [(x, y + 3)]
    assert viewer.press("space").wait(3200).marks == [(x, y + 3)]
    assert viewer.press("space ]").wait(6400).marks == [(x - 7, y + 17)]
    assert "ended" in viewer.screen


def test_a_loop_starts_over():
    assert "at 30,2" in Viewer(FILE).press("l s").wait(16_000).screen


def test_stepping_goes_from_step_to_step():
    viewer = Viewer(FILE)
    assert "2.00 s" in viewer.press(". .").screen
    assert "13.00 s" in viewer.press("end ,").screen
    assert "at 30,9" in viewer.press(", " * 7).screen


def test_two_billion_steps_are_scaled_to_fit_and_scrubbed():
    FILE.write_text(ENDLESS)
    viewer = Viewer(FILE)
    assert "at 40000000,40000000" in viewer.press("right").screen
    [(_, top)], [(_, bottom)] = viewer.press("home").marks, viewer.press("end").marks
    assert (top, bottom) == (0, 22)


def test_a_path_of_many_rows_is_drawn_and_its_table_scrolls():
    FILE.write_text("1000\n0 0\n" + "right 40 10 1\ndown-left 1 10 1\n" * 500)
    viewer = Viewer(FILE).press("pagedown " * 100)
    assert "19500,500" in viewer.screen
    assert any("." * 10 in line[:40] for line in viewer.lines)


def test_several_files_each_get_a_mark():
    assert len(Viewer(FILE, "loop").press("a").type("strafe").press("enter").marks) == 3


def test_the_last_good_path_stays_up_while_the_file_is_broken():
    viewer = Viewer(FILE)
    FILE.write_text(EXAMPLE[:-5])
    assert "a.txt, line 4" in viewer.wait().screen
    FILE.unlink()
    assert "23,17" in viewer.wait().screen
    Path("draft").write_text("1\n1 1\n2 5 10 1")
    Path("draft").replace(FILE)
    assert "6,1" in viewer.wait().screen
    assert "a.txt," not in viewer.screen


def test_an_edit_shows_at_once_and_is_written_only_on_request():
    viewer = Viewer(FILE).press("- down tab enter").type("-2").press("enter")
    assert "44,-4" in viewer.screen
    assert FILE.read_bytes() == COMMENTED
    viewer.press("w")
    assert FILE.read_bytes() == COMMENTED.replace(b"1000", b"990").replace(b"500 1", b"500 -2")
    assert viewer.press("q 3").menu.done


def test_writing_asks_if_the_file_has_changed_and_keeps_that_change():
    viewer = Viewer(FILE).press("+")
    theirs = COMMENTED.replace(b"30 0", b"5 5 # moved")
    FILE.write_bytes(theirs)
    assert "changed on disk" in viewer.press("w").screen
    viewer.press("n")
    assert FILE.read_bytes() == theirs
    viewer.press("w y")
    assert FILE.read_bytes() == theirs.replace(b"1000", b"1010")


def test_saving_makes_no_backup_but_replacing_another_version_does():
    with keeping_backups(Backups()):
        viewer = Viewer(FILE).press("+ w +")
        assert not list(Path().glob("*.bak"))
        FILE.write_text("0\n1 1")
        viewer.press("w y")
    assert Path("a.txt.bak").read_text() == "0\n1 1"


def test_a_file_whose_rows_have_moved_can_only_be_replaced():
    viewer = Viewer(FILE).press("+")
    FILE.write_text("0\n1 1")
    assert "Replace" in viewer.wait().press("w").screen
    viewer.press("y")
    assert FILE.read_bytes() == COMMENTED.replace(b"1000", b"1010")


def test_a_save_while_the_question_is_up_is_not_overwritten():
    viewer = Viewer(FILE).press("+")
    FILE.write_text("0\n1 1")
    viewer.press("w")
    FILE.write_text("0\n22 22")
    assert "Not written" in viewer.press("y").screen
    assert FILE.read_text() == "0\n22 22"


def test_a_read_only_file_is_not_written_and_the_changes_stay():
    FILE.chmod(0o444)
    viewer = Viewer(FILE).press("+ w")
    assert "read-only" in viewer.screen
    assert (FILE.read_bytes(), viewer.menu.unsaved()) == (COMMENTED, "a.txt")


def test_a_bundled_pattern_is_written_as_a_copy():
    before = load_pattern("dive")
    Viewer("dive").press("+ w y")
    assert load_pattern("dive") == before
    assert load_pattern("dive.txt").rows[0].interval == before.rows[0].interval + 10


@pytest.mark.parametrize("keys", ["u", "q 3", "q 1 down down enter"])
def test_dropping_changes_needs_a_yes(keys):
    viewer = Viewer(FILE).press(f"+ {keys}")
    assert "Drop your changes to a.txt?" in viewer.screen
    assert viewer.press("n").menu.unsaved()
    viewer = Viewer(FILE).press(f"+ {keys} y")
    assert viewer.menu.done or not viewer.menu.unsaved()


@pytest.mark.parametrize("keys", ["+", "+ f"])
def test_closing_the_window_asks_about_unsaved_changes_once(keys):
    viewer = Viewer(FILE).press(keys)
    assert "Drop your changes" not in viewer.screen
    assert "Drop your changes" in viewer.press(CLOSE).screen
    assert "Drop your changes" in viewer.press(f"n {CLOSE}").screen
    assert not viewer.press(CLOSE).stack


def test_a_fight_uses_the_unsaved_numbers():
    viewer, fought = Viewer(FILE), []
    for keys in "f", "escape + f":
        fought += viewer.press(keys).stack.top.attempt.run.setup.patterns.values()
    assert [pattern.rows[0].interval for pattern in fought] == [1000, 1010]
    assert FILE.read_bytes() == COMMENTED


@pytest.mark.slow
def test_in_a_terminal_ctrl_c_asks_about_unsaved_changes(tmp_path):
    with Tmux(tmp_path) as tmux:
        tmux.gridcade("pattern", "view", FILE)
        tmux.wait_for("23,17")
        tmux.press("+")
        tmux.wait_for("1010")
        tmux.press("C-c")
        tmux.wait_for("Drop your changes to a.txt?")
        tmux.press("n", "w")
        tmux.wait_for("Wrote a.txt")
        tmux.press("C-c")
        tmux.wait_for("ready$")
    assert load_pattern(FILE).rows[0].interval == 1010


@pytest.mark.slow
def test_in_a_terminal_a_file_is_opened_run_rewritten_and_fought(tmp_path):
    file = tmp_path / "적 이동.txt"
    file.write_text("1\n3 3\nright 5 20 1")
    with Tmux(tmp_path) as tmux:
        tmux.gridcade("pattern", "view")
        tmux.wait_for("1. Open file")
        tmux.press("1")
        tmux.wait_for("Name:")
        tmux.type(file.name)
        tmux.press("Enter")
        tmux.wait_for("at 3,3")
        tmux.press("s")
        tmux.wait_for("at 8,3")
        file.write_text(EXAMPLE)
        tmux.wait_for("23,17")
        tmux.press("f")
        tmux.wait_for_no("23,17")
        tmux.press("Escape")
        tmux.wait_for("23,17")
        tmux.press("q")
        tmux.wait_for("3. Quit")
        tmux.press("3")
        tmux.wait_for("ready$")
