import re
import tomllib
from statistics import mode

import pytest

import printkit
from printkit import Rider, Segment, Track
from printkit.games.d6.pool import Pool
from printkit.inputs.track import BUILT_IN
from tests import reading
from tests.reading import MM

RIDERS = [
    Rider("Ana", Pool(6), Pool(2), "Red"),
    Rider("Bo", Pool(9), Pool(1), "Red", npc=True),
    Rider("Cy", Pool(7), Pool(5), "Blue", npc=True),
    Rider("Di", Pool(8, 1), Pool(4), "Blue", wrong_skill=True, npc=True),
]


def is_story(char):
    return "PlexSans-Italic" in char["fontname"]


def cards(*arguments, **options):
    return reading.page_texts(printkit.cards(*arguments, layout="pages", **options).render())


@pytest.mark.parametrize("track", BUILT_IN)
def test_a_card_holds_all_of_its_segment(track):
    segments = tomllib.loads(BUILT_IN[track].read_text("utf-8"))["segment"]
    printed = cards(track, reference=False)
    for at, (segment, card) in enumerate(zip(segments, printed, strict=True), 1):
        texts = (
            t
            for key, v in segment.items()
            if key not in ("difficulty", "picture")
            for t in ([v] if isinstance(v, str) else v)
        )
        assert all(
            text in card
            for text in (*texts, f"{at} OF {len(segments)}", f"+{segment['difficulty']}")
        )


@pytest.mark.parametrize(
    ("vehicle", "targets"),
    [("swoop", "35 40 45 50 60"), ("pod", "35 40 45 50 70"), ("other", "35 40 45 55")],
)
def test_difficulties_are_ready_added(vehicle, targets):
    assert f"Difficulty {targets} 12D passes" in cards(vehicle=vehicle)[0]


def test_odds_on_the_card():
    assert re.search("Failure.*Complications.*Pass chance Cautious", cards(riders=RIDERS)[0])
    assert "12D passes 90% 68% 38% 14% <1% Failure" in cards()[0]
    assert f"Di 12D+1 (+20) {printkit.roll_odds('12D+1', 55):.0%}" in cards(riders=RIDERS)[0]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_garang_is_four_to_a_page(paper):
    sides = reading.placed(printkit.cards().render(paper=paper))
    assert [len(side) for side in sides] == [4, 4, 1]


@pytest.mark.parametrize("size", ["poker", "tarot", "3x5", "3.5x5", "a6"])
def test_garang_fits_every_named_size_with_no_chance_broken_over_two_lines(size):
    assert len(cards(size=size)) == 9
    pdf = printkit.cards(size=size, backs="long-edge", layout="pages").render()
    assert len(reading.sizes(pdf)) == 18
    assert not re.search(r"\s%", reading.text(pdf))
    pages = reading.pages(pdf)[:12]
    modifiers = {max(reading.type_sizes(page)) for page in pages}
    stories = {round(c["size"], 2) for page in pages for c in page.chars if is_story(c)}
    assert (len(modifiers), len(stories)) == (1, 1)


def test_a_back_says_whose_it_is_and_leaves_the_words_to_the_front():
    front, back, *_ = cards(backs="long-edge")
    assert front.startswith("GM’S SIDE") and back.startswith("PLAYERS’ SIDE")
    for words in ("A spiral climb", "12D passes", "Failure", "Complications"):
        assert words in front and words not in back


@pytest.mark.parametrize("printable", [printkit.cards, printkit.racelog])
def test_rulings_are_marked(printable):
    pages = reading.page_texts(printable().render())
    assert all("† printkit’s ruling" in page for page in pages)
    for words in ("latest segment.†", "segment before adds.†", "a corner.†"):
        assert words in " ".join(pages)


@pytest.mark.parametrize(("scoring", "overage"), [("written", 13), ("pace", 53)])
def test_a_cards_example_follows_the_scoring(scoring, overage):
    on_a_card = f"difficulty 45. A roll of 48 gives an overage of {overage} ("
    assert on_a_card in " ".join(cards(scoring=scoring))


@pytest.mark.parametrize("printable", [printkit.cards, printkit.racelog])
def test_scoring_as_written_offers_pace_scoring(printable):
    written, pace = (reading.text(printable(scoring=each).render()) for each in ("written", "pace"))
    assert re.search("scored as written, so Cautious is always best.*with pace scoring", written)
    assert "Cautious is always best" not in pace and "makes speed pay" in pace


@pytest.mark.parametrize("printable", [printkit.cards(), printkit.rules("d6")])
def test_maneuvers_have_prices_and_effects_as_a_ruling(printable):
    words = reading.text(printable.render())
    assert "Maneuver† Difficulty If you pass Block +5 The racer behind" in words
    assert "Take a shortcut +15 +15 overage" in words
    assert "Cautious is always best" in words


@pytest.mark.parametrize("track", BUILT_IN)
def test_a_cards_sections_keep_their_places(track):
    pages = reading.pages(printkit.cards(track, layout="pages", reference=False).render())
    for heading in ("Modifier", "Baseline", "Failure", "Complications"):
        tops = {round(page.search(heading)[0]["top"]) for page in pages}
        assert len(tops) == 1, heading


def test_the_log_has_room_for_a_speed_and_little_for_a_tick():
    table = reading.soup(printkit.racelog().render("html")).select_one("[aria-label='Segment 1']")
    heads = [" ".join(head["data-head"].split()) for head in table.select("thead th")]
    widths = [float(re.search(r"[\d.]+", column["style"])[0]) for column in table.select("col")]
    shares = {head: width / sum(widths) for head, width in zip(heads, widths, strict=True)}
    assert shares["Speed"] * 190 > 20
    assert shares["Wild 1"] * 190 < 9


def test_one_pool_gets_its_chance_on_each_segment():
    assert "35 (56%) 40 (25%)" in reading.text(printkit.overview(pools="10D").render())


def test_players_see_no_failures_or_complications():
    players = " ".join(cards(audience="players", reference=False))
    assert "A spiral climb" in players
    assert not re.search("Failure|Complication|engine", players)


def test_the_scoring_in_force_is_printed():
    assert "This race is scored as written" in reading.text(printkit.cards().render())
    assert "Pace scoring makes speed pay" in reading.text(printkit.cards(scoring="pace").render())
    for scoring, gained in (("written", "speed maneuvers"), ("pace", "(baseline + speed")):
        for make in (printkit.cards, printkit.racelog):
            printed = reading.text(make(scoring=scoring).render())
            assert f"Overage = roll − difficulty + 2 × {gained}" in printed


@pytest.mark.parametrize(
    ("size", "smallest"), [("3.5x5", 7), ("poker", 6), ("tarot", 7), ("a6", 7)]
)
def test_long_text_continues_at_the_size_of_the_deck(size, smallest):
    long = " ".join(f"w{n:04}" for n in range(500))
    track = Track(
        "T", (Segment("Short", 5, "Brief."), Segment("N" * 60, 5, complications=(long, "Last.")))
    )
    pdf = printkit.cards(track, size=size, layout="pages", reference=False).render()
    first, *rest = reading.pages(pdf)
    assert len(rest) > 1
    assert re.findall(r"w\d{4}", reading.text(pdf)) == long.split()
    assert "N" * 60 in reading.squeezed(reading.page_texts(pdf)[1])
    (size,) = {round(c["size"], 1) for c in first.chars if is_story(c)}
    assert size >= smallest + 1.4
    assert mode(round(c["size"], 1) for page in rest for c in page.chars) == size
    for at, page in enumerate(rest, 1):
        left, top, right, bottom = reading.ink_box(pdf, at)
        assert min(left, top, page.width - right, page.height - bottom) >= 5 * MM - 0.5
        assert not reading.overlaps(page)


def test_the_longest_names_print_on_small_pages():
    riders = [
        Rider("WWWWWW MMMM " * 9 + f"WWWWWW MMM{n}", Pool(5), team="W " * 59) for n in range(3)
    ]
    track = Track("T", (Segment("S", 5),))
    for pdf in (
        printkit.racelog(track, riders=riders, teams=True).render(up=4),
        printkit.overview(track, riders=riders).render(up=4),
        printkit.cards(track, riders=riders, size="127x76mm", reference=False).render(),
    ):
        assert all(f"MMM{n}" in reading.squeezed(reading.text(pdf)) for n in range(3))


def test_the_overview_warns_that_garang_is_brutal():
    (words,) = reading.page_texts(printkit.overview().render())
    for part in ("10D 1%", "12D 23%", "16D 95%", "controlled fall. +40 45 50 55 60 70"):
        assert part in words


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_log_stays_writable_for_12_riders_and_20_segments(paper):
    track = Track("Long", tuple(Segment(f"Bend{n}", n) for n in range(20)))
    riders = [Rider(f"Rider{n}x", Pool(5)) for n in range(12)]
    pdf = printkit.racelog(track, riders=riders).render(paper=paper)
    words = reading.text(pdf)
    assert re.findall(r"Bend(\d+)", words) == [str(n) for n in range(20)]
    assert all(words.count(rider.name) == 21 for rider in riders)
    assert (
        min(reading.row_heights(reading.pages(pdf)[2], [rider.name for rider in riders]))
        >= 6 * MM - 0.02
    )


def test_a_team_rolls_with_its_one_pc_or_its_best_skill():
    words = reading.text(
        printkit.racelog(riders=RIDERS, teams=True, finishers=2, seed="T").render()
    )
    assert all(part in words for part in ("Red Ana 8D", "Blue Di 12D+1", "FINISHERS REQUIRED 2"))
    assert (
        len(re.findall(r"Blue [\d ]+\+\d+ \+20 [+ ]+= (?:\d\d )?\d\d ", words)),
        len(re.findall(r"Red [\d ]+\+\d+ [+ ]+= \d\d ", words)),
    ) == (6, 0)


def test_npc_rolls_last_and_fit_the_dice():
    def rolls(riders, track="garang"):
        log = reading.body(printkit.racelog(track, riders=riders, seed="dune-otter").render("html"))
        rows = log.xpath(".//table[starts-with(@aria-label, 'Segment')]/tbody/tr[td[1] = 'Bo']")
        return [
            (
                int(row.xpath("string(td[8])")),
                row.xpath("boolean(.//*[@checked and @type='checkbox'])"),
            )
            for row in rows
        ]

    assert [total for total, _ in rolls(RIDERS)] == [40, 22, 53, 38, 34, 34]
    assert rolls(RIDERS[1:2]) == rolls(RIDERS)
    many = rolls(RIDERS[1:2], Track("T", (Segment("S", 0),) * 300))
    assert sum(total for total, _ in many) / 300 == pytest.approx(9 * 3.5 + 4.2, abs=1)
    assert sum(wild for _, wild in many) / 300 == pytest.approx(1 / 6, abs=0.06)
