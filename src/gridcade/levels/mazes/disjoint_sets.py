"""Disjoint sets, for knowing which cells are joined already.

Each member points to another of its set, and so on to the leader, who points to itself.
"""

from gridcade.levels.kernel import Numbers, kernel


@kernel
def leader(sets: Numbers, member: int) -> int:
    while sets[member] != member:
        above = sets[sets[member]]  # Skipping a link halves the way for next time.
        sets[member] = above
        member = above
    return member


@kernel
def unite(sets: Numbers, one: int, other: int) -> bool:
    """Make their two sets one, and say whether they were apart."""
    one, other = leader(sets, one), leader(sets, other)
    if one < other:
        sets[other] = one
    else:
        sets[one] = other
    return one != other
