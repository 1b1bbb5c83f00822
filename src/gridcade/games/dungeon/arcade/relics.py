"""The relics, and the other wares of a shop.

Relics combine because each changes one link of a chain. Some make knives, some change how every
knife flies, and some add to every hit, whether it is made by a sword, a knife or a roll.
"""

from enum import Enum
from typing import NamedTuple

from gridcade.core.language import Phrase


class Label(NamedTuple):
    title: str
    effect: str


class Relic(Enum):
    # These make knives.
    CREST = Label(Phrase("Crest"), Phrase("Every second swing throws a free knife."))
    MIRROR = Label(Phrase("Mirror"), Phrase("Bolts that you cut fly back as knives."))
    BANDOLIER = Label(Phrase("Bandolier"), Phrase("A roll scatters six free knives."))
    # These change knives.
    TRIDENT = Label(Phrase("Trident"), Phrase("Each knife thrown is three, in a fan."))
    NEEDLE = Label(Phrase("Needle"), Phrase("Knives go through monsters and shields."))
    BOOMERANG = Label(Phrase("Boomerang"), Phrase("Knives bounce off walls and seek monsters."))
    # These add to every hit.
    EMBER = Label(Phrase("Ember"), Phrase("Every hit sets a monster on fire."))
    FROST = Label(Phrase("Frost"), Phrase("Every hit slows a monster by half."))
    STORM = Label(Phrase("Storm"), Phrase("Every hit leaps on to another monster."))
    POWDER = Label(Phrase("Powder"), Phrase("The slain explode, and kegs cannot hurt you."))
    # These change the sword and the roll.
    WHIRLWIND = Label(Phrase("Whirlwind"), Phrase("The sword cuts all round you, and farther."))
    MAUL = Label(Phrase("Maul"), Phrase("Slow, double blows that break shields."))
    SPURS = Label(Phrase("Spurs"), Phrase("Roll more often, and hit what you roll through."))
    CLOAK = Label(Phrase("Cloak"), Phrase("The first swing after a roll hits twice as hard."))
    # These reward a way of playing.
    FANG = Label(Phrase("Fang"), Phrase("Heals a heart for every 20 monsters slain."))
    WARD = Label(Phrase("Ward"), Phrase("A shield takes one hit. Two rooms mend it."))
    PURSE = Label(Phrase("Purse"), Phrase("Attack +1 for every 25 coins that you keep."))


class Supply(Enum):
    POTION = Label(Phrase("Potion"), Phrase("Heals two hearts."))
    VESSEL = Label(Phrase("Golden heart"), Phrase("Adds a heart, and heals two."))
    WHETSTONE = Label(Phrase("Whetstone"), Phrase("Attack +1, and one more knife."))


Ware = Relic | Supply
WARES: dict[str, Ware] = {ware.name: ware for ware in (*Relic, *Supply)}
