"""`gridcade scores`"""

import click

from gridcade.app.cabinets import GAMES
from gridcade.app.scores import ScoreStore
from gridcade.cli.options import json_option, note, print_json
from gridcade.core.errors import GridcadeError
from gridcade.core.text import printable


@click.command()
@click.argument("game", required=False)
@json_option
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
        width = max(7, *(len(best.game) for best in bests))
        rows = [(best.game, best.score, best.seed, best.date, best.options) for best in bests]
        for name, score, seed, date, options in ("GAME", "BEST", "SEED", "DATE", "OPTIONS"), *rows:
            line = f"{name:<{width}}  {score:>7}  {seed:>8}  {date:<10}  {options}"
            click.echo(printable(line.rstrip()))
        note(f"The replays are in {store.replays}")
    else:
        note("No scores yet. `gridcade` opens the games.")
