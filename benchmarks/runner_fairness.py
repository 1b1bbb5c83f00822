"""That no death in the runner is unavoidable, in either mode and on either kind of keyboard.

    uv run benchmarks/runner_fairness.py [SEEDS]

The search tries every input in every state of the T-rex; `tests/support/runner_proof.py` says how.
Then the bots play a tenth of the seeds.
"""

import runpy
import sys
from dataclasses import replace
from pathlib import Path
from statistics import median

from gridcade.engine.game import Setup
from gridcade.engine.run import Run
from gridcade.games.runner import ARCADE_CONTROLS, SPEC
from gridcade.games.runner.bot import bot, novice, skilled
from gridcade.games.runner.tuning import ARCADE, Arcade, Span

proofs = runpy.run_path(Path(__file__).parents[1] / "tests/support/runner_proof.py")

# The pace and the gaps that an arcade run tends to, which take over an hour to come near.
FASTEST = replace(ARCADE, start_speed=39, arcade=Arcade(spare_gap=Span(0, 1)))
COURSES = {  # Each with its controls, and the score that it is followed to.
    "classic": (SPEC.tuning, SPEC.controls, 300),
    "arcade": (ARCADE, ARCADE_CONTROLS, 1000),
    "arcade at its fastest": (FASTEST, ARCADE_CONTROLS, 100),
}


def score_of(player, tuning, seed, enough):
    run = Run(SPEC, Setup(seed=seed, tuning=tuning))
    moves = player(run.game)
    while not run.over and run.game.score < enough:
        run.step(next(moves))
    return run.game.score


def main(seeds=100):
    faults = 0
    for name, (tuning, controls, score) in COURSES.items():
        print(f"{name}, {seeds} seeds to score {score}")
        keyboards = {
            "with releases": proofs["WITH_RELEASES"],
            "without": proofs["without_releases"](controls, SPEC.tick_ms),
        }
        for kind, keyboard in keyboards.items():
            proof = proofs["Proof"](tuning, keyboard)
            unfair = [seed for seed in range(seeds) if proof.first_unfair(seed, score)]
            print(
                f"  {kind} ({len(proof.states)} states): {len(unfair)} unfair (target: 0)", *unfair
            )
            faults += len(unfair)
        for player in novice, skilled, bot:
            scores = [score_of(player, tuning, seed, score) for seed in range(seeds // 10 or 1)]
            deaths = sum(each < score for each in scores)
            print(
                f"  {player.__name__}: dies in {deaths} of {len(scores)}, median {median(scores)}"
            )
        faults += deaths  # The last and best has no excuse.
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
