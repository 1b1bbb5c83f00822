"""That no death in the runner is unavoidable, and that its bot never dies, up to score 300.

    uv run benchmarks/runner_fairness.py [SEEDS]

The search tries every input in every state of the T-rex; `tests/support/runner_proof.py` says how.
"""

import runpy
import sys
from pathlib import Path

from gridcade.engine.game import Setup
from gridcade.engine.run import Run
from gridcade.games.runner import SPEC

Proof = runpy.run_path(Path(__file__).parents[1] / "tests/support/runner_proof.py")["Proof"]

SCORE = 300


def bot_dies(seed):
    run = Run(SPEC, Setup(seed=seed, tuning=SPEC.tuning))
    bot = SPEC.bot(run.game)
    while not run.over and run.game.score < SCORE:
        run.step(next(bot))
    return run.over


def main(seeds=1000):
    proof = Proof(SPEC.tuning)
    print(f"{seeds} seeds to score {SCORE}, with {len(proof.states)} states of the T-rex")
    unfair = [seed for seed in range(seeds) if proof.first_unfair(seed, SCORE)]
    print(f"seeds with an unavoidable death: {len(unfair)} (target: 0)", *unfair, flush=True)
    deaths = [seed for seed in range(seeds) if bot_dies(seed)]
    print(f"seeds on which the bot dies: {len(deaths)} (target: 0)", *deaths)
    return bool(unfair or deaths)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
