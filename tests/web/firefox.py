"""Drives Firefox by Marionette, the protocol that it has built in. Playwright cannot drive it."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.conftest import lacking

_SECONDS_TO_WAIT = 120
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_PREFERENCES = {
    "marionette.port": 0,
    # Firefox would call its makers. The tests' own address needs no look-up.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "browser.download.open_pdf_attachments_inline": False,
}


class FirefoxError(Exception):
    pass


def wait_for(find):
    """What `find` gives, once that is true. A page that is being replaced fails meanwhile."""
    deadline, last = time.monotonic() + _SECONDS_TO_WAIT, None
    while time.monotonic() < deadline:
        try:
            if found := find():
                return found
        except FirefoxError as error:
            last = error
        time.sleep(0.1)
    raise TimeoutError(last)


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.ask("NewSession")

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def ask(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, answer = self._receive()
        if error:
            raise FirefoxError(f"{error['error']}: {error['message']}")
        return answer.get("value") if isinstance(answer, dict) else answer

    def find(self, selector):
        return self.ask("FindElement", using="css selector", value=selector)[_ELEMENT]

    def enter_frame(self, selector):
        self.ask("SwitchToFrame", element=wait_for(lambda: self.find(selector)))

    def property(self, selector, name):
        return self.ask("GetElementProperty", id=self.find(selector), name=name)

    def wait_for_text(self, selector, text):
        wait_for(lambda: text in self.property(selector, "textContent"))

    def click(self, selector):
        wait_for(lambda: self.ask("ElementClick", id=self.find(selector)) is None)

    def type(self, selector, text):
        self.ask("ElementSendKeys", id=wait_for(lambda: self.find(selector)), text=text)


@contextmanager
def firefox(profile, downloads):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        lacking("Firefox is not installed")
    profile.mkdir()
    preferences = _PREFERENCES | {"browser.download.dir": str(downloads)}
    lines = (f'user_pref("{name}", {json.dumps(each)});\n' for name, each in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            noted = profile / "MarionetteActivePort"
            address = "127.0.0.1", int(wait_for(lambda: noted.exists() and noted.read_text()))
            with (
                socket.create_connection(address, _SECONDS_TO_WAIT) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
        finally:
            process.terminate()
