"""No death is unavoidable, and the bot never dies."""

from copy import deepcopy
from itertools import combinations, product

import pytest
from support.bots import simulate
from support.runner_proof import Proof

from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Button, Input, hold, press
from gridcade.games.runner import SPEC
from gridcade.games.runner.rules import Runner
from gridcade.games.runner.tuning import Shape, Span, Tuning


@pytest.fixture(scope="module")
def proof():
    return Proof(Tuning())


@pytest.mark.parametrize("seed", range(3))
def test_every_obstacle_can_be_passed_whatever_the_player_was_doing(proof, seed):
    assert proof.first_unfair(seed, obstacles=300) is None


def test_the_proof_leaves_out_no_input(proof):
    buttons = Button.UP, Button.DOWN, Button.ACTION
    choices = [chosen for count in range(4) for chosen in combinations(buttons, count)]
    every_input = [Input(pressed, frozenset(held)) for pressed, held in product(choices, choices)]
    for dino, moves in proof.moves.items():
        assert {dino.moved(keys, proof.tuning) for keys in every_input} == moves


@pytest.mark.parametrize(
    ("change", "obstacle"),
    [
        ({"wide_cactus": Shape(57, 251, top=153)}, 2),  # Too tall to jump.
        ({"second_cactus_at": Span(180, 181)}, 2),  # No room to land between the two.
        ({"speed_ups": ((5, 80),)}, 6),  # No time to come down and jump again.
    ],
)
def test_the_proof_finds_an_unfair_obstacle(change, obstacle):
    assert Proof(Tuning(**change)).first_unfair(seed=0, obstacles=20) == obstacle


@pytest.mark.parametrize(("width", "passable"), [(216, True), (217, False)])
def test_the_proof_agrees_to_the_pixel_with_trying_a_jump_on_every_tick(width, passable):
    tuning = Tuning(narrow_cactus=Shape(width, 51, top=353), first_cactus_at=Span(5, 6))

    def gets_past(jump_at):
        game = Runner(Setup(seed=0, tuning=tuning))
        while game.status is Status.PLAYING and not game.score:
            game.step(press(Button.UP) if game.ticks == jump_at else hold())
        return game.status is Status.PLAYING

    assert any(map(gets_past, range(70))) == passable
    assert (Proof(tuning).first_unfair(seed=0, obstacles=1) is None) == passable


@pytest.mark.parametrize("seed", range(2))
def test_the_bot_never_dies(seed):
    game = simulate(SPEC, Setup(seed=seed), ticks=18_000).game
    assert game.status is Status.PLAYING
    assert game.score >= 300


def test_a_copy_of_a_game_plays_on_just_as_the_game_does():
    game = simulate(SPEC, Setup(seed=4), ticks=500).game
    twin = deepcopy(game)
    for each in game, twin:
        for keys, _ in zip(SPEC.bot(each), range(2500), strict=False):
            each.step(keys)
    assert (twin.score, twin.vitals()) == (game.score, game.vitals())
