"""Dealing a track, a field and a single segment in the studio."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests import reading
from tests.studio.driving import field, press, save


def test_a_track_is_one_button_and_a_segment_is_dealt_again_at_its_difficulty(open_tab):
    tab = open_tab("edit/")
    press(tab, "Deal a track")
    titles = tab.locator(".card-title strong")
    expect(titles).to_have_count(6)
    before = titles.all_text_contents()
    titles.nth(2).click()
    difficulty = field(tab, "Difficulty").input_value()
    press(tab, "Deal this segment again")
    expect(titles.nth(2)).not_to_have_text(before[2])
    expect(field(tab, "Difficulty")).to_have_value(difficulty)
    save(tab)
    tab.reload()
    expect(titles).to_have_count(6)
    after = titles.all_text_contents()
    assert after.pop(2) not in before and after == before[:2] + before[3:]


def test_a_dealt_tracks_editor_saves_its_race_night(open_tab):
    tab = open_tab("edit/")
    press(tab, "Deal a track")
    first = tab.locator(".card-title strong").first.text_content()
    tab.get_by_text("Race night", exact=True).click()
    with tab.expect_download() as download:
        press(tab, "Save as ZIP")
    assert first in reading.text(ZipFile(download.value.path()).read("players/guide.pdf"))


def test_a_field_is_one_button(open_tab):
    tab = open_tab("edit/")
    press(tab, "Deal a field of riders")
    expect(tab.locator(".state")).to_have_text("Saved")
    expect(tab.locator(".editor tbody tr").nth(3)).to_be_visible()
