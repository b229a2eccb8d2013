"""A new printable is one module and its name in two lists, as docs/architecture.md shows."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests import reading

ROOT = Path(__file__).parents[2]
IN_THE_MANUAL = re.compile(r"```python file=(printkit/\S+)\n(.*?)```.*?```text\n(.*?)```", re.S)
ZINE = 'title = "Z"\n[[page]]\nkind = "standings"\npilots = 5'
# The kit's other files take seconds, and have a test of their own.
KIT = """
from printkit.printables import registry
import printkit
kit = printkit.kit
registry.PRINTABLES = {"standings": registry.PRINTABLES["standings"]}
kit("kit")
"""


def copy_with_the_manuals_printable(folder):
    for part in ("printkit", "templates", "fonts", "tests"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "docs/make_reference.py", folder)
    manual = (ROOT / "docs/architecture.md").read_text("utf-8")
    module, code, line = IN_THE_MANUAL.search(manual).groups()
    (folder / module).write_text(code, "utf-8")
    registry = folder / "printkit/printables/registry.py"
    registry.write_text(
        registry.read_text().replace("PRINTABLES = {\n", f"PRINTABLES = {{\n{line}")
    )
    purposes = folder / "printkit/printables/purposes.py"
    purposes.write_text(purposes.read_text("utf-8").replace('"league"', '"standings"'), "utf-8")


def test_it_gets_a_command_a_zine_page_the_kit_the_reference_and_the_checks(folder):
    copy_with_the_manuals_printable(folder)

    def python(*words, status=0):
        own_copy = {**os.environ, "PYTHONPATH": str(folder)}
        done = subprocess.run([sys.executable, *words], capture_output=True, env=own_copy)
        assert done.returncode == status, done.stdout + done.stderr
        return (done.stdout + done.stderr).decode()

    python("-m", "printkit", "standings", "--pilots", "3", "--accent", "teal", "-o", "s.pdf")
    assert re.search(r"Standings .*Wins 1 2 3\b(?! 4)", reading.text(Path("s.pdf").read_bytes()))
    refused = python("-m", "printkit", "standings", "--pilots", "100", status=2)
    assert "--pilots cannot be 100. Use a whole number from 1 to 99." in refused

    Path("z.toml").write_text(ZINE)
    python("-m", "printkit", "zine", "z.toml", "-o", "z.pdf")
    assert "Wins 1 2 3 4 5" in reading.text(Path("z.pdf").read_bytes())

    python("-c", KIT)
    assert reading.soup(Path("kit/index.html").read_bytes()).select("a[href='standings.pdf']")
    assert "11 12" in reading.text(Path("kit/standings.pdf").read_bytes())

    python("make_reference.py")
    row = "| `--pilots N` | Rows for so many pilots. From 1 to 99. Default: 12. |"
    assert row in Path("reference.md").read_text("utf-8")

    checks = "tests/printables/test_every_sheet.py"
    report = python("-m", "pytest", "-q", "-p", "no:xdist", checks, "-k", "standings and a4")
    assert re.search(r"\b[1-9]\d* passed", report)
