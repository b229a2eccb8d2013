"""The site's page of licences: the full texts, for all that the site bundles."""

import re
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader

from pins import NPM, WHEELS, Pin
from tools import CHECKOUT, WEB, BuildError, Files, read_folder

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS|/licenses/|README_hyph")
_FONT_LICENCE = "-OFL.txt"


class Credit(NamedTuple):
    title: str
    notice: str
    texts: Files


def licences_page() -> bytes:
    pins = sorted([*NPM.values(), *WHEELS.values()], key=lambda pin: pin.name.split("/")[-1])
    fonts = [
        Credit(f"{name.removesuffix(_FONT_LICENCE)} (font)", "", {name: text})
        for name, text in read_folder(CHECKOUT / "fonts").items()
        if name.endswith(_FONT_LICENCE)
    ]
    licence = CHECKOUT / "printkit/host/pictures/profiles/coated-licence.txt"
    profile = Credit("FOGRA39 (press profile)", "", {licence.name: licence.read_bytes()})
    jinja = Environment(loader=FileSystemLoader(WEB), autoescape=True, trim_blocks=True)
    page = jinja.get_template("licences.html")
    return page.render(credits=[*fonts, profile, *map(_credit, pins)], decoded=_decoded).encode()


def _credit(pin: Pin) -> Credit:
    texts = {name: (WEB / "licence_texts" / f"{name}.txt").read_bytes() for name in pin.licences}
    for path, data in pin.files.items():
        if _LICENCE_FILE.search(path):
            texts[path.rpartition(".dist-info/")[2]] = data
    if not texts:
        raise BuildError(f"{pin.name} brings no licence. Give it `licences` in web/pins.toml.")
    return Credit(f"{pin.name} {pin.version}", pin.notice, texts)


def _decoded(text: bytes) -> str:
    """A few of the dictionaries' notes are older than UTF-8."""
    try:
        return text.decode("utf-8-sig")
    except UnicodeDecodeError:
        return text.decode("latin-1")
