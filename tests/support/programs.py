"""Running gridcade, and the outside programs that some tests need."""

import os
import shutil
import subprocess
import sys
import time
import warnings
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from click.testing import CliRunner

from gridcade.cli import main

GRIDCADE = [sys.executable, "-m", "gridcade"]
SID = Path(os.environ.get("GRIDCADE_SID", Path.home() / ".cache/gridcade-sid"))

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs a Unix")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows")


def gridcade(*words, stdin=None):
    """Run a command in this process. The result has exit_code, stdout and stderr."""
    return CliRunner().invoke(main, list(map(str, words)), input=stdin, catch_exceptions=False)


def need(program):
    """The program's path. Without it the test is skipped on a user's machine, and fails in CI."""
    if sys.platform == "win32":
        pytest.skip(f"{program} is driven only on a Unix")
    path = shutil.which(program)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return path


def symlink(link, target):
    """Windows allows these only in developer mode, and without them the test is skipped."""
    with suppress(OSError):
        Path(link).symlink_to(target)
    if sys.platform == "win32" and not Path(link).is_symlink():
        pytest.skip("symbolic links are not allowed here")
    assert Path(link).is_symlink()


def wait_until(condition, explain=lambda: "it never happened", seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.03)
    return result


def run_in_sid(folder, *words):
    """Run Godot 4 or a current Tiled, which `.ci/sid` installs, in a copy of `folder`.

    What the program writes there is copied back. It may be absent even in CI, as Debian's unstable
    suite is sometimes broken.
    """
    if not (SID / "ready").exists():
        warnings.warn(f"Godot 4 was not tested; `.ci/sid {SID}` installs it", stacklevel=2)
        pytest.skip("Godot 4 is not installed")
    with TemporaryDirectory(dir=SID / "tmp") as copy:
        shutil.copytree(folder, copy, dirs_exist_ok=True)
        inside = f"/tmp/{Path(copy).name}"
        enter = ["unshare", "--map-root-user"] if os.getuid() else ["unshare"]
        done = subprocess.run(
            [*enter, f"--root={SID}", f"--wd={inside}", *map(str, words)],
            env={"PATH": "/usr/bin", "HOME": inside, "QT_QPA_PLATFORM": "offscreen"},
            capture_output=True,
            text=True,
            timeout=120,
        )
        shutil.copytree(copy, folder, dirs_exist_ok=True)
    return done


def run_in_godot4(folder, script):
    """Run a script that extends SceneTree, with `folder` as its project."""
    (folder / "project.godot").write_text("config_version=5\n")
    (folder / "probe.gd").write_text(script)
    return run_in_sid(folder, "godot", "--headless", "--quit-after", 600, "-s", "probe.gd")
