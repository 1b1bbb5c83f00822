"""Curves for tests."""

from hypothesis import strategies as st

from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.parts import Easing, Kind, Part

# Every kind of part, with a pause at the start, a loop in one Bézier and a jump.
EVERYTHING = """\
start 30 2
pause 200ms
line 30 12  600ms ease-out
arc 22 12  270
speed 35
bezier 40 4  50 20  40 30
bezier 60 46  20 46  40 30
pause 0.4s
line 35 33  0ms
through 30 36  20 30  10 44  1.5s ease-in-out
"""

# Whole numbers often coincide, which makes cusps and handles of no length.
coordinates = st.integers(0, 6).map(lambda n: n * 10) | st.integers(-9999, 9999).map(
    lambda n: n / 100
)
points = st.tuples(coordinates, coordinates)


def _parts(**timing):
    def of(kind, least, most, **more):
        listed = st.lists(points, min_size=least, max_size=most).map(tuple)
        return st.builds(Part, st.just(kind), listed, **timing, **more)

    arcs = of(Kind.ARC, 1, 1, degrees=st.integers(-720, 720))
    return of(Kind.LINE, 1, 1) | of(Kind.BEZIER, 3, 3) | of(Kind.THROUGH, 1, 5) | arcs


def _curves(parts):
    return st.builds(Curve, points, st.lists(parts, min_size=1, max_size=4).map(tuple))


steady_curves = _curves(_parts())
timed_curves = _curves(
    _parts(ms=st.none() | st.integers(1, 3000), easing=st.sampled_from(Easing))
    | st.builds(Part, st.just(Kind.PAUSE), ms=st.integers(0, 500))
)
