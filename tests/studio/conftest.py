import json
import shutil
import time
from http.client import HTTPConnection
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from printkit.studio.server import Server
from tests.studio.browser_host import BrowserHost
from tests.web.file_server import serving

expect.set_options(timeout=30_000)


class Answer(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Running:
    """A studio, and a client that asks it as its own pages do."""

    def __init__(self, server):
        self.server = server
        self.address = server.address
        self.folder = server.studio.workspace.root
        self.window, self.tabs = None, []

    def new_tab(self):
        return self.window.new_page()

    def read(self, href):
        return self.ask(href).body

    @staticmethod
    def check_same(got, wanted):
        assert got == wanted

    @staticmethod
    def names_for(name):
        return name

    def ask(self, path, body=None, **headers):
        """A path that starts with a slash lacks the secret. A header of None is left out."""
        parts = urlsplit(self.address)
        headers = {"Origin": f"http://{parts.netloc}", **headers}
        connection = HTTPConnection(parts.netloc)
        connection.request(
            "GET" if body is None else "POST",
            path if path.startswith("/") else parts.path + path,
            json.dumps(body) if isinstance(body, dict) else body,
            {name.replace("_", "-"): value for name, value in headers.items() if value},
        )
        response = connection.getresponse()
        answer = Answer(response.status, response.headers, response.read())
        connection.close()
        return answer

    @staticmethod
    def wait_until(condition):
        """For what the server does in its own time."""
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    def preview(self, printable, drafts=None, **settings):
        order = {"printable": printable, "settings": settings}
        return self.ask("preview", {"order": order, "drafts": drafts or {}, "pixels": 100})


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    """One for all the tests, because its workers take a second to start."""
    server = Server(tmp_path_factory.mktemp("studio"))
    thread = Thread(target=server.run)
    thread.start()
    yield Running(server)
    server.stop()
    thread.join()


def new_window(browser):
    """One for all of a host's tests, with its tabs: opening them costs more than most flows do."""
    # Few pixels to an inch spare the browser and the workers most of their painting.
    context = browser.new_context(viewport={"width": 1024, "height": 768}, device_scale_factor=0.25)
    context.set_default_timeout(30_000)
    return context


@pytest.fixture(scope="session")
def desktop_host(running, browser):
    with new_window(browser) as running.window:
        yield running


@pytest.fixture(scope="session")
def browser_host(site, browser, tmp_path_factory):
    with serving({"games": site}) as origin, new_window(browser) as window:
        yield BrowserHost(window, f"{origin}games/", tmp_path_factory.mktemp("mirror"))


def pytest_generate_tests(metafunc):
    """A test that opens a tab runs on both hosts."""
    if "open_tab" in metafunc.fixturenames:
        hosts = ["desktop_host", "browser_host"]
        metafunc.parametrize("studio", hosts, indirect=True, ids=["desktop", "site"])


@pytest.fixture
def studio(request, folder, monkeypatch):
    """The studio, with its folder empty. The test runs in that folder, and `folder` is outside."""
    host = request.getfixturevalue(getattr(request, "param", "running"))
    for path in host.folder.iterdir():
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    monkeypatch.chdir(host.folder)
    return host


@pytest.fixture
def open_tab(studio):
    """Opens a path of the studio in another tab. A script's error or a request elsewhere fails."""
    faults, used = [], []

    def check_request(request):
        if not request.url.startswith((studio.address, "data:", "blob:", "chrome")):
            faults.append(request.url)

    def check_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    listeners = {
        "request": check_request,
        "console": check_message,
        "weberror": lambda error: faults.append(error.error),
    }
    for event, listener in listeners.items():
        studio.window.on(event, listener)

    def open_path(path=""):
        if len(used) == len(studio.tabs):
            studio.tabs.append(studio.new_tab())
        tab = studio.tabs[len(used)]
        used.append(tab)
        tab.goto(studio.address + path)
        return tab

    yield open_path
    for event, listener in listeners.items():
        studio.window.remove_listener(event, listener)
    for tab in used:
        # A page of the studio's with no script, so that nothing is stored after this.
        tab.goto(f"{studio.address}seed")
        tab.evaluate("sessionStorage.clear()")
    assert not faults
