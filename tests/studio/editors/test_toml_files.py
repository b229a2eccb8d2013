"""TOML files through a form's values and back."""

import codecs
import tomllib
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.document.assets import TEMPLATES
from printkit.inputs.house_rules import read_rules
from printkit.inputs.track import read_track
from printkit.studio.editors.kinds import KINDS
from printkit.studio.editors.open_files import OpenToml, open_file

TRACK = '''\
# At the top
Name = 'Old Road'   # beside the name
weather = "wet"

# Introduces the segments

# Above one
[[segments]]
title = "One"
modifier = +5  # steep
description = """
[[segments]]
# not a comment"""

# Stands apart

# Above two
[[segments]]
name = "Two"
difficulty = 10
failure = [
    # the usual
    "Out.",
    "Stalls.",  # the kind one
]
# Under two

[[segments]]
name = "Three"
difficulty = 0

# At the end
'''
INLINE = """\
name = "Inline"
segment = [
    { name = "One", difficulty = 1 },
    { name = "Two", difficulty = 2, failure = ["Out.", "Stalls."] },
    { name = "Three", difficulty = 3 },
]"""


def edited(kind, data, change):
    data = data.encode() if isinstance(data, str) else data
    part = open_file(KINDS[kind], Path("file.toml"), data)
    assert isinstance(part, OpenToml)
    values = deepcopy(part.values)
    change(values)
    Path("file.toml").write_bytes(part.write(values)[0])
    return Path("file.toml").read_bytes()


@pytest.mark.parametrize("kind", ["track", "zine", "theme", "house-rules", "league"])
def test_no_change_leaves_the_bytes_alone(kind):
    text = (TEMPLATES / "starters" / f"{kind}.toml").read_text("utf-8")
    mixed = codecs.BOM_UTF8 + text.rstrip().replace("\n", "\r\n", 3).encode()
    assert edited(kind, mixed, lambda values: None) == mixed


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_change_touches_only_its_value(encoding):
    def change(values):
        values["name"] = "Neue Straße"
        values["segment"][0]["difficulty"] = "-3"
        values["segment"][1]["failure"] = ["Out.", "Stalls.", "Spins."]

    expected = (
        TRACK.replace("'Old Road'", '"Neue Straße"')
        .replace("+5", "-3")
        .replace("the kind one\n", 'the kind one\n    "Spins.",\n')
    )
    old, new = (each.replace("\n", "\r\n").encode(encoding) for each in (TRACK, expected))
    assert edited("track", old, change) == new


def test_a_segment_moves_with_its_comments():
    text = edited("track", TRACK, lambda values: values["segment"].reverse()).decode()
    top, one, two, three, end = (
        TRACK[TRACK.index(start) : stop and TRACK.index(stop)].strip()
        for start, stop in (
            ("# At the top", "# Above one"),
            ("# Above one", "# Stands"),
            ("# Stands", '[[segments]]\nname = "Three"'),
            ('[[segments]]\nname = "Three"', "# At the end"),
            ("# At the end", None),
        )
    )
    assert text == "\n\n".join((top, three, two, one, end)) + "\n"


@pytest.mark.parametrize("kept", [[], [0], [2], [2, 0]])
def test_removing_segments_keeps_the_comments_that_stand_apart(kept):
    def change(values):
        values["segment"] = [values["segment"][at] for at in kept]

    text = edited("track", TRACK, change).decode()
    for comment in ("# Introduces", "# Stands apart", "# At the end"):
        assert text.count(comment) == 1
    assert "# Above two" not in text and ("# Above one" in text) == (0 in kept)


COMMENTED = """\
name = "Inline"
segment = [  # in racing order
    { name = "One", difficulty = 1 },  # first, with a ] in it

    # Stands apart

    # Above two
    { name = "Two", difficulty = 2 },  # second
    { name = "Three", difficulty = 3 }  # third
    # { name = "Four", difficulty = 4 },
]  # the end
"""


@pytest.mark.parametrize("kept", [[1, 2], [0, 2], [0, 1], [2, 0, 1], [0], []])
def test_segments_in_brackets_keep_their_own_comments(kept):
    def change(values):
        values["segment"] = [values["segment"][at] for at in kept]

    own = [
        '    { name = "One", difficulty = 1 },  # first, with a ] in it\n',
        '    # Above two\n    { name = "Two", difficulty = 2 },  # second\n',
        '    { name = "Three", difficulty = 3 },  # third\n',
    ]
    before, after = edited("track", COMMENTED, change).decode().split("\n    # Stands apart\n\n")
    assert before + after == (
        'name = "Inline"\nsegment = [  # in racing order\n'
        + "".join(own[at] for at in kept)
        + '    # { name = "Four", difficulty = 4 },\n]  # the end\n'
    )


def test_an_outcome_that_is_removed_takes_its_own_comment():
    text = edited("track", TRACK, lambda values: values["segment"][1]["failure"].pop(0)).decode()
    assert text == TRACK.replace('    # the usual\n    "Out.",\n', "")


WORDS = st.text("ab \"'\\#[]=\n\t\x1b\x7fé🐉", min_size=1).filter(str.strip)


@given(
    st.sampled_from([TRACK, INLINE, COMMENTED]),
    st.lists(st.sampled_from([0, 1, 2, "new", "another"]), unique=True),
    WORDS,
    st.lists(WORDS, max_size=3),
)
def test_whatever_is_typed_is_what_the_file_holds(text, order, words, outcomes):
    names = {0: "One", 1: "Two", 2: "Three"}

    def change(values):
        old = dict(enumerate(values["segment"]))
        values["segment"] = [old.get(at, {"name": at}) for at in order]
        values["location"] = words
        for segment in values["segment"]:
            segment.update(notes=words, failure=outcomes)

    saved = tomllib.loads(edited("track", text, change).decode())
    segments = saved.get("segment", saved.get("segments", []))
    assert saved["location"] == words
    assert [
        (each.get("name", each.get("title")), each["notes"], each.get("failure", []))
        for each in segments
    ] == [(names.get(at, at), words, outcomes) for at in order]


def test_outcomes_in_one_text_stay_apart_when_another_is_added():
    text = 'name = "T"\n[[segment]]\nname = "S"\ndifficulty = 1\n'
    text += 'failure = "Out.\\nSpins and\\nstalls."'
    edited("track", text, lambda values: values["segment"][0]["failure"].append("Crash."))
    assert read_track("file.toml").segments[0].failure == ("Out.", "Spins and stalls.", "Crash.")


def test_an_unknown_key_stays_until_it_is_removed():
    def change(values):
        del values["?weather"]

    assert b"weather" in edited("track", TRACK, lambda values: values.update(name="New"))
    edited("track", TRACK, change)
    assert read_track("file.toml").name == "Old Road"


@pytest.mark.parametrize(
    "text",
    [
        '[shop.speed]\nprice = 1\n[action.break]\nname = "X"\n[shop.horn]\nname = "H"\nprice = 2\n',
        'shop.speed.price = 1\nshop.horn.name = "H"\nshop.horn.price = 2\n',
        'shop = { speed = { price = 1 }, horn = { name = "H", price = 2 } }\n',
        '[shop]\nspeed = { price = 1 }\nhorn = { name = "H", price = 2 }\n',
    ],
)
def test_house_rules_in_each_of_tomls_spellings(text):
    def change(values):
        shop = {item["@"]: item for item in values["shop"]}
        shop["speed"]["price"], shop["decal"]["price"] = "7", "8"
        values["shop"].remove(shop["horn"])
        values["shop"].append({"name": "Speed", "price": "9"})
        values["purse"] = "10"

    edited("house-rules", text, change)
    rules = read_rules("file.toml")
    prices = {item.id: item.price for item in rules.shop}
    assert (prices["speed"], prices["decal"], prices["speed-2"], rules.purse) == (7, 8, 9, 10)
    assert "horn" not in prices


def test_dotted_keys_can_be_emptied_and_a_comment_keeps_its_line():
    def change(values):
        speed = next(item for item in values["shop"] if item["@"] == "speed")
        speed["name"] = speed["price"] = ""

    text = 'shop.speed.name = "Zoom"\nshop.speed.price = 1  # too cheap\n'
    assert edited("house-rules", text, change) == b'shop.speed.price = ""  # too cheap\n'


def test_a_page_keeps_its_inner_table_and_what_a_misspelt_kind_hid():
    text = (
        'title = "Z"\ncovers = true  # mine\n'
        '[[page]]\nkind = "ledger"\n[page.tokens]\ntrack = 1\n'
        '[[page]]\nkind = "sollo"\ncourse = "tibana"\n'
        '[[page]]\nkind = "ledger"\n[page.tokens]\nbreak = 1\n'
    )

    def change(values):
        values["covers"] = "false"
        values["page"][0]["pilot"] = "Ana"
        values["page"][1]["kind"] = "solo"
        values["page"][2]["tokens"] = ["break=2"]
        values["page"].reverse()

    saved = edited("zine", text, change).decode()
    assert "covers = false  # mine" in saved
    assert tomllib.loads(saved)["page"] == [
        {"kind": "ledger", "tokens": ["break=2"]},
        {"kind": "solo", "course": "tibana"},
        {"kind": "ledger", "pilot": "Ana", "tokens": {"track": 1}},
    ]
