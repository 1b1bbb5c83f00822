"""Small BulletML scripts, written in place."""

from gridcade.patterns.bullets import Script


def script(top, rest="", type="vertical"):
    """A script whose top action begins on line 1."""
    xml = f'<bulletml type="{type}"><action label="top">{top}</action>{rest}</bulletml>'
    return Script("test.xml", xml)


def fire(degrees=0, speed=1, action="", type="absolute"):
    action = action and f"<action>{action}</action>"
    amounts = f'<direction type="{type}">{degrees}</direction><speed>{speed}</speed>'
    return f"<fire>{amounts}<bullet>{action}</bullet></fire>"


def repeat(times, action):
    return f"<repeat><times>{times}</times><action>{action}</action></repeat>"


def after(ticks, barrage, target=(0, 200)):
    """Where the bullets are, that many steps on."""
    for _ in range(ticks):
        barrage.step(target)
    return barrage.positions.round(9).tolist()
