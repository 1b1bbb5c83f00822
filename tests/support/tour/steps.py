"""What the legs of the tour share."""

from gridcade.app.play import PlayScreen
from gridcade.engine.game import Status
from gridcade.games.built_in import built_in
from support.screens import opened, tap

ERROR = "!!"  # Errors stay English, so this stands in for one.


def playing(game, mode="classic", *, releases=True, bot=False, **options):
    screen = PlayScreen(built_in(game), {"mode": mode, **options}, 7, bot=bot)
    return opened(screen, reports_releases=releases), screen.attempt.run.game


def pressing(screen, keys):
    for key in keys.split():
        tap(screen, key)
        yield screen


def ends(screen, game, statuses=(Status.LOST, Status.WON)):
    for game.status in statuses:
        yield screen
    game.status = Status.PLAYING
