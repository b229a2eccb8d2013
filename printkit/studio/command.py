"""`printkit studio`: starts the server, says where it is, and opens the browser."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Annotated

from printkit.declare.parameters import Ask, FilePath
from printkit.errors import PrintkitError, note
from printkit.output.viewer import launched

_HIGHEST_PORT = 65_535
_NOT_OPENED = "Could not open a browser. Open the address yourself."


def _make(folder: Path) -> None:
    try:
        # One new folder is a wish; a chain of them is more likely a typing mistake.
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise PrintkitError(
            f"Cannot use {folder} as a folder: {error.strerror}.", "Check its name."
        ) from None


@contextmanager
def _browser_opened(address: str, folder: Path, visited: Event) -> Iterator[None]:
    """The browser is given a private file that leads to the address, and lasts until it has.

    Other users can see a program's arguments, and the address holds the secret. The file lies in
    the studio's folder, because a sandboxed browser cannot read the system's temporary one.
    """

    def launch(page: Path, private: TemporaryDirectory[str]) -> None:
        if launched(page):
            visited.wait()
        else:
            note(_NOT_OPENED)
        private.cleanup()

    with ExitStack() as stack:
        try:
            private = TemporaryDirectory(prefix="opening-", dir=folder, ignore_cleanup_errors=True)
            page = Path(stack.enter_context(private), "studio.html")
            page.write_text(
                f'<!doctype html><meta http-equiv="refresh" content="0; url={address}">'
                f'<title>printkit studio</title><a href="{address}">Open the studio</a>'
            )
            Thread(target=launch, args=(page, private), daemon=True).start()
        except OSError:
            note(_NOT_OPENED)
        yield


def studio(
    folder: Annotated[
        FilePath,
        Ask("Where your own files are kept.", "FOLDER", usual="this one", is_argument=True),
    ] = ".",
    *,
    port: Annotated[
        int, Ask("The port to listen on.", limits=(0, _HIGHEST_PORT), usual="a free one")
    ] = 0,
    open: Annotated[bool, Ask("Open the browser, or only print the address.")] = True,
) -> None:
    """Everything in your browser, with the pages in view as you type."""
    from printkit.studio.server import Server

    _make(Path(folder))
    server = Server(Path(folder), port)
    root = server.studio.workspace.root
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        print(f"The studio is working in {root}. Its address is")
        print(server.address)
        print("Leave this window open, and press Ctrl-C here to stop.", flush=True)
        if open:
            stack.enter_context(_browser_opened(server.address, root, server.studio.visited))
        server.run()
    print("\nThe studio has stopped.")
