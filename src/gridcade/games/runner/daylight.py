"""Day turning to night and back: the scenery's colours at any tick.

Only the scenery changes colour. The sand behind the obstacles goes from pale through grey to dark
blue, so it never comes near their greens and purples.
"""

from typing import NamedTuple

from gridcade.core.palette import mix

DAY_TICKS = 5200  # From one sunrise to the next.
TWILIGHT_TICKS = 720  # From full day to full night, with dusk in the middle.
_START = TWILIGHT_TICKS // 2 + 100  # A run begins in the morning.
_STEPS = 6  # Between day and dusk, and between dusk and night. Each costs a set of sprites.


class Light(NamedTuple):
    zenith: int
    horizon: int
    cloud: int
    cloud_shade: int
    peak: int
    peak_shade: int
    mesa: int
    mesa_shade: int
    crest: int
    far_dune: int
    dune: int
    dune_shade: int
    soil: int
    soil_light: int
    soil_dark: int


# Each colour by day, at dusk and by night.
_COLORS = {
    "zenith": (0x45B4F0, 0x4A4A9C, 0x080A3C),
    "horizon": (0xCDF1F5, 0xFFB878, 0x242E8C),
    "cloud": (0xFFFFFF, 0xFFC9B0, 0x3A4680),
    "cloud_shade": (0xCFE8F8, 0xD88CA4, 0x28305E),
    "peak": (0xB0D0F0, 0xB487A4, 0x283060),
    "peak_shade": (0xA2BCE6, 0x98749C, 0x222A56),
    "mesa": (0xE3B8A6, 0x8A6884, 0x1C2048),
    "mesa_shade": (0xBF9A9E, 0x6A5478, 0x131638),
    "crest": (0xFFF3C8, 0xF0C8A8, 0x4E62A0),
    "far_dune": (0xF8E2A6, 0xC4A498, 0x2C3862),
    "dune": (0xF2D28C, 0xB49490, 0x263058),
    "dune_shade": (0xE2BC7C, 0x9C8288, 0x1E264A),
    "soil": (0xB07C46, 0x6E5050, 0x1A1A34),
    "soil_light": (0xD6A058, 0x94705E, 0x46528A),
    "soil_dark": (0x7C5A34, 0x4C3840, 0x101024),
}
DAY, DUSK, NIGHT = (Light(**{name: row[i] for name, row in _COLORS.items()}) for i in range(3))


def _fade(start: Light, end: Light) -> list[Light]:
    return [
        Light(*(mix(old, new, step / _STEPS) for old, new in zip(start, end, strict=True)))
        for step in range(_STEPS)
    ]


LIGHTS = (*_fade(DAY, DUSK), *_fade(DUSK, NIGHT), NIGHT)


def hour(ticks: float) -> float:
    """The time of day: 0 at sunrise, 1 at sunset, and nearly 2 before the next sunrise."""
    return (ticks + _START) % DAY_TICKS / (DAY_TICKS / 2)


def darkness(ticks: float) -> float:
    """0 by day and 1 at night."""
    is_night, share = divmod(hour(ticks), 1)
    from_twilight = min(share, 1 - share) * DAY_TICKS / 2 / TWILIGHT_TICKS
    return 0.5 + min(from_twilight, 0.5) * (1 if is_night else -1)


def light_at(ticks: float) -> Light:
    return LIGHTS[round(darkness(ticks) * (len(LIGHTS) - 1))]
