"""A run as the player sees it: as large as fits above the line of keys, with ghost and result."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from gridcade.app.widgets import above_keys, dialog
from gridcade.core.language import tr
from gridcade.core.palette import Color
from gridcade.drawing.sprite import Sprite
from gridcade.engine.canvas import HEIGHT, LINE, WIDTH, Canvas, SpriteItem, Text, paste_zoomed
from gridcade.engine.game import Status
from gridcade.engine.run import Run

GHOST_COLOR = Color.GRAY


def zoom_on(canvas: Canvas) -> int:
    """How many times a game's least picture fits, each way, above the line of keys."""
    return max(1, min(canvas.width // WIDTH, above_keys(canvas).height // HEIGHT))


def whole_size(run: Run[Any]) -> tuple[int, int]:
    """The screen on which all of the game shows, above the line of keys."""
    width, height = run.spec.whole_size(run.game) if run.spec.whole_size else (0, 0)
    return max(WIDTH, width), max(HEIGHT, height + height % LINE) + LINE


def draw_run(
    run: Run[Any], canvas: Canvas, *, moving: bool, ghost: Run[Any] | None = None
) -> Canvas:
    """Draw the run, and give back the game's own picture."""
    _, _, across, down = above_keys(canvas)
    zoom = zoom_on(canvas)
    wide, high = whole_size(run)
    zoom = min(zoom, across // wide, down // (high - LINE)) or zoom  # Rather whole than large.
    stretched = across // zoom, down // (zoom * LINE) * LINE
    width, height = stretched if run.spec.stretches else (WIDTH, HEIGHT)
    picture = Canvas(width, height, blend=canvas.blend if moving else 1)
    run.draw(picture)
    if ghost:
        _add_ghost(picture, ghost)
    x, y = (across - width * zoom) // 2, (down - height * zoom) // (2 * LINE) * LINE
    paste_zoomed(canvas, picture, x, y, zoom)
    canvas.sounds = picture.sounds
    return picture


def draw_result(run: Run[Any], canvas: Canvas, lines: Sequence[str], prompt: str = "") -> None:
    accent = Color.GREEN if run.game.status is Status.WON else Color.RED
    headline, *story = summary_of(run)
    keys = ["enter"] if prompt and not run.spec.pointer else []  # Its last click may come late.
    dialog(canvas, headline, [*story, *lines], accent=accent, prompt=prompt, keys=keys)


def summary_of(run: Run[Any]) -> Sequence[str]:
    """A headline, and any more lines that the game gives."""
    summary = run.spec.summary(run.game) if run.spec.summary else ()
    if isinstance(summary, str):
        summary = summary.splitlines()
    return summary or [tr("You win!") if run.game.status is Status.WON else tr("Game over")]


def score_line(run: Run[Any], *, is_new_best: bool = False) -> str:
    score, seed = tr("Score {score}", score=run.game.score), tr("Seed {seed}", seed=run.setup.seed)
    return "   ".join([score, tr("New best!"), seed] if is_new_best else [score, seed])


def race_line(score: int, rival: int) -> str:
    if score > rival:
        return tr("You win the race, {score} to {rival}!", score=score, rival=rival)
    if score < rival:
        return tr("The ghost wins the race, {rival} to {score}", score=score, rival=rival)
    return tr("The race is a tie, at {score}", score=score)


def _add_ghost(picture: Canvas, ghost: Run[Any]) -> None:
    """Slip the ghost's racer in just behind the player's, where the same camera applies."""
    its_picture = Canvas(picture.width, picture.height, blend=picture.blend)
    ghost.draw(its_picture)
    for place in picture.racers[:1]:
        for item in reversed([its_picture.items[index] for index in its_picture.racers]):
            if isinstance(item, SpriteItem):
                picture.items.insert(place, item._replace(sprite=_ghostly(item.sprite)))
            elif isinstance(item, Text):
                picture.items.insert(place, item._replace(color=GHOST_COLOR))


@lru_cache(maxsize=128)
def _ghostly(sprite: Sprite) -> Sprite:
    pale = sprite.tinted(GHOST_COLOR, 0.7)
    return Sprite(pale.pixels, fine=pale.fine, glyph=":")
