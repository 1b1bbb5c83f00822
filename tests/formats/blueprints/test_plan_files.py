import json

import pytest
from click.testing import CliRunner

from gridcade import generate_dungeon, load_blueprint
from gridcade.cli.dungeon import dungeon
from gridcade.core.errors import FileError

PLAN = '[plan]\nways = [["gate", "fight.1", "boss"], ["gate", "fight.2"]]\n'


@pytest.fixture
def path(tmp_path):
    (tmp_path / "cell.txt").write_text("##+##\n#...#\n+...+\n#...#\n##+##")
    return tmp_path / "b.toml"


def load(path, text):
    path.write_text(text, encoding="utf-8")
    return load_blueprint(path)


def test_a_plan_is_the_same_however_it_is_typed(path):
    tidy = load(path, PLAN + 'secrets = [["gate", "fight.2"]]\nchance = { "fight.2" = 0.5 }')
    typed = 'Secrets = ["Gate ", "FIGHT.2"]\r\n[plan.chance]\r\nfight.2 = 0.5\r\n'
    assert load(path, PLAN + typed) == tidy
    assert tidy.plan.chances == ((3, 0.5),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has a .plan., or"),
        ("[plan]", "'ways' is missing"),
        ('[plan]\nways = [["a", "fight", "b", "fight", "c"]]', "line 2.*'fight' twice"),
        ('[plan]\nways = ["a -> b", "b -> c"]', "line 2.*several rooms in the one name"),
        ('[plan]\nways = [["a, b, c"]]', "line 2.*several rooms in the one name"),
        (PLAN + '[[room]]\nfile = ["cell.txt", "cell.txt"]', "'role' is missing"),
        (PLAN + 'locks = [{ between = ["gate", "fight.1"], key = "bos" }]', "line 3.*mean 'boss'"),
        (PLAN + 'locks = [{ between = ["gate"], key = "boss" }]', "line 3.*two rooms"),
        (PLAN + "chance = { fight.2 = 50 }", "line 3.*from 0 to 1 for fight.2"),
        (PLAN + '[[room]]\nfile = "cell.txt"', "line 4.*'cell', which no room of the plan has"),
        (PLAN + '[[room]]\nfile = "cell.txt"\nrole = "boss"\ncount = 2', "line 6.*for the .plan."),
        ("[options]\ncoridor_width = 2", "line 2.*did you mean 'corridor_width'"),
        ("[options]\ncorridor-width = 4", "line 2.*1 to 3 tiles wide"),
        ("[options]\nmonsters = [3, 1]", "line 2.*3 or more"),
        ('[options]\nsize = "big"', "line 2.*a size is"),
    ],
)
def test_a_fault_is_refused_with_its_line(path, text, message):
    with pytest.raises(FileError, match=message):
        load(path, text)


@pytest.mark.parametrize("size", ['"40x30"', "[40, 30]", '"40 X 30"'])
def test_options_alone_make_the_dungeon_that_the_arguments_do(path, size):
    blueprint = load(path, f'[options]\nsize = {size}\nlayout = "BSP"\nlocks = 1\nseed = 4')
    level, same = (
        generate_dungeon(blueprint=blueprint),
        generate_dungeon(40, 30, layout="bsp", locks=1, seed=4),
    )
    assert (level.walls == same.walls).all()
    assert level.markers == same.markers


def test_a_role_is_one_role_however_it_is_spelled(path):
    ways = '[plan]\nways = [["Café.1", "cafe\\u0301 .2", "Empty", "CAFÉ.3"]]\n'
    level = generate_dungeon(
        blueprint=load(path, ways + '[[room]]\nrole = "café"\nfile = "cell.txt"')
    )
    assert [room.template for room in level.rooms] == ["cell", "cell", None, "cell"]
    assert {marker.kind for marker in level.markers} == {"door"}


def run(path, *words):
    return CliRunner().invoke(dungeon, ["--blueprint", str(path), *words], catch_exceptions=False)


def test_the_command_line_wins_over_the_options(path):
    path.write_text(
        '[options]\ncorridor_width = 2\nseed = 4\noutput = "a.json"\nsolve = true\n' + PLAN
    )
    run(path)
    floor = json.loads(path.with_name("a.json").read_text())
    assert (floor["recipe"]["corridor_width"], floor["recipe"]["seed"]) == (2, 4)
    assert floor["solution"]
    result = run(path, "--corridor-width", "1", "--seed", "5", "--format", "json", "--locks", "2")
    recipe = json.loads(result.stdout)["recipe"]
    assert (recipe["corridor_width"], recipe["seed"], recipe["locks"]) == (1, 5, 0)
    assert "--locks is not used" in result.stderr


def test_a_faulty_option_of_the_command_names_the_file(path):
    path.write_text("[options]\ngodot = 5")
    with pytest.raises(FileError, match=r"b\.toml: options: 'godot'"):
        run(path)


def test_a_room_called_start_that_is_not_the_start_is_pointed_out(path):
    path.write_text('[plan]\nways = [["hub", "exit"], ["Start", "hub"]]')
    assert run(path, "--seed", "1").stderr.startswith("The start is in 'hub'")
