"""The keys of each table in a stage file. Times are in seconds, and a speed of 1 is the usual."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from gridcade.games.shooter import stage

MAX_PHASES = MAX_PATTERNS = 20


def _number(lowest: float, highest: float, unit: str) -> Meta:
    wanted = f"a number from {lowest:g} to {highest:g} ({unit})"
    return Meta(ge=lowest, le=highest, description=wanted)


Version = Annotated[int, Meta(ge=1, le=2**31)]
At = Annotated[float, _number(0, stage.MAX_AT_MS / 1000, "seconds")]
Wait = Annotated[float, _number(0, stage.MAX_WAIT_MS / 1000, "seconds")]
Every = Annotated[float, _number(stage.MIN_RELOAD_MS / 1000, stage.MAX_WAIT_MS / 1000, "seconds")]
Factor = Annotated[float, _number(stage.MIN_SPEED / 100, stage.MAX_SPEED / 100, "times the usual")]
Degrees = Annotated[float, _number(-360, 360, "degrees clockwise")]
Accel = Annotated[float, _number(-stage.MAX_SPEED / 100, stage.MAX_SPEED / 100, "speed a second")]
Pace = Annotated[
    float, _number(stage.MIN_SPEED / 100, stage.MAX_SCRIPT_SPEED / 100, "times the usual")
]
Scale = Annotated[float, _number(stage.MIN_SCALE, stage.MAX_SCALE, "pixels for each unit")]
Rank = Annotated[float, _number(0, 1, "easy to hard")]
Offset = Annotated[
    tuple[stage.Shift, stage.Shift],
    Meta(description=f"[x, y], two whole numbers from -{stage.MAX_SHIFT} to {stage.MAX_SHIFT}"),
]
Scatter = Annotated[
    tuple[stage.Scatter, stage.Scatter],
    Meta(description=f"[x, y], two whole numbers from 0 to {stage.MAX_SHIFT}"),
]
Mirror = Annotated[
    bool | Literal["both", "either"], Meta(description='true, false, "both" or "either"')
]
Patterns = Annotated[list[str], Meta(min_length=1, max_length=MAX_PATTERNS)]
GunWord = Literal[stage.GunKind, "none"]
GunList = Annotated[list[Any], Meta(max_length=stage.MAX_GUNS)]
Tables = list[dict[str, Any]]


class StageKeys(Struct):
    name: str
    version: Version = 1
    sky: stage.Sky = "orbit"
    wave: Annotated[Tables, Meta(max_length=stage.MAX_WAVES)] = []
    boss: Annotated[Tables, Meta(max_length=1)] = []


class WaveKeys(Struct):
    pattern: Patterns
    at: At
    count: stage.Count = 1
    spacing: Wait = 0.5
    mirror: Mirror = False
    shift: Offset = (0, 0)
    stagger: Offset = (0, 0)
    scatter: Scatter = (0, 0)
    speed: Factor = 1
    enemy: stage.EnemyKind = "drone"
    gun: GunList = []


class BossKeys(Struct):
    phase: Annotated[Tables, Meta(min_length=1, max_length=MAX_PHASES)]
    kind: stage.BossKind = "crab"
    name: str = ""
    health: stage.Health = 100


class PhaseKeys(Struct):
    pattern: Patterns
    gun: GunList = []
    speed: Factor = 1


class GunKeys(Struct):
    kind: GunWord
    shots: stage.Shots
    every: Every
    speed: Factor = 1
    hard: bool = False
    angle: Degrees = 0
    turn: Degrees = 0
    accel: Accel = 0


class ScriptedGunKeys(Struct):
    kind: str  # The script.
    scale: Scale = stage.ScriptedGun.scale
    rank: Rank = 0
    rest: Wait = stage.ScriptedGun.rest_ms / 1000
    speed: Pace = 1
    hard: bool = True
