"""A seed names the same maze for ever. If this fails, mend the code, never the catalogue."""

import hashlib
import json
from pathlib import Path

import pytest
from support.mazes import drawn_mask

from gridcade.levels import kernel
from gridcade.levels.mazes import ALGORITHMS, ENDS, generate_maze

LINES = Path(__file__).with_name("seeds.jsonl").read_text().splitlines()
CATALOGUE = [json.loads(line) for line in LINES]


def digest(options, seed):
    mask = drawn_mask(options["mask"]) if "mask" in options else None
    maze = generate_maze(**{**options, "mask": mask}, seed=seed)
    ends = f"{maze.width}x{maze.height} {maze.start} {maze.exit}".encode()
    return hashlib.sha256(ends + maze.walls.tobytes()).hexdigest()[:16]


def changed_entries():
    return [each for each in CATALOGUE if digest(each["options"], each["seed"]) != each["hash"]]


def test_every_seed_in_the_catalogue_gives_its_maze():
    assert changed_entries() == []


@pytest.mark.slow
def test_compiled_kernels_give_the_same_mazes(monkeypatch):
    pytest.importorskip("numba")
    monkeypatch.setattr(kernel, "_pays_to_compile", lambda work: True)
    assert changed_entries() == []


def test_the_catalogue_covers_every_algorithm_and_kind_of_ends():
    assert {each["options"]["algorithm"] for each in CATALOGUE} == set(ALGORITHMS)
    assert {each["options"]["ends"] for each in CATALOGUE} == set(ENDS)
