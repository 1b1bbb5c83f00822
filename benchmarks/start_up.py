"""Start-up of three quick commands, each at most 2.5 times `python -c "import click"`.

They take turns with the baseline. Each figure is the least CPU time of its rounds, with bytecode
cached.

python benchmarks/start_up.py
"""

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROUNDS = 15
GRIDCADE = str(Path(sys.executable).with_name("gridcade"))
BASELINE = (sys.executable, "-c", "import click")
COMMANDS = [(GRIDCADE, *words.split()) for words in ("--help", "scores", "pattern check dive")]


def cpu_seconds(command: tuple[str, ...]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as home:
        os.environ["GRIDCADE_HOME"] = home
        rounds = [[cpu_seconds(each) for each in (BASELINE, *COMMANDS)] for _ in range(ROUNDS)]
    baseline, *ours = map(min, zip(*rounds, strict=True))
    print(f"import click: {baseline * 1000:.0f} ms")
    for (_, *words), seconds in zip(COMMANDS, ours, strict=True):
        ratio = seconds / baseline
        print(f"{' '.join(words)}: {seconds * 1000:.0f} ms, {ratio:.1f} times (target: 2.5)")


if __name__ == "__main__":
    main()
