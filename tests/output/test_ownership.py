"""Under a name that printkit chose, it replaces only what it wrote and nobody has changed."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import printkit
from tests import reading

# Written by release 0.1.0. Of the HTML only the start and the end are kept.
RELEASED = Path(__file__).parent / "released" / "0.1.0"
OLD_FILES = sorted(path.name for path in RELEASED.iterdir())
FORMATS = ["pdf", "html", "png", "json"]
NOTE = {"/Subtype": pikepdf.Name.Text, "/Rect": [9, 9, 30, 30], "/Contents": "Ana owes 20"}


def save(format, **options):
    if format == "png":
        options["dpi"] = 30
    (path,) = printkit.solo("blue", seed="A").save(format=format, **options)
    return path


def annotate(path, annotation):
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        pdf.pages[0].Annots = [pikepdf.Dictionary(annotation)]
        pdf.save()


def edit(path):
    """A change such as another program makes."""
    if path.suffix == ".pdf":
        with pikepdf.open(path, allow_overwriting_input=True) as pdf:
            pdf.pages[0].Rotate = 90
            pdf.save()
    elif path.suffix == ".png":
        with Image.open(path) as picture:
            picture.rotate(180).save(path, dpi=picture.info["dpi"])
    elif path.suffix == ".json":
        path.write_text(json.dumps(json.loads(path.read_text()), indent=2))
    else:
        path.write_bytes(path.read_bytes().replace(b"\n<head>\n", b"<head>"))


def is_kept(path, format):
    before = path.read_bytes()
    with pytest.raises(printkit.PrintkitError, match="force=True"):
        save(format)
    return path.read_bytes() == before and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("format", FORMATS)
def test_its_own_file_is_replaced_until_it_is_edited(format):
    path = save(format)
    ours = path.read_bytes()
    assert save(format) == path
    edit(path)
    assert is_kept(path, format)
    assert save(format, force=True).read_bytes() == ours


@pytest.mark.parametrize(
    ("format", "word"), [("pdf", b"Milk"), ("html", b"Milk"), ("json", b"Milk"), ("png", b"pHYs")]
)
def test_one_changed_word_breaks_the_seal(format, word):
    path = save(format)
    path.write_bytes(path.read_bytes().replace(word, b"Silk", 1))
    assert is_kept(path, format)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("content", [b"", b"mine", b"%PDF-1.4 cut short"])
def test_someone_elses_file_is_kept(format, content):
    path = save(format)
    path.write_bytes(content)
    assert is_kept(path, format)


@pytest.mark.parametrize("name", OLD_FILES)
def test_a_file_from_the_first_release_has_no_seal_and_is_kept(name):
    format = name.partition(".")[2]
    path = save(format)
    shutil.copy(RELEASED / name, path)
    assert is_kept(path, format)


def test_a_named_path_is_replaced_unless_it_has_notes(run, folder):
    path = folder / "x.pdf"
    path.write_text("mine")
    run("chase", "-o", path)
    annotate(path, {**NOTE, "/Subtype": pikepdf.Name.Link})
    run("ledger", "-o", path)
    annotate(path, NOTE)
    assert "has notes" in run("chase", "-o", path, status=2).stderr
    assert b"Ana owes 20" in path.read_bytes()
    run("chase", "-o", path, "--force")
    assert "ledger" not in reading.text(path.read_bytes()).casefold()


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("kit -o .", "index.html"),
        ("kit -o .", "ledger.pdf"),
        ("cards --backs long-edge --split -o c.pdf", "c-backs.pdf"),
        ("cards --dpi 30 -o c.png", "c-3.png"),
    ],
)
def test_a_name_that_printkit_adds_is_its_own_choice(run, folder, line, name):
    (folder / name).write_text("mine")
    message = run(*line.split(), status=2).stderr
    assert name in message and "--force" in message
    assert {path.name: path.read_text() for path in folder.iterdir()} == {name: "mine"}


def test_the_refusal_comes_before_the_work(folder):
    (folder / "zine-mini.html").write_text("mine")
    with pytest.raises(printkit.PrintkitError, match="zine-mini"):
        printkit.kit(folder, progress=lambda: pytest.fail("A page was laid out"))


def test_a_file_that_is_saved_while_the_job_runs_is_kept():
    path = save("pdf")
    with pytest.raises(printkit.PrintkitError, match="there already"):
        save("pdf", progress=lambda: path.write_text("mine"))
    assert [each.read_text() for each in path.parent.iterdir()] == ["mine"]


def test_a_killed_runs_temporary_files_are_cleared(folder):
    dying = "import os, printkit; printkit.chase().save('a.html', progress=lambda: os._exit(9))"
    assert subprocess.run([sys.executable, "-c", dying]).returncode == 9
    assert list(folder.glob(".printkit-*.tmp"))
    (folder / ".printkit-mine.tmp").write_text("mine")
    printkit.chase().save("b.pdf")
    assert {path.name for path in folder.iterdir()} == {"b.pdf", ".printkit-mine.tmp"}


def test_a_running_jobs_temporary_files_are_left(folder):
    printkit.chase().save("a.html", progress=lambda: printkit.ledger().save("b.pdf"))
    assert {path.name for path in folder.iterdir()} == {"a.html", "b.pdf"}
