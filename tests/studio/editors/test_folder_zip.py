"""The folder as one ZIP, out and in, and deleting files to make room."""

import errno
import os
import re
import stat
import struct
import tracemalloc
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from playwright.sync_api import expect

from printkit.errors import PrintkitError
from printkit.output.atomic import NewFiles
from printkit.studio import workspace
from printkit.studio.editors import folder_zip
from tests import screens
from tests.studio.driving import hand_over, press

GOOD = ("good.md", b"Fine.")
MEGABYTE = 1_000_000


def zipped(*entries, method=ZIP_DEFLATED):
    with ZipFile(out := BytesIO(), "w", method, compresslevel=1) as archive:
        for name, data in entries:
            archive.writestr(name, data)
    return out.getvalue()


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def stating(size, data):
    """A ZIP whose index says that each file has this size."""
    first, *entries = data.split(b"PK\x01\x02")
    restated = (each[:20] + struct.pack("<I", size) + each[24:] for each in entries)
    return b"PK\x01\x02".join([first, *restated])


def write(files):
    for name, data in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)


def everything():
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def bring(studio, data):
    return studio.ask("edit/unzip?name=Our%20club.zip", data)


def test_the_zip_holds_the_saved_files_and_comes_back_as_the_same_folder(studio, folder):
    saved = {"z.toml": b'title = "Z"', "art/Zoë.png": b"picture", "art/empty.md": b""}
    private = [".printkit-draft-1.json", ".git/a.txt", "old.toml.removed", "tax.docx"]
    write(saved | dict.fromkeys(private, b"private"))
    (folder / "secret.txt").write_text("private")
    Path("link.txt").symlink_to(folder / "secret.txt")
    data = studio.ask("edit/printkit-files.zip").body
    archive = ZipFile(BytesIO(data))
    assert {name: archive.read(name) for name in archive.namelist()} == saved

    before = everything()
    assert bring(studio, data).json["folder"] == ""
    assert everything() == before
    for name in saved:
        Path(name).unlink()
    bring(studio, data)
    assert everything() == before


def test_a_folder_too_large_to_list_gives_no_partial_zip(studio, monkeypatch):
    write({f"{number}.md": b"" for number in range(4)})
    monkeypatch.setattr(workspace, "_MOST_LOOKED_AT", 3)
    assert b"too much for one ZIP" in studio.ask("edit/printkit-files.zip").body


def test_a_zip_as_a_mac_or_windows_makes_it(studio):
    names = ["Club/", "Club/XX.md", "Club\\art\\", "Club\\art\\a.png", "__MACOSX/Club/._a.md"]
    names += ["Club/.DS_Store", "Club/.printkit-draft-1.json", "Club/.hid/a.md", "Club/run.exe"]
    # The name is then in UTF-8, with no flag that says so.
    data = zipped(*((name, b"") for name in names)).replace(b"XX", "é".encode())
    assert bring(studio, data).json["left_out"] == names[-4:]
    assert everything() == {"é.md": b"", "art": False, "art/a.png": b""}


@pytest.mark.parametrize("mine", ["art/a.png", "art/A.PNG", "ART/b.png", "art", "art/a.png/b.md"])
def test_a_taken_name_sends_all_to_a_new_folder_where_they_still_name_each_other(studio, mine):
    write({mine: b"mine", "Our club": b"mine too"})
    before = everything()
    for _ in range(2):
        answer = bring(studio, zipped(GOOD, ("art/a.png", b"theirs"))).json
        assert answer["names"] == ["Our club-2/good.md", "Our club-2/art/a.png"]
    assert Path("Our club-2/art/a.png").read_bytes() == b"theirs"
    assert {name: data for name, data in everything().items() if "-2" not in name} == before


def test_nothing_is_written_through_a_link_in_the_folder(studio, folder):
    Path("art").symlink_to(folder)
    assert bring(studio, zipped(GOOD, ("art/a.png", b""))).json["folder"] == "Our club"
    assert list(folder.iterdir()) == []


REFUSED = {
    "climbs": (zipped(GOOD, ("a/../../a.md", b"")), "leads out"),
    "climbs by backslashes": (zipped(GOOD, ("..\\a.md", b"")), "leads out"),
    "absolute": (zipped(GOOD, ("/a.md", b"")), "leads out"),
    "drive": (zipped(GOOD, ("C:a.md", b"")), "leads out"),
    "link": (zipped(GOOD, (link("a.md"), b"good.md")), "is a link"),
    "twice": (zipped(GOOD, ("./good.md", b"")), "clashes"),
    "capitals": (zipped(GOOD, ("GOOD.md", b"")), "clashes"),
    "accents": (zipped(("\xe9.md", b""), ("e\u0301.md", b"")), "clashes"),
    "folders' capitals": (zipped(("a/a.md", b""), ("A/b.md", b"")), "clashes"),
    "file and folder": (zipped(GOOD, ("good.md/a.md", b"")), "clashes"),
    "device": (zipped(GOOD, ("nul.md", b"")), "not allowed"),
    "stream": (zipped(GOOD, ("good.md:a.md", b"")), "not allowed"),
    "deep": (zipped(GOOD, ("a/" * 200 + "a.md", b"")), "too long"),
    "large file": (stating(6 * MEGABYTE, zipped(GOOD)), "good.md is over 5 MB"),
    "large in all": (
        stating(45 * MEGABYTE, zipped(*((f"{each}.png", b"") for each in range(6)))),
        "over 250 MB once unpacked",
    ),
    "many": (zipped(*((f"{each}.md", b"") for each in range(2001))), "over 2,000 files"),
    "huge index": (b"PK\x01\x02" * 100_001, "over 2,000 files"),
    "bzip2": (zipped(GOOD, method=ZIP_BZIP2), "no ordinary ZIP"),
    "cut short": (zipped(GOOD)[:-30], "damaged"),
    "nothing of use": (zipped(("a.exe", b"")), "no file that printkit reads"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_zip_is_refused_whole(studio, case):
    data, reason = REFUSED[case]
    assert reason in bring(studio, data).json["problems"][0]["text"]
    assert everything() == {}


def test_a_bomb_that_lies_about_its_size_is_not_unpacked(folder):
    bomb = stating(10, zipped(("a.md", bytes(30 * MEGABYTE))))
    tracemalloc.start()
    try:
        with pytest.raises(PrintkitError, match="damaged"):
            folder_zip.unpack(workspace.Workspace(folder), "bomb.zip", bomb)
        assert tracemalloc.get_traced_memory()[1] < 10 * MEGABYTE
    finally:
        tracemalloc.stop()


def test_a_huge_zip_is_refused_before_it_is_sent(studio):
    assert b"over 250 MB" in studio.ask("edit/unzip?name=a.zip&size=250000001").body


def test_a_disk_that_fills_up_keeps_nothing_of_the_zip(studio, monkeypatch):
    put_in_place = NewFiles.put_in_place

    def fail_at_the_last(new_files, target):
        if target.name == "last.md":
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        put_in_place(new_files, target)

    monkeypatch.setattr(NewFiles, "put_in_place", fail_at_the_last)
    answer = bring(studio, zipped(GOOD, ("a/b/c.md", b""), ("a/last.md", b"")))
    assert b"NOT saved: there is no room" in answer.body
    assert everything() == {}


def test_an_upload_takes_no_name_that_would_clash_on_another_system(studio):
    write({"Map.png": b"first"})
    assert studio.ask("uploads?name=map.png", b"second").json == {"name": "map-2.png"}


def test_only_a_listed_file_can_be_deleted(studio, folder):
    write({"a.md": b"a", "b.png.removed": b"bb", ".hid.md": b"", "tax.docx": b""})
    outside = folder / "c.md"
    outside.touch()
    assert studio.ask("edit/files").json["sizes"] == [["b.png.removed", 2], ["a.md", 1]]
    for name in ("b.png.removed", ".hid.md", "tax.docx", str(outside), os.path.relpath(outside)):
        studio.ask("edit/delete", {"name": name})
    assert set(everything()) == {"a.md", ".hid.md", "tax.docx"}
    assert outside.exists()


def test_the_list_of_files_takes_a_zip_deletes_a_file_and_gives_a_zip(open_tab):
    write({"good.md": b"Mine."})
    tab = open_tab("edit/")
    hand_over(tab.locator(".drop"), "drop", name="bad.zip", data=REFUSED["climbs"][0])
    expect(tab.locator(".said")).to_contain_text("leads out of the folder")
    data = zipped(GOOD, ("r.csv", b"name,skill\nAna,9D\n"), ("a.exe", b""))
    hand_over(tab.locator(".drop"), "drop", name="Club.ZIP", data=data)
    expect(tab.locator(".said")).to_contain_text(re.compile("folder Club.*a.exe"))
    table = tab.locator(".own li", has_text="Club/r.csv")
    expect(table).to_be_visible()

    tab.get_by_text("Make room").click()
    assert screens.axe_violations(tab) == []
    for name, choice in (("good.md", "Keep it"), ("Club/r.csv", "Delete it")):
        press(tab, f"Delete {name}")
        press(tab, choice)
    expect(table).to_have_count(0)
    with tab.expect_download() as download:
        tab.get_by_role("link", name="Download all as a ZIP").click()
    assert download.value.suggested_filename == "printkit-files.zip"
    assert ZipFile(download.value.path()).namelist() == ["good.md", "Club/good.md"]
