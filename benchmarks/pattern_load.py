"""Loading a pattern: 100,000 rows in under a second, and ten times the rows at most 12x the time.

python benchmarks/pattern_load.py
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from gridcade.core.rng import Rng
from gridcade.formats.pattern_files import load_pattern

ROUNDS = 7


def write_pattern(folder: str, rows: int) -> Path:
    rng = Rng(1)
    lines = (
        f"{rng.below(8)} {rng.below(40)} {rng.below(1000)} {rng.between(-3, 4)}\n"
        for _ in range(rows)
    )
    path = Path(folder, f"{rows}.txt")
    path.write_text(f"{rows}\n30 0\n{''.join(lines)}")
    return path


def seconds_to_load(path: Path) -> float:
    began = time.process_time()
    load_pattern(path)
    return time.process_time() - began


def main() -> None:
    with TemporaryDirectory() as folder:
        files = write_pattern(folder, 10_000), write_pattern(folder, 100_000)
        small, large = (min(seconds_to_load(file) for _ in range(ROUNDS)) for file in files)
    print(f"100,000 rows load in {large:.2f} s (target: under 1 s)")
    print(f"ten times the rows take {large / small:.1f} times as long (target: at most 12)")


if __name__ == "__main__":
    main()
