"""What we have offered must keep working. `python tests/test_public.py` prints today's offer."""

import inspect
import os
import re
import subprocess
import sys
from enum import Enum
from pathlib import Path

import click

import gridcade
from gridcade import kit
from gridcade.cli import main
from gridcade.formats.levels import ExportOptions

ROOT = Path(__file__).parent.parent


def signature(function):
    """Without annotations, which may be refined."""
    found = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in found.parameters.values() if p.name != "self"]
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
            for member in sorted(m for m in vars(value) if not m.startswith("_")):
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


def test_names_signatures_commands_and_flags_are_as_pinned():
    assert offer() == (ROOT / "tests/public.txt").read_text().splitlines()


def test_importing_gridcade_loads_no_heavy_library():
    show = "import sys, gridcade, gridcade.kit; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", show], text=True).split()
    assert not {"blessed", "pygame", "PIL", "reportlab", "numba"} & set(loaded)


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
    print(*offer(), sep="\n")
