"""The art of arcade's things: hazards, altars, knives, marks on the floor and the relics' icons."""

from functools import cache

import numpy as np

from gridcade.core.palette import Color, mix
from gridcade.drawing.sprite import CLEAR, Pixels, Sprite
from gridcade.games.dungeon.arcade.relics import Relic, Supply, Ware
from gridcade.games.dungeon.art import PIXELS, figure, mirrored
from gridcade.games.shapes import GRAIN, dot_places, ring

_VOID = {"x": 0x020106, "z": 0x14101E}


@cache
def pit(*, above: bool, below: bool, left: bool, right: bool) -> Sprite:
    """A tile of a pit, with a rim on each of these sides."""
    small = np.full((PIXELS, PIXELS), _VOID["x"], np.int32)
    fine = np.full((PIXELS * GRAIN,) * 2, _VOID["x"], np.int32)
    if above:
        small[0] = Color.SLATE  # Any more, and a narrow pit would look like a bench.
        fine[:3], fine[3:5], fine[5:7] = Color.SLATE, Color.NIGHT, _VOID["z"]
        fine[:5, 2::5] = _VOID["z"]
    for rim, edge in (above, fine[0]), (below, fine[-1]), (left, fine.T[0]), (right, fine.T[-1]):
        if rim:
            edge[:] = Color.STONE
    return Sprite(small, glyph="~", fine=fine)


def _spikes(small: str, glyph: str, point: str) -> Sprite:
    return Sprite(small, glyph=glyph, fine=" ".join([row * 2 for row in point.split()] * 2))


SPIKES_FLAT = _spikes(
    "s.s. .... .s.s ....", ": : \n : :", "........ " * 4 + "..ssss.. .sKKKKs. ..ssss.. ........"
)
SPIKES_SHOWING = _spikes(
    "o.o. .... .o.o ....",
    "^ ^ \n ^ ^",
    "........ " * 2 + "...w.... ...wm... ..wwmM.. .oKKKKo. ..oooo.. ........",
)
SPIKES_UP = _spikes(
    "o.o. rRrR .o.o RrRr",
    "A",
    "...w.... ...wm... ...wm... ..wwmM.. ..wwmM.. .rwmmMr. ..rrrr.. ........",
)
KEG = figure(
    "..y. rrrr mmmm rrrr",
    "[TN]\n[_T]",
    mirrored("""
        .......d .......t ....RRRt ...Rrrrr ...MMmmm ..Rrrrww ..Rrrwww
        ..RrrwKw ..Rrrwww ..Rrrrwr ..Rrrrrr ...sMMMM ...RRrrr ....RRRR
    """),
)
LIT_KEG = KEG.tinted(Color.WHITE, 0.7)
ALTAR = tuple(
    figure(
        f"{small} .... mmmm .MM. MMMM",
        " ?? \n====\n || ",
        mirrored(f"""
            {gap} .......w ......aw .....aaw ....caaw .....caa ......ca .......c {rest}
            ..mmmmmm ..Mmyyyy ...sMMMM ....sMMm ....sMMy ....sMMm ...sMMMM ..sMMmmm
        """),
    )
    for small, gap, rest in [
        (".ww. .aa.", "", "........ " * 3),
        (".aa. .ww.", "........", "........ " * 2),
    ]
)
MERCHANT = figure(
    ".cc. cddc cwwc cccc yyyy tttt",
    " /\\ \n(^^)\nSHOP",
    mirrored("""
        ......yy .....ccc ....cccc ...ccccc ..aaaaaa ....dddd ....dKdd ....dddt ....wwww
        ..ccwwww .ccccwww .cdccccw .yyrryyr .yyrryyr .Ttttttt .TtyytTt .TtoytTt .TTTTTTT
    """),
)
SHIELD = figure(
    "yyyy yRRy .yy.",
    "[##]",
    mirrored("...yyyyy ...yRRRw ...yRRRw ...ywwww ...yRRRw ....yRRw .....yRw ......yy"),
)
WARD = Sprite("ac cc", glyph="<>", fine=mirrored("...a ..aw .aac aacc aacc .acc ..cc ...c"))
BOMB = Sprite(
    "sy ss",
    glyph="@",
    fine="......yo .....t.. ..sss... .sMsss.. sMsssSs. sssssSs. .sSSSs.. ..sss...",
)
FIRE = tuple(
    Sprite(small, glyph="^", fine=fine)
    for small, fine in [("o. yo", "..o. .oo. oyyo .yw."), (".o oy", ".o.. .oo. oyyo .wy.")]
)
HELD_KNIFE = Sprite(
    "w. b.",
    glyph="/ ",
    fine="......ww .....wwa ....wwa. .y.wwa.. ..ywa... ..by.... .bb.y... bb......",
)
THROWN_KNIFE = Sprite(".. s.", glyph=". ", fine=HELD_KNIFE.tinted(Color.SLATE, 0.9).fine)


@cache
def knife(dx: int, dy: int) -> Sprite:
    """A knife that points one of eight ways."""

    def drawn(side: int) -> Pixels:
        pixels, middle = np.full((side, side), CLEAR, np.int32), side // 2
        for along in range(-middle + (side > 3), middle + (side <= 3)):
            x, y = middle + along * dx, middle + along * dy
            color = Color.BLUE if along < -middle // 3 else Color.WHITE if along > 0 else Color.SKY
            pixels[y - (side > 3) : y + 1, x - (side > 3) : x + 1] = color
        return pixels

    glyph = "|" if not dx else "-" if not dy else "\\" if dx == dy else "/"
    return Sprite(drawn(3), glyph=glyph, fine=drawn(3 * GRAIN))


def hoop(radius: int, color: int, glyph: str) -> Sprite:
    return ring(2 * radius, color, glyph, thickness=0.4)


@cache
def blot(radius: int, color: int) -> Sprite:
    """A disc of hatching, through which the floor shows."""

    def drawn(grain: int, gap: int, shade: int) -> Pixels:
        inside = np.hypot(*dot_places(2 * radius, 2 * radius, grain)) < radius
        y, x = np.indices(inside.shape)
        return np.where(inside & ((x + y) % gap == 0), shade, CLEAR)

    return Sprite(drawn(1, 1, mix(color, Color.INK, 0.6)), glyph="", fine=drawn(GRAIN, 3, color))


@cache
def fireball(radius: int, stage: int) -> Sprite:
    """A blast that burns out from the middle, in four stages."""
    colors = np.array([Color.WHITE, Color.YELLOW, Color.ORANGE, Color.RED])

    def drawn(grain: int) -> Pixels:
        band = (np.hypot(*dot_places(2 * radius, 2 * radius, grain)) * 4 / radius).astype(int)
        return np.where((stage <= band) & (band < 4), colors[np.minimum(band, 3)], CLEAR)

    return Sprite(drawn(1), glyph="%", fine=drawn(GRAIN))


_ICONS: dict[Ware, str] = {
    Relic.CREST: "yyyyyyyy ybbwwbby ybbwwbby ywwwwwwy ybbwwbby .ybwwby. ..ybby.. ...yy...",
    Relic.MIRROR: "..yyyy.. .yawaay. .ywaaay. .yaaawy. .yaaway. ..yyyy.. ...tt... ...tt...",
    Relic.BANDOLIER: "w..w..w. w..w..w. a..a..a. tttttttt TyTTyTTy b..b..b. b..b..b. ........",
    Relic.TRIDENT: "w..ww..w w..ww..w a..aa..a aaaaaaaa .aaaaaa. ...tt... ...tt... ...tt...",
    Relic.NEEDLE: ".......w ......w. ..r..w.. .rrrw... .rrwr... ..wr.... aa...... aa......",
    Relic.BOOMERANG: "dddddtr. dtttttr. dtT..... dt...... dt...... tt...... rr...... ........",
    Relic.EMBER: "...r.... ...rr... ..ror.r. .rooorr. .royoor. royyyoor roywwyor .roywor.",
    Relic.FROST: "...a.... .a.a.a.. ..awa... aawwwaa. ..awa... .a.a.a.. ...a.... ........",
    Relic.STORM: "....yyy. ...yyy.. ..yyy... .yywwyy. ...yyy.. ..yyy... ..yy.... .y......",
    Relic.POWDER: "......yo .....t.y ..MMM... .MwMMM.. MwMMMMs. MMMMMMs. .MMMss.. ..sss...",
    Relic.WHIRLWIND: ".wwwwww. waaaaaaw .wwwww.. ..aaaaa. ..wwww.. ...aa... ....ww.. ...a....",
    Relic.MAUL: "mmmmmmmM mwmmmmMM mmmmmMMM MMMMMMMs ...tT... ...tT... ...tT... ...tT...",
    Relic.SPURS: "...ttt.. ...ttt.. ...ttt.. .y.ttt.. ywyyyyt. .y.ttttt ...TTTTT ........",
    Relic.CLOAK: "...vv... ..vvvv.. ..vKKv.. ..vyyv.. .vvVVvv. .vvVVvv. vvvVVvvv v.vVVv.v",
    Relic.FANG: "rrrrrrrr rwwrrwwr .ww..ww. .ww..ww. .wm..wm. .w....w. ......r. ......r.",
    Relic.WARD: "..cccc.. .caaaac. caawwaac cawwwwac cawwwwac caawwaac .caaaac. ..cccc..",
    Relic.PURSE: "..t..t.. ...rr... ..tttt.. .ttyytt. ttyyyytt ttyyyott TttoottT .TTTTTT.",
    Supply.POTION: "...tt... ...mm... ...mm... ..mrrm.. .mrwrrm. .mrrrrm. .mrrrRm. ..mmmm..",
    Supply.VESSEL: ".yy..yy. yrryyrry yrwrrrry yrrrrrry .yrrrry. ..yrry.. ...yy... ........",
    Supply.WHETSTONE: "......ww .....wa. ....wa.. .y.wa... ..ya.... .t.y.... MMMMMMM. sssssss.",
}
ICONS = {ware: Sprite(icon, glyph="") for ware, icon in _ICONS.items()}
# Too small to draw in a terminal's pixels, where the large map lists them instead.
BADGES = {ware: Sprite(".. ..", glyph="", fine=icon.pixels) for ware, icon in ICONS.items()}
