"""Fixtures for every test: the built site, and its Python under Node."""

import fcntl
import os
import pickle
import shutil
import subprocess
import sys
from base64 import b64decode, b64encode
from pathlib import Path
from textwrap import dedent

import pytest

BUILD = Path(__file__).parents[2] / "web" / "build.py"
_RUNNER = Path(__file__).with_name("runner.mjs")


class PyodideError(Exception):
    """A program failed in Pyodide. The message is its traceback."""


class Pyodide:
    """One Python of a built site, under Node. Use it in a `with`."""

    def __init__(self, site):
        command = ["node", _RUNNER, site]
        self._node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._node.kill()
        self._node.__exit__(*error)

    def run(self, program, **names):
        """The value of the program's last expression. It runs in an empty folder, with `names`."""
        self._node.stdin.write(b64encode(pickle.dumps((dedent(program), names))) + b"\n")
        self._node.stdin.flush()
        answer = self._node.stdout.readline()
        if not answer:
            raise PyodideError("Node has stopped.")
        value, failure = pickle.loads(b64decode(answer))
        if failure:
            raise PyodideError(failure)
        return value


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder, built once for all of a run's processes. Tests must not change it."""
    from tests.conftest import lacking

    if not shutil.which("node") or not shutil.which("npm"):
        lacking("Node.js and npm are not installed")
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "built-site"
    with (shared / "built-site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            subprocess.run([sys.executable, BUILD, folder], check=True)
    return folder


@pytest.fixture(scope="session")
def pyodide(site):
    """One for all the tests of a process, because starting it takes seconds."""
    with Pyodide(site) as python:
        yield python
