"""The relics, and the other wares of a shop.

Relics combine because each changes one link of a chain. Some make knives, some change how every
knife flies, and some add to every hit, whether it is made by a sword, a knife or a roll.
"""

from enum import Enum
from typing import NamedTuple


class Label(NamedTuple):
    title: str
    effect: str


class Relic(Enum):
    # These make knives.
    CREST = Label("Crest", "Every second swing throws a free knife.")
    MIRROR = Label("Mirror", "Bolts that you cut fly back as knives.")
    BANDOLIER = Label("Bandolier", "A roll scatters six free knives.")
    # These change knives.
    TRIDENT = Label("Trident", "Each knife thrown is three, in a fan.")
    NEEDLE = Label("Needle", "Knives go through monsters and shields.")
    BOOMERANG = Label("Boomerang", "Knives bounce off walls and seek monsters.")
    # These add to every hit.
    EMBER = Label("Ember", "Every hit sets a monster on fire.")
    FROST = Label("Frost", "Every hit slows a monster by half.")
    STORM = Label("Storm", "Every hit leaps on to another monster.")
    POWDER = Label("Powder", "The slain explode, and kegs cannot hurt you.")
    # These change the sword and the roll.
    WHIRLWIND = Label("Whirlwind", "The sword cuts all round you, and farther.")
    MAUL = Label("Maul", "Slow, double blows that break shields.")
    SPURS = Label("Spurs", "Roll more often, and hit what you roll through.")
    CLOAK = Label("Cloak", "The first swing after a roll hits twice as hard.")
    # These reward a way of playing.
    FANG = Label("Fang", "Heals a heart for every 20 monsters slain.")
    WARD = Label("Ward", "A shield takes one hit. Two rooms mend it.")
    PURSE = Label("Purse", "Attack +1 for every 25 coins that you keep.")


class Supply(Enum):
    POTION = Label("Potion", "Heals two hearts.")
    VESSEL = Label("Golden heart", "Adds a heart, and heals two.")
    WHETSTONE = Label("Whetstone", "Attack +1, and one more knife.")


Ware = Relic | Supply
WARES: dict[str, Ware] = {ware.name: ware for ware in (*Relic, *Supply)}
