"""Visiting the built site in Chromium, as a person would."""

import os
import runpy
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.web.site import BUILD

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
_MILLISECONDS = 120_000
PATIENTLY = {"timeout": _MILLISECONDS}


@contextmanager
def new_browser(browser, address, **options):
    """A tab of a browser that was never here. A script's error or a request elsewhere fails."""
    faults, origin = [], urljoin(address, "/")
    context = browser.new_context(device_scale_factor=0.5, **options)
    context.set_default_timeout(_MILLISECONDS)

    def check_request(request):
        if not request.url.startswith((address, f"blob:{origin}", "data:")):
            faults.append(request.url)

    def check_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    context.on("request", check_request)
    context.on("console", check_message)
    context.on("weberror", lambda error: faults.append(error.error))
    with context:
        yield context.new_page()
    assert not faults, faults


def studio_in(tab):
    return tab.frame_locator("#studio.shown")


def previewed(tab, caption=""):
    """The studio's frame, once it shows the pages."""
    studio = studio_in(tab)
    expect(studio.locator(".caption strong")).to_contain_text(caption, **PATIENTLY)
    expect(studio.locator(".preview")).to_have_attribute("aria-busy", "false", **PATIENTLY)
    expect(studio.locator(".pages img").first).to_be_visible(**PATIENTLY)
    return studio


def downloaded(tab, control):
    """The name and the bytes of the file that a click saves."""
    with tab.expect_download() as download:
        control.click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def saved_as(tab, format):
    return downloaded(tab, studio_in(tab).get_by_label(f"Save as {format}"))


def copy_of(site, folder):
    """A site to take files from. Its files are the shared site's, so none may be written to."""
    return Path(shutil.copytree(site, folder, copy_function=os.link))


def new_version(site, folder, additions):
    """A copy of the site, with text added to some of its files."""
    copy_of(site, folder)
    for name, text in additions.items():
        (folder / name).unlink()
        (folder / name).write_bytes((site / name).read_bytes() + text.encode())
    (folder / "files.js").unlink()
    runpy.run_path(BUILD.with_name("offline.py"))["write"](folder)
    return folder
