"""No death is unavoidable, and the bot never dies."""

from copy import deepcopy
from dataclasses import replace
from itertools import combinations, product

import pytest
from support.bots import simulate
from support.runner_proof import TAPS, WITH_RELEASES, Proof, without_releases

from gridcade.core.rng import Rng
from gridcade.engine.controls import HoldGuesser
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Button, Input, hold, press
from gridcade.games.runner import ARCADE_CONTROLS, SPEC
from gridcade.games.runner.bot import novice, skilled
from gridcade.games.runner.dino import Dino
from gridcade.games.runner.rules import Runner
from gridcade.games.runner.tuning import ARCADE, Arcade, Shape, Span, Tuning

FASTEST = replace(ARCADE, start_speed=39, arcade=Arcade(spare_gap=Span(0, 1)))
TERMINAL = without_releases(ARCADE_CONTROLS, SPEC.tick_ms)


@pytest.fixture(scope="module")
def proof():
    return Proof(Tuning())


@pytest.mark.parametrize("seed", range(3))
def test_every_obstacle_can_be_passed_whatever_the_player_was_doing(proof, seed):
    assert proof.first_unfair(seed, hazards=300) is None


def test_classic_is_as_fair_in_a_terminal_without_releases():
    proof = Proof(Tuning(), without_releases(SPEC.controls, SPEC.tick_ms))
    assert proof.first_unfair(seed=0, hazards=150) is None


@pytest.mark.slow
@pytest.mark.parametrize("keyboard", [WITH_RELEASES, TERMINAL], ids=["releases", "terminal"])
def test_arcade_is_fair_from_its_first_pace_to_its_last(keyboard):
    proof = Proof(ARCADE, keyboard)
    assert proof.first_unfair(seed=0, hazards=400) is None
    proof.tuning = FASTEST  # The T-rex is the same, so its states are too.
    assert proof.first_unfair(seed=1, hazards=200) is None


@pytest.mark.parametrize(
    "arcade",
    [
        Arcade(least_gap=3, spare_gap=Span(0, 1)),
        Arcade(group_ticks=60, group_size=10),
        Arcade(speed_limit=70, halfway_score=10),
        Arcade(bat_over_cactus=Shape(64, 39, top=215)),
    ],
    ids=["crowded", "wide", "fast", "low roof"],
)
def test_the_proof_finds_an_unfair_arcade(arcade):
    assert Proof(replace(ARCADE, arcade=arcade), TERMINAL).first_unfair(0, hazards=100)


def test_the_proof_s_terminal_gives_what_a_real_guesser_does():
    guesser, row, rng = HoldGuesser(ARCADE_CONTROLS, SPEC.tick_ms), 0, Rng(1)
    for _ in range(1000):
        for tap in [rng.choice(TAPS), *[()] * rng.choice((0, 1, 3, 7, 8, 9, 47, 60))]:
            keys, row = TERMINAL[row][TAPS.index(tap)]
            assert keys == guesser.guess(tap)


@pytest.mark.parametrize("tuning", [Tuning(), ARCADE], ids=["classic", "arcade"])
def test_the_proof_leaves_out_no_input(tuning):
    buttons = Button.UP, Button.DOWN, Button.ACTION
    choices = [chosen for count in range(4) for chosen in combinations(buttons, count)]
    every_input = [Input(pressed, frozenset(held)) for pressed, held in product(choices, choices)]
    dino, rng = Dino(), Rng(1)
    for _ in range(600):
        tried = {dino.moved(keys, tuning) for keys, _ in WITH_RELEASES[0]}
        assert {dino.moved(keys, tuning) for keys in every_input} == tried
        dino = dino.moved(rng.choice(every_input) if rng.chance(1, 8) else hold(), tuning)


@pytest.mark.parametrize(
    ("change", "obstacle"),
    [
        ({"wide_cactus": Shape(57, 251, top=153)}, 2),  # Too tall to jump.
        ({"second_cactus_at": Span(180, 181)}, 2),  # No room to land between the two.
        ({"speed_ups": ((5, 80),)}, 6),  # No time to come down and jump again.
    ],
)
def test_the_proof_finds_an_unfair_obstacle(change, obstacle):
    assert Proof(Tuning(**change)).first_unfair(seed=0, hazards=20) == obstacle


@pytest.mark.parametrize(("width", "passable"), [(216, True), (217, False)])
def test_the_proof_agrees_to_the_pixel_with_trying_a_jump_on_every_tick(width, passable):
    tuning = Tuning(narrow_cactus=Shape(width, 51, top=353), first_cactus_at=Span(5, 6))

    def gets_past(jump_at):
        game = Runner(Setup(seed=0, tuning=tuning))
        while game.status is Status.PLAYING and not game.score:
            game.step(press(Button.UP) if game.ticks == jump_at else hold())
        return game.status is Status.PLAYING

    assert any(map(gets_past, range(70))) == passable
    assert (Proof(tuning).first_unfair(seed=0, hazards=1) is None) == passable


@pytest.mark.parametrize("seed", range(2))
def test_the_bot_never_dies(seed):
    game = simulate(SPEC, Setup(seed=seed), ticks=18_000).game
    assert game.status is Status.PLAYING
    assert game.score >= 300


@pytest.mark.parametrize("tuning", [ARCADE, FASTEST], ids=["from the start", "at its fastest"])
def test_nor_does_it_in_arcade(tuning):
    game = simulate(SPEC, Setup(seed=0, tuning=tuning), ticks=8000).game
    assert game.status is Status.PLAYING
    assert game.score >= 100


def test_a_novice_falls_to_the_first_bats_and_a_late_eye_only_to_the_pace():
    def score(bot, tuning):
        run = simulate(replace(SPEC, bot=bot), Setup(seed=0, tuning=tuning), ticks=8000)
        return run.game.score if run.over else None

    assert 5 < score(novice, ARCADE) <= 22
    assert score(skilled, ARCADE) is None
    assert score(skilled, FASTEST) < 10


@pytest.mark.parametrize("tuning", [Tuning(), ARCADE], ids=["classic", "arcade"])
def test_a_copy_of_a_game_plays_on_just_as_the_game_does(tuning):
    game = simulate(SPEC, Setup(seed=4, tuning=tuning), ticks=500).game
    twin = deepcopy(game)
    for each in game, twin:
        for keys, _ in zip(SPEC.bot(each), range(2500), strict=False):
            each.step(keys)
    assert (twin.score, twin.vitals()) == (game.score, game.vitals())
