"""The T-rex: it runs, jumps, crouches and dives.

A `Dino` is a value, and a tick makes a new one. Its sprite and its hitbox are both worked out from
its pose whenever they are wanted, so neither can fall behind the other.
"""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from gridcade.core.geometry import Rect
from gridcade.engine.input import Button, Input
from gridcade.games.runner.tuning import Tuning

JUMP_BUTTONS = (Button.UP, Button.ACTION)


class Pose(Enum):
    RUNNING = auto()
    CROUCHING = auto()
    RISING = auto()
    FALLING = auto()
    DIVING = auto()


class JumpKey(Enum):
    """Letting go of the key cuts an arcade jump short."""

    LET_GO = auto()
    HELD = auto()
    STRUCK = auto()  # Pressed but not held, as in some terminals. So it is never let go.

    def after(self, keys: Input) -> "JumpKey":
        if any(button in keys.held for button in JUMP_BUTTONS):
            return JumpKey.HELD
        if any(button in keys.pressed for button in JUMP_BUTTONS):
            return JumpKey.STRUCK
        return JumpKey.LET_GO if self is JumpKey.HELD else self


class Dino(NamedTuple):
    pose: Pose = Pose.RUNNING
    altitude: int = 0
    jump_wish: int = 0  # For how many more ticks a jump pressed in the air is remembered.
    # It jumped out of a crouch and Down has been held ever since, which is no wish to dive.
    down_is_stale: bool = False
    climb: int = 0  # How far it rose in the last tick.
    jump_key: JumpKey = JumpKey.LET_GO

    def moved(self, keys: Input, tuning: Tuning) -> "Dino":
        """The T-rex one tick later."""
        jump_pressed = any(button in keys.pressed for button in JUMP_BUTTONS)
        down_pressed = Button.DOWN in keys.pressed
        down = down_pressed or Button.DOWN in keys.held
        wish = 0 if down_pressed else self.jump_wish  # Down takes an early jump back.
        key = self.jump_key.after(keys) if tuning.arcade else self.jump_key

        if not self.altitude:
            if jump_pressed or wish:
                return Dino(Pose.RISING, tuning.jump_speed, 0, down, tuning.jump_speed, key)
            return Dino(Pose.CROUCHING if down else Pose.RUNNING)

        wish = tuning.early_jump_ticks if jump_pressed else max(0, wish - 1)
        stale = self.down_is_stale and down and not down_pressed
        if down and not stale:
            pose, climb = Pose.DIVING, -tuning.dive_speed
        else:
            climb = self._next_climb(key, tuning)
            pose = Pose.RISING if climb > 0 else Pose.FALLING

        if self.altitude + climb <= 0:
            return Dino(Pose.CROUCHING if down else Pose.RUNNING, jump_wish=wish, jump_key=key)
        return Dino(pose, self.altitude + climb, wish, stale, climb, key)

    def _next_climb(self, key: JumpKey, tuning: Tuning) -> int:
        """A classic jump goes straight up and down. An arcade one curves over when it is let go."""
        arcade, pushing = tuning.arcade, self.climb == tuning.jump_speed
        if not arcade:
            goes_on = pushing and self.box(tuning).y >= tuning.jump_turns_above
            return tuning.jump_speed if goes_on else -tuning.jump_speed
        until = arcade.least_climb if key is JumpKey.LET_GO else arcade.most_climb
        if pushing and self.altitude < until:
            return tuning.jump_speed
        return max(self.climb - arcade.gravity, -tuning.dive_speed)

    def box(self, tuning: Tuning) -> Rect:
        """Where its sprite is."""
        shape = tuning.crouching if self.pose is Pose.CROUCHING else tuning.running
        return Rect(tuning.dino_left, shape.top - self.altitude, shape.width, shape.height)

    def hitbox(self, tuning: Tuning) -> Rect:
        """The part of it that can be hit: a graze of the snout or the tail is forgiven."""
        box = self.box(tuning)
        width, inset = box.width // 2, tuning.hitbox_inset_y
        left = box.right - tuning.hitbox_inset_right - width
        return Rect(left, box.y + inset, width, box.height - 2 * inset)

    def touches(self, boxes: Iterable[Rect], tuning: Tuning) -> bool:
        return any(map(self.hitbox(tuning).overlaps, boxes))
