"""Shared pages in a real Chromium. A load takes seconds, so each test is a whole visit."""

import pytest
from PIL import Image
from support.browser import RUNTIME, chromium, new_tab, serving, wait_for_state
from support.programs import gridcade

from gridcade.app.sharing.site import CDN

OWN_GAME = '''"""</script><script>window.injected = 1</script>"""
import gridcade.kit as kit
from art import HERO

class Game:
    def __init__(self, setup):
        self.status, self.score = kit.Status.PLAYING, 0

    def step(self, keys):
        self.score += kit.Button.ACTION in keys.pressed
        if kit.Button.LEFT in keys.pressed:
            raise ValueError("<b>no way left</b>")

def draw(game, canvas):
    canvas.sprite(HERO, 0, 0)
    canvas.sound(kit.Tune("C5 G5"), game.score)

GAME = kit.GameSpec(name="</title><b>", tick_ms=33, start=Game, draw=draw)
kit.run(GAME)
'''
STAND_INS = """
    Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
    window.pad = { index: 0, buttons: [{ pressed: false }], axes: [0, 0] };
    navigator.getGamepads = () => [pad];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        window.heard = Math.max(...this.buffer.getChannelData(0));
        start.call(this);
    };
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def share(*words):
    result = gridcade("share", *words)
    assert result.exit_code == 0, result.stderr


def frames(tab, count=8):
    tab.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame); }", count)


def press(tab, *keys):
    for key in keys:
        tab.keyboard.down(key)
        frames(tab)
        tab.keyboard.up(key)


def test_an_own_game_has_sound_and_a_gamepad_without_storage_and_tells_its_error(browser, tmp_path):
    Image.new("RGB", (4, 4), "red").save("hero.png")
    (tmp_path / "art.py").write_text("from gridcade import kit\nHERO = kit.load_sprite('hero.png')")
    (tmp_path / "mine.py").write_text(OWN_GAME)
    share("mine.py", "--runtime", RUNTIME, "-o", "site")
    tab = new_tab(browser)
    tab.add_init_script(STAND_INS)
    with serving(tmp_path / "site") as address:
        tab.goto(address)
        tab.wait_for_selector("#toast:has-text('keeps nothing')")
    wait_for_state(tab, "ready")
    assert (tab.title(), tab.evaluate("window.injected")) == ("</title><b>", None)
    press(tab, "Enter")
    tab.evaluate("pad.buttons[0].pressed = true")
    tab.wait_for_function("window.heard > 0.01")
    tab.evaluate("pad.axes[0] = -1")
    wait_for_state(tab, "failed")
    assert tab.text_content("#failure pre").startswith("mine.py, line 12")
    assert tab.text_content("#failure pre").endswith("ValueError: <b>no way left</b>")
    tab.context.close()


@pytest.mark.parametrize("lost", ["pyodide.mjs", "pyodide.asm.wasm"])
def test_a_page_that_cannot_load_says_so(browser, tmp_path, lost):
    share("runner", "-o", "runner.html")
    tab = new_tab(browser)
    tab.route(CDN + lost, lambda route: route.abort())
    tab.goto((tmp_path / "runner.html").as_uri())
    wait_for_state(tab, "failed")
    assert "could not load" in tab.inner_text("#failure")
    tab.context.close()
