"""One sheet pays for no other printable, and leaves its program's collector as it was."""

import gc
import os
import subprocess
import sys

import pytest

import printkit

NEEDLESS = (
    "jinja2",
    "pypdfium2",
    "pypdf",
    "mimetypes",
    "webencodings",
    "printkit.printables.campaign",
    "printkit.printables.rally",
    "printkit.inputs.tables.reader",
    "printkit.printables.zine",
    "printkit.games.d6",
)


@pytest.mark.parametrize(
    "call",
    [
        "import printkit; printkit.scoresheet('tibana').save()",
        "from printkit.cli import main; main(['scoresheet', 'tibana'], standalone_mode=False)",
    ],
)
def test_one_sheet_loads_only_what_it_needs(call, tmp_path):
    program = f"{call}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert "printkit.printables.scrib_doon.scoresheet" in loaded.split()
    assert not set(NEEDLESS) & set(loaded.split())


@pytest.mark.parametrize(("own", "meanwhile"), [(700, 500_000), (0, 0)])
def test_a_program_gets_its_own_threshold_back(own, meanwhile):
    before, seen = gc.get_threshold(), []
    gc.set_threshold(own)
    try:
        printkit.chase().render(progress=lambda: seen.append(gc.get_threshold()[0]))
        assert (seen, gc.get_threshold()[0]) == ([meanwhile], own)
    finally:
        gc.set_threshold(*before)


def test_the_command_leaves_no_folder_of_weasyprints_fonts(pango, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "printkit", "chase", "--engine", "weasyprint"]
    environment = os.environ | {"TMPDIR": str(temporary)}
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    assert list(temporary.iterdir()) == []
