"""The files that the benchmark's jobs read, and the jobs of its table of all commands."""

from itertools import product, starmap
from pathlib import Path
from random import Random
from string import ascii_lowercase
from textwrap import wrap

PLAYERS = (99, 990)
SEGMENTS = (50, 500)
ZINE_PAGES = (40, 400)
RIDERS = 200
FIELDS = {"few-riders.csv": 20, "riders.csv": RIDERS}
LEAGUE_PILOTS = 99
LEAGUE_ROUNDS = (2, 20)
LETTERS = 4000
_UPGRADES = ("", "speed", "handling", "speed handling", "rulebook decal")
_LEAGUE_COURSE, _LEAGUE_TURNS = "ord-mantel-opening", 20
_HOUSE_RULES = """
[action.break]
name = "Play Dirty"
stock = "D10 - 5"
upgraded = "2D10 - 10"

[[course]]
name = "Salt Flats"
turns = 9
"""
_TRACK_HEAD = "name,difficulty,description,failure,complications"


def _write(name, head, rows):
    Path(name).write_text("\n".join([head, *rows]), encoding="utf-8")


def _player(n):
    return f"Pilot {n},Pod {n},{n},{_UPGRADES[n % 5]},track={n % 3} break={n % 4}"


def _pilot(n):
    return f"Pilot {n},{n},{_UPGRADES[n % 5]}"


def _rider(n):
    return f"Rider {n},{3 + n % 4}D+{n % 3},{1 + n % 2}D"


def _segment(n):
    description = f"Bend {n} tightens. " * (1 + n % 6)
    return f"Turn {n},{n * 7 % 41},{description},Out.,Stalls {n}."


def _arabic_segment(n):
    description = f"يضيق المنعطف {n} فجأة. " * (1 + n % 6)
    return f"المنعطف {n},{n * 7 % 41},{description},خارج السباق.,يتوقف المحرك {n}."


def _result(round, pilot):
    """A careful line of choices, which takes no damage, with one turn offroad."""
    choices = ("T" * (pilot % _LEAGUE_TURNS) + "O").ljust(_LEAGUE_TURNS, "T")
    return f"{round},Pilot {pilot},{choices}"


def _write_league(rounds):
    """So many rounds are played, and one is still to come."""
    results = starmap(_result, product(range(1, rounds + 1), range(LEAGUE_PILOTS)))
    _write(f"results{rounds}.csv", "round,pilot,choices", results)
    keys = (
        f"courses = {[_LEAGUE_COURSE] * (rounds + 1)}",
        'players = "pilots.csv"',
        f'results = "results{rounds}.csv"',
    )
    _write(f"league{rounds}.toml", 'name = "Bench"\nseed = "B"', keys)


def _in_set(codes, encoding):
    """The letters of a national character set, which any font for its language has."""
    return [chr(code) for code in codes if chr(code).encode(encoding, "ignore")]


def write_text_zines():
    """A zine of so many letters in each language. Gives the languages, English first."""
    random, han = Random(0), range(0x4E00, 0x9FA6)
    chinese = random.sample(_in_set(han, "gb2312"), LETTERS)
    kana = _in_set(range(0x3041, 0x3094), "shift_jis")
    japanese = random.sample(_in_set(han, "shift_jis") + kana * 100, LETTERS)
    korean = random.choices(_in_set(range(0xAC00, 0xD7A4), "iso2022_kr"), k=LETTERS)
    texts = {
        "en": (random.choices(ascii_lowercase, k=LETTERS), 5, " "),
        "zh": (chinese, 20, "。"),
        "ja": (japanese, 20, "。"),
        "ko": (korean, 4, " "),
    }
    for language, (letters, length, between) in texts.items():
        parts = wrap("".join(letters), 100)
        paragraphs = (between.join(wrap(part, length)) for part in parts)
        Path(f"{language}.md").write_text("\n\n".join(paragraphs), encoding="utf-8")
        entry = ("[[page]]", 'kind = "text"', f'file = "{language}.md"')
        _write(f"{language}.toml", 'title = "Bench"\nseed = "B"', entry)
    return list(texts)


def write_inputs():
    for count in PLAYERS:
        head = "pilot,pod,credits,upgrades,tokens"
        _write(f"players{count}.csv", head, map(_player, range(count)))
    for file, count in FIELDS.items():
        _write(file, "name,skill,maneuverability", map(_rider, range(count)))
    _write("pilots.csv", "pilot,credits,upgrades", map(_pilot, range(LEAGUE_PILOTS)))
    for rounds in LEAGUE_ROUNDS:
        _write_league(rounds)
    Path("house.toml").write_text(_HOUSE_RULES, encoding="utf-8")
    for count in SEGMENTS:
        _write(f"track{count}.csv", _TRACK_HEAD, map(_segment, range(count)))
        _write(f"arabic{count}.csv", _TRACK_HEAD, map(_arabic_segment, range(count)))
    for pages in ZINE_PAGES:
        # A race takes a spread, and the covers and contents take the other four pages.
        entry = ("[[page]]", 'kind = "solo"', 'course = "tibana"', f"count = {pages // 2 - 2}")
        _write(f"zine{pages}.toml", 'title = "Bench"\nseed = "B"', entry)


def jobs():
    """Each job as a command line and as the Python call that does the same."""
    yield "chase --rolls 60", "chase(60)"
    yield "rules", "rules()"
    yield "calibrate", "calibrate()"
    for count in PLAYERS:
        file = f"--players players{count}.csv"
        garage = f"garage=p.read_players('players{count}.csv')"
        yield f"scoresheet tibana {file}", f"scoresheet('tibana', {garage})"
        yield f"ledger {file}", f"ledger({garage})"
        yield f"solo tibana --seed B --key {file}", f"solo('tibana', seed='B', key=True, {garage})"
        yield (
            f"solo tibana --seed B --any-garage --count {count}",
            f"solo('tibana', seed='B', any_garage=True, count={count})",
        )
        yield (
            f"solo salt-flats --seed B --house-rules house.toml --count {count}",
            f"solo('salt-flats', seed='B', house_rules='house.toml', count={count})",
        )
    for rounds in LEAGUE_ROUNDS:
        yield f"league league{rounds}.toml", f"league('league{rounds}.toml')"
    for file in FIELDS:
        yield f"riders {file}", f"riders('{file}')"
        yield f"odds field --riders {file}", f"overview('garang', riders=p.read_riders('{file}'))"
    for count in SEGMENTS:
        for name in ("cards", "overview", "racelog"):
            yield f"{name} track{count}.csv", f"{name}('track{count}.csv')"
        yield f"cards arabic{count}.csv", f"cards('arabic{count}.csv')"
    for pages in ZINE_PAGES:
        yield f"zine zine{pages}.toml", f"zine('zine{pages}.toml')"
    for turns in (10, 100):
        course = f"p.custom_course(turns={turns})"
        yield f"odds race --turns {turns}", f"odds_page(p.race_odds({course}))"
    yield "odds race kestars-folly", "odds_page(p.race_odds('kestars-folly'))"
