"""Real files with a few bytes changed give a level or a `GridcadeError`, and nothing else."""

import random
from contextlib import suppress

import pytest

import gridcade

TRIES = 150
TEXTS = {
    "array": "maze = [\n [1, 1, 1, 1],\n [0, 0, 0, 1],\n [1, 1, 0, 1],\n]\n",
    "posts": "Maze 1\n+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n",
    "boxes": "┌───┐\n│ ╷ │\n└─┴─┘\n",
    "underscores": " ___\n|   |\n|_|_|\n",
    "cells": 'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n',
    "moving-ai": "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
}
WRITTEN = ("square.txt", "square.csv", "square.json", "square.png", "circle.json", "weave.json")


def sample(name, path):
    if name in TEXTS:
        return TEXTS[name].encode()
    grid, _, extension = name.partition(".")
    file = path.with_suffix(f".{extension}")
    gridcade.save_level(gridcade.generate_maze(5, grid=grid, ends="border", seed=1), file)
    return file.read_bytes()


def damaged(data, rng):
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        new = rng.choice([b"", data[other : other + rng.randint(1, 12)], rng.randbytes(1), b"\n"])
        data = data[:at] + new + data[at + rng.choice([0, 1, 1, 8]) :]
    return data


@pytest.mark.slow
@pytest.mark.parametrize("name", [*TEXTS, *WRITTEN])
def test_a_damaged_file_is_read_or_refused(name, tmp_path):
    path, rng = tmp_path / "level", random.Random(name)
    path.write_bytes(whole := sample(name, path))
    gridcade.load_level(path)
    refused = 0
    for _ in range(TRIES):
        path.write_bytes(damaged(whole, rng))
        with suppress(gridcade.GridcadeError):
            gridcade.load_mask(path)
        try:
            gridcade.load_level(path)
        except gridcade.GridcadeError:
            refused += 1
    assert 0 < refused < TRIES
