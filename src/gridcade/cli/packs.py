"""Writing a pack of floors, on every core."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import click

from gridcade.cli.options import showing_remarks
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import clamp
from gridcade.formats.files import write_files
from gridcade.formats.floors.pack import MAX_FLOORS
from gridcade.formats.floors.write import Block, PackWriter, block_of
from gridcade.formats.options import ExportOptions
from gridcade.levels.level import Level

MOST_IN_A_BLOCK = 16
BLOCK_BYTES = 2**21  # A game unpacks a whole block to build one floor.

Maker = Callable[..., Level]  # From a `seed`, by that name, to its level.


def write_pack(
    path: str, options: ExportOptions, seeds: range, make: Maker, make_apart: Maker | None
) -> None:
    """`make_apart` gives the same levels as `make`, and can be sent to another process."""
    if len(seeds) > MAX_FLOORS:
        raise GridcadeError(f"a pack holds at most {MAX_FLOORS:,} floors, not {len(seeds):,}")
    writer = PackWriter(Path(path), options)
    with showing_remarks():  # The first also reads the tileset, which the others are then sent.
        first = writer.floor(make(seed=seeds[0]))
    size = clamp(BLOCK_BYTES // len(first.json), 1, MOST_IN_A_BLOCK)
    tasks = [seeds[start : start + size] for start in range(0, len(seeds), size)]
    processes = min(os.cpu_count() or 1, len(tasks)) if make_apart else 1
    blocks = _spread(partial(_block, writer, make_apart or make), tasks, processes)
    write_files(writer.files(_counting(blocks, len(seeds))))


def _counting(blocks: Iterator[Block], floors: int) -> Iterator[Block]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(range(floors), file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        for block in blocks:
            bar.update(block.floors)
            yield block


def _block(writer: PackWriter, make: Maker, seeds: range) -> Block:
    return block_of([writer.floor(make(seed=seed)) for seed in seeds])


def _spread(work: Callable[[range], Block], tasks: list[range], processes: int) -> Iterator[Block]:
    if processes < 2:
        yield from map(work, tasks)
        return
    ignoring = signal.SIGINT, signal.SIG_IGN  # Ctrl+C is for this process, which ends the others.
    with get_context("spawn").Pool(processes, signal.signal, ignoring) as pool:
        yield from pool.imap(work, tasks)
