"""What `play` and `simulate` share: a subcommand for each game, with that game's options."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from gridcade.cli.headings import HeadedCommand
from gridcade.cli.options import FILE, click_option, note, showing_remarks
from gridcade.core.errors import GridcadeError
from gridcade.core.options import Option
from gridcade.games.built_in import GAMES, built_in
from gridcade.games.definition import GameDefinition

record_option = click.option("--record", type=FILE, help="Save the run as a replay.")


class GameGroup(click.Group):
    """`template` is run with the definition and the game's options, before its own arguments."""

    def __init__(self, template: click.Command) -> None:
        super().__init__(
            template.name,
            help=template.help,
            epilog=f"`gridcade {template.name} GAME --help` lists a game's options.",
            options_metavar="",
            subcommand_metavar="GAME [OPTIONS]",
        )
        self._template = template

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0].startswith("-") and args[0] != "--help" and not ctx.resilient_parsing:
            raise click.UsageError(f"name the game first: gridcade {self.name} maze {args[0]}", ctx)
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(GAMES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in GAMES:
            definition = built_in(cmd_name)
            return self._command(cmd_name, definition.blurb, definition.options, lambda: definition)
        if cmd_name.lower().endswith(".py"):
            from gridcade.app.user_game import OWN_OPTIONS, user_game

            about = "A game of your own."
            return self._command(cmd_name, about, OWN_OPTIONS, lambda: user_game(cmd_name))
        if ctx.resilient_parsing:
            return None
        choices = f"{', '.join(GAMES)} or your own FILE.py"
        raise click.UsageError(f"no game is called {cmd_name!r}; choose {choices}", ctx)

    def _command(
        self,
        name: str,
        about: str,
        options: Sequence[Option],
        definition: Callable[[], GameDefinition],
    ) -> click.Command:
        def run(**arguments: Any) -> None:
            chosen = {option.name: arguments.pop(option.name) for option in options}
            _refuse_clashes(options, chosen)
            assert self._template.callback
            with users_traceback(None if name in GAMES else name), showing_remarks():
                self._template.callback(definition(), chosen, **arguments)

        params = [*map(click_option, options), *self._template.params]
        summary = (self.help or "").partition("\n")[0]
        help = f"{summary}\n\n{name}: {about}"
        return HeadedCommand(name, callback=run, params=params, help=help, short_help=about)


@contextmanager
def users_traceback(path: str | None) -> Iterator[None]:
    """Show an error in a user's own game from their first line on, without our frames above it."""
    try:
        yield
    except Exception as error:
        if path is None:
            raise
        theirs = str(Path(path).absolute())
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != theirs:
            frames = frames.tb_next
        if frames or isinstance(error, SyntaxError):
            traceback.print_exception(type(error), error, frames)
        elif isinstance(error, GridcadeError | click.ClickException | OSError):
            raise
        else:  # We could not call their code, or use what it gave. Our last line shows how.
            traceback.print_exception(error, limit=-1)
            note(f"gridcade could not use {path}; compare it with what `gridcade new` writes")
        raise SystemExit(1) from None


def _refuse_clashes(options: Sequence[Option], chosen: dict[str, Any]) -> None:
    changed = {option.name for option in options if chosen[option.name] != option.default}
    for option in options:
        if option.needs and option.name in changed and option.needs not in changed:
            raise click.UsageError(f"--{option.name} goes with --{option.needs}; give both")
        if option.only_in and option.name in changed and chosen["mode"] != option.only_in:
            raise click.UsageError(f"--{option.name} goes with --mode {option.only_in}")
        for other in option.instead_of:
            if {option.name, other} <= changed:
                raise click.UsageError(f"--{option.name} takes the place of --{other}; give one")
