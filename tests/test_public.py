"""What the manual shows is public, and `public.txt` is a snapshot of it.

After a change that is meant, make it again with `python tests/test_public.py`. A line that goes or
changes breaks users' programs, and needs an upgrade step in CHANGELOG.md.
"""

import inspect
import os
import re
import subprocess
import sys
from enum import Enum
from pathlib import Path

import click
import pytest

import gridcade
from gridcade import kit
from gridcade.cli import main
from gridcade.formats.options import ExportOptions

SNAPSHOT = Path(__file__).with_name("public.txt")
PAGES = [page for page in SNAPSHOT.parents[1].glob("docs/*.md") if page.stem != "architecture"]
CODE = re.findall(r"```.*?```|`[^`\n]+`", "".join(p.read_text("utf-8") for p in PAGES), re.DOTALL)
SHOWN = set(re.findall(r"(?m)(?:^`|\.)([a-z]\w*)", "\n".join(CODE)))


def signature(function):
    """Without annotations, which may be refined."""
    found = inspect.signature(function)
    offered = [p for p in found.parameters.values() if p.name != "self" and p.name[0] != "_"]
    bare = [p.replace(annotation=p.empty) for p in offered]
    return str(inspect.Signature(bare))


def names(module):
    for name in module.__all__:
        value, where = getattr(module, name), f"{module.__name__}.{name}"
        if not callable(value):
            yield f"{where} = {value}"
        elif not isinstance(value, type):
            yield where + signature(value)
        elif issubclass(value, Enum):
            yield f"{where}: {' '.join(value.__members__)}"
        elif issubclass(value, Exception):
            yield where
        else:
            yield where + signature(value)
            for member in sorted(m for m in vars(value) if m in SHOWN):
                found = getattr(value, member)
                yield f"{where}.{member}{signature(found) if callable(found) else ''}"


def commands(command, words):
    flags = ["/".join(param.opts) for param in command.params]
    yield " ".join([*words, *flags])
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), [*words, name])


def offer():
    options = f"gridcade.save_level options: {signature(ExportOptions)}"
    return [*names(gridcade), options, *names(kit), *commands(main, ["gridcade"])]


def test_the_snapshot_is_what_the_manual_offers():
    assert offer() == SNAPSHOT.read_text().splitlines()


def test_every_public_name_is_in_the_manual():
    words = set(re.findall(r"\w+", " ".join(CODE)))
    assert {*gridcade.__all__, *kit.__all__} - words == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "maze -o a.png",
        "maze --grid hex -o a.pdf",
        "dungeon -o a.tmx",
        "dungeon -o a.tscn",
        "level convert level.txt -o a.json",
        "level solve level.txt",
    ],
)
def test_making_and_exporting_a_level_loads_nothing_of_the_arcade(command, tmp_path):
    (tmp_path / "level.txt").write_text("#####\n#S.E#\n#####\n")
    program = "import sys, gridcade.cli as c; c.main(standalone_mode=False); print(*sys.modules)"
    words = [sys.executable, "-c", program, *command.split()]
    loaded = set(subprocess.check_output(words, cwd=tmp_path, text=True).split())
    arcade = ("engine", "games", "render", "displays", "storage", "app", "web")
    assert "gridcade.formats" in loaded
    assert loaded & {f"gridcade.{name}" for name in arcade} == set()


def test_importing_gridcade_loads_no_heavy_library():
    show = "import sys, gridcade, gridcade.kit; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", show], text=True).split()
    assert not {"pygame", "PIL", "reportlab", "numba"} & set(loaded)


def test_checking_a_pattern_loads_no_numpy():
    words = [sys.executable, "-X", "importtime", "-m", "gridcade", "pattern", "check", "dive"]
    imports = subprocess.run(words, capture_output=True, text=True, check=True).stderr
    assert "gridcade.patterns.text" in imports
    assert "numpy" not in imports


def test_python_dash_m_gives_the_version():
    shown = subprocess.check_output([sys.executable, "-m", "gridcade", "--version"], text=True)
    assert re.fullmatch(r"gridcade, version \d+\.\d+\.\d+\n", shown)


def test_the_shell_completes_a_games_option():
    typed = {"COMP_WORDS": "gridcade play maze --theme c", "COMP_CWORD": "4"}
    env = {**os.environ, **typed, "_GRIDCADE_COMPLETE": "bash_complete"}
    assert (
        subprocess.check_output([sys.executable, "-m", "gridcade"], env=env) == b"plain,classic\n"
    )


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in offer()))
