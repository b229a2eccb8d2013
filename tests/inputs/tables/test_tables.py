import csv
import io
import zipfile

import pytest
import xlsxwriter

import printkit
from printkit import Garage, PrintkitError, Segment
from tests import reading

pytestmark = pytest.mark.filterwarnings("ignore::printkit.PrintkitWarning")

ROWS = [
    ["name", "difficulty", "description", "failure", "complications"],
    ["Café Bend", "30", "Tight; “very”, tight", "Out.\nLast.", "Stalls"],
    ["Flats", "-5", "", "", ""],
]
SEGMENTS = (
    Segment("Café Bend", 30, "Tight; “very”, tight", ("Out.", "Last."), ("Stalls",)),
    Segment("Flats", -5),
)


def delimited(rows, separator=",", ending="\n"):
    csv.writer(out := io.StringIO(), delimiter=separator, lineterminator=ending).writerows(rows)
    return out.getvalue()


MESSY = [
    ["My track"],
    [],
    ["", "Author", *(f" {head.upper()} " for head in ROWS[0])],
    ["", "x", *ROWS[1]],
    [""] * 7,
    ["", "", *ROWS[2]],
]
SAVED = {
    "bom and crlf.csv": delimited(ROWS, ending="\r\n").encode("utf-8-sig"),
    "semicolons.csv": delimited(ROWS, ";").encode(),
    "excel hint.csv": ("sep=;\n" + delimited(ROWS, ";")).encode(),
    "unicode text.txt": delimited(ROWS, "\t", "\r\n").encode("utf-16"),
    "tabs.TSV": delimited(ROWS, "\t").encode(),
    "old mac.csv": delimited(ROWS).replace("\n", "\r").encode(),
    "messy.csv": delimited(MESSY, ";").encode(),
    "scientific.csv": delimited(ROWS).replace("30", "3.0E+01").encode(),
    "numbers.csv": delimited(ROWS).replace("30", "+30.0").replace("-5", "−5").encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_files_as_people_save_them_give_the_same_cards(folder, name):
    (folder / name).write_bytes(SAVED[name])
    track = printkit.read_track(folder / name)
    assert track.segments == SEGMENTS
    assert "Tight; “very”, tight" in reading.text(printkit.cards(track).render())


def test_a_workbook_with_numbers_and_a_cover_sheet(folder):
    with xlsxwriter.Workbook(folder / "t.xlsx", {"strings_to_numbers": True}) as book:
        book.add_worksheet().write(0, 0, "Read me")
        sheet = book.add_worksheet()
        for at, row in enumerate(MESSY):
            sheet.write_row(at + 2, 1, row)
    assert printkit.read_track(folder / "t.xlsx").segments == SEGMENTS


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "ods"])
def test_starters_read_back_alike_in_every_format(suffix):
    assert (
        printkit.read_track(printkit.new("track", f"t.{suffix}")).segments
        == printkit.read_track(printkit.new("track")).segments
    )
    assert printkit.read_players(printkit.new("players", f"p.{suffix}"))[2] == Garage(
        "Pilot Three",
        "Last Chance",
        "black",
        credits=120,
        upgrades=["speed", "handling", "decal"],
        tokens={"track": 1, "offroad": 2},
    )
    assert str(printkit.read_riders(printkit.new("riders", f"r.{suffix}"))[0].pool) == "13D+2"


def test_players_as_people_type_them(folder):
    (folder / "p.csv").write_text(
        "Name;Upgrade;Tokens;Break tokens;Credits;Phone\n"
        ' Ana ;"Speed Fluctuator, RULE BOOK";Stay on Track: 2, o=1;3;1,200;5\n'
    )
    wanted = Garage(
        "Ana",
        credits=1200,
        upgrades=["speed", "rulebook"],
        tokens={"track": 2, "offroad": 1, "break": 3},
    )
    assert printkit.read_players(folder / "p.csv") == [wanted]


@pytest.mark.parametrize("typed", ["5d+2", "5D + 2", " 5D6+2"])
def test_pools_as_people_type_them(folder, typed):
    (folder / "r.csv").write_text(f"Rider,Skill,Maneuverability,NPC\nAna,{typed},1,Yes\n")
    (rider,) = printkit.read_riders(folder / "r.csv")
    assert (str(rider.pool), rider.npc) == ("5D+3", True)


def problems(read, path):
    with pytest.raises(PrintkitError) as caught:
        read(path)
    return [line.strip() for line in str(caught.value).splitlines()[1:]]


def assert_each_starts(found, *starts):
    assert [line[: len(start)] for line, start in zip(found, starts, strict=True)] == list(starts)


def test_every_problem_in_a_players_file_has_its_row_and_column(folder):
    (folder / "p.csv").write_text("Club\npod,upgrades,credits,tokns\nA,sped,-1,\n\nB,decal,2.5,\n")
    assert_each_starts(
        problems(printkit.read_players, folder / "p.csv"),
        "row 2, column D: Unknown column 'tokns'. Did you mean 'tokens'?",
        "row 2: The pilot column is missing",
        "row 3, column C (credits): The number cannot be -1",
        "row 3, column B (upgrades): Unknown upgrade 'sped'. Did you mean 'speed'?",
        "row 5, column C (credits): '2.5' is not a whole number",
    )


def test_every_problem_in_a_track_file_has_its_segment_and_field(folder):
    (folder / "t.toml").write_text(
        'name = "T"\nvehicel = "pod"\n'
        '[[segment]]\nname = "A"\ndificulty = 3\n[[segment]]\ndifficulty = "hard"\n'
    )
    assert_each_starts(
        problems(printkit.read_track, folder / "t.toml"),
        "'vehicel': Unknown key. Did you mean 'vehicle'?",
        "segment 1, 'dificulty': Unknown key. Did you mean 'difficulty'?",
        "segment 1, difficulty: Missing",
        "segment 2, difficulty: 'hard' is not a whole number",
        "segment 2, name: Missing",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,difficulty,failure\nA,5,Out, or last\n", "more cells than the header"),
        ('name,difficulty,failure\nA,5,"Out\nB,6,Last\n', "quote that is not closed"),
        ("name,difficulty,name\nA,5,B\n", "two name columns"),
        ("name,difficulty\nA,5\nTotal,5\n", "row 3: This looks like a row of totals"),
        ("A,5\nB,6\n", "no header row"),
        ("name,difficulty\n", "no rows"),
        ("name,difficulty\n" + "A,5\n" * 501, "1 to 500"),
        ("x" * 5_000_001, "over 5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_an_ambiguous_or_oversized_file_is_refused(folder, text, message):
    (folder / "t.csv").write_text(text)
    with pytest.raises(PrintkitError, match=message):
        printkit.read_track(folder / "t.csv")


def test_a_workbook_that_unpacks_large_is_refused(folder):
    with zipfile.ZipFile(folder / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", "x" * 6_000_000)
    with pytest.raises(PrintkitError, match="once unpacked"):
        printkit.read_track(folder / "big.xlsx")


def test_a_workbook_that_spans_too_far_is_refused(folder):
    with xlsxwriter.Workbook(folder / "far.xlsx") as book:
        book.add_worksheet().write("XFD1048576", 1)
    with (
        zipfile.ZipFile(printkit.new("track", "t.ods")) as source,
        zipfile.ZipFile("far.ods", "w") as far,
    ):
        for name in source.namelist():
            far.writestr(
                name,
                source.read(name).replace(
                    b"<table:table-row>", b'<table:table-row table:number-rows-repeated="999999">'
                ),
            )
    for name in ("far.xlsx", "far.ods"):
        with pytest.raises(PrintkitError, match="spans over"):
            printkit.read_track(name)


def test_cells_merged_down_a_column_are_ambiguous(folder):
    with xlsxwriter.Workbook(folder / "r.xlsx") as book:
        sheet = book.add_worksheet()
        for at, row in enumerate((["name", "skill", "team"], ["A", "4D"], ["B", "5D"])):
            sheet.write_row(at, 0, row)
        sheet.merge_range("C2:C3", "Red")
    assert_each_starts(
        problems(printkit.read_riders, "r.xlsx"), "row 3, column C (team): The cell is merged"
    )


def test_hidden_sheets_are_passed_over_and_error_cells_are_named(folder):
    with xlsxwriter.Workbook(folder / "p.xlsx") as book:
        old, new = book.add_worksheet(), book.add_worksheet()
        for sheet in (old, new):
            sheet.write_column(0, 0, ["pilot", "Ana"])
            sheet.write(0, 1, "credits")
        new.write_formula(1, 1, "=1/0", None, "#DIV/0!")
        new.activate()
        old.hide()
    assert_each_starts(
        problems(printkit.read_players, "p.xlsx"), "row 2, column B (credits): '#DIV/0!'"
    )


def test_a_head_that_may_mean_a_missing_column_is_not_passed_over(folder):
    (folder / "p.csv").write_text("pilot,Upgrades owned,Pilot email\nAna,speed,x\n")
    assert_each_starts(
        problems(printkit.read_players, "p.csv"), "row 1, column B: Unknown column 'Upgrades owned'"
    )


def test_outcomes_lose_their_own_bullets(folder):
    (folder / "t.csv").write_text(
        'name,difficulty,failure\nA,5,"1. Out\n• Last\n- 5 to the next roll"\n', "utf-8"
    )
    assert printkit.read_track("t.csv").segments[0].failure == (
        "Out",
        "Last",
        "- 5 to the next roll",
    )
