"""Mistakes that are easily blamed on something else."""

from pathlib import Path

import pytest

import printkit

PAGE = '[[page]]\nkind = "picture"\n'


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ('pages = 24\n[[page]]\nkind = "notes"', "line 2, pages: This key does not set a zine's"),
        ("pages = 24", "does not set a zine's length. Write page_count"),
        (PAGE + r'file = "art\map.png"', "write / for each backslash"),
        (PAGE + r'file = "C:\Users\map.png"', "write / for each backslash"),
        (PAGE + r'file = "art\track.png"', "write / for each backslash"),
        (PAGE + r'file = "art\back.png"', "write / for each backslash"),
        (r'theme = "art\new.toml"', "write / for each backslash"),
        ('title = "Again"', "given twice"),
    ],
)
def test_a_zine_files_mistake(run, lines, wanted):
    Path("z.toml").write_text(f'title = "Z"\n{lines}\n')
    assert wanted in run("zine", "z.toml", status=2).output


def test_a_long_description_is_not_called_a_name(run):
    Path("r.toml").write_text(f'[[course]]\nname = "Salt"\nturns = 9\ndescription = "{"a" * 131}"')
    said = run("list", "--house-rules", "r.toml", status=2).output
    assert "The description has 131 characters" in said


def test_a_line_with_a_backslash_is_quoted_as_typed():
    line = 'name = "Bo\'s art\\map.png"'
    Path("t.toml").write_text(line)
    with pytest.raises(printkit.PrintkitError) as caught:
        printkit.cards("t.toml")
    assert f"The line reads '{line}'." in str(caught.value)
