"""`gridcade share`"""

from functools import partial
from pathlib import Path
from typing import Any

import click

from gridcade.cli.games import GameGroup, users_traceback
from gridcade.cli.options import Command, FileName, lang_option, note, seed_option
from gridcade.cli.replay import load_with_game, own_game_option
from gridcade.core.errors import FileError
from gridcade.core.options import Options
from gridcade.core.text import printable
from gridcade.engine.replay import first_divergence
from gridcade.formats.files import write_files
from gridcade.games.built_in import GAMES
from gridcade.games.definition import GameDefinition
from gridcade.web.manifest import MANIFEST, OWN, OWN_LEVEL, REPLAY, SETUP
from gridcade.web.packing import PageBundle, pack_arcade, pack_game, pack_replay
from gridcade.web.site import page_html, write_page

ARCADE = "arcade"
LIGHT_BYTES = 1_500_000
_DESCRIBED = {
    REPLAY: "the replay",
    SETUP: "the stage",
    OWN_LEVEL: "the level",
    "png.py": "pypng, to read pictures",
}


def _site_options(command: Command) -> Command:
    runtime = click.option(
        "--runtime",
        type=FileName(exists=True, file_okay=False),
        metavar="DIR",
        help="Copy Pyodide from here, so that the page asks no other site for it.",
    )
    output = click.option(
        "-o", "--output", type=FileName(), required=True, help="A .html file, a folder or a .zip."
    )
    return runtime(output(lang_option(command)))


@click.command(ARCADE)
@seed_option
@_site_options
def _share_arcade(seed: int | None, output: str, runtime: str | None) -> None:
    """The launcher, with all four games. This is what you get if you name none."""
    _write(pack_arcade(seed), output, runtime)


@click.command()
@own_game_option
@_site_options
def _share_replay(game: str | None, output: str, runtime: str | None) -> None:
    """A replay, to watch and to race."""
    file = _named()
    with users_traceback(game):
        replay, definition = load_with_game(file, game)
        if (tick := first_divergence(definition.spec, replay)) is not None:
            raise FileError(file, f"diverged at tick {tick}: it was edited, or the rules changed")
        _write(pack_replay(definition, replay, game), output, runtime)


class ShareGroup(GameGroup):
    """Beside a game, it takes a replay, or nothing for the whole arcade."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0].startswith("-") and args[0] != "--help":
            named = [word for word in args if word in GAMES or word.endswith((".py", ".replay"))]
            args = args if named else [ARCADE, *args]
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [ARCADE, *super().list_commands(ctx)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> Any:
        if cmd_name == ARCADE:
            return _share_arcade
        if Path(cmd_name).suffix.lower() == ".replay":
            return _share_replay
        return super().get_command(ctx, cmd_name)


@ShareGroup
@click.command()
@seed_option
@_site_options
def share(
    definition: GameDefinition,
    options: Options,
    *,
    seed: int | None,
    output: str,
    runtime: str | None,
) -> None:
    """Write a web page that plays a game, your own FILE.py or a FILE.replay.

    With none of them, `gridcade share -o arcade.html` writes the launcher with all four games.
    """
    source = None if _named() in GAMES else _named()
    _write(pack_game(definition, options, seed, source), output, runtime)


def _named() -> str:
    return click.get_current_context().info_name or ""


def _write(bundle: PageBundle, output: str, runtime: str | None) -> None:
    size = write_page(partial(page_html, bundle), output, runtime)
    ours = [name for name in bundle.files if name.startswith("gridcade/")]
    theirs = [name for name in bundle.files if name not in {MANIFEST, *ours}]
    lines = [
        *(_DESCRIBED.get(name, name.removeprefix(f"{OWN}/")) for name in theirs),
        f"gridcade itself ({len(ours)} files)",
        *(["Pyodide"] if runtime else []),
    ]
    click.echo(printable(f"{output}: {size / 1e6:.1f} MB. It holds:"))
    for line in lines:
        click.echo(printable(f"  {line}"))
    if bundle.new_id:
        write_files([bundle.new_id])
        note(f"Keep the new {bundle.new_id.path} with the game: it finds the players' scores.")
    if size > LIGHT_BYTES and not runtime:
        note("That is a heavy page; smaller pictures or data would load sooner.")
