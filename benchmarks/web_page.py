"""A shared page in Chromium, from a local server: its start beside a bare one, and its frames.

Each is started three times in turn, in a new profile, and the quickest starts are compared.
It needs the local runtime that `.ci/pyodide` fetches.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from support.browser import RUNTIME, chromium, new_tab, serving
from support.programs import gridcade

from gridcade.games.built_in import GAMES

STARTS, FRAMES = 3, 500
BARE = """<script type="module">
    import { loadPyodide } from "./pyodide/pyodide.mjs";
    (await loadPyodide({ packages: ["numpy"] })).runPython("import numpy");
    window.first = performance.now();
</script>"""
# Times each animation frame in which the page paints.
STOPWATCH = """
    window.times = [];
    let painted = false;
    const { drawImage } = CanvasRenderingContext2D.prototype, request = requestAnimationFrame;
    CanvasRenderingContext2D.prototype.drawImage = function (...how) {
        drawImage.apply(this, how);
        painted = true;
        window.first ??= performance.now();
    };
    window.requestAnimationFrame = (work) => request((now) => {
        const start = performance.now();
        painted = false;
        work(now);
        if (painted) times.push(performance.now() - start);
    });
"""


def opened(browser, address):
    tab = new_tab(browser)
    tab.add_init_script(STOPWATCH)
    tab.goto(address)
    return tab, tab.wait_for_function("window.first", polling=200).json_value() / 1000


def start_time(browser, address):
    tab, seconds = opened(browser, address)
    tab.context.close()
    return seconds


def frame_times(tab):
    tab.keyboard.press("Enter")
    tab.wait_for_timeout(300)
    tab.evaluate("times.length = 0")
    while tab.evaluate("times.length") < FRAMES:
        for key in ("ArrowRight", "Space", "ArrowDown", "ArrowLeft", "ArrowUp"):
            tab.keyboard.press(key, delay=150)
    times = tab.evaluate("times")
    for key in ("Escape", "y", "ArrowDown"):
        tab.keyboard.press(key)  # Held through a slow frame, it would repeat.
    return times


def main():
    with TemporaryDirectory() as site, chromium() as browser, serving(site) as address:
        gridcade("share", "--seed", 1, "--runtime", RUNTIME, "-o", site)
        Path(site, "bare.html").write_text(BARE)
        pages = (f"{address}bare.html", address)
        starts = [[start_time(browser, page) for page in pages] for _ in range(STARTS)]
        bare, ours = np.min(starts, axis=0)
        print(f"first frame {ours:.1f} s, bare Pyodide with NumPy {bare:.1f} s: {ours / bare:.2f}x")
        tab, _ = opened(browser, address)
        for game in GAMES:
            median, slow = np.percentile(frame_times(tab), [50, 99])
            print(f"{game:8} median {median:.1f} ms, 99% under {slow:.1f} ms")


if __name__ == "__main__":
    main()
