"""Draws the runner: the desert, then the obstacles, the T-rex and the score."""

from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.drawing.sprite import Sprite
from gridcade.engine.canvas import LINE, WIDTH, Canvas
from gridcade.engine.game import Status
from gridcade.engine.sound import Sound
from gridcade.games.runner import art, music
from gridcade.games.runner.arcade_course import ArcadeCourse, Kind
from gridcade.games.runner.course import Obstacle, Species
from gridcade.games.runner.daylight import light_at
from gridcade.games.runner.dino import Pose
from gridcade.games.runner.rules import Runner
from gridcade.games.runner.scenery import GROUND, draw_scenery

SCALE = 11  # World pixels to a canvas pixel.
STEP_LENGTH = 50  # How far the T-rex runs, in world pixels, on one picture of its legs.
FLAP_TICKS = 6
FEET = 3.75  # From the T-rex's left to the middle of its shadow.
BELOW_RESULT_BOX = 27  # A T-rex that is hit higher up than this slumps to here, to stay in view.

_CACTI = {
    Species.NARROW_CACTUS: art.NARROW_CACTUS,
    Species.WIDE_CACTUS: art.WIDE_CACTUS,
    Species.TALL_CACTUS: art.TALL_CACTUS,
}
_LESSONS = {  # Each names a key that does the trick on any keyboard.
    Kind.TALL_CACTI: Phrase("Tall cacti! Hold Up to jump high"),
    Kind.BAT: Phrase("Bats! Jump or crouch"),
    Kind.FLOCK: Phrase("A flock! Hold Down to crouch"),
    Kind.BAT_OVER_CACTUS: Phrase("A bat above! Tap Space to hop"),
}


def draw(game: Runner, canvas: Canvas) -> None:
    lost = game.status is Status.LOST
    # How much of the latest tick is still to be shown.
    lag = canvas.tween(1, 0) if game.ticks and not lost else 0
    ticks, behind = game.ticks - lag, game.course.speed * lag
    distance = game.course.distance - behind
    background = ticks * game.tuning.background_speed

    draw_scenery(canvas, ticks, background=background / SCALE, ground=distance / SCALE)
    for obstacle in game.course.obstacles:
        _draw_obstacle(canvas, game, obstacle, (obstacle.left + behind) / SCALE)
    if lost:
        _draw_dead_dino(canvas, game)
    else:
        _draw_dino(canvas, game, distance)
    _draw_score(canvas, game)

    canvas.sound(Sound.JUMP, game.jumps)
    canvas.sound(Sound.CHIME, game.score)
    canvas.sound(Sound.HIT, lost)
    canvas.music(None if lost else music.THEME)


def summary(game: Runner) -> list[str]:
    seconds = game.ticks * game.tuning.tick_ms // 1000
    hit = [it.kind for it in game.course.obstacles if game.dino.touches([it.box], game.tuning)]
    if Species.BAT in hit:
        return [tr("Game over"), tr("A bat got you after {seconds} s", seconds=seconds)]
    return [tr("Game over"), tr("A cactus got you after {seconds} s", seconds=seconds)]


def _draw_obstacle(canvas: Canvas, game: Runner, obstacle: Obstacle, x: float) -> None:
    if x < WIDTH:
        flap = (game.ticks + obstacle.shape.top) // FLAP_TICKS  # A flock's wings are out of step.
        sprite = _CACTI.get(obstacle.kind) or art.BAT[flap % len(art.BAT)]
        feet = game.tuning.running.top + game.tuning.running.height
        _draw_shadow(canvas, game, x + sprite.width / 2, sprite.width - 1)
        canvas.sprite(sprite, x, GROUND - round((feet - obstacle.shape.top) / SCALE))


def _draw_dino(canvas: Canvas, game: Runner, distance: float) -> None:
    sprite = _dino_sprite(game)
    x = game.tuning.dino_left / SCALE
    altitude = canvas.tween(game.dino_before.altitude, game.dino.altitude) / SCALE
    _draw_shadow(canvas, game, x + FEET, 5 - altitude / 6)
    if not game.dino.altitude:
        _draw_dust(canvas, x, distance)
    canvas.sprite(sprite, x, GROUND - sprite.height - altitude, racer=True)


def _dino_sprite(game: Runner) -> Sprite:
    stride = game.course.distance // STEP_LENGTH
    match game.dino.pose:
        case Pose.RUNNING:
            return art.RUNNING[stride % len(art.RUNNING)]
        case Pose.CROUCHING:
            return art.CROUCHING[stride // 2 % len(art.CROUCHING)]
        case Pose.RISING:
            return art.RISING
        case Pose.FALLING | Pose.DIVING:
            return art.FALLING


def _draw_dead_dino(canvas: Canvas, game: Runner) -> None:
    x = game.tuning.dino_left / SCALE
    y = max(BELOW_RESULT_BOX, GROUND - art.DEAD.height - game.dino.altitude / SCALE)
    _draw_shadow(canvas, game, x + FEET, 5)
    canvas.sprite(art.DEAD, x, y, racer=True)
    for across, up in (1.5, 1), (4.25, 2), (7, 1.5):
        canvas.sprite(art.DIZZY_STAR, x + across, y - up)


def _draw_dust(canvas: Canvas, x: float, distance: float) -> None:
    """Each footfall leaves a puff, which drifts back and thins out."""
    since_footfall = distance / (2 * STEP_LENGTH) % 1
    for age in since_footfall / 2, (since_footfall + 1) / 2:
        puff = art.DUST[int(age * len(art.DUST))]
        canvas.sprite(puff, x + 1 - 7 * age, GROUND - puff.height)


def _draw_shadow(canvas: Canvas, game: Runner, middle: float, width: float) -> None:
    """Half a pixel thick, so only the window shows it."""
    canvas.fill(light_at(game.ticks).soil_dark, middle - width / 2, GROUND, width, 0.5)


def _draw_score(canvas: Canvas, game: Runner) -> None:
    speed = game.tuning.speed_at(game.score)
    canvas.fill(Color.NIGHT, 0, 0, WIDTH, LINE)
    canvas.text(tr("Score {score}", score=game.score), 1, 0, Color.YELLOW)
    canvas.text(tr("Speed {speed}", speed=speed), WIDTH - 1, 0, Color.MIST, align="right")
    if game.status is Status.PLAYING:
        canvas.text(_news(game), WIDTH // 2, 0, Color.WHITE, align="center")


def _news(game: Runner) -> str:
    course = game.course
    if isinstance(course, ArcadeCourse):
        for hazard in course.hazards:
            if hazard.is_news and hazard.kind in _LESSONS:
                return tr(_LESSONS[hazard.kind])
    if game.score and game.tuning.speed_at(game.score) > game.tuning.speed_at(game.score - 1):
        return tr("Faster!")
    is_bat_wave = not game.tuning.arcade and course.obstacles[0].kind is Species.BAT
    return tr(_LESSONS[Kind.BAT]) if is_bat_wave else ""
