import re
from pathlib import Path

import pytest
from support.programs import wait_until
from support.tmux import Tmux
from support.viewer import Viewer

from gridcade.app.viewer.bullets import BulletView

FILE = Path("gun.xml")


def script(times="10", speed="2", after=""):
    return f"""<bulletml><action label="top">
        <repeat><times>{times}</times><action>
            <fire><direction type="aim">0</direction><speed>{speed}</speed><bullet/></fire>
            <wait>5</wait>
        </action></repeat>
        {after}
    </action></bulletml>"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    FILE.write_text(script())


def recorded(viewer):
    """Draw frames until the whole barrage is known."""
    page = viewer.menu
    wait_until(lambda: viewer.screen and page.is_recorded, lambda: viewer.screen)
    return viewer


def paused_at(tick, *paths):
    viewer = recorded(Viewer(*paths or [FILE], first=BulletView))
    return viewer.press("home " + ". " * tick)


def bullet_columns(viewer):
    return {m.start() for line in viewer.lines[:-1] for m in re.finditer("o", line[:54])}


def test_it_plays_at_sixty_ticks_a_second_and_pauses():
    viewer = recorded(Viewer(FILE, first=BulletView)).wait(1024)
    assert "tick 61 " in viewer.screen
    assert "10 bullets" in viewer.screen
    assert "tick 61 " in viewer.press("space").wait(500).screen


def test_going_back_shows_just_what_was_there():
    viewer = paused_at(20, "fireworks")
    before = viewer.screen
    assert viewer.press("right . .").screen != before
    assert viewer.press(", , left").screen == before


def test_the_timeline_ends_when_the_field_is_empty():
    """The last bullet leaves at tick 45, and has 219 units to go at 2 a tick."""
    assert "tick 154 " in paused_at(0).press("end").screen


def test_rank_changes_the_barrage_in_place():
    FILE.write_text(script(times="10*$rank"))
    viewer = paused_at(60)
    assert "5 bullets" in viewer.screen
    assert re.search("tick 60 +7 bullets", recorded(viewer.press("up up")).screen)
    assert re.search("rank +1.0", viewer.press("up " * 9).screen)


def test_aimed_bullets_follow_the_target():
    viewer = paused_at(60)
    (middle,) = bullet_columns(viewer)
    assert max(bullet_columns(recorded(viewer.press("enter" + " left" * 12)))) < middle
    assert "-120,200" in viewer.screen
    assert min(bullet_columns(recorded(viewer.drag((30, 30), (50, 20))))) > middle


def test_zoom_suits_the_bullets_and_returns_to_the_field():
    viewer = paused_at(10)
    assert "100%" not in viewer.press("z").screen
    assert "2 bullets" in viewer.screen
    assert "100%" in viewer.press("z").screen
    assert "125%" in viewer.press("+").screen


def test_a_broken_save_leaves_the_last_good_script_up():
    viewer = paused_at(60)
    FILE.write_text(script(after='<actionRef label="gone"/>'))
    assert "gun.xml, line 6" in viewer.wait().screen
    assert "10 bullets" in viewer.screen
    FILE.write_text(script(times="3"))
    assert "3 bullets" in recorded(viewer.wait()).screen
    assert "line 6" not in viewer.screen


@pytest.mark.parametrize(
    "fault",
    [
        "<wait>1/($rank-0.5)</wait>",
        "<repeat><times>99999999</times><action><fire><bullet/></fire></action></repeat>",
    ],
)
def test_a_fault_while_running_is_shown_and_the_viewer_goes_on(fault):
    FILE.write_text(script(after=fault))
    viewer = paused_at(60)
    assert "gun.xml, line 6" in viewer.screen
    assert "10 bullets" in viewer.screen


def test_a_missing_file_is_shown_once_it_is_saved():
    viewer = paused_at(0, "new.xml").press("f z z . end s").wait()
    assert "new.xml: there is no" in viewer.screen
    Path("new.xml").write_text(script())
    assert "10 bullets" in recorded(viewer.wait()).wait(1024).screen


def test_n_starts_the_next_file():
    Path("few.xml").write_text(script(times="2"))
    viewer = recorded(paused_at(60, FILE, "few.xml").press("n")).wait(512)
    assert re.search("tick 30 +2 bullets", viewer.screen)


def test_a_fight_has_the_rank_and_the_last_good_script():
    viewer = paused_at(0).press("up")
    FILE.write_text("<bulletml>")
    setup = viewer.wait().press("f").stack.top.attempt.run.setup
    assert setup.tuning.rank == 0.6
    assert [each.xml.splitlines() for each in setup.scripts.values()] == [script().splitlines()]


@pytest.mark.slow
def test_in_a_real_terminal(tmp_path):
    with Tmux(tmp_path) as tmux:
        tmux.gridcade("bullets", "view", FILE)
        tmux.wait_for("10 bullets")
        FILE.write_text(script(times="14", speed="1"))
        tmux.wait_for("14 bullets")
        tmux.press("q")
        tmux.wait_for("ready$")
