"""The built site as the studio's tests see it: tabs that act as the desktop's, and a real folder.

A test reads and writes a folder on the disk. mirror.js keeps that equal to the browser's store,
around each request that a page makes.
"""

import re
import time
from base64 import b64decode, b64encode
from pathlib import Path

from tests import reading
from tests.host.test_same_pages import check_same_html, difference

_MIRROR = Path(__file__).with_name("mirror.js")
_OF_THE_WINDOW = ("keyboard", "mouse", "expect_download", "viewport_size", "set_viewport_size")
# Playwright would take a form's change of its own address for the navigation.
_LOAD = """(route) => new Promise((resolve, reject) => {
    const frame = document.querySelector("#studio");
    frame.addEventListener("load", () => resolve(), { once: true });
    setTimeout(() => reject(new Error("The frame did not load.")), 60_000);
    if (route) shell.open(route);
    else frame.contentWindow.location.reload();
})"""
_READ = "async (href) => (await (await fetch(href)).bytes()).toBase64()"


def check_same_pages(got, wanted):
    """For a PDF or HTML file of the site's and the command's, whose compression differs."""
    if not wanted.startswith(b"%PDF"):
        check_same_html(got, wanted)
        return
    assert reading.page_texts(got) == reading.page_texts(wanted)
    assert not difference(reading.picture(got), reading.picture(wanted))


class FramedTab:
    """A tab of the site, which answers for the studio's page in its frame."""

    def __init__(self, page, address):
        self.page, self._address = page, address
        page.goto(address)
        self.frame = page.wait_for_selector("#studio.shown", timeout=120_000).content_frame()

    def __getattr__(self, name):
        return getattr(self.page if name in _OF_THE_WINDOW else self.frame, name)

    def goto(self, address):
        self.page.evaluate("window.mirror?.()")
        self.page.evaluate(_LOAD, f"{self._address}#/{address.removeprefix(self._address)}")
        self.frame.evaluate("focus()")

    def reload(self):
        """Only the frame, which spares starting Python again."""
        self.page.evaluate(_LOAD)


class BrowserHost:
    def __init__(self, window, address, folder):
        self.window, self.address, self.folder = window, address, folder
        self.tabs = []
        self._agreed = {}
        window.expose_function("exchangeFiles", self._exchange)
        window.add_init_script(path=_MIRROR)

    def new_tab(self):
        return FramedTab(self.window.new_page(), self.address)

    def read(self, href):
        return b64decode(self.tabs[0].evaluate(_READ, href))

    check_same = staticmethod(check_same_pages)

    @staticmethod
    def names_for(name):
        """A pattern for the command's file. Its digest differs, as it tells the inputs' folder."""
        return re.sub(r"-[0-9a-f]{8}\.", "-????????.", name)

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            # Playwright calls `_exchange` only while it waits.
            self.tabs[0].wait_for_timeout(20)

    def _exchange(self, stored):
        """Writes what changed in the store, and gives what changed on the disk. None is gone."""
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        on_disk = {
            path.relative_to(self.folder).as_posix(): b64encode(path.read_bytes()).decode()
            for path in paths
        }
        changes = {}
        for name in {*stored, *on_disk}:
            if on_disk.get(name) != self._agreed.get(name):
                changes[name] = on_disk.get(name)
            elif name not in stored:
                (self.folder / name).unlink()
            elif stored[name] != on_disk.get(name):
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / name).write_bytes(b64decode(stored[name]))
        self._agreed = stored | changes
        return changes
