"""Views that take a file from the browser into the studio's folder."""

from flask import Blueprint, request

from printkit.studio.state import studio
from printkit.studio.workspace import check_size

blueprint = Blueprint("uploads", __name__)


@blueprint.get("/uploads")
def check_upload() -> dict[str, str]:
    """Refuses a file by its `name` and `size`, before it is sent."""
    check_size(request.args.get("name", ""), request.args.get("size", 0, type=int))
    return {}


@blueprint.post("/uploads")
def upload() -> dict[str, str]:
    """Keeps the body as a file. The query gives its `name`, and perhaps a `folder` for it."""
    name, folder = request.args.get("name", ""), request.args.get("folder", "")
    return {"name": studio().workspace.add(name, request.get_data(), folder)}
