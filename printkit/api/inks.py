"""From the options `inks` and `profile` to the inks of each file that a job makes."""

from pathlib import Path

from printkit.api.options import Options
from printkit.document.inks import RGB, Inks
from printkit.errors import blaming, refusal
from printkit.inputs.press import read_profile

PREVIEW = "-preview"
_FOR_SCREENS_OR_CSS = ("fillable", "tagged", "css", "templates")


def _check(name: str, options: Options) -> None:
    given = [each for each in _FOR_SCREENS_OR_CSS if each in options]
    if options.get("engine") == "weasyprint":
        given.append("engine")
    if given:
        cause = f"{{inks:{name}}} is for a press, and does not work with {{{given[0]}}}."
        raise refusal(cause, "Leave that out, or use {inks:rgb}.", field=given[0])


def chosen_inks(style: Options, options: Options) -> Inks:
    """The inks that the user's `options` choose, or else those of the job's own file."""
    name = options.get("inks") or style.get("inks")
    if "profile" in options and name != "cmyk":
        raise refusal("{profile} is for a press.", "Add {inks:cmyk}.", field="profile")
    if name not in ("cmyk", "riso"):
        return RGB
    _check(name, options)
    if name == "riso":
        return Inks("riso")
    if not (profile := options.get("profile") or style.get("profile")):
        return Inks("cmyk")
    with blaming("profile"):
        return Inks("cmyk", read_profile(Path(profile)), Path(profile).name)


def plates(inks: Inks, mono: bool) -> dict[str, Inks]:
    """What goes to the printer, by what each file's name ends in."""
    if inks.kind != "riso":
        return {"": inks}
    return {"-ink": Inks("ink")} | ({} if mono else {"-accent": Inks("accent")})
