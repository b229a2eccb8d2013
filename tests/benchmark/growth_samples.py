"""Rallies, race nights and a maker's zines, each at its usual size and at ten times that."""

from itertools import cycle, islice
from math import prod
from pathlib import Path
from random import Random

from PIL import Image, ImageOps

_WORDS = (
    "the a of and dust engine canyon rider flag throttle quietly borrowed spare coupling "
    "overtakes beneath grandstand unrepairable wager midnight"
)
_TWISTS = ("wall", "double", "fog")
_PHOTO_PIXELS = (1500, 2100)
_GRAINS = (200, 280)
_random = Random(3)


def _sentence(length):
    return " ".join(_random.choices(_WORDS.split(), k=length)).capitalize() + "."


def _prose(sentences):
    return " ".join(_sentence(_random.randint(4, 14)) for _ in range(sentences))


def _write(name, *lines):
    Path(name).write_text("\n".join(lines), encoding="utf-8")
    return name


def _club(pilots, mixed=False):
    languages = cycle(("", "de", "es", "", "fr") if mixed else ("",))
    upgrades = cycle(("", "speed", "handling", "speed handling decal"))
    rows = (
        f"Pilot {n},{next(upgrades)},break={n % 3},{next(languages)},{mixed and n % 4 == 0}"
        for n in range(pilots)
    )
    name = f"{'mixed' if mixed else 'club'}{pilots}.csv"
    return _write(name, "pilot,upgrades,tokens,lang,large print", *rows)


def _league(pilots):
    rounds = 8
    rows = (f"{round},Pilot {n},{n % 7}" for round in range(1, rounds + 1) for n in range(pilots))
    results = _write(f"scores{pilots}.csv", "round,pilot,score", *rows)
    return _write(
        f"rallies{pilots}.toml",
        'name = "Bench"\nseed = "B"\nrally = true',
        f"courses = {['dathomir'] * (rounds + 1)}",
        f'players = "{_club(pilots)}"\nresults = "{results}"',
    )


def _long_course(turns):
    stretches = (
        f'[[course.stretch]]\nname = "Stretch {n}"\ntwists = ["{twist}"]'
        for n, twist in enumerate(_TWISTS * 2)
    )
    return _write(f"turns{turns}.toml", f'[[course]]\nname = "Long"\nturns = {turns}', *stretches)


def _track(segments):
    rows = (f"{_sentence(2)} {n},{n * 7 % 23},{_prose(2)},{_prose(1)}" for n in range(segments))
    return _write(f"night{segments}.csv", "name,difficulty,description,failure", *rows)


def _field(riders):
    rows = (
        f"Rider {n},{6 + n % 5}D+{n % 3},{1 + n % 3}D,{n % 2 == 1},{_prose(1)},{_prose(1)}"
        for n in range(riders)
    )
    return _write(f"field{riders}.csv", "name,skill,maneuverability,npc,bio,notes", *rows)


def _deck(cards):
    rows = (f"{_sentence(2)} {n},{_prose(1 + n % 5)},Event" for n in range(cards))
    return _write(f"deck{cards}.csv", "title,text,kind", *rows)


def _sheet(rows):
    table = (f"| {_sentence(3)} | | [ ]x{1 + n % 8} |" for n in range(rows))
    tracks = (f"{_sentence(1)} ______ [ ]x12\n" for _ in range(rows // 5))
    brackets = ["[bracket 16]\n"] * (rows // 50)
    head = "# Inventory\n\n| Item | Owner | Uses |\n|---|---|---|"
    return _write(f"sheet{rows}.md", head, *table, "", *tracks, *brackets)


def _photo(name):
    """A pale, grainy picture that is like no other."""
    grain = Image.frombytes("L", _GRAINS, _random.randbytes(prod(_GRAINS))).resize(_PHOTO_PIXELS)
    ImageOps.colorize(grain, "wheat", "white").save(name)
    return name


def _zine(pages):
    """Every eight pages hold a text, a text over a photograph, a rally and some fillers."""
    lines = [f'title = "Bench"\nseed = "B"\npage_count = {pages}']
    parts = pages // 8
    for n, course in enumerate(islice(cycle(("blue-milk-run", "tibana")), parts)):
        for side in "ab":
            reference = f"See page {{page:a{(n + 1) % parts}}}."
            text = _write(f"{side}{n}-of-{parts}.md", f"# Part {n}{side}", _prose(9), "", reference)
            lines.append(f'[[page]]\nkind = "text"\nid = "{side}{n}"\nfile = "{text}"')
        lines.append(f'background = "{_photo(f"photo{n}-of-{parts}.jpg")}"')
        lines.append(f'[[page]]\nkind = "rally"\ncourse = "{course}"')
    return _write(f"maker{pages}.toml", *lines)


def jobs(scale):
    """Writes the inputs, and gives each job's name, its size and its command line."""
    pilots, turns, segments, riders = 12 * scale, 10 * scale, 8 * scale, 6 * scale
    rally = "rally dathomir --seed B"
    yield "Rallies, with keys", pilots, f"{rally} --count {pilots} --key"
    yield "Rallies in large print", pilots, f"{rally} --count {pilots} --large-print"
    club = _club(pilots, mixed=True)
    yield "Pilots in four languages and two type sizes", pilots, f"{rally} --players {club}"
    yield "Pilots in a league of rallies", 9 * scale, f"league {_league(9 * scale)}"
    course = f"long --seed B --house-rules {_long_course(turns)}"
    yield "Turns of a rally with six stretches", turns, f"rally {course} --key"

    track = _track(segments)
    night = f"pack --seed B -o night{scale}"
    yield "Segments on a map", segments, f"overview {track}"
    yield "Segments in a pack", segments, f"{night} {track} --riders {_field(6)}"
    yield "Riders in a pack", riders, f"{night} garang --riders {_field(riders)}"
    yield "Cards in a deck", 50 * scale, f"deck {_deck(50 * scale)}"

    rows, pages = 100 * scale, 24 * scale
    yield "Rows of a sheet, with boxes and brackets", rows, f"sheet {_sheet(rows)}"
    zine = f"zine {_zine(pages)}"
    yield "Pages of a zine", pages, zine
    yield "The same in CMYK, at 6 × 9 in", pages, f"{zine} --inks cmyk --trim 6x9in --safe 0.5in"
    yield "The same for a risograph", pages, f"{zine} --inks riso"
    yield "The same as a release", pages, f"{zine} --release shop{scale}"
