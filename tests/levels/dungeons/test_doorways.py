from itertools import product

import numpy as np
import pytest

from gridcade.levels.dungeons.layout.footprints import footprint_for
from gridcade.levels.dungeons.morphology import corner_contacts
from gridcade.levels.pathfinding.zones import label_regions

MARGIN = 12


@pytest.mark.parametrize("corridor_width", [1, 2, 3])
@pytest.mark.parametrize("wall", "#+")
def test_the_doorways_of_a_small_room_meet_only_through_it(corridor_width, wall):
    for width, height, needed in product(range(1, 6), range(1, 6), (1, 2)):
        end = f"#{wall * width}#"
        rows = (end, *[wall + "." * width + wall] * height, end)
        doorways = footprint_for(rows, corridor_width, needed).doorways
        floor = np.zeros((3 * MARGIN, 3 * MARGIN), bool)
        for rect in (rect for doorway in doorways for rect in doorway.floor):
            floor[rect._replace(x=rect.x + MARGIN, y=rect.y + MARGIN).slices] = True
        assert label_regions(floor).max() == len(doorways) >= needed, rows
        floor[MARGIN + 1 :, MARGIN + 1 :][:height, :width] = True
        assert not corner_contacts(floor).any(), rows


def test_two_doors_onto_one_lane_count_as_one():
    doorways = footprint_for(("###", "+.#", "#.#", "+.#", "###", "###"), 3, 2).doorways
    assert len({(doorway.side, doorway.lane) for doorway in doorways}) == len(doorways)
