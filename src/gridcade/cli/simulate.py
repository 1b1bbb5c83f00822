"""`gridcade simulate`"""

import click

from gridcade.cli.games import GameGroup, record_option
from gridcade.cli.options import (
    WholeType,
    count_option,
    json_option,
    print_json,
    seed_option,
    seeds,
)
from gridcade.core.errors import GridcadeError
from gridcade.core.options import Options
from gridcade.core.text import printable
from gridcade.engine.replay import Recording
from gridcade.engine.run import Run
from gridcade.formats.files import STANDARD_STREAM, check_writable, write_bytes
from gridcade.games.definition import SKILLS, GameDefinition
from gridcade.storage.replays import encode_replay
from gridcade.storage.score_keys import score_key

USUAL_MS = 60 * 60 * 1000  # The runner's bot never dies, so there must be an end.


@GameGroup
@click.command()
@seed_option
@count_option
@click.option("--ticks", type=WholeType(), help="Stop after N ticks.  [default: an hour of play]")
@click.option(
    "--skill",
    type=click.Choice(SKILLS, case_sensitive=False),
    default="perfect",
    help="A novice never dodges; a skilled bot sees the game 250 ms late.  [default: perfect]",
)
@record_option
@json_option
def simulate(
    definition: GameDefinition,
    options: Options,
    *,
    seed: int | None,
    count: int,
    ticks: int | None,
    skill: str,
    record: str | None,
    as_json: bool,
) -> None:
    """Let the bot play a game, with no display."""
    if record and count > 1 and "{seed}" not in record:
        raise click.UsageError("with --count, put {seed} in the --record name")
    spec = definition.with_skill(skill).spec
    for each in seeds(seed, count):
        setup = definition.prepare(each, options)
        path = record and record.replace("{seed}", str(each))
        if path and path != STANDARD_STREAM:
            check_writable(path, "replay")
        run = Recording(spec, setup) if path else Run(spec, setup)
        run.play_by_bot(USUAL_MS // spec.tick_ms if ticks is None else ticks)
        if path and isinstance(run, Recording):
            replay = run.replay(score_key(definition, options, setup))
            write_bytes(path, encode_replay(replay), "replay")
        if fault := getattr(run.game, "script_fault", ""):
            raise GridcadeError(fault)
        status, score = run.game.status, int(run.game.score)
        if as_json:
            result = {"status": status, "score": score, "ticks": run.ticks}
            print_json({"game": spec.name, "seed": each, **result})
        else:
            name = printable(spec.name)
            click.echo(f"{name}, seed {each}: {status} with score {score} after {run.ticks} ticks")
