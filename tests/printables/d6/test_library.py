"""The segment library, its deck, the tracks that seeds deal from it, and their maps."""

import re
from pathlib import Path
from statistics import median

import pytest

import printkit
from printkit import PrintkitError, PrintkitWarning
from printkit.games.d6 import library, tuning
from printkit.games.d6.dealt_riders import MOST_DEALT, deal_riders, dice_for
from printkit.games.d6.track import SETTINGS
from printkit.games.stream import Stream
from printkit.inputs.segment_library import read_library
from tests import reading
from tests.words import extract

ALL = library.all_segments(read_library())
ROLE_OF = {each.segment.picture: each.role for each in ALL}


def dealt(path="t.toml", seed="otter", **options):
    track = printkit.read_track(printkit.new("track", path, seed=seed, **options))
    Path(path).unlink()
    return track


def at_cautious(track, pool):
    return 100 * printkit.track_odds(track, pool=pool).all["Cautious"]


def test_every_segment_is_whole_and_has_a_picture_of_its_own():
    assert len(ROLE_OF) == len({each.segment.name for each in ALL}) == len(ALL) == 66
    for setting in read_library().values():
        assert len(setting.segments) == len(setting.track.segments)
    for segment, _, role in ALL:
        assert segment.description and segment.failure and len(segment.complications) >= 2
        outcomes = " ".join(segment.complications)
        assert ("on the next segment" in outcomes) == (role != library.FINALE), segment.name
        assert role != library.OPENING or "previous segment" not in outcomes


def test_a_seed_deals_the_same_track_for_good():
    track = dealt(seed=" Otter ")
    assert track.name == "Frostbite Cup"
    assert [(each.picture, each.difficulty) for each in track.segments] == [
        *(("lake", 7), ("hairpin", 14), ("icicles", 14)),
        *(("crevasse", 18), ("aurora", 0), ("avalanche", 21)),
    ]


def pinned_lines():
    for count in (*range(3, 13), 16, 17, 24, 40):
        track = dealt(seed=f"pin {count}", segments=count, pool=f"{4 + count % 9}D")
        segments = " ".join(f"{each.picture}+{each.difficulty}" for each in track.segments)
        yield f"pin {count}: {track.name}: {segments}"
    for rider in deal_riders("pin", MOST_DEALT, 8):
        yield f"{rider.name}, {rider.skill}, {rider.maneuverability}, {rider.npc}: {rider.bio}"


def test_seeds_deal_what_the_fixture_holds():
    fixture = Path(__file__).with_name("dealt-v1.txt")
    assert list(pinned_lines()) == fixture.read_text("utf-8").splitlines()


def test_a_supplied_field_has_the_dice_that_a_dealt_track_was_tuned_to():
    assert {dice_for(dealt(seed=str(number), pool="7D")) for number in range(12)} == {7}


@pytest.mark.parametrize("count", [3, 4, 6, 9, 10, 12, 24, 40])
def test_a_track_has_its_shape_and_no_segment_twice(count):
    for setting in SETTINGS:
        segments = dealt(segments=count, setting=setting).segments
        shape = "".join(ROLE_OF[each.picture][0] for each in segments)
        assert re.fullmatch("orf|o(r+b)+f", shape)
        assert len({each.picture for each in segments}) == count
        assert max(each.difficulty for each in segments[:-1]) < segments[-1].difficulty
        own = {each.picture for each in read_library()[setting].track.segments}
        assert sum(each.picture in own for each in segments) >= min(count, 8)


@pytest.mark.parametrize("pool", ["4D", "5D+2", "10D", "16D"])
def test_the_chance_to_finish_is_the_one_asked_for(pool):
    for count, finish in [(3, 5), (6, 50), (12, 95), (40, 25)]:
        track = dealt(segments=count, pool=pool, finish=f"{finish}%")
        assert abs(at_cautious(track, pool) - finish) < 5


def test_riders_are_tuned_for_by_their_median_with_their_handicaps():
    Path("r.csv").write_text("name,skill,wrong skill\nA,6D,\nB,9D,\nC,11D,yes\nD,14D,\n")
    track = dealt("t.xlsx", riders="r.csv", finish=40)
    chances = [at_cautious(track, pool) for pool in ("6D", "9D", "11D-20", "14D")]
    assert abs(median(chances) - 40) < 5


def test_a_modifier_grows_to_three_times_the_librarys_at_most():
    track = printkit.Track("T", [printkit.Segment("A", 5), printkit.Segment("B", 10)])
    hardest = tuning.tuned(track, [printkit.Rider("Ace", "40D")], 50)
    assert [each.difficulty for each in hardest.segments] == [15, 30]


def test_the_wrong_skill_costs_nothing_in_the_tuning_on_a_riders_own_speeder():
    # 4D meets 15 in 47.79% of rolls. On the track's swoop this rider would need 35.
    track = printkit.Track("T", [printkit.Segment("A", 10)])
    rider = printkit.Rider("Ann", "4D", vehicle="other", wrong_skill=True)
    assert tuning.finish_chance(track, [rider]) == 4779


def test_what_cannot_be_had_is_refused_with_ways_that_work(run):
    asked = ("new", "track", "t.toml", "--seed", "otter", "--pool", "2D", "--finish", "50")
    said = run(*asked, status=2).output
    assert "--finish 29, --segments 3 or more dice" in said and not Path("t.toml").exists()
    assert abs(at_cautious(dealt(pool="2D", finish=50, segments=3), "2D") - 50) < 5
    with pytest.warns(PrintkitWarning, match="29% with 2D"):
        dealt(pool="2D")
    with pytest.raises(PrintkitError, match="fewer dice"):
        dealt(pool="40D", finish=50)
    with pytest.raises(PrintkitError, match="not dealt"):
        printkit.new("zine", seed="otter")


def test_a_track_is_written_in_the_wording_asked_for():
    entries = extract.po_entries(lambda source: f'«"{source.text}"»' if not source.plural else None)
    Path("de.po").write_text(f'msgid ""\nmsgstr "Language: de\\n"\n\n{entries}', "utf-8")
    track = dealt(words="de.po", lang="fr")
    assert (track.name, track.lang) == ('«"Frostbite Cup"»', "de")
    assert track.segments[-1].complications[0].startswith('Check first: «"after')


def test_the_deck_has_one_card_for_each_segment_with_its_setting_and_role():
    first, *cards = reading.page_texts(printkit.segments(layout="pages").render())
    assert "Build a Track" in first and "loses places" in first and len(cards) == len(ALL)
    assert all("10D passes" in card for card in cards)
    labels = [re.search(r"(\w+) · (START|RISE|BREATHER|FINISH)", card) for card in cards]
    assert [label[1].lower() for label in labels] == [each.setting for each in ALL]
    assert not any(re.search(r"\d+ OF \d+", card) for card in cards)
    backed = printkit.segments(setting="ice", layout="pages", backs="long-edge")
    sides = reading.page_texts(backed.render())
    assert len(sides) == 24 and not any("Failure" in back for back in sides[1::2])


def test_the_players_map_is_the_same_whatever_the_gm_keeps_back():
    def picture(track):
        return printkit.overview(track, audience="players").render(format="html")

    easy, hard = dealt(pool="4D"), dealt(pool="12D")
    assert re.findall(b"<path.*?>", picture(easy)) == re.findall(b"<path.*?>", picture(hard))


def test_a_map_follows_the_setting():
    def picture(setting):
        track = printkit.Track("Mine", [printkit.Segment("A", 5)] * 5, setting=setting)
        return tuple(re.findall(b"<path.*?>", printkit.overview(track).render(format="html")))

    assert len({picture(setting) for setting in ("", *SETTINGS)}) == 7


def test_a_segment_is_dealt_again_from_those_of_its_role_that_the_track_lacks():
    spare, *taken = (each.segment.picture for each in ALL if each.role == library.RISE)
    for seed in "abc":
        found = library.deal_again(read_library(), Stream(seed), taken, 0, "")
        assert found.picture == spare
    with pytest.raises(PrintkitError, match="every rise"):
        library.deal_again(read_library(), Stream("a"), [spare, *taken], 0, "")


def test_a_segment_that_is_dealt_again_suits_its_place_and_its_setting():
    def again(pictures, at):
        segment = library.deal_again(read_library(), Stream("a"), pictures, at, "ice")
        return next((each.role, each.setting) for each in ALL if each.segment is segment)

    own = [again(["", "", ""], at) for at in range(3)]
    assert own == [("opening", "ice"), ("rise", "ice"), ("finale", "ice")]
    breather = read_library()["city"].with_role("breather")[0].segment.picture
    assert again([breather], 0) == ("breather", "city")
