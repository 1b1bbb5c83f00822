"""Whether a level from someone's file can be played. Untidy is fine; unwinnable or vast is not."""

from gridcade.levels.level import Level
from gridcade.levels.pathfinding import shortest_path
from gridcade.levels.pathfinding.zones import Zones

MAX_SIDE = 1_001
MAX_MARKERS = 50_000
MAX_PATROL = 1_000


def why_unplayable(level: Level) -> str | None:
    """The first thing in the way, and how to mend it."""
    start, exits = level.start, level.exits
    if max(level.width, level.height) > MAX_SIDE:
        size = f"{level.width}x{level.height}"
        return f"the crawler plays levels of up to {MAX_SIDE:,} tiles a side, not {size}"
    if len(level.markers) + len(level.rooms) > MAX_MARKERS:
        return f"the crawler plays levels of up to {MAX_MARKERS:,} rooms and markers"
    for marker in level.markers:
        if len(marker.patrol) > MAX_PATROL:
            return f"the patrol at {marker.pos} has more than the limit of {MAX_PATROL:,} points"
    if start is None or not exits:
        missing = "start" if start is None else "exit"
        return f'there is no {missing}; mark it {missing[0].upper()}, or give "{missing}" in JSON'
    if shortest_path(level, start, exits) is None:
        return f"there is no way from the start at {start} to the exit; open a wall between them"
    zones = Zones(level)
    if zones.explore(start).isdisjoint(map(zones.at, exits)):
        return (
            f"the exit at {level.exit} is behind a lock that cannot be opened; "
            "put a key with the lock's id where it can be reached"
        )
    return None
