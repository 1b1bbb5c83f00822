"""The ship, its enemies and the bosses. Red and pink are kept mostly for their shots."""

from functools import cache

from gridcade.core.palette import Color
from gridcade.drawing.sprite import Sprite
from gridcade.games.shooter.art.plating import Plate, bar, craft, dome, lamp, plate


@cache
def sprite_of(kind: str) -> Sprite:
    return craft(*_KITS[kind])


@cache
def flashed(sprite: Sprite, color: int = Color.WHITE, share: float = 0.45) -> Sprite:
    return sprite.tinted(color, share)


# Each one's drawing, its glyph, and the plates of its fine art.
_KITS: dict[str, tuple[str, str, *tuple[Plate, ...]]] = {
    "ship": (
        """
        ...w...
        ...w...
        ..waw..
        b.wbw.b
        bwwwwwb
        b.M.M.b
        """,
        """
           A
          /H\\
        |=^ ^=|
        """,
        plate("m", (0, 2), (1, 2.4), (3.2, 4.2), (3.2, 5.3), (0, 4.9)),
        plate("b", (2.7, 3.4), (3.1, 2.1), (3.5, 3.4), (3.5, 6), (2.7, 5.5)),
        bar("M", 0.5, 4.2, 1.5, 6),
        plate("w", (0, 0), (0.3, 0), (0.8, 1.4), (1.2, 3.6), (0.9, 5), (0, 5.4)),
        lamp("b", 0, 2.8, 0.55, 1.05),
    ),
    "drone": (
        """
        l...l
        glllg
        gKyKg
        .g.g.
        """,
        """
        \\-o-/
         ' '
        """,
        plate("g", (1, 1.4), (2, 0), (2.5, 0), (2.5, 2.6), (1.6, 4), (1.1, 4), (1.6, 2.5)),
        dome("l", 0, 1.9, 1.6, 1.4),
        dome("G", 0, 2.2, 1.05, 0.75),
        lamp("y", 0, 2.25, 0.55, 0.5),
    ),
    "dart": (
        """
        y.t.y
        yywyy
        .yyy.
        ..y..
        """,
        """
        \\\\|//
          V
        """,
        bar("M", 0, 0, 0.5, 1.5),
        plate("t", (0, 1.2), (2.5, 0), (2.3, 1.6), (0, 3.4)),
        plate("y", (0, 0.7), (1.3, 0.9), (1.1, 2.2), (0.2, 4), (0, 4)),
        lamp("a", 0, 2, 0.45, 0.7),
    ),
    "moth": (
        """
        vv...vv
        vavmvav
        .vvwvv.
        .V.m.V.
        """,
        """
        (\\ ! /)
         (/M\\)
        """,
        plate("V", (0, 1.6), (2.7, 2.2), (2.5, 4), (1.4, 3.7)),
        plate("v", (0, 1.5), (1.8, 0.1), (3.5, 0), (3.3, 1.9), (2.2, 2.8), (0, 2.5)),
        lamp("a", 2.2, 1.25, 0.55, 0.55),
        dome("m", 0, 2.2, 0.7, 1.7),
        lamp("y", 0, 3, 0.4, 0.4),
    ),
    "saucer": (
        """
        ..awa..
        .caaac.
        cycycyc
        .GcccG.
        """,
        """
         _(_)_
        <=====>
        """,
        dome("s", 0, 3.2, 1.7, 0.8),
        dome("c", 0, 2.3, 3.5, 1.15),
        dome("a", 0, 1.2, 1.5, 1.15),
        dome("B", 0, 1.5, 0.55, 0.55),
        lamp("y", 0, 2.9, 0.35, 0.3),
        lamp("y", 1.4, 2.75, 0.35, 0.3),
        lamp("y", 2.6, 2.4, 0.3, 0.3),
    ),
    "gunship": (
        """
        .M.ttt.M.
        tttdddttt
        tTddaddTt
        tTtdadtTt
        m.TtdtT.m
        m...m...m
        """,
        """
        _n_===_n_
        H[[ O ]]H
        !  \\v/  !
        """,
        bar("M", 2.2, 0, 3.2, 2),
        bar("m", 3.6, 3.5, 4.25, 6),
        bar("m", 0, 4, 0.5, 6),
        plate("T", (0, 1), (4, 1.4), (4, 3.4), (2, 4.4), (0, 4.4)),
        plate("t", (3, 1), (4, 0.8), (4.5, 1.5), (4.5, 4.4), (3.2, 4.4)),
        plate("d", (0, 0.2), (1.4, 0.2), (2.3, 1.6), (1.9, 3.8), (0.9, 5.1), (0, 5.1)),
        dome("T", 0, 2.8, 1.1, 1.3),
        lamp("c", 0, 2.9, 0.7, 0.9),
    ),
    "crab": (
        """
        ..M...ttttttt...M..
        M..M.tdddddddt.M..M
        .M.ttddtttttddtt.M.
        ..MtdttTTTTTttdtM..
        MMMttTTylllyTTttMMM
        ..sTtTTlKwKlTTtTs..
        .ddtTTTTlllTTTTtdd.
        dddt..TMTTTMT..tddd
        dt.dt..m...m..td.td
        d...d.........d...d
        """,
        """
        \\ \\  .-------.  / /
         \\_\\/ ======= \\/_/
        --=[ (O) W (O) ]=--
         /##\\_._____._/##\\
        (/ \\)  !   !  (/ \\)
        """,
        plate("M", (4.5, 2.4), (6.6, 0), (7.6, 0.2), (8, 1.4), (7, 0.9), (5.2, 3.2)),
        plate("M", (5, 3.2), (8.2, 1.6), (9.5, 2.2), (9.5, 3.2), (8.3, 2.5), (5.5, 4.2)),
        plate("s", (5, 4), (8, 3.8), (8.6, 6.4), (7, 6.4), (6.8, 5.2), (5, 5.4)),
        bar("m", 1.6, 6, 2.4, 9),
        bar("s", 1.3, 6, 2.7, 8),
        dome("T", 0, 4.2, 6.2, 3.3),
        dome("t", 0, 3, 5.8, 2.8),
        plate("d", (0, 0), (2.2, 0.2), (1.7, 2.8), (0, 3)),
        plate("d", (2.7, 0.4), (4.6, 1.2), (5.4, 3.2), (2.3, 2.8)),
        plate("t", (6.6, 7.4), (5, 7.2), (4.7, 8.6), (5.5, 10), (5.8, 8.7), (7, 8.2)),
        plate("d", (7.4, 7.4), (9.4, 6.8), (9.5, 8.6), (8, 10), (8.2, 8.6)),
        dome("d", 7.4, 7, 2, 1.3),
        dome("S", 0, 5.1, 2.5, 1.8),
        lamp("g", 0, 5.2, 1.7, 1.25),
        dome("K", 0, 5.3, 0.4, 0.9),
        lamp("y", 3.6, 4.4, 0.55, 0.55),
        lamp("y", 7.4, 6.9, 0.4, 0.4),
    ),
    "manta": (
        """
        ...........v...........
        ..........VvV..........
        a......VVvvvvvVV......a
        vv..VVvvvvmmmvvvvVV..vv
        .vvvvvavvmcacmvvavvvvv.
        ..VvavvvVmawamVvvvavV..
        ...VVvvVVvcacvVVvvVV...
        .....VVV.vvvvv.VVV.....
        .........m.V.m.........
        .........m...m.........
        """,
        """
                   |
        \\_   __.-=/^\\=-.__   _/
         \\\\=( ~ ~( O )~ ~ )=//
           `-.__/ \\_/ \\__.-'
                 !   !
        """,
        plate("v", (0, 0), (0.2, 0), (0.9, 3), (0, 3)),
        plate("V", (0, 3), (11, 3.4), (9, 6), (6, 8), (3.4, 7.6), (2.4, 6.6), (0, 7)),
        plate("v", (0, 1.6), (3.6, 2), (8, 3.5), (10, 3.2), (11.5, 1.6), (11, 4), (7, 6.2), (0, 6)),
        plate("B", (3.4, 3), (5.2, 3.5), (5.6, 5.6), (3.6, 5.8)),
        plate("B", (6, 3.8), (7.6, 4.2), (7.6, 5.1), (6.4, 5.6)),
        plate("m", (1.4, 6.4), (2.7, 6.4), (2.7, 8.6), (1.5, 10), (1.8, 8.4)),
        plate("v", (0, 1.2), (1.4, 2), (2.9, 4.4), (2.5, 7.2), (0.8, 8.2), (0, 8.8)),
        dome("m", 0, 5.2, 2.1, 2.1),
        lamp("c", 0, 5.3, 1.5, 1.5),
        lamp("w", 0, 5.3, 0.6, 0.6),
        lamp("c", 4.5, 4.5, 0.55, 0.7),
        lamp("c", 6.9, 4.7, 0.4, 0.4),
        lamp("a", 9.4, 4.1, 0.4, 0.35),
        lamp("a", 11.1, 2.4, 0.35, 0.45),
    ),
    "citadel": (
        """
        .m......m..mmm..m......m.
        .M..MM..MMmmmmmMM..MM..M.
        mmm.sssMmmMsssMmmMsss.mmm
        MyMMMMMMmsRRRRRsmMMMMMMyM
        MMMsRsRMmRRyyyRRmMRsRsMMM
        MyMsssSMmRyywyyRmMSsssMyM
        MMMMMMMMmRRyyyRRmMMMMMMMM
        sss.mmm.MsRRRRRsM.mmm.sss
        sMs.MyM.sMMsssMMs.MyM.sMs
        .m..sss..sMMMMMs..sss..m.
        .m...m....smMms....m...m.
        .....m.....m.m.....m.....
        """,
        """
         |  __  |_/^^^\\_|  __  |
        [#]=##==[ .---. ]==##=[#]
        [#]:::::[( (@) )]:::::[#]
        [#] [#] [ `---' ] [#] [#]
         H  [#]  \\#####/  [#]  H
             !     ! !     !
        """,
        bar("m", 10.75, 0, 11.25, 11),
        bar("m", 3.75, 0, 4.25, 3),
        bar("m", 6.6, 8, 7.4, 12),
        bar("m", 0.6, 9, 1.4, 12),
        bar("s", 6.4, 1.2, 8.6, 3.5),
        plate("M", (0, 2.4), (10, 3), (10, 6.6), (0, 7.6)),
        bar("S", 5, 3.8, 9.2, 6),
        bar("o", 5.5, 4.25, 6, 5.5),
        bar("o", 6.75, 4.25, 7.25, 5.5),
        bar("o", 8, 4.25, 8.5, 5.5),
        plate("s", (9.8, 6), (12.2, 6), (12.2, 8.4), (11.6, 9.6), (10.4, 9.6), (9.8, 8.4)),
        plate("m", (9.5, 2.6), (10.4, 1.5), (11.6, 1.5), (12.5, 2.6), (12.5, 7), (9.5, 7)),
        bar("R", 10.25, 2.75, 11.75, 6.25),
        dome("m", 7, 8.2, 1.6, 1.7),
        plate("s", (0, 8), (3.6, 8), (2.2, 10.8), (0, 10.8)),
        plate("m", (0, 0), (1.6, 0), (4.7, 2.6), (4.7, 7.4), (2.4, 9.6), (0, 9.6)),
        dome("S", 0, 5.3, 3.6, 3.4),
        dome("R", 0, 5.4, 2.9, 2.7),
        lamp("o", 0, 5.5, 2, 1.9),
        lamp("y", 0, 5.5, 1.15, 1.15),
        lamp("y", 11, 3.7, 0.45, 0.45),
        lamp("y", 11, 5.3, 0.45, 0.45),
        lamp("o", 7, 8.3, 0.75, 0.75),
    ),
}
