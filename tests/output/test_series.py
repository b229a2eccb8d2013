"""A PNG series holds the last run's pictures, and other files are left alone."""

import shutil
from pathlib import Path

import pytest

OLD_PICTURE = Path(__file__).parent / "released" / "0.1.0" / "picture.png"


@pytest.fixture
def pictures(run):
    def write(count, name="g.png"):
        words = "solo blue --seed A --dpi 30 --count"
        return run(*words.split(), count, "-o", name)

    return write


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_each_run_takes_the_place_of_the_last(pictures, folder):
    pictures(10)
    assert names(folder) == [f"g-{number:02}.png" for number in range(1, 11)]
    pictures(3)
    assert names(folder) == ["g-1.png", "g-2.png", "g-3.png"]
    pictures(1)
    assert names(folder) == ["g.png"]
    pictures(2)
    assert names(folder) == ["g-1.png", "g-2.png"]


def test_look_alikes_are_kept_and_named(pictures, folder):
    pictures(3)
    changed = folder / "g-3.png"
    changed.write_bytes(changed.read_bytes() + b"more")
    pictures(1, "g-4.png")
    pictures(2, "g-5.png")
    (folder / "g-6.png").write_text("mine")
    before = names(folder)
    assert "g-3.png, g-4.png, g-6.png" in pictures(2).stderr
    assert names(folder) == before


def test_a_picture_of_another_series_is_not_this_ones_single_picture(pictures, folder):
    pictures(2)
    pictures(2, "g-2.png")
    assert names(folder) == ["g-1.png", "g-2-1.png", "g-2-2.png", "g-2.png"]


def test_a_series_from_the_first_release_is_left_alone(pictures, folder):
    for name in ("g-01.png", "g-02.png", "g-10.png"):
        shutil.copy(OLD_PICTURE, folder / name)
    pictures(2)
    assert names(folder) == ["g-01.png", "g-02.png", "g-1.png", "g-10.png", "g-2.png"]
