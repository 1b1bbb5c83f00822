"""`gridcade scores`"""

from collections.abc import Sequence

import click

from gridcade.cli.options import json_option, lang_option, note, print_json
from gridcade.core.errors import GridcadeError
from gridcade.core.language import tr
from gridcade.core.text import printable
from gridcade.core.widths import padding, text_width
from gridcade.games.built_in import GAMES
from gridcade.storage.scores import Score, ScoreStore


@click.command()
@click.argument("game", required=False)
@json_option
@lang_option
def scores(game: str | None, as_json: bool) -> None:
    """List your best scores, by game and options."""
    store = ScoreStore()
    bests = store.best_scores(game and printable(game))
    if not bests and game and game not in GAMES:
        known = dict.fromkeys([*GAMES, *(best.game for best in store.best_scores())])
        raise GridcadeError(f"no scores for a game called {game!r}; try {', '.join(known)}")
    if as_json:
        for best in bests:
            replay = store.best_replay_path(best.game, best.options)
            print_json({**best._asdict(), "replay": str(replay)})
    elif bests:
        _print_table(bests)
        note(tr("The replays are in {folder}", folder=store.replays))
    else:
        note(tr("No scores yet. `gridcade` opens the games."))


def _print_table(bests: Sequence[Score]) -> None:
    headings = tr("GAME"), tr("BEST"), tr("SEED"), tr("DATE"), tr("OPTIONS")
    rows = [(best.game, str(best.score), str(best.seed), best.date, best.options) for best in bests]
    width = max(7, *(text_width(best.game) for best in bests))
    for name, score, seed, date, options in headings, *rows:
        cells = (
            name + padding(name, width),
            padding(score, 7) + score,
            padding(seed, 8) + seed,
            date + padding(date, 10),
            options,
        )
        click.echo(printable("  ".join(cells).rstrip()))
