"""What Windows does differently with files and pipes."""

import json
import os
import subprocess
import threading

import pytest
from support.programs import GRIDCADE, gridcade, windows_only

from gridcade.core.errors import FileError
from gridcade.formats import files

pytestmark = windows_only


def test_a_file_that_is_open_elsewhere_is_kept_and_the_error_says_why(tmp_path):
    path = tmp_path / "book.pdf"
    path.write_bytes(b"old")
    with path.open("rb"), pytest.raises(FileError, match="it is open in another program"):
        files.write_bytes(path, b"new")
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]


def test_a_file_that_is_open_only_for_a_moment_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "IN_USE_SECONDS", [0.1] * 300)  # However busy this machine is.
    path = tmp_path / "book.pdf"
    path.write_bytes(b"old")
    threading.Timer(0.2, path.open("rb").close).start()
    files.write_bytes(path, b"new")
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize(
    ("code_page", "name"), [("cp949", "미로.txt"), ("cp1252", r"\ubbf8\ub85c.txt")]
)
def test_a_korean_file_name_goes_down_a_pipe(tmp_path, code_page, name):
    def output(*words):
        environment = {**os.environ, "PYTHONIOENCODING": code_page}
        data = subprocess.check_output([*GRIDCADE, *words], cwd=tmp_path, env=environment)
        return data.decode(code_page)

    gridcade("maze", "--size", 5, "-o", tmp_path / "미로.txt")
    assert output("level", "check", "미로.txt").startswith(f"{name}: ")
    assert json.loads(output("level", "check", "--json", "미로.txt"))["file"] == "미로.txt"


def test_a_star_is_a_wildcard_in_a_name_but_not_as_the_wall(tmp_path):
    (tmp_path / "hall.txt").write_text("*****\n*S E*\n*****\n")
    words = "level", "solve", "*.txt", "--solid", "*"
    assert b"2 steps" in subprocess.check_output(
        [*GRIDCADE, *words], cwd=tmp_path, stderr=subprocess.STDOUT
    )
