"""How a task is run, wherever that is: what views ask of a runner, and what a task may report."""

import traceback
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any, Protocol, TypeVar

from printkit.document.assets import TEMPLATES
from printkit.errors import PrintkitError
from printkit.inputs.confinement import confined_to
from printkit.studio.problems import RefusedError, as_data

T = TypeVar("T")

Listener = Callable[[Any], object]
_LISTENER: ContextVar[Listener] = ContextVar("listener")


class UnwantedError(Exception):
    """The task was cancelled, or a newer one took its place."""


class _StoppedError(BaseException):
    """Ends an unwanted task. It is no Exception, or it might be taken for a fault in a file."""


class Runner(Protocol):
    def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        is_wanted: Callable[[], bool] = ...,
        on_event: Listener = ...,
    ) -> T:
        """What a module's function returns when it can read only the studio's folder.

        Raises RefusedError with its problems, or UnwantedError once `is_wanted` says no.
        """


def report(event: object) -> None:
    """Tells a task's caller how it is going. An unwanted task ends here."""
    _LISTENER.get()(event)


class InPlace:
    """The runner that calls a task here and now. The working directory is the studio's folder."""

    def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        is_wanted: Callable[[], bool] = lambda: True,
        on_event: Listener = lambda event: None,
    ) -> T:
        def listen(event: object) -> None:
            if not is_wanted():
                raise _StoppedError
            on_event(event)

        if not is_wanted():
            raise UnwantedError
        token = _LISTENER.set(listen)
        try:
            with confined_to(Path.cwd(), TEMPLATES):
                return function(*arguments)
        except _StoppedError:
            raise UnwantedError from None
        except RefusedError:
            raise
        except PrintkitError as error:
            raise RefusedError(as_data(error)) from None
        except MemoryError:
            text = "There is not enough memory for this job. Print it in parts."
            raise RefusedError.saying(text) from None
        except Exception as error:
            traceback.print_exc()
            text = f"printkit could not make these pages ({error!r}). Undo your last change."
            raise RefusedError.saying(text) from None
        finally:
            _LISTENER.reset(token)
