"""Riders' bios, stats, notes and surprises, and the fields that a seed deals."""

from pathlib import Path

import pytest

import printkit
from printkit import art
from printkit.games.d6.dealt_riders import MOST_DEALT, deal_riders
from tests import reading

pytestmark = pytest.mark.filterwarnings("ignore::printkit.PrintkitWarning")


def cards(table, **options):
    Path("r.csv").write_text(table, "utf-8")
    return reading.text(printkit.riders("r.csv", **options).render())


@pytest.mark.parametrize("head", ["notes", "GM’s note", "secret", "GM", "Dodge", "not public"])
def test_a_stored_files_other_column_is_for_the_gm_alone(head):
    table = f"name,skill,{head}\nAnn,9D,Informer\n"
    own_card, gms_card = cards(table).split("FOR THE GM")
    assert "Informer" in gms_card
    assert "Informer" not in own_card + cards(table, audience="players")


def test_players_read_a_bio_and_the_stats_marked_public():
    table = "name,skill,npc,bio,Odds (Public),Dodge\nRex,9D,yes,Hums.,3 to 1,4D\n"
    assert "Odds 3 to 1 · Dodge 4D" in cards(table)
    shown = cards(table, audience="players")
    assert "Hums. Odds 3 to 1" in shown
    assert "Dodge" not in shown


@pytest.mark.parametrize(
    ("head", "cell"),
    [("surprise", "x"), ("surprise", "after the jump"), ("Suprise", "yes"), ("Hidden", "yes")],
)
def test_a_surprise_stays_hidden_however_it_is_marked(head, cell):
    table = f"name,skill,{head}\nGhost,9D,{cell}\nAnn,8D,no\n"
    assert "2 SURPRISE · FOR THE GM" in cards(table)
    assert cards(table, audience="players") == cards("name,skill\nAnn,8D\n", audience="players")
    Path("r.csv").write_text(table)
    deck = printkit.cards(riders="r.csv", layout="pages", backs="long-edge", reference=False)
    front, back, *_ = reading.page_texts(deck.render())
    assert "Ghost" in front
    assert "Ghost" not in back


def test_one_yes_in_any_column_makes_a_surprise_and_no_note_is_lost():
    Path("r.csv").write_text(
        "name,skill,surprise,suprise,notes,GM notes,Wanted\n"
        "Ann,9D,yes,no,Lies.,Cheats.,no\nBo,9D,no,yes,,,no\nCy,9D,no,no,,,yes\n"
    )
    riders = printkit.read_riders("r.csv")
    assert [each.surprise for each in riders] == [True, True, False]
    assert riders[0].notes == "Lies.\nCheats."


def test_a_misspelt_column_is_no_stat():
    with pytest.warns(printkit.PrintkitWarning, match="did you mean 'picture'"):
        assert "face.png" not in cards("name,skill,pictur\nAnn,9D,face.png\n")
    with pytest.raises(printkit.PrintkitError, match="Did you mean 'vehicle'"):
        cards("name,skill,vehicel\nAnn,9D,pod\n")


@pytest.mark.parametrize("paper", ["a4", "105x148mm"])
def test_a_note_too_long_for_a_card_follows_the_cards_whole(paper):
    Path("r.csv").write_text(f"name,skill,npc,notes\nRex,9D,yes,{'Beware. ' * 1200}\n")
    printed = reading.text(printkit.riders("r.csv").render(paper=paper))
    assert printed.count("Beware.") == 1200


def test_a_seed_deals_the_same_field_for_good():
    field = deal_riders("Otter", 3, 13)
    assert [(each.name, str(each.skill), str(each.pool), each.npc) for each in field] == [
        ("Dessa Mott", "11D", "13D", False),
        ("Ansa Camber", "9D+1", "11D+2", True),
        ("Yevi Kestrel", "11D+2", "13D+2", True),
    ]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_new_writes_the_dealt_field(run, suffix):
    run("new", "riders", f"r.{suffix}", "--seed", "otter", "--count", "9")
    assert printkit.read_riders(f"r.{suffix}") == deal_riders("Otter", 9, 8)


def test_a_field_is_dealt_around_the_pool_asked_for(run):
    for dice in (4, 58):
        run("new", "riders", f"{dice}.csv", "--seed", "a", "--count", "30", "--pool", f"{dice}D")
        pools = [rider.pool.dice for rider in printkit.read_riders(f"{dice}.csv")]
        assert (min(pools), max(pools)) == (dice - 2, dice + 1)
    assert "4 to 58" in run("new", "riders", "--pool", "3D", status=2).output


def test_a_stat_is_public_in_full_width_brackets_too():
    Path("r.csv").write_text("name,skill,Grit \uff08public\uff09\nAnn,5D,3\n", "utf-8")
    assert list(printkit.read_riders("r.csv")[0].stats) == [printkit.Stat("Grit", "3", public=True)]


def test_a_dealt_field_is_written_in_the_jobs_wording():
    (rider,) = deal_riders("a", 1, 8)
    Path("w.po").write_text(f'msgctxt "game content"\nmsgid "{rider.bio}"\nmsgstr "Summt."\n')
    path = printkit.new("riders", seed="a", count=1, words="w.po")
    assert printkit.read_riders(path)[0].bio == "Summt."


def test_a_dealt_field_has_its_own_face_and_character_for_each_rider():
    field = deal_riders("a", MOST_DEALT, 8)
    outlines = {art.helmet(rider.name).children[:2] for rider in field}
    assert len(outlines) == len({rider.bio for rider in field}) == MOST_DEALT
    assert len({rider.pool for rider in deal_riders("a", 6, 8)}) == 6


def test_a_card_tells_a_rider_on_the_wrong_skill_what_it_costs():
    text = cards("name,skill,wrong skill\nAnn,9D,yes\nRex,9D,no\n")
    assert text.count("Wrong skill: +20 to every difficulty.") == 1
