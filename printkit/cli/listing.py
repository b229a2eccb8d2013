"""The commands as `printkit --help` lists them: by purpose, each with its whole summary."""

from collections.abc import Mapping

import click

from printkit.printables.purposes import PURPOSES, READY_ZINES
from printkit.words import ENGLISH

_FIRST = ("studio", "kit")
_CAMPAIGN = "zine-rally"


def write_commands(formatter: click.HelpFormatter, helps: Mapping[str, str]) -> None:
    """`helps` has each command's help, of which the first paragraph is shown."""
    rows = {name: (name, text.partition("\n\n")[0]) for name, text in helps.items()}
    campaign = READY_ZINES[_CAMPAIGN]
    rows[_CAMPAIGN] = (f"zine {campaign.settings['file']}", campaign.summary)
    width = max(len(typed) for typed, _ in rows.values())
    sections = {"See everything": [name for name in _FIRST if name in rows]}
    sections |= {ENGLISH.of(purpose.heading): purpose.among(rows) for purpose in PURPOSES}
    for heading, names in sections.items():
        with formatter.section(heading):
            formatter.write_dl([(rows[name][0].ljust(width), rows[name][1]) for name in names])
