"""A race night's pack, and above all what its players' folder must not hold."""

import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import StreamObject

import printkit
from tests import reading

pytestmark = pytest.mark.filterwarnings("ignore::printkit.PrintkitWarning")

SECRETS = ("quicksand", "sabotage", "ambush", "bribed", "informer", "phantom", "outlaws", "masked")
SEED = "hushhush"
MAGENTA = (255, 0, 255)
# No public text has this letter, so a font's subset has it only if a secret was set in that font.
RARE = "Ж"
TRACK = """# Made with the seed {seed}.
name = "Quarry"
[[segment]]
name = "Gate"
difficulty = 5
description = "A gate."
failure = ["{0}"]
complications = ["{1}"]
notes = "{2}"
"""
HEADS = "name,team,skill,npc,bio,notes,secret,surprise,picture,speed,wrong skill\n"


def plant():
    Image.new("RGB", (400, 400), MAGENTA).save("phantom.png")
    Path("t.toml").write_text(TRACK.format(*SECRETS, seed=SEED), "utf-8")
    rows = (
        f"Phantom {RARE},Outlaws,14D,no,Masked,,,yes,phantom.png\n"
        f"Ann,A,9D,no,Brave,Bribed {RARE},Informer,,\n"
        "Rex,B,17D+2,yes,Loud,Bribed,Informer,no,,all out,yes\n"
    )
    Path("r.csv").write_text(HEADS + rows, "utf-8")


def files_in(folder):
    found = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def all_that_it_says(name, data):
    """A file's name and bytes, with all that is packed inside them, as one text."""
    layers = [name.encode(), data]
    if name.endswith(".pdf"):
        pdf = PdfReader(BytesIO(data))
        for number in pdf.xref[0]:
            found = pdf.get_object(number)
            layers.append(repr(found).encode())
            if isinstance(found, StreamObject):
                layers.append(found.get_data())
        layers.append(reading.text(data).encode())
    elif name.endswith(".html"):
        layers += map(b64decode, re.findall(rb"base64,([\w+/=]+)", data))
    return b"\n".join(layers).decode(errors="replace").casefold()


def shows_magenta(name, data):
    if name.endswith(".pdf"):
        pictures = [reading.picture(data, at, dpi=20) for at in range(len(reading.sizes(data)))]
    elif name.endswith(".png"):
        pictures = [Image.open(BytesIO(data))]
    else:
        inside = re.findall(rb"image/(?:png|jpeg);base64,([\w+/=]+)", data)
        pictures = [Image.open(BytesIO(b64decode(each))) for each in inside]
    counted = (each.convert("RGB").getcolors(each.width * each.height) for each in pictures)
    return any(color == MAGENTA for counts in counted for _, color in counts)


def secrets_in(folder):
    found = set()
    for name, data in files_in(folder).items():
        said = all_that_it_says(name, data)
        # A subset's map back to Unicode lists each letter that the font has.
        wanted = (*SECRETS, SEED, "17d+2", f"<{ord(RARE):04x}>")
        found |= {secret for secret in wanted if secret in said}
        if shows_magenta(name, data):
            found.add("the picture")
    return found


def test_every_planted_secret_is_with_the_gm_and_none_with_the_players(run):
    plant()
    run("pack", "t.toml", "--riders", "r.csv", "--seed", SEED, "-o", "night")
    assert secrets_in("night/gm") == {*SECRETS, SEED, "17d+2", "<0416>", "the picture"}
    assert secrets_in("night/players") == set()

    # No gap, count or odds can tell, since the folder is the same with no secret at all.
    Path("plain.toml").write_text(TRACK.partition("failure")[0].format(seed="d"))
    Path("plain.csv").write_text(f"{HEADS}Ann,A,9D,no,Brave,,,,\nRex,B,3D,yes,Loud,,,,\n")
    printkit.pack("plain.toml", "plain", riders="plain.csv", seed="another")
    assert files_in("night/players") == files_in("plain/players")


def test_the_first_page_names_files_that_are_there_and_who_rides():
    plant()
    first, *_ = printkit.pack("t.toml", "night", riders="r.csv")
    (page,) = reading.page_texts(first.read_bytes())
    named = re.findall(r"(?:gm|players)/\S+", page)
    assert len(named) == 7
    assert set(named) <= files_in("night").keys()
    assert "The players ride: Ann " in page
    assert "until you bring them in: Phantom" in page
    assert "loses places" in page and "second roll" in page
    assert page.index("Overage = roll") < page.index("Settle failures")


@pytest.mark.parametrize("place", ["-", "t.toml"])
def test_a_pack_goes_only_to_a_folder(run, place):
    plant()
    assert "A pack is a folder" in run("pack", "t.toml", "-o", place, status=2).output
    assert not Path("-").exists()


def test_a_rider_who_becomes_a_surprise_leaves_no_token_and_the_users_files_stay():
    plant()
    secret = Path("r.csv").read_text("utf-8")
    Path("r.csv").write_text(secret.replace(",yes,phantom", ",no,phantom"), "utf-8")
    printkit.pack("t.toml", "night", riders="r.csv")
    assert "the picture" in secrets_in("night/players")
    own = Path("night/players/tokens/09-mine.png")
    Image.new("RGB", (9, 9)).save(own)
    printkit.chase().save("night/players/chase.pdf")

    Path("r.csv").write_text(secret, "utf-8")
    with pytest.warns(printkit.PrintkitWarning, match="files of yours.*chase.pdf.*09-mine"):
        printkit.pack("t.toml", "night", riders="r.csv")
    assert secrets_in("night/players") == set()
    assert sorted(files_in("night/players/tokens")) == ["01-ann.png", "02-rex.png", own.name]
    assert Path("night/players/chase.pdf").exists()


def test_a_surprises_token_that_the_user_changed_stops_the_pack():
    plant()
    edited = Path("night/players/tokens/01-phantom-ж.png")
    edited.parent.mkdir(parents=True)
    edited.write_bytes(b"repainted")
    with pytest.raises(printkit.PrintkitError, match="would give a surprise rider away"):
        printkit.pack("t.toml", "night", riders="r.csv", force=True)
    assert list(files_in("night").values()) == [b"repainted"]


def test_tokens_are_clear_around_the_disc_and_have_safe_names_of_their_own():
    plant()
    riders = [printkit.Rider(name, "5D") for name in ("../con", "CON?", "***")]
    printkit.pack("t.toml", "night", riders=riders, mono=True)
    tokens = files_in("night/players/tokens")
    assert sorted(tokens) == ["01-con.png", "02-con.png", "03.png"]
    token = Image.open(BytesIO(tokens["03.png"]))
    assert token.size == (512, 512)
    assert (token.getpixel((20, 20))[3], token.getpixel((256, 256))[3]) == (0, 255)


@pytest.mark.parametrize(("track", "least", "most"), [("garang", 13, 15), ("t.toml", 4, 5)])
def test_the_supplied_field_suits_the_track(track, least, most):
    plant()
    printkit.pack(track, "night", seed="a")
    cards = reading.text(Path("night/players/riders.pdf").read_bytes())
    pools = re.findall(r"POOL (\d+)D", cards)
    assert len(pools) == 3
    assert all(least - 1 <= int(dice) <= most for dice in pools)
    assert len(files_in("night/players/tokens")) == 6


def test_a_night_with_too_many_rolls_is_refused(folder):
    track = printkit.Track("Long", tuple(printkit.Segment(f"Bend {n}", 5) for n in range(101)))
    field = [printkit.Rider(f"Rider {n}", "8D") for n in range(200)]
    with pytest.raises(printkit.PrintkitError, match="20,200 rolls"):
        printkit.pack(track, "night", riders=field)
    assert not (folder / "night").exists()


def test_a_tracks_language_reaches_every_sheet():
    plant()
    Path("t.toml").write_text('lang = "es"\n' + Path("t.toml").read_text("utf-8"), "utf-8")
    sheets = [path for path in printkit.pack("t.toml", "night", count=2) if path.suffix == ".pdf"]
    languages = {path.name: PdfReader(path).root_object["/Lang"] for path in sheets}
    assert languages == dict.fromkeys(languages, "es")
    assert "rules.pdf" in languages


def test_the_scoring_reaches_the_gms_sheets_and_the_players():
    plant()
    printkit.pack("t.toml", "night", count=2, scoring="pace")
    files = files_in("night")
    for name in ("gm/1-start-here", "gm/2-segment-cards", "gm/3-race-log", "players/segment-cards"):
        assert "Pace scoring makes speed pay" in reading.text(files[f"{name}.pdf"]), name


def test_the_log_has_the_nights_rolls_and_teams():
    plant()
    night = {"riders": "r.csv", "seed": SEED, "teams": True}
    printkit.pack("t.toml", "night", **night)
    alone = printkit.racelog("t.toml", **night).render()
    assert reading.text(Path("night/gm/3-race-log.pdf").read_bytes()) == reading.text(alone)
