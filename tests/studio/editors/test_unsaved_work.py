"""Unsaved work in a browser, when its file is removed or changed elsewhere."""

from pathlib import Path

from playwright.sync_api import expect

from printkit.studio.editors import draft_store
from tests.studio.driving import field, press, save, start


def test_a_removed_file_takes_its_draft_along_and_is_restored_with_it(studio, open_tab):
    tab = start(open_tab, "Track")
    field(tab, "Name").fill("Old work")
    studio.wait_until(lambda: any(Path().glob(".printkit-draft-*")))
    tab.goto(f"{studio.address}edit/")
    press(tab, "Remove my-track.toml")
    expect(tab.locator(".own li")).to_have_count(0)
    press(tab, "New Track")
    press(tab, "Make it")
    expect(tab.locator(".state")).to_have_text("Saved")
    expect(field(tab, "Name")).to_have_value("My track")

    tab.goto(f"{studio.address}edit/")
    tab.get_by_text("Removed files").click()
    press(tab, "Restore my-track.toml")
    tab.get_by_role("link", name="my-track-2.toml Not saved yet").click()
    expect(field(tab, "Name")).to_have_value("Old work")


def test_undo_brings_back_what_only_the_other_dropped(open_tab):
    Path("p.csv").write_text("pilot\nAna\n")
    tab = open_tab("edit/players/p.csv")
    name = field(tab, "Pilot, pilot 1")
    name.fill("Mine")
    Path("p.csv").write_text("pod,pilot\nFlea,Theirs\n")
    tab.keyboard.press("Control+s")
    press(tab, "Only the other")
    expect(name).to_have_value("Theirs")
    press(tab, "Undo")
    expect(name).to_have_value("Mine")
    press(tab, "Keep both")
    expect(tab.locator(".state")).to_have_text("Saved")
    assert Path("p.csv").read_text() == "pilot\nMine\n"
    assert "Theirs" in Path("p-other.csv").read_text()
    press(tab, "Undo")
    save(tab)
    assert Path("p.csv").read_text() == "pilot\nAna\n"


def test_unsaved_work_has_no_command_and_leaving_offers_to_save_it(open_tab):
    Path("r.csv").write_text("name,skill\nAna,9D\n")
    tab = open_tab("edit/riders/r.csv")
    command = tab.locator(".command code")
    expect(command).to_contain_text("r.csv")
    field(tab, "Name, rider 1").fill("Bo")
    expect(command).to_be_empty()
    tab.get_by_role("link", name="Your files").click()
    press(tab, "Save them")
    expect(tab.locator(".own")).to_contain_text("r.csv")
    assert Path("r.csv").read_text() == "name,skill\nBo,9D\n"


def _drafts():
    """The text of all that waits on the server."""
    # With the store's lock, since it may remove a draft at any moment.
    with draft_store._keeping:
        return " ".join(path.read_text() for path in Path().glob(".printkit-draft-*.json"))


def test_a_new_files_drafts_outlast_a_restart_of_python(studio, desktop_host):
    studio.ask("edit/new", {"kind": "track", "title": "Mine"})
    with desktop_host.new_tab() as tab, desktop_host.new_tab() as other:
        for each, name in ((tab, "First work"), (other, "Other work")):
            each.goto(f"{studio.address}edit/track/mine.toml")
            field(each, "Name").fill(name)
            studio.wait_until(lambda name=name: name in _drafts())
        # As in the browser edition, after a reload or a job that had to be cut off.
        draft_store._freed_at.clear()
        field(other, "Name").fill("Later work")
        studio.wait_until(lambda: "Later work" in _drafts())
        tab.reload()
        expect(field(tab, "Name")).to_have_value("First work")


def test_a_duplicated_tab_has_a_draft_of_its_own(studio, desktop_host):
    studio.ask("edit/new", {"kind": "track", "title": "Mine"})
    with desktop_host.new_tab() as tab:
        tab.goto(f"{studio.address}edit/track/mine.toml")
        field(tab, "Name").fill("Shared work")
        studio.wait_until(lambda: "Shared work" in _drafts())
        # Like a duplicate, a window that a page opens starts with a copy of its session storage.
        with tab.expect_popup() as opening:
            tab.evaluate("window.open(location.href)")
        for each, name in ((opening.value, "Other work"), (tab, "First work")):
            field(each, "Name").fill(name)
            studio.wait_until(lambda name=name: name in _drafts())
        assert "Other work" in _drafts()

        # A reload takes a new id too, and must leave nothing behind under the old one.
        tab.reload()
        expect(field(tab, "Name")).to_have_value("First work")
        save(tab)
        studio.wait_until(lambda: "First work" not in _drafts())
        assert "Other work" in _drafts()
