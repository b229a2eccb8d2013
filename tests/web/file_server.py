"""A plain file server on loopback, with no special headers."""

from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit


@contextmanager
def serving(folders, on_send=None):
    """Serves each of `folders` under its name, as /NAME/, and gives the server's address.

    `on_send` is called with the path of each file that is sent.
    """

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            name, _, rest = urlsplit(path).path.removeprefix("/").partition("/")
            if name not in folders:
                return ""
            self.directory = str(folders[name])
            return super().translate_path(f"/{rest}")

        def copyfile(self, source, outputfile):
            if on_send and hasattr(source, "name"):
                on_send(source.name)
            with suppress(ConnectionError):
                super().copyfile(source, outputfile)

        def log_message(self, *message):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
