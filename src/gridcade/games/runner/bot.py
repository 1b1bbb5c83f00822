"""A bot that never dies: it crouches under what flies high, and jumps everything else.

It times each jump so that the obstacle passes beneath the top of it, which leaves the most room on
both sides. Like a player, it reacts only to what is in view.
"""

from collections.abc import Iterator

from gridcade.engine.input import Button, Input, hold, press
from gridcade.games.runner.dino import Dino, Pose
from gridcade.games.runner.rules import Runner

CROUCH_TICKS = 12  # How long before a bat arrives it crouches.


def bot(game: Runner) -> Iterator[Input]:
    tuning = game.tuning
    standing = Dino().hitbox(tuning)
    crouching = Dino(Pose.CROUCHING).hitbox(tuning)
    ticks_to_peak = (tuning.running.top - tuning.jump_turns_above) // tuning.jump_speed + 1
    while True:
        ahead = [b for b in game.course.boxes if b.right > standing.x and b.x < tuning.field_width]
        if not ahead or game.dino.altitude:
            yield hold()
            continue
        ticks_away = (ahead[0].center.x - standing.center.x) // game.course.speed
        if ahead[0].bottom > crouching.y:
            yield press(Button.UP) if ticks_away <= ticks_to_peak else hold()
        elif game.dino.pose is Pose.CROUCHING:
            yield hold(Button.DOWN)
        else:
            yield press(Button.DOWN) if ticks_away <= CROUCH_TICKS else hold()
