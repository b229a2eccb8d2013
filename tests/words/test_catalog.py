"""The catalog is complete, and a user's PO file rewords pages or is refused by its line."""

import threading

import pytest

import printkit
from printkit.inputs.words import places_in, read_words
from printkit.words import ENGLISH, TEMPLATE, Phrase
from printkit.words.phrases import CONTENT, COUNT
from tests import reading
from tests.words import extract

CREDIT = "Scrib Doon is a game from {blog}"
TURNS = 'msgid "{count} turn"\nmsgid_plural "{count} turns"\n'


def po(folder, body, header="", name="mine.po"):
    """The body starts on line 4."""
    path = folder / name
    path.write_text(f'msgid ""\nmsgstr "{header}"\n\n{body}\n', "utf-8")
    return path


def credit(wording):
    return f'msgid "{CREDIT}"\nmsgstr "{wording}"'


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_text("utf-8") == extract.template(), "Run: python -m tests.words.extract"


def test_every_call_fills_exactly_its_sentences_places():
    for source, file, given in extract.uses():
        if source.context != CONTENT:
            wanted = places_in(source.text) | places_in(source.plural)
            assert given is None or given | {COUNT} == wanted | {COUNT}, (file, source)


def test_a_new_file_changes_nothing_until_it_is_filled_in(run, folder):
    run("new", "words")
    sheet = printkit.scoresheet("tibana")
    assert sheet.render(words="words.po") == sheet.render() == sheet.render(words="EN")

    text = (folder / "words.po").read_text("utf-8")
    filled = text.replace(credit(""), credit("{blog} made this"))
    (folder / "words.po").write_text(filled, "utf-8-sig", newline="\r\n")
    run("scoresheet", "tibana", "--words", "words.po", "-o", "mine.pdf")
    printed = reading.text((folder / "mine.pdf").read_bytes())
    assert "Toucan’t Blog made this" in printed
    assert "is a game from" not in printed


def test_a_zine_file_names_its_wording(folder):
    po(folder, 'msgctxt "game content"\nmsgid "Blue Milk Run"\nmsgstr "Dairy {Dash}"')
    zine = 'title = "T"\nwords = "mine.po"\n[[page]]\nkind = "solo"\ncourse = "blue"\n'
    (folder / "zine.toml").write_text(zine)
    printed = reading.text(printkit.zine("zine.toml", seed="A", layout="pages").render())
    assert "Dairy {Dash}" in printed
    assert "Blue Milk Run" not in printed


def test_two_threads_print_in_different_wordings(folder):
    both_under_way = threading.Barrier(2)
    printed = {}

    def job(name):
        words = po(folder, credit(f"{name} and {{blog}}"), name=f"{name}.po")
        races = printkit.solo("blue", seed="A", count=5)
        printed[name] = races.render(words=words, progress=lambda: both_under_way.wait(30))

    threads = [threading.Thread(target=job, args=(name,)) for name in ("Ann", "Bob")]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    texts = {name: reading.text(pdf) for name, pdf in printed.items()}
    counts = {name: [text.count("Ann and"), text.count("Bob and")] for name, text in texts.items()}
    assert counts == {"Ann": [5, 0], "Bob": [0, 5]}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (credit("A game"), "line 5: The place {blog} is missing"),
        (
            'msgctxt "game content"\nmsgid "{names} cuts you off."\nmsgstr "Cut off."',
            "line 6: The place {names} is missing",
        ),
        (credit("{blog} {year}"), "line 5: Unknown place {year}"),
        (credit("{blog.__class__}"), "line 5: .* no place"),
        (credit("{blog[0]}"), "line 5: .* no place"),
        (credit("{blog:>999999999}"), "line 5: .* no place"),
        (credit("{blog!r}"), "line 5: .* no place"),
        (credit("{blog} {}"), "line 5: .* no place"),
        (credit("{blog} :-}"), "line 5: A brace has no partner"),
        (credit("{blog}\x07"), "line 5: .*control character"),
        (credit("{blog}")[:-1], "line 5: .* no line of a PO file"),
        (credit('the "{blog}"'), "line 5: .* no line of a PO file"),
        (f'msgid "{CREDIT}"', "line 4: This entry is not whole"),
        ('msgid "Notes"\nmsgstr "A"\nmsgstr "B"', "line 5: .*needs one form"),
        (f"{credit('a {blog}')}\n{credit('b {blog}')}", "line 6: This sentence is worded twice"),
        (f'{TURNS}msgstr[0] "a lap"\nmsgstr[1] ""', "line 6: This sentence needs 2 forms"),
        (f'{TURNS}msgstr[0] "a lap"\nmsgstr[1] "laps"', "line 7: The place {count} is missing"),
    ],
)
def test_a_mistake_is_named_by_its_line(folder, body, message):
    with pytest.raises(printkit.PrintkitError, match=message):
        printkit.chase().render(words=po(folder, body))


@pytest.mark.parametrize("rule", ["__import__('os').mkdir('ran')", "n%0", "n", "9**9**9"])
def test_a_plural_rule_can_run_nothing(folder, rule):
    with pytest.raises(printkit.PrintkitError, match=r"header at line 1.*Plural-Forms"):
        read_words(po(folder, "", rf"Plural-Forms: nplurals=2; plural={rule};\n"))
    assert not (folder / "ran").exists()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (f"#, fuzzy\n{credit('{blog}!')}", "line 5: this is marked fuzzy"),
        ('msgid "Not ours"\nmsgstr "x"', "line 4: printkit does not print 'Not ours'"),
    ],
)
def test_an_entry_that_is_not_used_is_named(folder, body, message):
    with pytest.warns(printkit.PrintkitWarning, match=message):
        assert printkit.chase().render(words=po(folder, body)) == printkit.chase().render()


def test_only_the_first_unused_entries_are_named(folder):
    path = po(folder, "\n".join(f'msgid "Not ours {n}"\nmsgstr "x"\n' for n in range(50)))
    with pytest.warns(printkit.PrintkitWarning) as notes:
        printkit.chase().render(words=path)
    assert len(notes) == 21
    assert "50 entries are not used" in str(notes[-1].message)


def test_the_wording_is_never_written_over(folder):
    path = po(folder, "", name="mine.html")
    with pytest.raises(printkit.PrintkitError):
        printkit.chase().save(path, words=path, force=True)
    assert path.read_text().startswith("msgid")


@pytest.mark.filterwarnings("ignore:.*does not print")
def test_plurals_follow_the_files_language(folder):
    forms = 'msgstr[0] "{count} tura"\nmsgstr[1] "{count} tury"\nmsgstr[2] "{count} tur"'
    words = read_words(po(folder, TURNS + forms, r"Language: pl\n"))
    turns = [words(Phrase.plural("{count} turn", "{count} turns", n)) for n in (1, 3, 12, 22)]
    assert turns == ["1 tura", "3 tury", "12 tur", "22 tury"]
    assert words.plural("{count} lap", "{count} laps", 22) == "22 laps"


def test_numbers_and_lists_follow_the_files_language(folder):
    ordinal = 'msgctxt "any other ordinal, as 4th"\nmsgid "{number}th"\nmsgstr "{number}."'
    german = read_words(po(folder, ordinal, r"Language: de_DE\n"))

    def samples(words):
        figures = [words("{n}", n=-1000), words.percent(0.586, 1), words.percent(0.9999)]
        return [*figures, words.ordinal(21), words.all_of("abc"), words.any_of("ab")]

    assert samples(ENGLISH) == ["−1,000", "58.6%", ">99%", "21st", "a, b and c", "a or b"]
    assert samples(german) == ["−1.000", "58,6\xa0%", ">99\xa0%", "21.", "a, b und c", "a oder b"]


def test_a_wording_that_names_no_language_can_reword_a_list(folder):
    context = 'msgctxt "the end of a list"'
    entry = f'{context}\nmsgid "{{others}} or {{last}}"\nmsgstr "{{others}}/or/{{last}}"'
    sheet = printkit.zine(seed="A", layout="mini")
    assert "/or/" not in reading.text(sheet.render())
    assert "/or/" in reading.text(sheet.render(words=po(folder, entry)))
