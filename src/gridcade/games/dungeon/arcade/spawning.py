"""Which monster a statue becomes when it wakes."""

from gridcade.games.dungeon.arcade import monsters
from gridcade.games.dungeon.arcade.bosses import Minotaur, SlimeKing, Warden
from gridcade.games.dungeon.arcade.floor import ArcadeFloor
from gridcade.games.dungeon.arcade.monsters import ArcadeMonster
from gridcade.games.dungeon.boss_navigation import BossNavigator
from gridcade.games.dungeon.floor import Statue
from gridcade.games.dungeon.monsters import Monster
from gridcade.games.dungeon.motion import middle_of
from gridcade.games.dungeon.tuning import Tuning

_CLASSES: dict[str, type[ArcadeMonster]] = {
    "bat": monsters.Bat,
    "toadstool": monsters.Toadstool,
    "knight": monsters.Knight,
    "mage": monsters.Sniper,
    "bomber": monsters.Bomber,
    "cinder": monsters.Cinder,
    "eye": monsters.Eye,
    "boar": monsters.Boar,
    "king": SlimeKing,
    "minotaur": Minotaur,
}


def monster_from(statue: Statue, floor: ArcadeFloor, tuning: Tuning) -> Monster:
    basics = middle_of(statue.tile), statue.kind, tuning, floor.plan.toughness
    if statue.kind == "boss" and (room := floor.room_at(statue.tile)):
        return Warden(*basics, BossNavigator(room), floor)
    return _CLASSES.get(statue.kind, ArcadeMonster)(*basics, floor)
