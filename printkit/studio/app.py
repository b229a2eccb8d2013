"""The Flask app: its views, and how a failure in any of them is answered."""

import mimetypes
from collections.abc import Iterable
from typing import cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from click import format_filename
from flask import Flask, Response, render_template, request
from flask.json.provider import DefaultJSONProvider
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from printkit.document.assets import TEMPLATES
from printkit.document.text.quotes import curled
from printkit.errors import PrintkitError
from printkit.inputs.confinement import confined_to
from printkit.studio import assets, downloads, editors, home, previews, printable_page, uploads
from printkit.studio.problems import ProblemData, RefusedError, as_data
from printkit.studio.state import SECONDS_CACHED, Studio
from printkit.studio.task_running import UnwantedError
from printkit.studio.workspace import ChangedElsewhereError

_VIEWS = (home, printable_page, previews, downloads, uploads, assets, editors)
_REFUSED, _CONFLICT, _GONE = 422, 409, 410


def _answer(problems: list[ProblemData], status: int) -> ResponseReturnValue:
    """Problems as a page for a person who followed a link, or as data for a script."""
    if "text/html" in request.accept_mimetypes.values():
        return render_template("problem.html", problems=problems), status
    return {"problems": problems}, status


def _failure(error: Exception) -> ResponseReturnValue:
    if isinstance(error, RefusedError):
        return _answer(error.problems, _REFUSED)
    if isinstance(error, PrintkitError):
        is_conflict = isinstance(error, ChangedElsewhereError)
        return _answer(as_data(error), _CONFLICT if is_conflict else _REFUSED)
    if isinstance(error, HTTPException):
        return _answer(RefusedError.saying(str(error.description)).problems, error.code or _REFUSED)
    if isinstance(error, OSError):
        text = f"Cannot use {error.filename or 'the folder'}: {error.strerror}."
        return _answer(RefusedError.saying(text).problems, _REFUSED)
    return _answer(RefusedError.saying("That was cancelled.").problems, _GONE)


def _uncached(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def flask_app(studio: Studio) -> Flask:
    # Windows may have other types for these in its registry, and a browser would refuse them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    app = Flask("printkit.studio")
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = SECONDS_CACHED
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals["folder"] = format_filename(studio.workspace.root)
    app.jinja_env.globals["site"] = studio.site
    app.jinja_env.filters["curled"] = curled
    # Choices and columns are dictionaries, whose order is the form's.
    cast(DefaultJSONProvider, app.json).sort_keys = False
    app.jinja_env.policies["json.dumps_kwargs"] = {}
    app.extensions["studio"] = studio
    for views in _VIEWS:
        app.register_blueprint(views.blueprint)
    for kind in (RefusedError, PrintkitError, HTTPException, OSError, UnwantedError):
        app.register_error_handler(kind, _failure)
    app.after_request(_uncached)
    return app


def create_app(studio: Studio) -> WSGIApplication:
    """The app, with its readers kept inside the studio's folder."""
    app = flask_app(studio)

    def confined(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        studio.visited.set()
        with confined_to(studio.workspace.root, TEMPLATES):
            return app(environ, start)

    return confined
