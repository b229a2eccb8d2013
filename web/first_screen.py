"""Writes what the site shows with no Python: the first screen, the studio's own files, the kit."""

import json
import re
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import resvg_py
from flask import render_template_string

import cache
from printkit import studio
from printkit.api.gallery import kit
from printkit.api.options import USUAL_PAPER
from printkit.document.assets import FONTS, TEMPLATES
from printkit.studio import catalog, home, tasks
from printkit.studio.app import flask_app
from printkit.studio.assets import FIGURES
from printkit.studio.guards import PAGE_POLICY
from printkit.studio.state import Studio
from printkit.studio.task_running import InPlace
from printkit.studio.workspace import Workspace
from tools import read_folder

_TEMPLATE = Path(__file__).with_suffix(".html")
_STATIC = Path(studio.__file__).parent / "static"
_PACKAGE = _STATIC.parents[1]
_ICON_PIXELS = (192, 512)
_ROOT = "/STUDIO"
"""Stands for the studio's address while the page is rendered."""


def _write_assets(folder: Path) -> None:
    """Under the paths that the studio's views give them, so that no request needs Python."""
    shutil.copytree(_STATIC, folder / "static")
    shutil.copytree(FIGURES, folder / "art", ignore=shutil.ignore_patterns("*.md"))
    (folder / "fonts").mkdir()
    for name in re.findall(r"fonts/([\w.-]+)", (_STATIC / "studio.css").read_text("utf-8")):
        shutil.copyfile(FONTS / name, folder / "fonts" / name)
    (folder / "pictures").mkdir()
    for name in catalog.TILES:
        (folder / "pictures" / f"{name}.png").write_bytes(InPlace().run(tasks.picture, name))


def _page() -> str:
    """The home page, with links to the shell's routes and with all else beside it."""
    with TemporaryDirectory() as empty:
        app = flask_app(Studio(Workspace(Path(empty)), InPlace(), site="./"))
        with app.test_request_context(environ_overrides={"SCRIPT_NAME": _ROOT}):
            page = render_template_string(
                _TEMPLATE.read_text("utf-8"),
                **home.contents(),
                policy=f"{PAGE_POLICY}; worker-src 'self'; manifest-src 'self'",
            )
    return re.sub(rf'(<a [^>]*href="){_ROOT}', r"\1#", page).replace(f'"{_ROOT}/', '"studio/')


def _write_manifest(site: Path) -> None:
    """What a browser needs to install the site as an app."""
    icons = []
    for pixels in _ICON_PIXELS:
        name = f"icon-{pixels}.png"
        picture = resvg_py.svg_to_bytes(svg_path=str(_STATIC / "icon.svg"), width=pixels)
        (site / name).write_bytes(bytes(picture))
        icons.append({"src": name, "sizes": f"{pixels}x{pixels}", "type": "image/png"})
    manifest = {
        "name": "printkit studio",
        "short_name": "printkit",
        "start_url": ".",
        "display": "standalone",
        "background_color": "white",
        "theme_color": "white",
        "icons": icons,
    }
    (site / "manifest.json").write_text(json.dumps(manifest, indent=2), "utf-8")


def _zipped_kit() -> bytes:
    archive = BytesIO()
    with TemporaryDirectory() as folder, ZipFile(archive, "w") as zipped:
        for path in kit(folder, paper=USUAL_PAPER):
            # With no date of its own, or each build would be a new version.
            zipped.writestr(ZipInfo(path.name), path.read_bytes(), ZIP_DEFLATED)
    return archive.getvalue()


def _write_kit(site: Path) -> None:
    """The kit as a folder to view and as a ZIP. It is made anew only when printkit has changed."""
    sources = read_folder(_PACKAGE)
    sources |= read_folder(TEMPLATES, "templates/") | read_folder(FONTS, "fonts/")
    used = {name: data for name, data in sources.items() if not name.startswith("studio/")}
    parts = [name.encode() + data for name, data in used.items()]
    archive = site / "printkit-kit.zip"
    archive.write_bytes(cache.cached(cache.digest(b"zipped kit", *parts), _zipped_kit))
    shutil.unpack_archive(archive, site / "kit")


def write(site: Path) -> None:
    _write_assets(site / "studio")
    _write_manifest(site)
    _write_kit(site)
    (site / "index.html").write_text(_page(), "utf-8")
