"""The browser edition's main flows in Firefox."""

import shlex
from zipfile import ZipFile

from printkit.inputs.track import read_track
from tests.studio.browser_host import check_same_pages
from tests.web.file_server import serving
from tests.web.firefox import firefox, wait_for

CONTROL = "\ue009"
NAME = "[data-name=name] input"


def downloaded(folder, pattern):
    """Firefox holds a file's place with an empty one until it is whole."""
    return wait_for(lambda: next((p for p in folder.glob(pattern) if p.stat().st_size), None))


def test_from_the_first_screen_to_a_download_and_a_file_that_outlasts_a_reload(site, folder, run):
    downloads = folder / "downloads"
    downloads.mkdir()
    with serving({"games": site}) as origin, firefox(folder / "profile", downloads) as tab:
        tab.ask("Navigate", url=f"{origin}games/")
        tab.wait_for_text("h1", "What shall we print?")
        tab.enter_frame("#studio.shown")
        tab.click(".tiles a[href$='make/solo']")
        blank = wait_for(lambda: tab.property(".pages img", "src"))
        tab.type("[data-name=pilot] input", "Ani")
        tab.wait_for_text(".command code", "--pilot Ani")
        wait_for(lambda: tab.property(".pages img", "src") != blank)
        wait_for(lambda: tab.property(".pages img", "naturalWidth"))

        tab.click("[data-format=pdf]:not([data-print])")
        run(*shlex.split(tab.property(".command code", "textContent"))[1:], "-o", "command.pdf")
        saved = downloaded(downloads, "*.pdf")
        check_same_pages(saved.read_bytes(), (folder / "command.pdf").read_bytes())

        tab.click(".trail a[href$='edit/']")
        wait_for(lambda: not tab.property(".none", "hidden"))
        tab.click("[data-kind=track]")
        tab.click("dialog.ask .primary")
        tab.type(NAME, " of Zoë")
        tab.wait_for_text(".state", "Not saved yet")
        tab.type(NAME, f"{CONTROL}s")
        tab.wait_for_text(".state", "Saved")

        tab.ask("Refresh")
        tab.enter_frame("#studio.shown")
        tab.wait_for_text(".caption", "My track of Zoë")
        tab.click(".trail a[href$='edit/']")
        tab.click(".whole-folder a")
        ZipFile(downloaded(downloads, "*.zip")).extractall()
    assert read_track("my-track.toml").name == "My track of Zoë"
