"""The command as a process: odd streams, Ctrl+C, and what reaches the terminal."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import click
import pytest
from support.programs import GRIDCADE, gridcade, need, unix_only

from gridcade.cli import COMMANDS, main

LEVEL = "#####\n#S E#\n#####\n"
RETITLE = "\x1b]0;x\x07"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    Path("미로.txt").write_text(LEVEL)


def shell(line):
    return subprocess.run(
        [need("sh"), "-c", f'exec "$@" {line}', "sh", *GRIDCADE],
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # `&` ignores it.
    )


@pytest.mark.slow
def test_a_pipe_that_lacks_a_letter_gets_its_code(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = shell("level check 미로.txt 길.txt")
    assert rb"\ubbf8\ub85c.txt: " in done.stdout
    assert rb"\uae38.txt: " in done.stdout + done.stderr
    assert b"Traceback" not in done.stderr
    record = json.loads(shell("level check --json 미로.txt").stdout.decode("cp1252"))
    assert record["file"] == "미로.txt"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("level check - <&-", 2),
        ("maze --size 5 >&-", 0),
        ("maze --size 5 --count 2 2>&-", 0),
        ("<&- >&- 2>&-", 0),
        ("--help >/dev/full", 2),
        ("maze --size 5 >/dev/full", 2),
    ],
)
def test_a_closed_or_full_stream_gives_no_traceback(line, status):
    done = shell(line)
    assert done.returncode == status
    assert b"Traceback" not in done.stderr
    assert b"Exception" not in done.stderr


@unix_only
@pytest.mark.parametrize("words", [["--help"], ["level", "check", "미로.txt"]])
def test_a_terminal_that_has_gone_is_a_plain_error(words):
    window, terminal = os.openpty()
    os.close(window)
    done = subprocess.run([*GRIDCADE, *words], stdout=terminal, stderr=subprocess.PIPE)
    os.close(terminal)
    assert (done.returncode, done.stderr) == (2, b"Error: [Errno 5] Input/output error\n")


@pytest.mark.slow
@pytest.mark.parametrize("library", ["click", "numpy"])
def test_ctrl_c_while_a_library_loads_ends_quietly(library, tmp_path, monkeypatch):
    Path(f"{library}.py").write_text(
        "import signal\n"
        "try: signal.raise_signal(signal.SIGINT)\n"
        "except KeyboardInterrupt: raise ImportError('as a compiled module does')\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = shell("maze --seed 1")
    assert (done.returncode, done.stdout, done.stderr) == (1, b"", b"")


@pytest.mark.parametrize(
    "words",
    [
        [f"--{RETITLE}"],
        ["maze", RETITLE],
        ["maze", "--count", 2, "-o", f"{RETITLE}.png"],
        ["simulate", f"{RETITLE}.py", "--nothing"],
    ],
)
def test_what_was_typed_stays_text_in_a_usage_error(words):
    gridcade("new", f"{RETITLE}.py")
    result = gridcade(*words)
    assert result.exit_code == 2
    assert not {"\x1b", "\x07"} & set(result.stderr)


def test_the_help_gives_the_first_line_of_each_command_and_loads_none():
    for name, summary in COMMANDS.items():
        assert main.get_command(click.Context(main), name).get_short_help_str(100) == summary
    show = "import sys; from gridcade.cli import main; main(['--help'], standalone_mode=False)"
    words = subprocess.check_output([sys.executable, "-c", f"{show}; print(*sys.modules)"]).split()
    assert b"Commands:" in words
    assert not {b"numpy", b"msgspec", b"gridcade.app"} & set(words)
