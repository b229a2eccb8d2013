"""What the editors' scripts ask of the server, and what it refuses."""

from pathlib import Path
from urllib.parse import urlencode

import pytest

from printkit.studio.editors.kinds import EDITABLE


def opened(studio, name, kind):
    return studio.ask(f"edit/part?{urlencode({'name': name, 'kind': kind})}").json


def send(studio, path, part, **more):
    work = {"name": part["name"], "kind": part["kind"], "drafts": [part], **more}
    return studio.ask(f"edit/{path}", work)


def listed(studio):
    return {file["name"]: file["kind"] for file in studio.ask("edit/files").json["files"]}


@pytest.mark.parametrize("kind", EDITABLE.values(), ids=lambda kind: kind.id)
def test_a_new_file_is_recognized_and_each_of_its_views_takes_it(studio, kind):
    from printkit.studio.print_order import PrintOrder

    for _ in range(2):
        assert studio.ask("edit/new", {"kind": kind.id, "title": "../Ana’s"}).status == 200
    names = [name for name, found in listed(studio).items() if found == kind.id]
    assert [Path(name).stem for name in names] == ["anas-2", "anas"]
    for view in kind.views:
        _, printable = PrintOrder(view.printable, {**view.settings, view.setting: names[0]}).made()
        assert view.setting == "theme" or Path(names[0]) in printable.job.sources


@pytest.mark.parametrize("keep", ["mine", "both"])
def test_a_file_that_changed_elsewhere_is_replaced_only_when_asked(studio, keep):
    Path("t.toml").write_text('accent = "red"\n')
    part = opened(studio, "t.toml", "theme")
    Path("t.toml").write_text('accent = "blue"\n')
    assert send(studio, "save", part).json["versions"] == {}
    part["values"]["accent"] = "teal"
    assert send(studio, "save", part).status == 409
    assert "blue" in Path("t.toml").read_text()
    send(studio, "save", part, keep=keep)
    others = {"t-other.toml": 'accent = "blue"\n'} if keep == "both" else {}
    found = {path.name: path.read_text() for path in Path().iterdir()}
    assert found == {"t.toml": 'accent = "teal"\n', **others}


def test_a_draft_waits_on_the_server_until_it_is_saved(studio):
    Path("t.toml").write_text('accent = "red"\n')
    part = opened(studio, "t.toml", "theme")
    part["values"]["accent"] = "no col"
    send(studio, "check", part, sent_at=2)
    send(studio, "check", part | {"values": {"accent": "no"}}, sent_at=1)
    again = opened(studio, "t.toml", "theme")
    assert (again["values"], again["unsaved"]) == ({"accent": "no col"}, True)
    assert "red" in Path("t.toml").read_text()
    send(studio, "save", again)
    send(studio, "check", again, sent_at=3)
    assert [path.name for path in Path().iterdir()] == ["t.toml"]


def test_a_second_tab_does_not_write_over_what_the_first_went_on_to_type(studio):
    Path("t.toml").write_text('accent = "red"\n')
    first = opened(studio, "t.toml", "theme") | {"values": {"accent": "teal"}}
    send(studio, "check", first)
    second = opened(studio, "t.toml", "theme")
    send(studio, "check", first | {"values": {"accent": "teal", "ink": "navy"}})
    send(studio, "save", second)
    send(studio, "check", second)
    assert opened(studio, "t.toml", "theme")["values"] == {"accent": "teal", "ink": "navy"}


def test_a_tab_of_a_removed_file_leaves_no_draft_for_the_next_of_its_name(studio):
    Path("t.toml").write_text('accent = "red"\n')
    old = opened(studio, "t.toml", "theme") | {"values": {"accent": "teal"}}
    studio.ask("edit/remove", {"name": "t.toml"})
    Path("t.toml").write_text('accent = "blue"\n')
    assert not send(studio, "check", old).json["isKept"]
    assert opened(studio, "t.toml", "theme")["values"] == {"accent": "blue"}


def test_nothing_outside_the_folder_is_read_written_or_removed(studio, folder):
    secret = folder / "secret.toml"
    secret.write_text('accent = "red"\n')
    Path("t.toml").write_text('accent = "red"\n')
    Path("link.toml").symlink_to(secret)
    part = opened(studio, "t.toml", "theme") | {"values": {"accent": "teal"}}
    for name in ("link.toml", str(secret), f"../{folder.name}/secret.toml", ".hidden.toml"):
        answers = [
            studio.ask(f"edit/part?{urlencode({'name': name, 'kind': 'theme'})}"),
            studio.ask(f"edit/thumbnail?{urlencode({'name': name})}"),
            send(studio, "save", part | {"name": name}, keep="mine"),
            studio.ask("edit/copy", {"name": name, "kind": "theme"}),
            studio.ask("edit/remove", {"name": name}),
            send(studio, "picks", part | {"name": name}, table="players", key="tokens", text=""),
        ]
        assert all(b"outside the studio" in answer.body for answer in answers)
    assert list(listed(studio)) == ["t.toml"]
    assert secret.read_text() == 'accent = "red"\n'


def test_a_users_svg_runs_no_script_even_when_opened_by_itself(studio):
    Path("p.svg").write_text("<svg xmlns='http://www.w3.org/2000/svg'><script>1</script></svg>")
    policies = studio.ask("edit/thumbnail?name=p.svg").headers.get_all("Content-Security-Policy")
    assert any(policy.startswith("sandbox;") for policy in policies)


def test_a_removed_file_can_be_put_back_but_replaces_none(studio):
    Path("a.csv").write_text("pilot\nAna\n")
    first = studio.ask("edit/remove", {"name": "a.csv"}).json
    assert not listed(studio)
    Path("a.csv").write_text("pilot\nBo\n")
    second = studio.ask("edit/remove", {"name": "a.csv"}).json
    for removed in (second, first):
        studio.ask("edit/restore", removed)
    found = {path.name: path.read_text() for path in Path().iterdir()}
    assert found == {"a.csv": "pilot\nBo\n", "a-2.csv": "pilot\nAna\n"}


def test_files_that_cannot_open_as_a_form_have_a_way_on(studio):
    Path("old.csv").write_bytes("pilot\nZoë\n".encode("cp1252"))
    Path("broken.toml").write_text('name = "Open\n[[segment]]\n')
    Path("damaged.xlsx").write_bytes(b"PK")
    assert listed(studio) == {"old.csv": "players", "broken.toml": "track", "damaged.xlsx": ""}

    reading = opened(studio, "old.csv", "players")["readings"][0]
    assert reading["sample"] == "Zoë"
    copy = studio.ask("edit/copy", {"name": "old.csv", "kind": "players", **reading}).json
    assert opened(studio, copy["name"], "players")["values"]["rows"][0]["pilot"] == "Zoë"

    broken = opened(studio, "broken.toml", "track")
    assert broken["trouble"].startswith("broken.toml is not valid")
    assert broken["values"] == {"text": Path("broken.toml").read_text()}
    assert "damaged" in opened(studio, "damaged.xlsx", "players")["trouble"]
