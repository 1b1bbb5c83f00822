"""`gridcade replay`"""

from pathlib import Path
from typing import Any

import click

from gridcade.app import host
from gridcade.app.replay_screen import ReplayScreen
from gridcade.app.user_game import user_game
from gridcade.cli.games import users_traceback
from gridcade.cli.headings import HeadedCommand
from gridcade.cli.options import FILE, WholeType, lang_option, mute_option, note, window_option
from gridcade.cli.progress import working
from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.text import printable
from gridcade.engine.game import GameSpec
from gridcade.engine.replay import Playback, Replay, first_divergence
from gridcade.formats.files import write_bytes
from gridcade.games.built_in import GAMES, built_in
from gridcade.games.definition import GameDefinition
from gridcade.storage.replays import load_replay

own_game_option = click.option(
    "--game", type=FILE, metavar="FILE.py", help="The game of your own that it was played on."
)


@click.command(cls=HeadedCommand)
@click.argument("file", type=FILE)
@window_option
@mute_option
@lang_option
@click.option("--verify", is_flag=True, help="Check it against its checksums, with no display.")
@click.option(
    "--at",
    type=WholeType(),
    metavar="TICK",
    help="Start at this tick. A PNG shows it, or else the last.",
)
@click.option("-o", "--output", type=FILE, help="Save a .gif or a .png, with no display.")
@own_game_option
def replay(
    file: str,
    window: bool,
    mute: bool,
    verify: bool,
    at: int | None,
    output: str | None,
    game: str | None,
) -> None:
    """Watch or check a recorded run, or save it as a GIF."""
    with users_traceback(game):
        recorded, definition = load_with_game(file, game)
        spec = definition.spec
        if at is not None and at > recorded.ticks:
            raise FileError(file, f"it ends at tick {recorded.ticks}, before --at {at}")
        if verify:
            _stop_if_diverged(file, first_divergence(spec, recorded))
            result = f"{recorded.status} with score {recorded.score} after {recorded.ticks} ticks"
            click.echo(printable(f"{file}: verified: {spec.name}, {result}"))
        if output:
            playback = Playback(spec, recorded)
            with working():
                _animation(playback, at, output)
            _stop_if_diverged(file, playback.diverged_at)
        elif not verify:
            replay_screen = ReplayScreen(Playback(spec, recorded), at or 0)
            host.run([replay_screen], window=window, mute=mute)
            _stop_if_diverged(file, replay_screen.playback.diverged_at)


def load_with_game(file: str, own_game: str | None) -> tuple[Replay, GameDefinition]:
    """A replay, and the game that it was played on."""
    own = user_game(own_game) if own_game else None

    def spec_named(name: str) -> GameSpec[Any]:
        if own and own.spec.name != name:
            raise GridcadeError(f"this is a replay of {name!r}, but --game makes {own.spec.name!r}")
        if not own and name not in GAMES:
            problem = f"{name!r} is not a built-in game"
            raise GridcadeError(f"{problem}; name its file with --game FILE.py")
        return (own or built_in(name)).spec

    recorded = load_replay(file, spec_named)
    return recorded, own or built_in(recorded.game)


def _animation(playback: Playback[Any], at: int | None, output: str) -> None:
    from gridcade.app.screenshots import frames, still
    from gridcade.drawing.gif import encode_gif
    from gridcade.drawing.png import encode_png

    match Path(output).suffix.lower():
        case ".png":
            playback.skip_to(playback.length if at is None else at)
            write_bytes(output, encode_png(still(playback.run)))
        case ".gif":
            playback.skip_to(at or 0)
            write_bytes(output, encode_gif(frames(playback)))
        case _:
            raise FileError(output, "a replay is saved as .gif or .png")


def _stop_if_diverged(file: str, tick: int | None) -> None:
    if tick is not None:
        note(f"{file}: diverged at tick {tick}: it was edited, or the game's rules have changed")
        raise SystemExit(1)
