from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.shooter import bulletml

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.pattern_files import load_pattern
from gridcade.games.shooter.stage import BossPhase, BossPlan, Gun, ScriptedGun, Stage, Wave
from gridcade.games.shooter.stage_files import CLASSIC_STAGES, load_stage, stage_files
from gridcade.games.shooter.stage_files.instant import instant_stage

ROOT = Path(__file__).parents[3]
DOWN = "1\n10 0\n4 20 100 1\n"
WAVE = '[[wave]]\npattern = "dive"\n'
BOSS = '[boss]\n[[boss.phase]]\npattern = "boss-sway"\n'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.toml"


def stage_of(file, text):
    file.write_text(text, encoding="utf-8")
    return load_stage(file)[0]


def test_every_key_is_read(file):
    text = """
        version = 1
        name = "Mine"
        sky = "furnace"
        [[wave]]
        at = 2.5
        pattern = "dive"
        count = 3
        spacing = 0.25
        mirror = "both"
        shift = [-4, 1]
        stagger = [6, 0]
        speed = 1.15
        enemy = "moth"
        gun = { kind = "fan", shots = 5, every = 1.2, speed = 2, hard = true }
        [boss]
        name = "Big"
        kind = "manta"
        health = 50
        [[boss.phase]]
        pattern = ["boss-sway", "boss-eight"]
        speed = 0.5
        gun = ["ring", "none", { kind = "aimed" }]
    """
    fan = Gun(kind="fan", shots=5, reload_ms=1200, speed=200, hard=True)
    ring, aimed = Gun(kind="ring", shots=10, reload_ms=3000), Gun(kind="aimed", reload_ms=2400)
    phase = BossPhase(patterns=("boss-sway", "boss-eight"), speed=50, guns=(ring, aimed))
    wave = Wave(
        pattern="dive",
        at_ms=2500,
        count=3,
        spacing_ms=250,
        mirror="both",
        shift=(-4, 1),
        stagger=(6, 0),
        speed=115,
        enemy="moth",
        guns=(fan,),
    )
    boss = BossPlan(name="Big", kind="manta", health=50, phases=(phase,))
    assert stage_of(file, text) == Stage(name="Mine", sky="furnace", waves=(wave,), boss=boss)


def test_waves_without_a_time_follow_one_another(file):
    stage = stage_of(file, f"{WAVE}{WAVE}at = 20\n{WAVE}")
    assert (stage.name, [wave.at_ms for wave in stage.waves]) == ("mine", [1000, 20_000, 24_000])


@pytest.mark.parametrize(
    "data",
    [
        b'\xef\xbb\xbf[[wave]]\r\npattern = "dive"\r\nenemy = "moth"\r\ncount = 2',
        b'[[wave]]\rpattern = "dive"\renemy = "moth"\rcount = 2.0 # caf\xe9',
        '[[wave]]\npattern = "dive"\nenemy = "moth"\ncount = 2'.encode("utf-16"),
        b'[Wave]\nPattern =\xc2\xa0"dive"\nENEMY = "Moth"\ncount = 2',
    ],
)
def test_a_stage_reads_the_same_however_it_was_saved(file, data):
    file.write_bytes(data)
    assert load_stage(file)[0].waves == (Wave(pattern="dive", at_ms=1000, enemy="moth", count=2),)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f'# 첫 판\nname = "신비 성운"\n{WAVE}', 2),
        (BOSS.replace("\n", '\nname = "왕게"\n', 1), 2),
        (BOSS.replace('"boss-sway"', '["왕게.txt"]'), 3),
        (WAVE + "이름 = 1", 3),
    ],
)
def test_text_in_a_legacy_encoding_is_refused_with_advice(file, text, line):
    file.write_bytes(text.encode("cp949"))
    with pytest.raises(FileError, match=f"line {line}: .*save the file as UTF-8"):
        load_stage(file)


def test_a_legacy_encoding_does_no_harm_in_a_comment(file):
    file.write_bytes(f'name = "#1" # 첫 판\n{WAVE}'.encode("cp949"))
    assert load_stage(file)[0].name == "#1"
    assert stage_of(file, f'name = "\ufffd"\n{WAVE}').name == "\ufffd"


def test_a_gun_that_is_switched_off_may_have_no_shots(file):
    assert stage_of(file, WAVE + 'gun = { kind = "none", shots = 0 }').waves[0].guns == ()


def test_pattern_paths_are_relative_to_the_stage_and_its_own_files_come_first(file):
    (file.parent / "my paths").mkdir()
    files = [file, file.parent / "dive", file.parent / "my paths" / "아래.txt"]
    for path in files[1:]:
        path.write_text(DOWN)
    stage_of(file, WAVE + "[[wave]]\npattern = 'my paths\\아래.txt'")
    assert [pattern.end for pattern in load_stage(file)[1].values()] == [(10, 20)] * 2
    assert stage_files(file) == files


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (f"{WAVE}{WAVE}cuont = 3", 5, "wave 2: 'cuont' is not a key here; did you mean 'count'?"),
        (f"{WAVE}count = 2\n{WAVE}count = 9999", 6, "'count' must be a whole number from 1 to 200"),
        (WAVE + 'count = "3"', 3, 'not "3"; leave out the quotes'),
        (WAVE + "count = true", 3, "not true"),
        (WAVE + "count = 0x" + "f" * 5000, 3, "'count' must be"),
        (WAVE + "at = 2000", 3, "'at' must be a number from 0 to 900 (seconds)"),
        (WAVE + "speed = nan", 3, "'speed' must be a number from 0.1 to 10"),
        (WAVE + "shift = 5", 3, "'shift' must be [x, y]"),
        (WAVE + "shift = [90, 0]", 2, "with its 'shift' never enters the field"),
        (WAVE + 'mirror = "x"', 3, 'true, false, "both" or "either"'),
        (WAVE + 'enemy = "crab"', 3, "'enemy' must be one of \"drone\""),
        (WAVE + 'gun = "laser"', 3, "wave 1, gun: 'kind' must be one of"),
        (WAVE + 'gun = [\n"fan",\n{ kind = "fan", shots = 0 }]', 5, "'shots' must be"),
        (WAVE + "Pattern = 'loop'", 2, "is spelled in two ways"),
        (WAVE + "[[wave]]\ncount = 2", 3, "wave 2: 'pattern' is missing"),
        ('[[wave]]\npattern = "gone.txt"', 2, "'pattern' \"gone.txt\" is no file beside the stage"),
        ('[[wave]]\npattern = "my\\twirl.txt"', 2, "use / in paths"),
        ("[[wave]]\npattern = dive", 2, "not TOML"),
        ("[[waves]]", 1, "did you mean 'wave'?"),
        ("wave = 3", 1, "begins with the line [[wave]]"),
        ("[boss]\nhealth = 5", 1, "boss: 'phase' is missing"),
        (BOSS + "[[boss.phase]]\npattern = []", 5, "phase 2: 'pattern' must be"),
        (BOSS.replace("\n", "\nhealth = -1\n", 1), 2, "boss: 'health' must be"),
        ("version = 3\nlasers = true", 1, "upgrade gridcade"),
        ("", None, "no enemies"),
        (f"{WAVE}count = 200\n" * 11, 33, "wave 11: 'count' takes the stage past its limit"),
        (WAVE * 201, 1, "the limit is 200"),
        ("a = " + "[" * 5000, None, "nested too deeply"),
        ("#" * 300_000, None, "256 KiB"),
        ('"\\u001b[2J" = 1', 1, "'?[2j' is not a key"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_fault_is_named_with_its_file_line_and_key(file, text, line, words):
    with pytest.raises(FileError) as caught:
        stage_of(file, text)
    assert (caught.value.path, caught.value.line) == (file, line)
    assert words in caught.value.problem


def test_a_boss_may_not_fly_out_of_reach(file):
    (file.parent / "far.txt").write_text("1\n30 4\n0 5000 10 1")
    with pytest.raises(FileError, match="out of reach"):
        stage_of(file, BOSS.replace("boss-sway", "far.txt"))


def test_a_broken_pattern_is_blamed_and_still_watched(file):
    broken = file.parent / "broken.txt"
    broken.write_text("1\n10 0\n9 20 100 1")
    with pytest.raises(FileError, match=r"broken\.txt, line 3"):
        stage_of(file, WAVE.replace("dive", "broken.txt"))
    assert stage_files(file) == [file, broken]


KEYS = "version name sky wave boss at pattern count spacing mirror shift stagger speed enemy gun"
KEYS += " kind health phase shots every hard angle turn accel scale rank rest"
values = st.recursive(
    st.sampled_from(
        ["0", "3", "-1", "1e99", "inf", "true", '"fan"', '"dive"', '"spiral"', '""', "1999-01-01"]
    ),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.builds("{{ {} = {} }}".format, st.sampled_from(KEYS.split()), inner)
    ),
    max_leaves=4,
)
lines = st.sampled_from([WAVE, BOSS]) | st.builds(
    "{} = {}".format, st.sampled_from(KEYS.split()), values
)


@given(st.binary() | st.lists(lines, max_size=5).map(lambda parts: "\n".join(parts).encode()))
def test_any_file_gives_our_own_error_or_a_stage_that_a_replay_can_store(file, data):
    file.write_bytes(data)
    with suppress(GridcadeError):
        stage = load_stage(file).stage
        assert msgspec.json.decode(msgspec.json.encode(stage), type=Stage) == stage


def test_the_bundled_stages_open_by_name_and_their_bosses_grow():
    healths = [load_stage(name)[0].boss.health for name in CLASSIC_STAGES]
    assert healths[0] < healths[1] < healths[2]


def test_an_instant_stage_flies_each_pattern_as_it_is_written(tmp_path):
    (tmp_path / "dive").write_text(DOWN)
    stage, patterns, _ = instant_stage(["dive", tmp_path / "dive"])
    flown = [patterns[wave.pattern] for wave in stage.waves]
    assert flown == [load_pattern("dive"), load_pattern(tmp_path / "dive")] * 3
    assert {(wave.shift, wave.mirror, wave.speed) for wave in stage.waves} == {((0, 0), "no", 100)}


@pytest.mark.parametrize(
    ("text", "words"),
    [("1\n5 5\n4 0 100 1", "takes no time"), ("1\n70 0\n4 9 9 1", "never enters")],
)
def test_an_instant_stage_refuses_a_pattern_that_would_never_be_seen(tmp_path, text, words):
    (tmp_path / "unseen.txt").write_text(text)
    with pytest.raises(FileError, match=words):
        instant_stage([tmp_path / "unseen.txt"])


@pytest.mark.parametrize("name", ["hook.txt", "ambush.toml"])
def test_the_tutorial_ends_with_the_example_files(name):
    page = (ROOT / "docs" / "stages.md").read_text(encoding="utf-8")
    assert f'title="{name}"\n{(ROOT / "examples" / name).read_text()}```' in page


def test_a_gun_takes_an_angle_a_turn_and_an_accel(file):
    stage = stage_of(file, WAVE + 'gun = { kind = "ring", angle = 7.5, turn = 0, accel = -0.25 }')
    [gun] = stage.waves[0].guns
    assert (gun.angle, gun.turn, gun.accel) == (7.5, 0, -25)


def test_a_gun_may_be_a_script_beside_the_stage_or_a_bundled_one(file):
    script = file.with_name("Rain.xml")
    script.write_text(bulletml("<fire><bullet/></fire>"))
    guns = '["Rain.xml", "Fan", { kind = "spiral", scale = 0.5, rank = 0, rest = 2, hard = false }]'
    [phase] = stage_of(file, f"version = 2\n{BOSS}gun = {guns}").boss.phases
    assert [gun.kind for gun in phase.guns] == ["fan"]
    assert phase.scripted_guns == (
        ScriptedGun(script="Rain.xml"),
        ScriptedGun(script="spiral", scale=0.5, rank=0, rest_ms=2000, hard=False),
    )
    assert script in stage_files(file)


@pytest.mark.parametrize(
    ("gun", "words"),
    [
        ('"rain.xml"', 'a BulletML file beside the stage.*spiral.*not "rain.xml"'),
        ('{ kind = "spiral", shots = 3 }', "'shots' is not a key here"),
        ('{ kind = "spiral", scale = 0 }', "'scale' must be a number from 0.01 to 10"),
        ('{ kind = "fan", rank = 1 }', "'rank' is not a key here"),
    ],
)
def test_a_bad_scripted_gun_is_refused_at_its_line(file, gun, words):
    with pytest.raises(FileError, match=f"line 3: .*{words}"):
        stage_of(file, f"{WAVE}gun = {gun}")


def test_to_a_curve_the_field_is_46_high(file):
    file.with_name("low.txt").write_text("start 0 44\nline 60 44")
    wave = '[[wave]]\npattern = "low.txt"\n'
    assert stage_of(file, wave).waves
    with pytest.raises(FileError, match="inside 0,0 to 59,45"):
        stage_of(file, wave + "shift = [0, 3]")
