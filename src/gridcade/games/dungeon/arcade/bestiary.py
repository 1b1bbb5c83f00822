"""Which monster a statue becomes when it wakes."""

from gridcade.games.dungeon.arcade import beasts
from gridcade.games.dungeon.arcade.beasts import Beast
from gridcade.games.dungeon.arcade.floor import ArcadeFloor
from gridcade.games.dungeon.arcade.guardians import Minotaur, SlimeKing, Warden
from gridcade.games.dungeon.floor import Statue
from gridcade.games.dungeon.lair import Lair
from gridcade.games.dungeon.monsters import Monster
from gridcade.games.dungeon.motion import middle_of
from gridcade.games.dungeon.tuning import Tuning

_BEASTS: dict[str, type[Beast]] = {
    "bat": beasts.Bat,
    "toadstool": beasts.Toadstool,
    "knight": beasts.Knight,
    "mage": beasts.Sniper,
    "bomber": beasts.Bomber,
    "cinder": beasts.Cinder,
    "eye": beasts.Eye,
    "boar": beasts.Boar,
    "king": SlimeKing,
    "minotaur": Minotaur,
}


def monster_from(statue: Statue, floor: ArcadeFloor, tuning: Tuning) -> Monster:
    basics = middle_of(statue.tile), statue.kind, tuning, floor.plan.toughness
    if statue.kind == "boss" and (room := floor.room_at(statue.tile)):
        return Warden(*basics, Lair(room), floor)
    return _BEASTS.get(statue.kind, Beast)(*basics, floor)
