"""A command keeps a copy of any file that it replaces, unless gridcade wrote exactly that file."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from support.programs import gridcade

from gridcade import generate_maze, save_level
from gridcade.engine.replay import Recording
from gridcade.formats.backups import Backups
from gridcade.formats.files import keeping_backups
from gridcade.games.built_in import built_in
from gridcade.storage.scores import ScoreStore


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def backups():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*.bak")}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "name"),
    [
        *[("maze -o", f"a.{kind}") for kind in ("txt", "json", "png", "svg", "pdf", "gif")],
        *[("dungeon -o", f"a.{kind}") for kind in ("tmx", "tmj", "tscn")],
        ("pattern convert dive -o", "a.txt"),
        ("bullets trace spiral --ticks 3 -o", "a.csv"),
        ("simulate runner --ticks 5 --record", "crypt.toml"),
        ("share runner -o", "a.html"),
    ],
)
def test_a_users_file_is_kept_and_the_command_says_so(command, name):
    Path(name).write_bytes(b"mine")
    result = gridcade(*command.split(), name)
    assert result.exit_code == 0
    assert Path(name).read_bytes() != b"mine"
    assert backups() == {f"{name}.bak": b"mine"}
    assert f"The earlier {name} is kept as {name}.bak." in result.stderr


def test_a_users_own_page_in_a_shared_folder_is_kept():
    Path("site").mkdir()
    Path("site/index.html").write_bytes(b"mine")
    assert str(Path("site/index.html.bak")) in gridcade("share", "runner", "-o", "site").stderr
    assert backups() == {"site/index.html.bak": b"mine"}


def test_untouched_output_is_replaced_with_no_clutter():
    for seed in range(3):
        assert gridcade("dungeon", "--seed", seed, "-o", "a.tmx").stderr == ""
    assert backups() == {}


def test_each_edit_gets_a_backup_of_its_own():
    gridcade("maze", "-o", "a.txt")
    edits = {}
    for backup in ("a.txt.bak", "a.txt.2.bak", "a.txt.3.bak"):
        edits[backup] = Path("a.txt").read_bytes() + b"A note\n"
        Path("a.txt").write_bytes(edits[backup])
        gridcade("maze", "-o", "a.txt")
    assert backups() == edits


def test_with_no_list_of_checksums_a_changed_file_is_kept(home):
    shutil.rmtree(home)
    home.write_text("A file stands where the data folder should be.")
    gridcade("maze", "--seed", 1, "-o", "a.txt")
    first = Path("a.txt").read_bytes()
    gridcade("maze", "--seed", 1, "-o", "a.txt")
    assert backups() == {}
    assert gridcade("maze", "--seed", 2, "-o", "a.txt").exit_code == 0
    assert backups() == {"a.txt.bak": first}


def test_a_file_stays_if_its_backup_cannot_be_made(monkeypatch):
    def full_disk(*_):
        raise OSError(28, os.strerror(28))

    monkeypatch.setattr(shutil, "copy2", full_disk)
    Path("a.txt").write_bytes(b"mine")
    assert "no space" in gridcade("maze", "-o", "a.txt").stderr
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [("a.txt", b"mine")]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_the_backup_of_a_private_file_is_private():
    Path("a.txt").write_bytes(b"mine")
    Path("a.txt").chmod(0o640)
    gridcade("maze", "-o", "a.txt")
    assert Path("a.txt.bak").stat().st_mode & 0o777 == 0o640


def test_the_library_replaces_the_file_that_it_is_given():
    Path("a.txt").write_bytes(b"mine")
    with keeping_backups(Backups()):  # As in a game that `gridcade play` runs.
        save_level(generate_maze(5, 5, seed=1), "a.txt")
    assert (backups(), Path("a.txt").read_text()[:5]) == ({}, "#####")


def test_the_last_replay_is_replaced_with_no_backup():
    store, runner = ScoreStore(), built_in("runner")
    store.replays.mkdir()
    store.last_replay_path("runner").write_bytes(b"from an earlier gridcade")
    run = Recording(runner.spec, runner.prepare(1, runner.defaults))
    with keeping_backups(Backups()):
        store.keep(run.replay(""), counts=True, races=False)
    assert not list(store.folder.rglob("*.bak"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
@pytest.mark.parametrize("name", ["crypt.toml", "tiles.tsx", "game.py"])
def test_a_starter_that_does_not_fit_leaves_nothing_in_the_way(name):
    import resource

    gridcade("new", name)
    largest = max(path.stat().st_size for path in Path().rglob("*.*"))
    Path("full").mkdir()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest - 1, limits[1]))
    try:
        result = gridcade("new", f"full/{name}")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (result.exit_code, list(Path("full").iterdir())) == (2, [])
    assert gridcade("new", f"full/{name}").exit_code == 0
