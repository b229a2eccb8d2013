"""Who may ask the studio for anything, and what a browser may do with the answer.

The secret is the first part of every address. A cookie would not do, since a browser sends it to
every port of this computer.
"""

import hmac
from collections.abc import Iterable
from http.client import HTTP_PORT
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wrappers import Request, Response

HOST = "127.0.0.1"
_HOST_NAMES = (HOST, "localhost")
PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-src 'self'"
)
PDF = "application/pdf"
# A browser's viewer does not start under the pages' policy. The print dialog shows it in a frame.
_PDF_POLICY = "frame-ancestors 'self'"
INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
"""A further Content-Security-Policy for an answer that holds a user's file, such as an SVG."""
_HEADERS = (
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    # Under no-referrer, a browser would give our own forms the origin "null".
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
)
_TURNED_AWAY = (
    "This is printkit's studio, but not its address. The address is new each time that the "
    "studio starts: open the whole of the one that it printed.\n"
)


def _is_from_the_studio(request: Request) -> bool:
    """Another site may link here, as the page that opens the studio does, but no more."""
    origin = request.headers.get("Origin")
    if request.method not in ("GET", "HEAD"):
        return origin == f"http://{request.headers['Host']}"
    if origin not in (None, f"http://{request.headers['Host']}"):
        return False
    is_own = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    return is_own or request.headers.get("Sec-Fetch-Dest") == "document"


def with_policy(app: WSGIApplication, framed_by: str = "'none'") -> WSGIApplication:
    """The app, with headers on each answer that limit what a browser does with it."""
    for_pages = f"{PAGE_POLICY}; frame-ancestors {framed_by}"

    def guarded(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        def start_guarded(status: str, headers: list[tuple[str, str]], *error: Any) -> object:
            policy = _PDF_POLICY if ("Content-Type", PDF) in headers else for_pages
            return start(status, [*headers, *_HEADERS, ("Content-Security-Policy", policy)], *error)

        return app(environ, cast(StartResponse, start_guarded))

    return guarded


class Guard:
    """Stands before the app, which sees only requests that passed, with the secret taken off."""

    def __init__(self, app: WSGIApplication, secret: str, port: int) -> None:
        self._app, self._secret = app, secret
        self._hosts = {f"{name}:{port}" for name in _HOST_NAMES}
        if port == HTTP_PORT:
            self._hosts |= set(_HOST_NAMES)

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        request = Request(environ, populate_request=False)
        first, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        if (
            request.headers.get("Host") not in self._hosts
            or not hmac.compare_digest(first.encode(), self._secret.encode())
            or not _is_from_the_studio(request)
        ):
            return Response(_TURNED_AWAY, 403)(environ, start)
        environ["SCRIPT_NAME"], environ["PATH_INFO"] = f"/{first}", slash + rest
        return self._app(environ, start)
