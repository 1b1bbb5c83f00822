import re
import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.bullets import after, fire, repeat, script

from gridcade import GridcadeError, load_bullets
from gridcade.formats.bullet_files import bundled_scripts
from gridcade.patterns.bullets import Script

TOP = '<bulletml><action label="top">{}</action></bulletml>'


def refused(message, line):
    return pytest.raises(GridcadeError, match=f"line {line}: .*{re.escape(message)}")


@pytest.mark.parametrize(
    ("second_line", "message"),
    [
        ('<actionRef label="tpo"/>', "no <action> has the label 'tpo'; did you mean 'top'?"),
        ('<fireRef label="top"/>', "no <fire> has the label 'top'"),
        ("<actionRef/>", "needs a label"),
        ("<wait>1 / (2 - 2)</wait>", "divides by zero"),
        ("<wait>1e999</wait>", "more than the limit"),
        ("<wait>__import__('os')</wait>", "'__import__' is not a number"),
        ("<wait>1,5</wait>", "',' stands where"),
        ("<wait>2 $rank</wait>", "'$rank' stands where"),
        ("<wait>2 ** 3</wait>", "'*' is not a number"),
        ("<wait>(1</wait>", "never closed"),
        ("<wait>1)</wait>", "closes nothing"),
        ("<wait>1 +</wait>", "a number is missing"),
        ("<wait/>", "<wait> is empty"),
        ("<changespeed/>", "did you mean 'changeSpeed'?"),
        ("<fire/>", "lacks its <bullet> or <bulletRef>"),
        ("<fire>90<bullet/></fire>", "stray text"),
        ("<fire><bullet/><bullet/></fire>", "takes only one"),
        ('<fire><speed type="aim">1</speed><bullet/></fire>', "one of absolute, relative"),
        ('<fire><speed typ="relative">1</speed><bullet/></fire>', "not 'typ'"),
        ("<fire><bullet></fire>", "mismatched tag, inside the <bullet> of line 2"),
        ("<action>" * 99 + "</action>" * 99, "limit of 100 levels"),
    ],
    ids=lambda given: given[:30],
)
def test_a_fault_in_the_text_is_found_at_once(second_line, message):
    with refused(message, line=2):
        script("\n" + second_line)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("second_line", "message"),
    [
        ("<wait>1 / $rank</wait>", "divides by zero"),
        (repeat(10**12, "\n<wait>0.9</wait>"), "needs a <wait>"),
        (repeat(10**12, "\n" + repeat(3, "<action/>")), "needs a <wait>"),
        ('<actionRef label="top"/>', "needs a <wait>"),
        ('<actionRef label="top"/><wait>1</wait>', "endless recursion"),
        (repeat(20_001, fire()), "20,000 live bullets"),
        (fire(action='<actionRef label="top"/>' * 2), "20,000 live bullets"),
        ('<wait>1</wait><actionRef label="top"><param>$1 * 99</param></actionRef>', "the limit"),
    ],
    ids=lambda given: given[:30],
)
def test_a_fault_in_the_running_stops_the_script(second_line, message):
    barrage = script("\n" + second_line).start(rank=0)
    with refused(message, line=2):
        after(30, barrage)
    assert barrage.finished


def test_bullets_fly_on_after_a_fault():
    barrage = script(fire(90) + "<wait>1</wait><wait>1 / $rank</wait>").start(rank=0)
    with refused("divides by zero (tick 2)", line=1):
        after(2, barrage)
    assert after(1, barrage) == [[2, 0]]


def test_the_most_bullets_may_all_run_scripts():
    weave = "<changeSpeed><speed>$rand * 2 + 1</speed><term>5</term></changeSpeed><wait>1</wait>"
    assert len(after(3, script(repeat(20_000, fire(action=repeat(9, weave)))).start())) == 20_000


def test_a_script_needs_a_top_action():
    with refused('the label "top"', line=1):
        Script("test.xml", '<bulletml><action label="main"/></bulletml>')


def test_an_entity_bomb_is_refused_unexpanded():
    entities = "".join(f'<!ENTITY e{n} "' + f"&e{n + 1};" * 10 + '">' for n in range(20))
    with refused("entities are not allowed", line=2):
        Script("test.xml", f"<!DOCTYPE bulletml [\n{entities}]>" + TOP.format("&e0;"))


def test_an_entity_of_an_outside_doctype_is_not_passed_over():
    with refused("entities are not allowed", line=1):
        Script("test.xml", '<!DOCTYPE bulletml SYSTEM "a.dtd">' + TOP.format("<wait>1&x;</wait>"))


def test_a_doctype_is_never_fetched():
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/bulletml.dtd"
        Script("test.xml", f'<!DOCTYPE bulletml SYSTEM "{address}">' + TOP.format(""))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_file_over_the_limit_is_refused(tmp_path):
    (tmp_path / "big.xml").write_text(TOP.format(" " * 2**20))
    with pytest.raises(GridcadeError, match="1 MiB"):
        load_bullets(tmp_path / "big.xml")


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.sampled_from(list(bundled_scripts())), st.randoms(use_true_random=True))
def test_a_mangled_script_runs_or_gets_a_plain_error(name, random):
    pieces = re.findall(r"<[^>]*>|[^<]+", load_bullets(name).xml)
    slips = [*pieces, "", "0", "-1", "1e14", "$1", "/$rand", "<vanish/>", "\0", "\ud800"]
    pieces[random.randrange(len(pieces))] = random.choice(slips)
    try:
        barrage = Script("test.xml", "".join(pieces)).start(seed=1)
        after(20, barrage)
    except GridcadeError as error:
        assert re.match(r"test\.xml, line \d+: ", str(error))
    else:
        assert (abs(barrage.positions) < 1e40).all()
