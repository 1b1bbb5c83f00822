from wcwidth import wcwidth

from gridcade.core.widths import letter_width, padding, shortened, text_width, wrapped


def test_a_korean_letter_takes_two_cells():
    assert text_width("점수 12") == 7
    assert padding("점수", 7) == "   "
    assert shortened("보랏빛 장막", 7) == "보랏빛…"


def test_lines_break_at_spaces_and_not_inside_a_korean_word():
    assert wrapped("베어 낸 탄이 단검이 되어", 18) == ["베어 낸 탄이", "단검이 되어"]


def test_only_a_word_wider_than_a_line_is_broken():
    assert wrapped("a 미노타우로스 b", 8) == ["a", "미노타우", "로스 b"]


def test_the_signs_taken_for_narrow_are():
    for letter in filter(str.isprintable, map(chr, range(0x3400))):
        assert letter_width(letter) == wcwidth(letter), letter
