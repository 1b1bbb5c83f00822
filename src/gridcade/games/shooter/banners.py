"""The words across the field as a stage begins and ends, and those that sum up a run."""

from collections.abc import Sequence

from gridcade.core.language import tr
from gridcade.core.palette import Color
from gridcade.core.widths import padding
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.game import Status
from gridcade.games.shooter.arcade.rules import ArcadeShooter
from gridcade.games.shooter.effects import BOSS_BURN_MS, SCREEN
from gridcade.games.shooter.panel import titled
from gridcade.games.shooter.rules import Shooter, StagePart

BANNER_MS = 2200


def draw_banner(game: Shooter, canvas: Canvas) -> None:
    boss, ms = game.stage.boss, game.part_ms
    if game.part is StagePart.WARNING and boss:
        color = Color.RED if ms // 300 % 2 == 0 else Color.YELLOW
        _banner(tr("WARNING"), [titled(boss)], color, canvas)
    elif game.part is StagePart.CLEARED and BOSS_BURN_MS < ms < game.tuning.cleared_ms:
        _banner(tr("STAGE CLEAR"), [titled(game.stage)], Color.LIME, canvas)
    elif game.part is StagePart.WAVES and game.stage_ms < BANNER_MS:
        headline = tr("STAGE {number}", number=game.stage_number + 1)
        _banner(headline, [titled(game.stage)], Color.SKY, canvas)


def draw_arcade_banner(game: ArcadeShooter, canvas: Canvas) -> None:
    if game.part is StagePart.ENCORE and game.status is Status.PLAYING:
        _draw_offer(game, canvas)
    elif game.part is StagePart.CLEARED and game.part_ms > BOSS_BURN_MS:
        bonuses = {tr("Bombs kept"): game.bomb_bonus, tr("Health left"): game.health_bonus}
        lines = [f"{label}{padding(label, 14)}{points:>+8,}" for label, points in bonuses.items()]
        _banner(tr("STAGE CLEAR"), ["", *lines], Color.LIME, canvas)
    elif game.round > 1 and game.stage_number == 0 and game.stage_ms < BANNER_MS:
        lines = [tr("Enemies now fire as they fall"), tr("Tab finishes the run at any time")]
        _banner(tr("ROUND {round}", round=game.round), lines, Color.ORANGE, canvas)
    else:
        draw_banner(game, canvas)


def _draw_offer(game: ArcadeShooter, canvas: Canvas) -> None:
    seconds = max(0, game.arcade.encore_ms - game.part_ms) // 1000 + 1
    lines = [
        "",
        tr("X: go on to round {round}, which is harder", round=game.round + 1),
        tr("Tab: finish ({seconds})", seconds=seconds),
        "",
        tr("The win is yours either way"),
    ]
    _banner(tr("ALL CLEAR"), lines, Color.YELLOW, canvas)


def _banner(headline: str, lines: Sequence[str], color: int, canvas: Canvas) -> None:
    top, height = (9 - len(lines) // 2) * LINE, (3 + len(lines)) * LINE
    middle = SCREEN.width // 2
    canvas.fill(Color.INK, 0, top, SCREEN.width, height, opacity=0.5)  # Shots still show.
    for y in top - 1, top + height:
        canvas.fill(color, 0, y, SCREEN.width, 1, opacity=0.55)
    for number, line in enumerate([" ".join(headline), *lines], 1):
        ink = color if number == 1 else Color.WHITE
        canvas.text(line, middle, top + number * LINE, ink, background=Color.INK, align="center")


def summary(game: Shooter) -> list[str]:
    if game.script_fault:
        return [tr("A bullet script went wrong"), game.script_fault]
    if isinstance(game, ArcadeShooter):
        return _arcade_summary(game)
    ship, tally = game.ship, tr("Shot down: {kills}", kills=game.kills)
    if game.status is Status.WON:
        left = tr("Health left: {health} of {full}", health=ship.health, full=ship.full_health)
        return [tr("The sky is clear!"), tally, left]
    if boss := game.living_boss:
        tally = tr("{boss} had {health} health left", boss=titled(boss.plan), health=boss.health)
    return [tr("Game over"), _where(game), tally]


def _arcade_summary(game: ArcadeShooter) -> list[str]:
    kills, formations, links = game.kills, game.formations, game.chain.longest
    lines = [
        tr("Shot down: {kills}   Formations: {formations}", kills=kills, formations=formations),
        tr("Longest chain: {links}   Grazes: {grazes}", links=links, grazes=game.grazes),
    ]
    if game.has_won and game.round == 1:
        return [tr("The sky is clear!"), *lines]
    headline = tr("The sky was cleared!") if game.has_won else tr("Game over")
    return [headline, _where(game, game.round), *lines]


def _where(game: Shooter, round: int = 1) -> str:
    number, name = game.stage_number + 1, titled(game.stage)
    if round > 1:
        return tr("Round {round}, stage {number}: {name}", round=round, number=number, name=name)
    return tr("Stage {number}: {name}", number=number, name=name)
