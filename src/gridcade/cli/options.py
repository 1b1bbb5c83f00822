"""Options, and ways of printing, that several commands share."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import Any

import click

from gridcade.core.geometry import Pos
from gridcade.core.language import languages, speaking
from gridcade.core.options import Kind, Option, grades_in, size_in
from gridcade.core.rng import fresh_seed
from gridcade.core.text import printable

MOST_CHOICES_BESIDE_A_FLAG = 5
_LONGEST_SEED_BITS = (10**4000).bit_length()  # Python will not print much longer numbers.

Command = Callable[..., None]
Decorator = Callable[[Command], Command]


class WholeType(click.ParamType):  # type: ignore[type-arg]  # Not generic in click 8.3.
    """As `click.IntRange`, which would write its range as `x>=0` in the help and in errors."""

    name = "N"

    def __init__(self, least: int = 0, most: int | None = None) -> None:
        self.least, self.most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number: int = click.INT.convert(value, param, ctx)
        if self.most is not None and not self.least <= number <= self.most:
            self.fail(f"{number} is not from {self.least} to {self.most:,}", param, ctx)
        if number < self.least:
            self.fail(f"{number} is less than {self.least}", param, ctx)
        return number


class ParsedType(click.ParamType):  # type: ignore[type-arg]
    """Where `parse` gives None, the error says that the value is not `wanted`."""

    def __init__(self, name: str, parse: Callable[[str], Any], wanted: str) -> None:
        self.name, self.parse, self.wanted = name, parse, wanted

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        parsed = self.parse(value) if isinstance(value, str) else value
        return parsed or self.fail(f"{value!r} is not {self.wanted}", param, ctx)

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return self.name


class FileName(click.Path):
    """An empty name, as from a shell variable that was never set, must not pass for no option."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value or self.fail("the file's name is empty", param, ctx)


def _position_in(text: str) -> Pos | None:
    match = re.fullmatch(r"\s*(-?\d{1,18})\s*,\s*(-?\d{1,18})\s*", text)
    return Pos(int(match[1]), int(match[2])) if match else None


FILE = FileName(dir_okay=False)
SIZE = ParsedType("N|WxH", size_in, "a size; write one like 25 or 41x21")
POSITION = ParsedType("X,Y", _position_in, "a position; write column and row, like 1,31")
GRADES = ParsedType(
    "N|LOW-HIGH", grades_in, "a grade; write one from 1 to 10, or a rising range like 2-6"
)

seed_option = click.option(
    "--seed",
    type=WholeType(),
    help="The same seed gives the same result. One is chosen if you give none.",
)
count_option = click.option(
    "--count", type=WholeType(1, 1_000_000), default=1, help="Do it for N seeds in a row."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
window_option = click.option("--window", is_flag=True, help="Open a window, not the terminal.")
mute_option = click.option("--mute", is_flag=True, help="Start with the sound off.")


def click_option(option: Option) -> click.Option:
    flag, settings = _declaration(option)
    return click.Option([flag], **settings)


def option_decorator(option: Option) -> Decorator:
    flag, settings = _declaration(option)
    return click.option(flag, **settings)


def _declaration(option: Option) -> tuple[str, dict[str, Any]]:
    least, most = option.limits
    kinds: dict[Kind, dict[str, Any]] = {
        "flag": {"is_flag": True},
        "count": {"type": WholeType(least, most), "metavar": most and f"{least}..{most}"},
        "share": {"type": float, "metavar": "0..1"},
        "grades": {"type": GRADES},
        "choice": {"type": click.Choice(option.choices, case_sensitive=False)},
        "size": {"type": SIZE},
        "position": {"type": POSITION},
        "text": {"metavar": option.metavar},
        "file": {"type": FILE},
        "files": {"type": FILE, "multiple": True},
    }
    settings, help = kinds[option.kind], option.help
    if option.default is not None:
        settings["default"] = option.default
    if option.kind == "choice" and len(option.choices) > MOST_CHOICES_BESIDE_A_FLAG:
        settings["metavar"], help = "NAME", f"{help} One of {', '.join(option.choices)}."
    if usual := option.usual or (option.default and option.show(option.default)):
        help += f"  [default: {usual}]"
    return f"--{option.name.replace('_', '-')}", {"help": help, **settings}


def with_options(command: Command, *options: Decorator) -> Command:
    """As if each stood above the command as a decorator."""
    for option in reversed(options):
        command = option(command)
    return command


def lang_option(command: Command) -> Command:
    """The language stays in force for the command, and for any command under it."""

    @click.option(
        "--lang",
        type=click.Choice(languages(), case_sensitive=False),
        help="The language of screens and worksheets. Screens follow your locale without it.",
    )
    @wraps(command)
    def speaking_command(*args: Any, lang: str | None, **options: Any) -> None:
        click.get_current_context().with_resource(speaking(lang))
        command(*args, **options)

    return speaking_command


def is_typed(name: str) -> bool:
    """Whether the option was given on the command line."""
    source = click.get_current_context().get_parameter_source(name)
    return source is click.core.ParameterSource.COMMANDLINE


def seeds(seed: int | None, count: int) -> range:
    """The seeds that `--seed` and `--count` ask for. One that we choose is shown."""
    if seed is None:
        seed = fresh_seed()
        note(f"seed {seed}")
    if seed.bit_length() > _LONGEST_SEED_BITS:
        raise click.UsageError("that seed is too long; use at most 4,000 digits")
    return range(seed, seed + count)


def note(message: str) -> None:
    """Tell the user something that is no part of the result."""
    click.echo(printable(message), err=True)


@contextmanager
def showing_remarks() -> Iterator[None]:
    """Afterwards, when no game fills the screen, say once what readers remarked on their files."""
    import logging  # Not at the start, which every command waits for.

    remarks: dict[str, None] = {}
    logger = logging.getLogger("gridcade")

    def keep(record: logging.LogRecord) -> bool:
        remarks[record.getMessage()] = None
        return False

    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addFilter(keep)
    try:
        yield
    finally:
        logger.removeFilter(keep)
        logger.setLevel(level)
        for remark in remarks:
            note(remark)


def print_json(record: Mapping[str, object]) -> None:
    click.echo(json.dumps(record))  # ASCII, which every pipe carries whole.
