import pytest

from gridcade import load_blueprint
from gridcade.core.errors import FileError
from gridcade.formats.toml_lines import line_of

TOML = '''name = "count = 1, # [wave]"
list = [
  { count = 1 },  # count = 2
  { gun = [1, { count = 3 }], "Count" = 4 },
  [5, 6],
]
text = """
[[wave]]
count = 7"""
[[wave]]
properties = { count = 8 }
other.count = 9
count = 10
  [[ wave.phase ]]
  count = 11
[[wave]]
[['wave'.phase]]
[[wave.phase]]
count = -1.5e+3
[boss]
'''


@pytest.mark.parametrize(
    ("path", "line"),
    [
        (("count",), None),
        (("list", 0, "count"), 3),
        (("list", 1, "count"), 4),
        (("list", 1, "gun", 1, "count"), 4),
        (("list", 2, 1), 5),
        (("wave",), 10),
        (("wave", 0, "properties", "count"), 11),
        (("wave", 0, "other", "count"), 12),
        (("wave", 0, "count"), 13),
        (("wave", 0, "phase", 0, "count"), 15),
        (("wave", 1, "count"), 16),
        (("wave", 1, "phase", 0, "count"), 17),
        (("wave", 1, "phase", 1, "count"), 19),
        (("boss", "count"), 20),
    ],
)
def test_a_key_is_found_in_its_own_table_or_else_the_table_is(path, line):
    assert line_of(TOML, path) == line


def test_an_error_names_the_keys_own_line(tmp_path):
    file = tmp_path / "a.toml"
    file.write_text('[[room]]\nrole = "a"\nproperties = { count = 3 }\nfile = "a"\ncount = "x"\n')
    with pytest.raises(FileError, match="line 5: room 1: 'count' must be"):
        load_blueprint(file)
