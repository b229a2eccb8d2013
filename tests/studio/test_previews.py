"""What the preview pane is told, and that it is the start of what is printed."""

import base64
import os
import re
import time
from io import BytesIO

import pytest
from PIL import Image, ImageChops

import printkit
from printkit.api.preview import preview
from printkit.printables import registry
from printkit.render.png import pages as png_pages
from printkit.studio.catalog import TILES
from printkit.studio.problems import RefusedError
from printkit.studio.task_running import UnwantedError
from printkit.studio.workspace import Workspace


def pixels(data):
    return Image.open(BytesIO(data)).convert("RGB")


@pytest.mark.parametrize(
    ("make", "options", "total"),
    [
        (lambda: printkit.solo("blue", seed="A", count=7, key=True), {"up": 2}, None),
        (lambda: printkit.chase(), {"copies": 3}, None),
        # Six segments and three reference cards, four to a sheet, on both sides.
        (lambda: printkit.cards(backs="long-edge"), {"tagged": True}, 6),
    ],
)
def test_a_preview_is_the_first_pages_of_the_pdf(make, options, total):
    shown = preview(make().job, options, 2, 200)
    whole = png_pages.all_pages(make().render(**options), 200 * 72 / shown.size.width, mono=False)
    for ours, printed in zip(shown.pictures, [*whole][:2], strict=True):
        assert ImageChops.difference(pixels(ours), pixels(printed)).getbbox() is None
    assert shown.total == total


def test_the_blanks_of_a_fillable_pdf_may_come_after_the_preview():
    assert preview(printkit.zine(layout="pages").job, {"fillable": True}, 1, 50).pictures


@pytest.mark.parametrize("options", [{}, {"up": 4}])
def test_a_preview_of_a_long_run_lays_out_only_its_start(options):
    job = printkit.solo("blue", seed="A", count=10_000).job
    laid = []

    def pages(frame):
        for page in job.pages(frame):
            laid.append(page)
            assert len(laid) < 20
            yield page

    counting = type(job)(job.title, job.name, pages, sheets=job.sheets, races=job.races)
    assert len(preview(counting, options, 2, 50).pictures) == 2


def test_every_printable_has_a_tile_a_picture_and_all_its_fields(studio):
    home = studio.ask("").body.decode()
    pictures = {studio.ask(f"pictures/{name}.png").body for name in TILES}
    assert len(pictures) == len(TILES) == home.count("/pictures/")
    assert all(pixels(each).convert("L").getextrema()[0] < 100 for each in pictures)
    for name, declaration in registry.all_declared().items():
        assert re.search(f'make/{name}["?]', home)
        form = studio.ask(f"make/{name}").body.decode()
        for setting in (*declaration.form.settings, "paper", "theme"):
            assert form.count(f'"key": "{setting}"') == 1


def test_a_draft_is_read_in_place_of_its_file(studio, run):
    run("new", "track")
    draft = (studio.folder / "track.toml").read_text().replace('name = "', 'name = "Draft ', 1)
    answer = studio.preview("overview", {"track.toml": draft}, track="track.toml")
    assert answer.json["title"].startswith("Draft ")
    assert not studio.preview("overview", track="track.toml").json["title"].startswith("Draft ")


def test_problems_are_by_field_and_place_in_the_words_of_the_form(studio):
    (problem,) = studio.preview("cards", audience="players", backs="fold").json["problems"]
    assert problem["setting"] == "backs"
    assert problem["text"].endswith("Leave out “Cards for: The players” or “Backs”.")
    (studio.folder / "club.csv").write_text("pilot,credits\nAni,lots\n")
    (problem,) = studio.preview("ledger", players="club.csv").json["problems"]
    assert (problem["setting"], problem["file"]) == ("players", "club.csv")
    assert problem["place"].startswith("row 2")


@pytest.mark.parametrize(
    ("name", "settings", "said", "unsaid"),
    [
        ("chase", {"paper": "letter", "up": "2"}, ["Letter paper", "dashed lines"], "both sides"),
        ("cards", {"backs": "short-edge"}, ["A4 paper.", "flip on short edge", "Cut"], "glue"),
        ("cards", {"backs": "fold"}, ["one side", "glue"], "flip"),
        ("cards", {"layout": "pages", "bleed": "3mm"}, ["print shop"], "A4"),
        ("zine", {"file": "garang", "split": True}, ["landscape", "fronts", "Staple"], "sew"),
        ("zine", {"file": "garang", "signature": "1"}, ["one sheet at a time"], "Staple"),
    ],
)
def test_the_steps_are_those_of_this_job(studio, name, settings, said, unsaid):
    steps = " ".join(studio.preview(name, **settings).json["steps"])
    assert [words for words in said if words not in steps] == []
    assert unsaid not in steps


def test_the_paper_is_remembered_in_the_folder(studio):
    assert studio.ask("paper", {"paper": "papyrus"}).status == 422
    studio.ask("paper", {"paper": "letter"})
    assert Workspace(studio.folder).paper == "letter"
    assert studio.preview("chase").json["size"] == [612, 792]


def test_a_worker_that_fails_dies_or_hangs_harms_no_other_task(studio):
    workers = studio.server.studio.workers
    with pytest.raises(RefusedError, match="could not make these pages"):
        workers.run(base64.b64decode, None)
    with pytest.raises(RefusedError, match="stopped while it made"):
        workers.run(os._exit, 1)

    looks = iter(range(3))
    hung = workers.run(os.getpid)
    with pytest.raises(UnwantedError):
        workers.run(time.sleep, 3600, is_wanted=lambda: next(looks, None) is not None)
    assert studio.preview("chase").status == 200
    studio.wait_until(lambda: hung not in workers.process_ids)
