import re

import click
import pytest
from support.programs import gridcade

from gridcade.cli import main
from gridcade.cli.headings import HEADINGS

MOST_WITHOUT_HEADINGS = 12


def every_command(command=main, words=()):
    yield words, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from every_command(command.get_command(context, name), (*words, name))


COMMANDS = dict(every_command())


def flags_by_heading(*words):
    parts = re.split(r"\n\n([A-Z][\w ]+):\n", gridcade(*words, "--help").stdout)[1:]
    flags = (re.findall(r"^  (?:-\w, )?(--[-\w]+)", part, re.M) for part in parts[1::2])
    return dict(zip(parts[::2], flags, strict=True))


def flags_of(command):
    return [param.opts[-1] for param in command.params if isinstance(param, click.Option)]


def test_the_usual_options_come_first():
    (first, usual), *rest = flags_by_heading("maze").items()
    assert first == "Options"
    assert {"--grid", "--seed", "--output", "--solve"} <= set(usual)
    assert "--title" in dict(rest)["PDF worksheets"]


@pytest.mark.parametrize("words", COMMANDS, ids=" ".join)
def test_each_option_is_listed_once_and_a_long_list_has_headings(words):
    parts = flags_by_heading(*words)
    listed = [flag for flags in parts.values() for flag in flags]
    assert sorted(listed) == sorted([*flags_of(COMMANDS[words]), "--help"])
    assert len(listed) <= MOST_WITHOUT_HEADINGS or len(parts) > 1
    assert "x>=" not in gridcade(*words, "--help").stdout


def test_every_flag_under_a_heading_exists():
    offered = {flag for command in COMMANDS.values() for flag in flags_of(command)}
    assert {flag for flags in HEADINGS.values() for flag in flags} <= offered


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--seed", -1], "-1 is less than 0"),
        (["--count", 0], "0 is not from 1 to 1,000,000"),
        (["--tile-size", 257], "257 is not from 1 to 256"),
        (["--seed", "x"], "not a valid integer"),
    ],
)
def test_a_number_out_of_range_is_refused_in_words(words, message):
    assert message in gridcade("maze", *words).stderr


def test_a_range_of_grades_may_be_typed_as_a_korean_cover_prints_it():
    words = "maze", "--seed", 1, "--count", 2, "--difficulty"
    assert gridcade(*words, "1~2").stdout == gridcade(*words, "1-2").stdout != ""
