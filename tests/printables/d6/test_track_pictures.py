"""Segments' pictures, and the drawn maps of the built-in tracks."""

import re
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

import printkit
from printkit import PrintkitError, Segment, Track, art
from printkit.inputs.pictures.segment_picture import SCENE_IDS
from printkit.inputs.track import BUILT_IN
from printkit.words import ENGLISH
from tests import reading

BLUE = (0, 0, 255)
BLUE_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">
<path d="M0 0h4v2H0z" fill="#00f"/></svg>"""


def write_track(path, picture):
    path.parent.mkdir(exist_ok=True)
    if path.suffix == ".csv":
        path.write_text(f"name,difficulty,picture\nBend,5,{picture}\n", "utf-8")
    else:
        segment = f"name = 'Bend'\ndifficulty = 5\npicture = '{picture}'"
        path.write_text(f"name = 'T'\n[[segment]]\n{segment}", "utf-8")
    return path


def titles(printable, **options):
    found = reading.soup(printable.render("html", **options)).select("svg > title")
    return [title.text for title in found]


def blue_size(pdf, page=0):
    picture = reading.picture(pdf, page).convert("RGB")
    red, _, blue = (band.point(lambda level: 255 if level > 200 else 0) for band in picture.split())
    left, top, right, bottom = ImageChops.subtract(blue, red).getbbox()
    return right - left, bottom - top


def test_the_scenes_that_a_track_may_name_are_those_that_are_drawn(run):
    assert sorted(SCENE_IDS) == list(art.names("segments"))
    assert set(SCENE_IDS) <= set(re.findall(r"\w+", run("list").output))


@pytest.mark.parametrize("id", BUILT_IN)
def test_each_built_in_segment_has_its_own_picture_on_both_sides(id):
    segments = printkit.read_track(id).segments
    shown = titles(printkit.cards(id, backs="long-edge", reference=False))
    for segment in segments:
        assert shown.count(ENGLISH.of(art.figure(f"segments/{segment.picture}").title)) == 2


@pytest.mark.parametrize("id", BUILT_IN)
@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_built_in_map_names_every_segment(id, paper):
    html = reading.soup(printkit.overview(id, vehicle="pod").render("html", paper=paper))
    title = ENGLISH.of(art.figure(f"tracks/{id}").title)
    (drawn,) = (
        each.parent for each in html.select("svg:not(.narrow) > title") if each.text == title
    )
    expected = []
    for number, segment in enumerate(printkit.read_track(id).segments, 1):
        expected += [str(number), f"{segment.name} +{segment.difficulty}"]
    assert [text.text for text in drawn.select("text")] == expected


def test_a_changed_track_gets_a_route_and_not_the_map():
    garang = printkit.read_track("garang")
    renamed = replace(garang.segments[0], name="The Ramp")
    for segments in (garang.segments[::-1], garang.segments[:5], (renamed, *garang.segments[1:])):
        shown = titles(printkit.overview(replace(garang, segments=segments)))
        assert ENGLISH.of(art.figure("tracks/garang").title) not in shown
        assert any(title.startswith("The route") for title in shown)


@pytest.mark.parametrize(("track", "name"), [("t.toml", "art/b.png"), ("t.csv", "art\\b.SVG")])
def test_a_file_is_shown_whole_small_for_the_gm_and_large_for_the_players(folder, track, name):
    path = write_track(folder / "race" / track, name)
    (path.parent / "art").mkdir()
    Image.new("RGB", (40, 20), BLUE).save(path.parent / "art" / "b.png")
    (path.parent / "art" / "b.SVG").write_text(BLUE_SVG)
    cards = printkit.cards(path, backs="long-edge", layout="pages").render()
    front, back = blue_size(cards, 0), blue_size(cards, 1)
    assert back[0] > 200 > front[0] > 50
    for width, height in (front, back, blue_size(printkit.overview(path).render())):
        assert width / height == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize("emoji", ["🐉", "❄️", "👨‍👩‍👧", "1️⃣"])
def test_one_emoji_goes_on_a_sign(folder, emoji):
    cards = printkit.cards(write_track(folder / "t.csv", emoji), reference=False)
    assert f"A road sign that shows {emoji}" in titles(cards)
    assert emoji[0] in reading.text(cards.render())


@pytest.mark.parametrize("vehicle", ["swoop", "pod", "other"])
def test_a_segment_with_no_picture_gets_one_but_not_in_the_plain_theme(vehicle):
    track = Track("T", (Segment("Bend", 5),))
    cards = printkit.cards(track, vehicle=vehicle, reference=False, layout="pages")
    assert len(set(titles(cards)) - {"Ornament"}) == 1
    assert set(titles(cards, theme="plain")) == {"Ornament"}


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        ("forrest", "Did you mean 'forest'"),
        ("🐉🔥", "is 2 emoji"),
        ("gone.png", "There is no file 'gone.png'"),
        ("n" * 300 + ".png", "There is no file"),
        ("../out.png", "outside the track's folder"),
        ("link.png", "outside the track's folder"),
        ("C:\\out.png", "outside the track's folder"),
    ],
    ids=lambda words: words[:20],
)
def test_a_wrong_picture_is_reported_with_its_place(folder, picture, words):
    path = write_track(folder / "race" / "t.toml", picture)
    Image.new("RGB", (4, 2), BLUE).save(folder / "out.png")
    (path.parent / "link.png").symlink_to(folder / "out.png")
    with pytest.raises(PrintkitError, match=f"segment 1, picture: .*{words}"):
        printkit.read_track(path)


def test_a_track_made_in_python_has_its_pictures_checked():
    with pytest.raises(PrintkitError, match="Did you mean 'lava'"):
        printkit.cards(Track("T", (Segment("Bend", 5, picture="lavva"),)))


@pytest.mark.parametrize(
    "command", ["cards t.toml", "racelog t.toml", "zine t.toml", "zine z.toml"]
)
def test_a_picture_is_a_source_and_never_written_over(run, folder, command):
    write_track(folder / "t.toml", "b.png")
    (folder / "z.toml").write_text("title = 'Z'\n[[page]]\nkind = 'overview'\ntrack = 't.toml'")
    Image.new("RGB", (4, 2), BLUE).save(folder / "b.png")
    before = (folder / "b.png").read_bytes()
    name, file = command.split()
    assert folder / "b.png" in getattr(printkit, name)(file).job.sources
    if name == "cards":
        run(name, file, "--no-reference", "-o", "b.png", "--force", status=2)
        assert (folder / "b.png").read_bytes() == before
