"""What we have offered must keep working, so the lines of `public.txt` never change.

A name or a command that grows gets a further line: `python tests/test_public.py` prints those due.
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

PINNED = Path(__file__).with_name("public.txt").read_text().splitlines()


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


def has_grown_into(old, new):
    """Whether whatever worked with the `old` line of the offer works with the `new` one."""
    if old.startswith("gridcade "):  # A command keeps its words, and may gain flags.
        before, now = (re.findall(r"[^ /]+", line) for line in (old, new))
        words_before, words_now = ([w for w in each if w[0] != "-"] for each in (before, now))
        return words_before == words_now and set(before) <= set(now)
    if old.endswith(")") and new.startswith(old[:-1]):  # A function may gain options at its end.
        return re.fullmatch(r"(, \*|, \w+=[^=]+)*\)", new[len(old) - 1 :]) is not None
    return f"{new} ".startswith(f"{old} ")  # An enum may gain members.


@pytest.mark.parametrize(
    ("old", "new", "grown"),
    [
        ("gridcade maze --size", "gridcade maze --grid --size", True),
        ("gridcade maze --size -o/--output", "gridcade maze --size --output", False),
        ("gridcade level", "gridcade level check", False),
        ("gridcade.f(a)", "gridcade.f(a, *, b=(), c=1)", True),
        ("gridcade.f(a)", "gridcade.f(a, b)", False),
        ("gridcade.f(a=1)", "gridcade.f(a=16)", False),
        ("gridcade.X = 8", "gridcade.X = 80", False),
    ],
)
def test_only_additions_count_as_growth(old, new, grown):
    assert has_grown_into(old, new) == grown


def test_all_that_is_pinned_is_still_offered():
    today = offer()
    assert [old for old in PINNED if not any(has_grown_into(old, new) for new in today)] == []


def test_all_that_is_offered_is_pinned():
    assert [line for line in offer() if line not in PINNED] == []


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
    sys.stdout.writelines(f"{line}\n" for line in offer() if line not in PINNED)
