import json
import os
import re
import shlex
import subprocess
import sys
from types import SimpleNamespace

import pytest

from printkit.cli import main
from tests import reading, screens


def test_kit(run, folder, request):
    run("kit", "--paper", "letter")
    gallery = reading.soup((folder / "out/index.html").read_bytes())
    links = {link["href"] for link in gallery.select("main a")}
    assert links == {path.name for path in (folder / "out").iterdir()} - {"index.html"}
    assert [each["id"] for each in gallery.select("li")[8:10]] == [
        "rally-kestars-folly",
        "zine-rally",
    ]
    assert all(gallery.select(link["href"]) for link in gallery.select("header a"))
    kinds = {
        "scoresheet",
        "ledger",
        "league",
        "chase",
        "cards",
        "deck",
        "segments",
        "solo",
        "rally",
        "rules",
        "overview",
        "racelog",
        "riders",
        "zine",
        "sheet",
        "calibrate",
    }
    assert {re.match("[a-z]+", link)[0] for link in links} == kinds
    for path in (folder / "out").glob("*.pdf"):
        assert set(reading.sizes(path.read_bytes())) <= {(612, 792), (792, 612)}
    captions = [caption.text for caption in gallery.select("h3")]
    assert len(set(captions)) == len(captions) == len(links) / 2
    # Last, so that the rest is checked where there is no browser.
    check_gallery_on_a_phone(request.getfixturevalue("tab"), folder / "out/index.html")


def check_gallery_on_a_phone(tab, path):
    tab.set_viewport_size(screens.PHONE)
    tab.goto(path.as_uri())
    assert screens.axe_violations(tab) == []
    assert tab.evaluate("document.documentElement.scrollWidth") == screens.PHONE["width"]
    tab.get_by_role("radio", name="The Chase").check()
    shown = tab.locator("main :is(h2, h3):visible").all_inner_texts()
    trackers = ["Chase tracker: 6 rolls", "A chase with a story"]
    assert shown == ["Play with friends", *trackers, "The Chase: rules"]
    tab.get_by_role("img", name="Chase tracker").click()
    assert tab.url.endswith("/chase.html")


def test_list(run):
    assert all(
        word in run("list").stdout
        for word in ("kestars-folly", "harbor-loop", "half-letter", "tarot")
    )


@pytest.mark.parametrize("name", ["gasganos-gambit", "GASGANOS’ gambit", "Gasganos' Gambit", "gas"])
def test_a_course_by_id_name_or_prefix(run, folder, name):
    run("scoresheet", name)
    assert [path.name for path in (folder / "out").iterdir()] == ["scoresheet-gasganos-gambit.pdf"]


def test_a_name_cannot_steer_the_default_path(run, folder):
    run("scoresheet", "--turns", 2, "--name", "../../CON: <x>", "--pilot", "Ж" * 120)
    (path,) = (path for path in folder.rglob("*") if path.is_file())
    assert re.fullmatch(r"out/scoresheet-con-x-ж+-\w{8}\.pdf", path.relative_to(folder).as_posix())


def test_a_made_up_seed_is_shown_and_reprints_the_sheet(run):
    first = run("solo", "blue", "-o", "-")
    seed = re.fullmatch(r"Seed: (\S+)\n", first.stderr)[1]
    assert run("solo", "blue", "--seed", seed.lower(), "-o", "-").stdout_bytes == first.stdout_bytes


def test_the_paper_can_come_from_the_environment(run, monkeypatch):
    monkeypatch.setenv("PRINTKIT_PAPER", "Letter")
    assert reading.sizes(run("chase", "--copies", 3, "-o", "-").stdout_bytes) == [(612, 792)] * 3


def test_json(run):
    garage = ("--seed", "j", "--upgrade", "decal", "--tokens", "break=1", "--turns", 3)
    (race,) = json.loads(
        run("solo", "--name", "Mine", *garage, "--format", "json", "-o", "-").stdout
    )
    results = [
        turn[action]["result"]
        for turn, action in zip(race["turns"], ("track", "break", "offroad"), strict=True)
    ]
    for words in (("mine", "tbo"), ("--name", "Mine", "T", "B", "O")):
        replay = json.loads(run("replay", *words, *garage, "--json").stdout)
        assert (replay["results"], replay["credits"]) == (results, 2 * max(sum(results), 0))
    assert json.loads(run("odds", "race", "tibana", "--over", 8, "--json").stdout)[
        "best"
    ] == pytest.approx(0.610867)
    assert json.loads(run("odds", "chase", "--json").stdout)["always"]["path"] == pytest.approx(
        0.720615
    )
    assert json.loads(run("odds", "roll", "5d + 2", 20, "--json").stdout)[
        "chance"
    ] == pytest.approx(0.530175)
    assert json.loads(run("odds", "track", "--pool", "16D", "--json").stdout)["all"][
        "Cautious"
    ] == pytest.approx(0.948567)


def test_the_terminal_shows_odds_and_replays(run):
    assert re.search(r"Best play +87.3%", run("odds", "race", "tibana").stdout)
    assert re.search(r"Every segment +1.1%", run("odds", "track", "garang", "--pool", "10D").stdout)
    assert re.search(
        r"Score \S+: \d+ credits, \d+ damage", run("replay", "blue", "TTOBTO", "--seed", "A").stdout
    )


def test_a_solo_replay_says_how_to_check_a_rally(run):
    race = ("replay", "tibana", "OBOBOTOOOO", "--seed", "dune-otter")
    assert "add --rally" in run(*race).stdout
    rally = run(*race, "--rally").stdout
    assert "Score +19" in rally and "add --rally" not in rally


def test_a_replay_says_which_purse_it_assumes(run):
    race = ("replay", "blue", "TTOBTO", "--seed", "A", "--house-rules", "season")
    prize = json.loads(run(*race, "--json").stdout)["credits"]
    assert f"Balance: {98 + prize} credits, assuming the starting purse of 98" in run(*race).stdout
    assert f"Balance: {7 + prize} credits.\n" in run(*race, "--credits", 7).stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("scoresheet tibanna-speedway", "Did you mean 'tibana-speedway'"),
        ("scoresheet s", "scrapheap-circuit or shadowland-sprint"),
        ("scoresheet --turns 0", "from 1 to 100"),
        ("scoresheet --turns 101", "from 1 to 100"),
        ("scoresheet --turns 3 --negatives 3", "either --turns or --negatives"),
        ("odds race tibana-speedway --turns 25", "give --name in place"),
        ("solo tibana --negatives 2", "Tibana Speedway has a length of its own: 10 turns"),
        ("replay blue-milk-run TOB --turns 3 --seed A", "give --name in place"),
        ("scoresheet --upgrade sped", "Did you mean 'speed'"),
        ("scoresheet --tokens 2", "like track=1"),
        ("ledger --players gone.csv", "Cannot read gone.csv"),
        ("ledger --paper a3x", "Unknown paper"),
        ("ledger --paper 10x10mm", "from 55 to 600"),
        ("ledger -o a/b/c.pdf", "there is no folder a."),
        ("ledger -o x.docx", ".pdf"),
        ("ledger -o x.json", "Only solo"),
        ("ledger -o x.pdf --format html", "Leave out --format"),
        ("ledger --dpi 300", "--dpi does not work with PDF"),
        ("ledger --tagged -o x.png", "--tagged does not work with PNG"),
        ("ledger --css a.css --engine reportlab", "cannot do --css"),
        ("ledger --copies 0", "from 1 to"),
        ("ledger --up 3", "1, 2, 4"),
        ("chase --rolls 61", "from 1 to 60"),
        ("solo --count 10000", "limit is 10,000"),
        ("solo --seed ' '", "DUNE-OTTER"),
        ("replay tibana TT --seed A", "Too few"),
        ("odds roll 61D 5", "1D to 60D"),
        ("odds chase --mono", "Add -o"),
        ("cards garnag", "Did you mean 'garang'"),
        ("cards --size 300x300mm", "does not fit"),
        ("cards --bleed 3", "such as 3mm"),
        ("cards --back-offset 1mm,1mm", "Add --backs"),
        ("cards --split", "two-sided"),
        ("cards --watch", "file of your own"),
        ("solo --house-rules season --watch", "file of your own"),
        ("racelog --seed A", "npc"),
        ("zine --fillable", "--layout pages"),
        ("zine --layout mini --flip long-edge", "booklet layout"),
        ("new zine z.csv", ".toml"),
        ("kit -o a/b/c", "Cannot write"),
        ("ledger --pilot Ana --pilot=Bo", "--pilot takes one value, and is given 'Ana' and 'Bo'"),
        ("ledger -o a.pdf --output b.pdf", "--output takes one value"),
        ("odds race blue --over 1 --over 2", "--over takes one value"),
        ("cards --reference --no-reference", "are both given"),
        ("ledger --pilot", "requires an argument"),
    ],
)
def test_a_mistake_gets_exit_2_the_fix_and_no_file(run, folder, line, message):
    assert message in run(*shlex.split(line), status=2).stderr
    assert not list(folder.iterdir())


def test_an_option_may_repeat_its_value(run):
    once = run("overview", "--vehicle", "pod", "--mono", "-o", "-").stdout_bytes
    twice = run("overview", "--vehicle", "pod", "--vehicle", "POD", "--mono", "--mono", "-o", "-")
    assert twice.stdout_bytes == once


def test_every_pool_gets_its_odds(run):
    low, high = ("odds", "track", "--pool", "7D"), ("odds", "track", "--pool", "12D")
    both = (*low, "--pool", "12D")
    assert run(*both).stdout == f"{run(*low).stdout}\n{run(*high).stdout}"
    assert json.loads(run(*both, "--json").stdout)["pools"] == [
        {"pool": "7D", **json.loads(run(*low, "--json").stdout)},
        {"pool": "12D", **json.loads(run(*high, "--json").stdout)},
    ]
    page = reading.text(run(*both, "-o", "-").stdout_bytes)
    assert "7D" in page and "12D" in page


@pytest.mark.skipif(sys.platform != "linux", reason="The opener is staged as xdg-open")
@pytest.mark.parametrize("status", [0, 3, None], ids=["opens", "fails", "missing"])
def test_open_says_so_when_nothing_opens(run, folder, monkeypatch, status):
    monkeypatch.setenv("PATH", str(folder))
    if status is not None:
        (folder / "xdg-open").write_text(f"#!/bin/sh\nexit {status}\n")
        (folder / "xdg-open").chmod(0o755)
    assert ("Could not open" in run("chase", "--open").stderr) == (status != 0)


def test_windows_leaves_arguments_as_they_are_typed(folder, monkeypatch, capsys):
    (folder / "file").touch()
    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr("sys.argv", ["printkit", "solo", "blue", "--seed", "*"])
    main(standalone_mode=False)
    assert "Seed: *" in capsys.readouterr().out


def test_new_never_replaces_a_file(run, folder):
    (folder / "track.toml").write_text("mine")
    assert "there already" in run("new", "track", status=2).stderr
    assert (folder / "track.toml").read_text() == "mine"


@pytest.mark.parametrize("word", ["--help", "list"])
def test_help_and_list_load_no_pdf_library(word):
    imports = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "printkit", word], capture_output=True, text=True
    )
    assert "printkit.cli" in imports.stderr
    assert not re.search(r"\b(reportlab|weasyprint|pikepdf|pypdfium2|jinja2|PIL)\b", imports.stderr)


def test_a_custom_course_may_have_a_built_in_ones_name(run):
    def results(*course):
        return json.loads(run("replay", *course, "T" * 6, "--seed", "A", "--json").stdout)[
            "results"
        ]

    own = ("--name", "blue-milk-run", "--turns", 6)
    (race,) = json.loads(run("solo", *own, "--seed", "A", "--format", "json", "-o", "-").stdout)
    printed = [turn["track"]["result"] for turn in race["turns"]]
    assert results(*own) == results("Blue Milk Run", "--turns", 6) == printed
    assert results("blue-milk-run", "--turns", 6) == results("blue-milk-run") != printed
