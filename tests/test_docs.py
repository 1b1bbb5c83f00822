"""Every command and Python sample in the manual runs, page by page, in the order written.

A block with `title="NAME"` is an excerpt of that file if it is one of ours, and otherwise is
written to it. Commands that need a terminal or a window are started in a real one.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent

import pytest
from support.programs import gridcade, need, wait_until
from support.tmux import Tmux
from support.xvfb import Xvfb

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^ *```(\w+)(?: title="(.+?)")?\n(.*?)^ *```', re.MULTILINE | re.DOTALL)
# On standard error, or a screen's complaint about a file, such as "dive.txt, line 3: ...".
ERROR = re.compile(r"Error|Traceback|Too small|\.[a-z]{2,4}(, line \d+|:\d+)?: ")


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_samples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    names = {}
    for language, title, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title and (ROOT / title).is_file():
            whole = (ROOT / title).read_text(encoding="utf-8")
            assert any(indent(dedent(text), "    " * depth) in whole for depth in range(4)), text
        elif title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(dedent(text), encoding="utf-8")
        elif language == "python":
            exec(dedent(text), names)
        elif language == "sh":
            for line in filter(str.strip, text.replace("\\\n", "").splitlines()):
                run(line.strip().removeprefix("uv run "), tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


@pytest.mark.slow
@pytest.mark.parametrize("text", ["", "0,0\nnonsense"])
def test_a_sample_that_shows_an_error_fails(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("broken.txt").write_text(text)
    with pytest.raises(AssertionError, match=r"broken\.txt"):
        run("gridcade pattern view broken.txt", tmp_path)


def has_key_bar(screen):
    """Every screen of ours fills the terminal down to its last line, which an error does not."""
    return "ready$" not in screen and screen.splitlines()[-1].strip()


def run(line, folder):
    program, *words = shlex.split(line, comments=True)
    if program == "pytest":  # That is us.
        return
    if program != "gridcade" or {"|", ">", "<", "&&"} & set(words):
        subprocess.run([need("bash"), "-eo", "pipefail", "-c", line], check=True)
    elif "--window" in words:
        with Xvfb(folder) as screen:
            screen.gridcade(*words)
            wait_until(lambda: screen.pixels().any(), screen.output)
            assert not ERROR.search(screen.output()), line
    elif not words or "terminal" in (result := gridcade(*words)).stderr:
        with Tmux(folder) as terminal:
            terminal.gridcade(*words)
            wait_until(lambda: has_key_bar(terminal.screen()), terminal.screen)
            assert not ERROR.search(shown := terminal.screen()), f"{line}\n{shown}"
    else:
        assert result.exit_code == 0, f"{line}\n{result.stderr}"
