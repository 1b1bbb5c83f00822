"""What a game's rules tell its view, which makes effects, sounds and a summary of it."""

from collections import Counter, deque
from enum import Enum
from typing import NamedTuple

from gridcade.core.geometry import Pos

REMEMBERED = 90  # Ticks.
MOST_RECENT = 96  # No more effects than this show at once.


class Event(NamedTuple):
    event_kind: Enum  # Each game lists its own.
    tick: int
    pos: Pos
    subject: str  # The kind of monster or loot, if it is about one.


class EventLog:
    def __init__(self) -> None:
        self.tick = 0
        self.recent: deque[Event] = deque(maxlen=MOST_RECENT)
        self.totals: Counter[Enum] = Counter()

    def next_tick(self) -> None:
        self.tick += 1
        while self.recent and self.age(self.recent[0]) > REMEMBERED:
            self.recent.popleft()

    def note(self, event_kind: Enum, pos: Pos, subject: str = "") -> None:
        self.recent.append(Event(event_kind, self.tick, pos, subject))
        self.totals[event_kind] += 1

    def age(self, event: Event) -> int:
        return self.tick - event.tick
