"""A second process's answer arrives whole."""

import atexit
import signal

import pytest

from printkit.host.second_process import work_aside

ANSWER = bytes(range(256)) * 100_000


def answer_amid_signals():
    """Each signal cuts a write to the pipe short, as Ctrl-Z does."""
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
    atexit.register(signal.setitimer, signal.ITIMER_REAL, 0)
    return ANSWER


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="Windows has no such signals")
def test_an_interrupted_answer_is_whole_in_an_unbuffered_python(monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    with work_aside(answer_amid_signals) as result:
        assert result().count(ANSWER) == 1
