"""Views that serve printkit's own fonts and art."""

from pathlib import Path

from flask import Blueprint, Response, send_from_directory

from printkit import art
from printkit.document.assets import FONTS

blueprint = Blueprint("assets", __name__)

FIGURES = Path(art.__file__).parent / "figures"


@blueprint.get("/fonts/<name>")
def font(name: str) -> Response:
    return send_from_directory(FONTS, name)


@blueprint.get("/art/<path:name>.svg")
def figure(name: str) -> Response:
    """A figure by its name in the art library, such as racers/podracer."""
    return send_from_directory(FIGURES, f"{name}.svg")
