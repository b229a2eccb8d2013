"""The build of the site: what it writes, what it refuses, and how its Python loads."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module
from io import BytesIO
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from printkit.printables import registry
from printkit.words import Words
from printkit.words.locales import locale_of
from tests.web.site import BUILD, Pyodide, PyodideError

WEB = BUILD.parent
PINS = tomllib.loads((WEB / "pins.toml").read_text("utf-8"))


@pytest.fixture
def step(monkeypatch):
    """Imports one of the build's modules, which find each other as a script's do."""
    monkeypatch.syspath_prepend(WEB)
    return import_module


def contents(folder):
    return {each.name: each.read_text() for each in folder.iterdir()}


def write(step, folder, name):
    with step("destination").replacing(folder) as draft:
        (draft / name).write_text("built")


def packs(site, when):
    return json.loads((site / "python.json").read_text())[when]


def pack_with(site, name):
    (path,) = (
        pack["path"]
        for pack in packs(site, "onDemand")
        if any(name in dict(files) for _, files in pack["files"])
    )
    return site / path


@pytest.fixture
def copy(site, folder):
    """A site from which a test may take files."""
    return shutil.copytree(site, folder / "copy", copy_function=os.link)


def test_a_folder_of_other_files_is_refused_and_kept(folder):
    (folder / "index.html").write_text("mine")
    done = subprocess.run([sys.executable, BUILD, "."], capture_output=True, text=True)
    assert done.returncode == 1
    assert "holds index.html, which is not from an earlier build" in done.stderr
    assert contents(folder) == {"index.html": "mine"}


def test_a_build_without_node_says_so_and_leaves_nothing(folder):
    command = [sys.executable, BUILD, "site"]
    done = subprocess.run(command, capture_output=True, text=True, env={"PATH": str(folder)})
    assert done.stderr == "Error: node is not installed. Install Node.js, with npm.\n"
    assert list(folder.iterdir()) == []


def test_the_current_folder_is_not_taken_from_under_the_shell(step, folder):
    with pytest.raises(step("tools").BuildError, match="start it from another folder"):
        write(step, folder, "new.js")


def test_an_earlier_build_is_replaced_whole(step, folder):
    write(step, folder / "site", "old.js")
    write(step, folder / "site", "new.js")
    assert set(contents(folder / "site")) == {"new.js", "build.json"}
    assert list(folder.iterdir()) == [folder / "site"]


@pytest.mark.parametrize("name", ["CNAME", ".git"])
def test_a_file_added_to_an_earlier_build_is_not_lost(step, folder, name):
    write(step, folder / "site", "old.js")
    (folder / "site" / name).write_text("mine")
    with pytest.raises(step("tools").BuildError, match=f"holds {name}"):
        write(step, folder / "site", "new.js")
    assert contents(folder / "site")[name] == "mine"


def test_a_file_added_during_a_build_is_not_lost(step, folder):
    write(step, folder / "site", "old.js")
    refusal = pytest.raises(step("tools").BuildError, match="holds CNAME")
    with refusal, step("destination").replacing(folder / "site"):
        (folder / "site" / "CNAME").write_text("mine")
    assert contents(folder / "site")["CNAME"] == "mine"


def test_a_failed_build_leaves_the_earlier_one(step, folder):
    write(step, folder / "site", "old.js")
    before = contents(folder / "site")
    with pytest.raises(FileNotFoundError):
        write(step, folder / "site", "no/such/folder.js")
    assert contents(folder / "site") == before
    assert list(folder.iterdir()) == [folder / "site"]


def test_a_download_with_another_hash_stops_the_build(step, folder, monkeypatch):
    (folder / "dice-1.0-py3-none-any.whl").write_bytes(wheel := empty_wheel("dice", "1.0"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    cache, pins = step("cache"), step("pins")
    monkeypatch.setattr(cache, "FOLDER", folder / "cache")
    with pytest.raises(step("tools").BuildError, match=cache.digest(wheel)):
        assert pins.Wheel(name="dice", version="1.0", sha256="0" * 64).files
    # A damaged copy in the cache is fetched again.
    cache.keep(cache.digest(wheel), b"damaged")
    pin = pins.Wheel(name="dice", version="1.0", sha256=cache.digest(wheel))
    assert "dice-1.0.dist-info/METADATA" in pin.files


def test_the_cache_drops_only_what_is_no_longer_used(step, folder, monkeypatch):
    cache = step("cache")
    monkeypatch.setattr(cache, "FOLDER", folder)
    for key in ("used", "unused"):
        cache.keep(key, b"old")
        os.utime(folder / key, (0, 0))
    assert cache.cached("used", lambda: b"new") == b"old"
    cache.drop_unused()
    assert contents(folder) == {"used": "old"}


def empty_wheel(name, version):
    with ZipFile(data := BytesIO(), "w") as wheel:
        about = f"{name}-{version}.dist-info"
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        wheel.writestr(f"{about}/METADATA", metadata)
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\n")
    return data.getvalue()


def test_the_pins_are_versions_that_printkit_asks_for():
    project = tomllib.loads((WEB.parent / "pyproject.toml").read_text("utf-8"))["project"]
    asked = {
        canonicalize_name(each.name): each for each in map(Requirement, project["dependencies"])
    }
    pinned = asked.keys() & PINS["pip"].keys()
    assert "reportlab" in pinned
    assert [
        name for name in pinned if PINS["pip"][name]["version"] not in asked[name].specifier
    ] == []


def test_every_package_and_font_has_its_licence_on_the_page(site):
    page = BeautifulSoup((site / "licences.html").read_bytes(), "html.parser")
    texts = {each.h2.text: " ".join(pre.text for pre in each("pre")) for each in page("section")}
    for name, pin in (PINS["pip"] | PINS["npm"]).items():
        assert "warrant" in texts[f"{name} {pin['version']}"].lower(), name
    for font in (WEB.parent / "fonts").glob("*.ttf"):
        assert "OPEN FONT LICENSE" in texts[f"{font.name.partition('-')[0]} (font)"]


def test_the_first_preview_needs_only_what_is_fetched_at_the_start(copy):
    for pack in packs(copy, "onDemand"):
        (copy / pack["path"]).unlink(missing_ok=True)
    with Pyodide(copy) as python:
        python.run((WEB / "first_visit.py").read_text("utf-8"))
        for module in ("pypdf", "openpyxl", "xlsxwriter", "babel", "fontTools", "markdown_it"):
            with pytest.raises(PyodideError, match="Network unreachable"):
                python.run(f"import {module}")


def test_the_start_leaves_room_for_the_first_screen_within_15_megabytes(site):
    paths = [site / pack["path"] for pack in (packs(site, "wasm"), *packs(site, "atStart"))]
    paths += [site / "python.json", *(site / "vendor").iterdir()]
    assert sum(path.stat().st_size for path in paths) < 12_900_000


def test_a_file_that_was_unreachable_is_fetched_when_it_is_back(copy):
    hyphenate = "import pyphen; pyphen.Pyphen(lang='hu').inserted('versenypálya')"
    pack = pack_with(copy, "hyph_hu_HU.dic")
    aside = pack.rename(copy / "aside")
    with Pyodide(copy) as python:
        with pytest.raises(PyodideError, match="Network unreachable"):
            python.run(hyphenate)
        # What a hotel's network sends in its place.
        pack.write_text("<!doctype html><h1>Please log in to use this network</h1>")
        with pytest.raises(PyodideError, match="Network unreachable"):
            python.run(hyphenate)
        aside.replace(pack)
        assert python.run(hyphenate) == "ver-seny-pá-lya"


@pytest.mark.parametrize("part", ["wasm", "atStart"])
def test_a_start_that_lacks_a_part_fails_and_does_not_wait(copy, part):
    pack = packs(copy, part)
    (copy / (pack if part == "wasm" else pack[-1])["path"]).unlink()
    boot = """
        const base = new URL(process.argv[1]);
        const { bootPython } = await import(new URL("boot.js", base));
        await bootPython(base).catch((error) => console.log(error.code));
    """
    command = ["node", "--input-type=module", "-e", boot, f"{copy.as_uri()}/"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "ENOENT\n")


def test_a_file_in_the_folder_is_never_imported(pyodide):
    with pytest.raises(PyodideError, match="No module named 'from_a_zip'"):
        pyodide.run("open('from_a_zip.py', 'w').close(); import from_a_zip")


def test_help_texts_survive_compiling(pyodide):
    help_text = "from printkit.printables import registry; registry.declared('solo').form.summary"
    assert pyodide.run(help_text) == registry.declared("solo").form.summary != ""


def test_languages_write_numbers_and_lists_as_on_a_computer(pyodide):
    program = """[
        (each.number(12345.5, 1), each.percent(0.125, 1), each.any_of("abc"),
         locale_of(each.lang).ordinal_kind(1))
        for each in map(Words, ["de", "de-CH", "fr", "es-MX", "pl", "zh-TW", "ar", "tlh"])
    ]"""
    assert pyodide.run(program, locale_of=locale_of, Words=Words) == eval(program)
