import pytest
from support.browser import chromium, new_tab, wait_for_state
from support.programs import gridcade

# The launcher's pane shows an animation too, but only its own screen has it at the far left.
FRONTIER_AT_THE_LEFT = """() => {
    const canvas = document.querySelector("canvas"), { width, height } = canvas;
    const part = canvas.getContext("2d").getImageData(0, height * .2, width * .25, height * .6);
    return new Uint32Array(part.data.buffer).includes(0xff0087ff);
}"""


@pytest.mark.slow
def test_the_launcher_on_a_web_page_shows_solvers_racing(tmp_path):
    assert gridcade("share", "-o", tmp_path / "arcade.html").exit_code == 0
    with chromium() as browser:
        tab = new_tab(browser)
        tab.goto((tmp_path / "arcade.html").as_uri())
        wait_for_state(tab, "playing")
        assert not tab.evaluate(FRONTIER_AT_THE_LEFT)
        tab.keyboard.press("ArrowUp")
        tab.keyboard.press("Enter")
        tab.wait_for_function(FRONTIER_AT_THE_LEFT)
        wait_for_state(tab, "playing")
