"""The runner's bots. Like a player, each reacts only to what is in view.

The best never dies. It crouches under what flies high and jumps everything else, timing the jump so
that the obstacle passes beneath the top of it, which leaves the most room on both sides.
"""

from collections import deque
from collections.abc import Iterator

from gridcade.core.geometry import Rect
from gridcade.engine.input import Button, Input, hold, press
from gridcade.games.runner.dino import Dino, Pose
from gridcade.games.runner.rules import Runner
from gridcade.games.runner.tuning import Tuning

CROUCH_TICKS = 12  # How long before a bat arrives it crouches.
REACTION_MS = 250
NOVICE_JUMPS_AT = 130  # This far from whatever is next, at any speed.


def bot(game: Runner, *, late_ticks: int = 0) -> Iterator[Input]:
    tuning = game.tuning
    standing = Dino().hitbox(tuning)
    crouching = Dino(Pose.CROUCHING).hitbox(tuning)
    jump, hop = hold(Button.UP), hold()
    ticks_to_peak = {keys: _ticks_to_peak(keys, tuning) for keys in (jump, hop)}
    in_the_air, jumped_to = hop, 0  # Where on the course the hazard that it is jumping ends.
    for ahead in _sightings(game, late_ticks):
        if not ahead:
            yield hold()
            continue
        hazard = _first_hazard(ahead)
        left, right = hazard[0].x, hazard[-1].right
        ticks_away = ((left + right) // 2 - standing.center.x) // game.course.speed
        if game.dino.altitude and game.course.distance + left > jumped_to:
            yield press(Button.DOWN) if tuning.arcade else hold()  # The next is already in view.
            continue
        jumped_to = game.course.distance + right
        if game.dino.altitude:
            yield in_the_air
        elif any(box.bottom > crouching.y for box in hazard):
            roofed = any(box.bottom < standing.y for box in hazard)
            in_the_air = jump if tuning.arcade and not roofed else hop
            yield press(Button.UP) if ticks_away <= ticks_to_peak[in_the_air] else hold()
        elif game.dino.pose is Pose.CROUCHING:
            yield hold(Button.DOWN)
        else:
            yield press(Button.DOWN) if ticks_away <= CROUCH_TICKS else hold()


def skilled(game: Runner) -> Iterator[Input]:
    """It plays as the best does, but sees each obstacle a quarter of a second late."""
    return bot(game, late_ticks=-(-REACTION_MS // game.tuning.tick_ms))


def novice(game: Runner) -> Iterator[Input]:
    """It jumps as high as it can at everything, and never crouches."""
    nose = Dino().hitbox(game.tuning).right
    for ahead in _sightings(game, 0):
        if game.dino.altitude:
            yield hold(Button.UP)
        else:
            yield press(Button.UP) if ahead and ahead[0].x - nose < NOVICE_JUMPS_AT else hold()


def _sightings(game: Runner, late_ticks: int) -> Iterator[list[Rect]]:
    """On each tick, what was in view some ticks ago and is still ahead, where it must be by now."""
    tail = Dino().hitbox(game.tuning).x
    seen: deque[tuple[int, list[Rect]]] = deque(maxlen=late_ticks + 1)
    while True:
        in_view = [box for box in game.course.boxes if box.x < game.tuning.field_width]
        seen.append((game.course.distance, in_view))
        then, boxes = seen[0]
        moved = game.course.distance - then
        yield [box._replace(x=box.x - moved) for box in boxes if box.right - moved > tail]


def _first_hazard(boxes: list[Rect]) -> list[Rect]:
    """The first box, and those that stand with it."""
    hazard = boxes[:1]
    for box in boxes[1:]:
        if box.x <= hazard[-1].right:
            hazard.append(box)
    return hazard


def _ticks_to_peak(keys: Input, tuning: Tuning) -> int:
    dino, ticks = Dino().moved(press(Button.UP), tuning), 1
    while (dino := dino.moved(keys, tuning)).pose is Pose.RISING:
        ticks += 1
    return ticks
