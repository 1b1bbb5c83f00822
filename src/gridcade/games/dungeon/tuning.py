"""The crawler's numbers. Times are in ticks, and lengths in units, of which a tile has 64."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, get_args

from msgspec import Meta

from gridcade.levels.dungeons.blueprint import Placement

TICK_MS = 33
TILE = 64

Ticks = Annotated[int, Meta(ge=1, le=10_000)]
Delay = Annotated[int, Meta(ge=0, le=10_000)]  # Ticks that a quick pace may round down to none.
Units = Annotated[int, Meta(ge=0, le=16 * TILE)]
Amount = Annotated[int, Meta(ge=0, le=100_000)]
Few = Annotated[int, Meta(ge=0, le=30)]
SideLength = Annotated[int, Meta(ge=1, le=201)]
Percent = Annotated[int, Meta(ge=1, le=1000)]
# A boss's room is measured from -FIGURE_SPAN to FIGURE_SPAN each way, whatever its size.
FIGURE_SPAN = 4
Spot = Annotated[int, Meta(ge=-FIGURE_SPAN, le=FIGURE_SPAN)]
Figure = Annotated[tuple[tuple[Spot, Spot], ...], Meta(min_length=1, max_length=100)]

Hunter = Literal["slime", "skeleton", "mage"]
# Arcade mode has more monsters, and a boss on every floor. "boss" is the Warden.
Species = Literal[Hunter, "bat", "toadstool", "knight", "bomber", "cinder", "eye", "boar"]
Guardian = Literal["king", "minotaur", "boss"]
BOSSES = get_args(Guardian)
Kind = Literal[Species, Guardian, "beetle"]
Prize = Literal["coin", "gem", "heart", "vessel", "blade"]
RoomRow = Annotated[str, Meta(pattern=r"^[#.+ SEMTO^KAW]{3,31}$")]


@dataclass(frozen=True, kw_only=True)
class HeroTuning:
    hearts: Annotated[int, Meta(ge=1, le=12)] = 6
    speed: Units = 12
    ease: Units = 56  # How far to the side an opening may lie and still draw the hero in.
    power: Amount = 2
    reach: Units = 84
    swing: Ticks = 4  # How long the blade is out.
    swing_rest: Ticks = 12
    roll: Ticks = 7
    roll_speed: Units = 22
    roll_rest: Ticks = 30
    safety: Ticks = 40  # After a hit.
    knock: Units = 26
    stairs_healing: Few = 2
    vessel_healing: Few = 2


@dataclass(frozen=True, kw_only=True)
class MonsterStats:
    health: Annotated[int, Meta(ge=1, le=100_000)]
    speed: Units
    score: Amount
    radius: Units = 24
    knock: Units = 24  # How hard a blow throws it back.
    range: Units = 0  # It attacks from this near.
    warning: Delay = 1  # How long an attack can be seen coming.
    attack: Ticks = 1
    attack_speed: Units = 0  # Of its lunge, or of its bolts.
    rest: Delay = 1


@dataclass(frozen=True, kw_only=True)
class FloorPlan:
    width: SideLength
    height: SideLength
    rooms: Few
    locks: Few
    toughness: Percent  # Of each monster's health.
    hunters: Annotated[tuple[Hunter, ...], Meta(min_length=1)]
    # The monsters summoned when a room seals, and then each time that it has been emptied.
    waves: tuple[Few, ...]
    treasures: tuple[Prize, ...] = ("blade", "vessel", "heart")  # Further chests hold gems.

    def size_in(self, layout: str) -> tuple[int | None, int | None]:
        """A compact floor is as large as its rooms need."""
        return (None, None) if layout == "compact" else (self.width, self.height)


@dataclass(frozen=True, kw_only=True)
class DrawnRoom:
    """A room of the arcade's blueprint, kept in the tuning so that a replay needs no file."""

    name: str
    role: str
    place: Placement
    floor: Few  # The only one that it is on, or 0 for any.
    rows: Annotated[tuple[RoomRow, ...], Meta(min_length=3, max_length=31)]

    def __post_init__(self) -> None:
        edge = self.rows[0] + self.rows[-1] + "".join(row[0] + row[-1] for row in self.rows)
        if len(set(map(len, self.rows))) > 1 or edge.strip("#+ "):
            raise ValueError("a room has rows of one length, and wall all round it")


@dataclass(frozen=True, kw_only=True)
class FloorTheme:
    """What an arcade floor has besides its `FloorPlan`."""

    cast: Annotated[tuple[Species, ...], Meta(min_length=1, max_length=100)]
    guardian: Guardian
    arenas: Few  # How many of the blueprint's rooms to fight in.
    crowd: Few  # The statues in a generated room.


@dataclass(frozen=True, kw_only=True)
class Arcade:
    """Arcade mode's own numbers. `arcade/difficulties.py` gives their values."""

    haunts: Annotated[tuple[FloorTheme, ...], Meta(min_length=1, max_length=30)]
    breeds: Annotated[tuple[tuple[Kind, MonsterStats], ...], Meta(max_length=100)]
    rooms: Annotated[tuple[DrawnRoom, ...], Meta(max_length=100)] = ()
    knives: Few = 3
    knife_speed: Annotated[int, Meta(ge=1, le=TILE // 2)] = 26
    throw_rest: Ticks = 9
    knife_return: Ticks = 75  # How long an empty hand waits for one.
    most_streak: Annotated[int, Meta(ge=1, le=100)] = 5
    untouched_coins: Amount = 4
    guardian_coins: Amount = 15
    heart_price: Amount = 20
    upgrade_price: Amount = 45
    relic_price: Amount = 50

    def __post_init__(self) -> None:
        if missing := set(get_args(Kind)) - {kind for kind, _ in self.breeds}:
            raise ValueError(f"there is no breed for the {min(missing)}")


@dataclass(frozen=True, kw_only=True)
class Tuning:
    arcade: Arcade | None = None
    layout: str = "scatter"
    locks_open_by_tile: bool = False  # Only in old replays; see storage/migrations.py.
    hero: HeroTuning = HeroTuning()
    floors: Annotated[tuple[FloorPlan, ...], Meta(min_length=1, max_length=30)] = (
        FloorPlan(
            width=59, height=35, rooms=9, locks=1, toughness=100,
            hunters=("slime", "slime", "skeleton", "mage"), waves=(1,),
        ),
        FloorPlan(
            width=67, height=37, rooms=11, locks=1, toughness=150,
            hunters=("slime", "skeleton", "skeleton", "mage"), waves=(1, 2),
        ),
        FloorPlan(
            width=75, height=39, rooms=13, locks=2, toughness=200,
            hunters=("slime", "skeleton", "skeleton", "mage", "mage"), waves=(2, 3),
        ),
    )  # fmt: skip

    beetle: MonsterStats = MonsterStats(health=6, speed=7, score=30, knock=0)
    slime: MonsterStats = MonsterStats(
        health=4, speed=4, score=10, range=110, warning=18, attack=8, attack_speed=11, rest=20
    )
    skeleton: MonsterStats = MonsterStats(
        health=6, speed=7, score=25, range=170, warning=15, attack=9, attack_speed=20, rest=24
    )
    mage: MonsterStats = MonsterStats(
        health=4, speed=5, score=40, range=420, warning=20, attack_speed=11, rest=45
    )
    boss: MonsterStats = MonsterStats(
        health=100, speed=18, score=1000, radius=52, knock=0, warning=22, attack_speed=9, rest=70
    )
    shyness: Few = 4  # A mage backs away until it is this many steps off.
    waking: Ticks = 24  # How long a monster takes to come to life.

    boss_loop: Figure = ((0, 0), (2, -2), (3, -2), (4, -1), (4, 1), (3, 2), (2, 2), (0, 0))
    boss_dive: Figure = ((0, 0), (0, -4), (-4, -4), (4, 4))
    boss_step_ms: Annotated[int, Meta(ge=1, le=10_000)] = 240
    boss_rage: Percent = 140  # Its pace once it has lost half its health.
    boss_minions: Few = 2

    heart_chance: Annotated[int, Meta(ge=0, le=100)] = 35  # In 100, that a cleared room drops one.
    coin_score: Amount = 25
    gem_score: Amount = 150
    room_score: Amount = 50
    floor_score: Amount = 500
    heart_score: Amount = 200  # For each that is left at the end.

    def stats(self, kind: Kind) -> MonsterStats:
        stats: MonsterStats = dict(self.arcade.breeds)[kind] if self.arcade else getattr(self, kind)
        return stats


def paced(stats: MonsterStats, pace: int) -> MonsterStats:
    """The same monster at this percentage of its usual pace."""
    return replace(
        stats,
        speed=stats.speed * pace // 100,
        warning=stats.warning * 100 // pace,
        rest=stats.rest * 100 // pace,
    )


def _scaled(tuning: Tuning, *, hearts: int, toughness: int, pace: int, drops: int) -> Tuning:
    """The tuning with monsters whose health and pace are these percentages of the usual."""
    return replace(
        tuning,
        hero=replace(tuning.hero, hearts=hearts),
        floors=tuple(replace(f, toughness=f.toughness * toughness // 100) for f in tuning.floors),
        heart_chance=drops,
        slime=paced(tuning.slime, pace),
        skeleton=paced(tuning.skeleton, pace),
        mage=paced(tuning.mage, pace),
        boss=paced(tuning.boss, pace),
    )


DIFFICULTIES = {
    "easy": _scaled(Tuning(), hearts=8, toughness=75, pace=75, drops=60),
    "normal": Tuning(),
    "hard": _scaled(Tuning(), hearts=4, toughness=130, pace=130, drops=20),
}
