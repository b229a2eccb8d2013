"""The page on which a printable's settings are chosen. static/printable.js draws its form."""

from http import HTTPStatus

from flask import Blueprint, abort, render_template

from printkit.declare.input_field import InputField
from printkit.document.text.quotes import curled
from printkit.games.stream import new_seed
from printkit.inputs.text import SHEET_SUFFIXES
from printkit.printables import registry
from printkit.studio.catalog import title_of
from printkit.studio.controls import Record, control_of, kinds_held
from printkit.studio.editors.kinds import EDITABLE
from printkit.studio.editors.your_files import listed_files
from printkit.studio.print_order import PAPER, SEED, output_settings
from printkit.studio.state import studio

blueprint = Blueprint("printable", __name__)

_USUAL_SUFFIXES = (".toml", *SHEET_SUFFIXES)
_NEEDING_PANGO = ("css", "engine")
_MORE, _OUTPUT = "More choices", "Look and printing"


def _control(field: InputField, heading: str, always_has_value: bool) -> Record:
    """This page has room to show every choice of a list at once, and folds with headings."""
    control = control_of(field) | {"group": heading, "folded": field.folded and not field.required}
    if field.is_tally:
        names = {id: curled(name) for id, name in field.offered.items()}
        control |= {"widget": "tally", "many": False, "choices": names, "help": ""}
    elif field.kind == "texts":
        control |= {"widget": "ticks" if field.offered else "commas", "many": False}
    elif field.kind == "file":
        control["suffixes"] = field.suffixes or _USUAL_SUFFIXES
    elif field.name == SEED:
        control["widget"] = "seed"
    # A field that names its empty value, as a zine does the season, still offers it.
    return control | {"empty": ""} if always_has_value and "" not in field.names else control


@blueprint.get("/seed")
def seed() -> dict[str, str]:
    return {"seed": new_seed()}


@blueprint.get("/make/<name>")
def page(name: str) -> str:
    """The query holds the settings, by name, for the page's script to fill in."""
    if name not in registry.PRINTABLES:
        abort(HTTPStatus.NOT_FOUND)
    declaration = registry.declared(name)
    own = declaration.form.settings.values()
    standing = {**declaration.opening, PAPER: studio().workspace.paper}
    headed = [(each, each.group or _MORE) for each in own]
    lacking = _NEEDING_PANGO if studio().site else ()
    # The language comes first, for those who can read little else on this page.
    output = sorted(output_settings(declaration).values(), key=lambda each: each.name != "words")
    headed += [(each, _OUTPUT) for each in output if each.name not in lacking]
    # Folds come in the order of their first fields, so those with their own heading go first.
    headed.sort(key=lambda pair: pair[0].folded and not (pair[0].required or pair[0].group))
    controls = [_control(field, heading, field.name in standing) for field, heading in headed]

    # A file that must be given is chosen at once. If there is none, the page offers to start one.
    files, to_start = listed_files(), {}
    for field in own:
        kinds = [kind for kind in kinds_held(field) if field.required and kind in EDITABLE]
        if fitting := [file["name"] for file in files if file["kind"] in kinds]:
            standing[field.name] = fitting[0]
        elif kinds:
            to_start[kinds[0]] = field.form_label
    about = {"printable": name, "controls": controls, "standing": standing, "files": files}
    return render_template(
        "printable.html",
        name=name,
        title=title_of(name, declaration),
        declaration=declaration,
        about=about | {"editable": list(EDITABLE)},
        to_start=to_start,
    )
