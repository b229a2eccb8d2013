"""Cards from a user's own table."""

import csv
from pathlib import Path

import pytest
from PIL import Image

import printkit
from printkit import PrintkitError, PrintkitWarning
from tests import reading

HEADS = ("title", "text", "picture", "copies", "back", "kind")


@pytest.fixture
def deck(folder):
    def written(*rows, **options):
        with Path("my-gear.csv").open("w", newline="", encoding="utf-8") as file:
            table = csv.DictWriter(file, HEADS)
            table.writeheader()
            table.writerows(rows)
        return printkit.deck("my-gear.csv", **{"layout": "pages", **options})

    return written


def texts(printable):
    return reading.page_texts(printable.render())


def test_each_row_gives_its_copies_in_order(deck):
    rows = [
        {"title": "Wrench", "text": "Fix it.", "copies": 2, "kind": "Gear"},
        {"title": "Left out", "copies": 0},
        {"title": "Storm", "picture": "storm"},
    ]
    assert texts(deck(*rows)) == ["Gear Wrench Fix it.", "Gear Wrench Fix it.", "Storm"]


def test_bold_italic_and_line_breaks(deck):
    (page,) = reading.pages(deck({"title": "T", "text": "a **b** *c*\nd<br>e\n\nf"}).render())
    letters = {each["text"]: each for each in page.chars}
    fonts = [letters[each]["fontname"].rpartition("-")[2] for each in "abcd"]
    assert fonts == ["Regular", "Bold", "Italic", "Regular"]
    assert len({round(letters[each]["top"]) for each in "adef"}) == 4


@pytest.mark.parametrize(
    "text",
    [
        "# no [link](page.html) ![x](y.png) <b>tag</b> `code` &amp; <!-- shown -->",
        "- 2*3*4, a_b_c, Name: ______ and 5 * 2",
    ],
)
def test_all_else_stays_text(deck, text):
    cards = deck({"title": "**T**", "text": text}, size="200x100mm")
    assert texts(cards) == [f"**T** {text}"]
    assert not reading.soup(cards.render("html")).select("main b, main a, main img")


def test_emphasis_nested_without_end_still_prints(deck):
    text = "*a " * 400 + "b" + " c*" * 400
    with pytest.warns(PrintkitWarning, match="continues on another"):
        assert "".join(texts(deck({"title": "T", "text": text}))).count("b") == 1


def test_backs_are_the_rows_own_or_the_decks_name(deck):
    Image.new("RGB", (600, 900), "navy").save("back.png")
    rows = [{"title": "A", "kind": "Trap"}, {"title": "B", "back": "*Act* two"}]
    cards = deck(*rows, {"title": "C", "back": "back.png"}, backs="long-edge")
    assert texts(cards) == ["Trap A", "My Gear", "B", "Act two", "C", ""]
    assert reading.pages(cards.render())[-1].images
    with pytest.warns(PrintkitWarning, match="back column prints only"):
        deck(*rows)


def test_a_long_text_runs_on_whole_and_every_front_keeps_a_back(deck):
    words = [f"w{number}" for number in range(500)]
    row = {"title": "Long", "text": " ".join(words), "picture": "storm"}
    with pytest.warns(PrintkitWarning, match="'Long' has too much text"):
        pages = texts(deck(row, backs="long-edge", size="poker"))
    assert [each for each in " ".join(pages[::2]).split() if each in words] == words
    assert len(pages) > 2 and set(pages[1::2]) == {"My Gear"}


def test_a_wordy_card_shrinks_only_its_own_type(deck):
    rows = [{"title": "T", "text": "word " * count} for count in (3, 300)]
    brief, wordy = reading.pages(deck(*rows).render())
    assert min(reading.type_sizes(wordy)) < 8.5 and min(reading.type_sizes(brief)) >= 10


@pytest.mark.filterwarnings("ignore:.*too much text")
def test_no_front_can_be_told_from_its_back(deck):
    rows = [{"title": "T", "text": "word " * count, "kind": count} for count in (3, 300, 600)]
    pdf = deck(*rows, {"title": "Storm", "picture": "storm"}, backs="long-edge").render()
    backs = range(1, len(reading.sizes(pdf)), 2)
    assert len(backs) > 4
    assert len({reading.picture(pdf, at).tobytes() for at in backs}) == 1


def test_a_label_on_a_back_is_a_title_and_a_wordy_back_shrinks_only_itself(deck):
    def sizes(*backs):
        cards = deck(*({"title": "T", "back": back} for back in backs), backs="long-edge")
        return list(map(reading.type_sizes, reading.pages(cards.render())))

    front, plain = sizes("")
    *others, wordy = sizes("Act two", "word " * 300)
    assert others == [front, plain, front]
    assert max(wordy) < 9


def test_a_back_that_runs_on_is_named_and_each_copy_has_it_whole(deck):
    words = [f"w{number}" for number in range(500)]
    row = {"title": "Long", "back": " ".join(words), "copies": 2}
    with pytest.warns(PrintkitWarning, match="'Long' has too much text"):
        pages = texts(deck(row, backs="long-edge"))
    assert [each for each in " ".join(pages[1::2]).split() if each in words] == words * 2
    assert set(pages[::2]) == {"Long", "My Gear"}


def test_a_backs_picture_is_a_source_and_so_is_watched_and_kept(deck):
    Image.new("RGB", (600, 900), "navy").save("BACK.JPG")
    cards = deck({"title": "A", "back": "BACK.JPG"}, backs="long-edge")
    assert Path("BACK.JPG").resolve() in {each.resolve() for each in cards.job.sources}


@pytest.mark.parametrize(("pixels", "fills"), [((1000, 1400), True), ((1400, 700), False)])
def test_a_back_of_the_cards_shape_runs_into_the_bleed(deck, pixels, fills):
    Image.new("RGB", pixels, "black").save("back.png")
    cards = deck({"title": "A", "back": "back.png"}, backs="long-edge", bleed="3mm")
    assert (reading.ink_share(cards.render(), 1) > 0.98) == fills


def test_titles_start_level_under_pictures(deck):
    rows = [{"title": "Title", "text": "Word " * count, "picture": "ice"} for count in (1, 70)]
    pages = reading.pages(deck(*rows).render())
    assert len({round(page.search("Title")[0]["top"]) for page in pages}) == 1


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"text": "No title"}, r"row 3, column A \(title\).*Missing"),
        ({"title": "B", "copies": "two"}, r"row 3, column D \(copies\)"),
        ({"title": "B", "copies": 101}, r"row 3, column D \(copies\)"),
        ({"title": "B", "text": "a\nb<br>" * 100 + "c"}, r"\(text\).*lines cannot be 201"),
        ({"title": "B", "picture": "gone.png"}, r"row 3, column C \(picture\)"),
        ({"title": "B", "back": "../gone.png"}, r"row 3, column E \(back\)"),
    ],
)
def test_a_mistake_is_named_by_its_place(deck, row, message):
    with pytest.raises(PrintkitError, match=message):
        deck({"title": "A", "text": "Fine"}, row)


def test_a_deck_has_some_cards_and_not_too_many(deck):
    with pytest.raises(PrintkitError, match="Every card has 0 copies"):
        deck({"title": "A", "copies": 0})
    with pytest.raises(PrintkitError, match=r"row 12 \(copies\).*passes 1,000"):
        deck(*[{"title": "A", "copies": 100}] * 12)
    deck(*[{"title": "A", "copies": 100}] * 10)


@pytest.mark.parametrize("suffix", [".tsv", ".xlsx", ".ods"])
def test_the_starter_is_the_same_deck_in_every_format(folder, suffix):
    plain, other = (printkit.new("deck", f"events{each}") for each in (".csv", suffix))
    assert texts(printkit.deck(other)) == texts(printkit.deck(plain))


def test_a_deck_is_a_kind_of_zine_page(folder):
    printkit.new("deck")
    Path("z.toml").write_text('title = "Z"\n[[page]]\nkind = "deck"\nfile = "deck.csv"\n')
    assert "Spare Coupling" in reading.text(printkit.zine("z.toml").render())
