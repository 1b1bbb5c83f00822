"""The art of arcade's monsters. Each has an outline of its own, to be told without colour."""

from gridcade.games.dungeon.art import figure, mirrored

FIGURES = {
    "bat": figure(
        ".... v..v vppv .VV.",
        "\\,,/\n '' ",
        mirrored("""
            .v...v..
            .vv..vv.
            .vvv.vvv
            .vVvvvrv
            .vVVvvvv
            .vVVVvwv
            .v.V.vvv
            ......vv
            ......V.
            ........
            ........
        """),
    ),
    "toadstool": figure(
        ".rr. rwrr rrwr .dd. .dd.",
        "(==)\n || ",
        mirrored("""
            .....rrr
            ...rrrww
            ..rwwrww
            .rrwwrrr
            .rrrrrrr
            .wwrrwwr
            .RRRRRRR
            ...Ttttt
            ....dddd
            ....dKKd
            ....dKdd
            ....dddd
            ....tddK
            ...ttddd
        """),
    ),
    "knight": figure(
        ".rr. .MM. MrrM sMMs sMMs s..s",
        " ^^ \n[==]\n/  \\",
        mirrored("""
            .......r
            ......rr
            .....MMr
            ....MmmM
            ....MmmM
            ....KrKK
            ....MMMK
            ....sMMK
            ..MMssss
            .MmmMsMM
            .MMMsMMR
            ..sssMRR
            ..MM.sMR
            ....ssss
            ....sM..
            ....sM..
            ...sMM..
        """),
    ),
    "bomber": figure(
        ".y.. .ss. gssg gyyg .TT. g..g",
        " @* \n<gg>\n /\\ ",
        mirrored("""
            .......y
            .......t
            ......ss
            .....sMs
            ....ssss
            ...gssss
            ...g.sss
            .g.g..gg
            .ggggggg
            ..ggyKgg
            ....gggg
            ....gKwK
            .....ggg
            ....TTtt
            ....TTTT
            .....g..
            ....gg..
        """),
    ),
    "cinder": figure(
        ".o.. .oo. oyyo oKKo .oo.",
        " )( \n(!!)",
        mirrored("""
            .......r
            ...r..ro
            ...r..oo
            ..rrr.oo
            ..roooyy
            .rooyyyy
            .roKKyyw
            .royKKww
            .royyyww
            .rooyKKK
            ..rooyyy
            ...rrooo
        """),
    ),
    "eye": figure(
        ".pp. pwwp wrrw pwwp p..p",
        "/--\\\n\\()/",
        mirrored("""
            ..p....p
            ...p.ppp
            ...ppppp
            ..ppwwww
            .ppwwwrr
            .pwwwrrK
            .pwwwrwK
            .pwwwrrK
            .Rpwwwrr
            ..Rpwwww
            ...RRppp
            ...p..R.
            ..p...p.
            ..p...p.
        """),
    ),
    "boar": figure(
        "t..t tttt trrt wppw T..T",
        "n__n\nJ00L",
        mirrored("""
            .......T
            ..tt.TTT
            ..tptttT
            .TtttttT
            .Ttttttt
            .TtrKttt
            .wtttttt
            .wwttppp
            .TwwtpKp
            .TTwwppp
            ..TTTTTT
            ..TtT...
            ..SSS...
        """),
    ),
    "king": figure(
        mirrored("..y. ..yy .lll llgg lgKg gggg ggKK Gggg"),
        "  \\WW/  \n /o  o\\ \n(  __  )\n(______)",
        mirrored("""
            .........y.....y
            .........yy...yy
            .........yyy.yyy
            .........yyyyyyr
            .........oyayyyr
            .........ooooooo
            .......lllllllll
            .....lllwwllgggg
            ....llwwwlgggggg
            ...llwwlgggggggg
            ...llwlggggggggg
            ..lllggGGGgggggg
            ..llgggwwGGGgggg
            ..lgggwwwwwggggg
            .llgggwwKKwggggg
            .lggggwwKKwggggg
            .lgggggwwwgggggg
            .ggggggggggggggg
            .ggglgggKggggggg
            .ggggggggKKKKKKK
            .GggggggggKwwKrr
            .GGggglggggKKKKK
            .GGGgggggggggggg
            ..GGGGGGgggggggg
            ....GGGGGGGGGGGG
        """),
    ),
    "minotaur": figure(
        mirrored("w... w.TT wwtt .Trt ..td Mttd MTtt tTTT t.RR ..T."),
        "(_    _)\n  \\oo/  \n/|(..)|\\\nO|    |O\n  /  \\  ",
        mirrored("""
            ...w............
            ..ww............
            ..ww............
            ..wwd.......TTTT
            ..dwwd....TTtttT
            ...dwwwddTtttttt
            ....ddwwdTtttttt
            .......TTtKKKttt
            ......TtTtKryKtt
            .......TTttKKttt
            .........Ttttddd
            ...sMMs..Tttdddd
            ..sMmmMs.TttdKdd
            .sMmmmmMsTTtdddy
            .sMmmmMMsTTTtddy
            .sMMMMMsttTTTTyy
            ..ssssstttttTTTT
            ..TtttTttdtttttT
            ..TtttTtttttttTT
            ..TttTTTtttttTtt
            ..TttT.TTTTTTttt
            .sMMMs.TttttTttt
            .sMMMs.TTtttttTT
            .TttttTsMMMMMMyy
            .TttttTsssssssyy
            ..TTTT.RRRRRRrrr
            .......TttTRRrrr
            .......TttTRRrrr
            .......TttT.RRrr
            .......TttT..RRR
            ......SSSSS.....
            ......SsSsS.....
        """),
    ),
}
