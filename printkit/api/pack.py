"""A race night's pack: the GM's folder and the players', written in one go."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Unpack, cast

from printkit.api.options import NOT_FOR_A_PACK, Options, checked
from printkit.api.printable import Printable, style_files
from printkit.declare.parameters import FilePath
from printkit.declare.type_checks import check_type
from printkit.document.jobs import Job
from printkit.errors import each_note_once, note, quoted, refusal
from printkit.games.d6.riders import Rider
from printkit.games.d6.track import Track
from printkit.games.d6.vehicles import WRITTEN
from printkit.output import names
from printkit.output.ownership import is_among, is_sealed
from printkit.output.staging import Staging, explained
from printkit.printables.d6.night_plan import FIRST_PAGE
from printkit.printables.d6.race_night import NightJob, Token, race_night
from printkit.printables.d6.settings import AUDIENCES, GM, PLAYERS
from printkit.words import ENGLISH

_TOKENS = "tokens"
_TOKEN_NAME = re.compile(r"[0-9]{2,3}(?:-(?P<rider>.+))?\.png")
_LONGEST_NAME = 40
_MOST_NAMED = 5
# A token is no page, so only these reach it.
_FOR_TOKENS = ("theme", "accent", "mono", "font", "lang", "words")


class PackFile(NamedTuple):
    """One file of a pack, not yet rendered."""

    path: str
    """Within the pack's folder."""
    job: Job
    options: Options

    def render(self) -> bytes:
        format, options = self.path.rpartition(".")[2], self.options.copy()
        if format == "html":
            options.pop("engine", None)
        return Printable(self.job).render(format, **options)


def _in_file_name(token: Token) -> str:
    return names.stem(token.name[:_LONGEST_NAME])


def _token_path(token: Token) -> str:
    """The number keeps apart names that differ only in what a file's name cannot hold."""
    stem = f"{token.number:02}-{_in_file_name(token)}".rstrip("-")
    return f"{token.folder}/{_TOKENS}/{stem}.png"


def pack_files(night: Job, options: Options) -> list[PackFile]:
    """The files of a `race_night`, with the GM's first page first."""
    assert isinstance(night, NightJob)
    options = checked(options, "pdf")
    for name in NOT_FOR_A_PACK:
        if name in options:
            cause = f"A pack takes no {{{name}}}."
            raise refusal(cause, "Leave it out, or print that sheet by itself.", field=name)
    for_tokens = cast(
        Options, {name: each for name, each in options.items() if name in _FOR_TOKENS}
    )
    return [
        PackFile(FIRST_PAGE, night, options),
        *(PackFile(path, job, options) for path, job in night.sheets_by_path),
        *(PackFile(_token_path(token), token.job, for_tokens) for token in night.tokens),
    ]


def _others(folder: Path, paths: Sequence[Path]) -> Iterator[Path]:
    """The files that are in the pack's two folders already, and that this run does not write."""
    written = [path for path in paths if path.exists()]
    for audience in AUDIENCES:
        # The tokens' folder may be a link, which a search does not follow.
        found = {*(folder / audience).rglob("*"), *(folder / audience / _TOKENS).glob("*")}
        for path in sorted(found):
            if path.is_file() and not path.name.startswith(".") and not is_among(path, written):
                yield path


def _stale(
    night: NightJob, folder: Path, paths: Sequence[Path], read: Sequence[Path]
) -> list[Path]:
    """The tokens of earlier runs. Other files stay, and are named if players would get them."""
    surprises = {_in_file_name(token) for token in night.tokens if token.folder == GM}
    stale, strangers = [], []
    for path in _others(folder, paths):
        token = _TOKEN_NAME.fullmatch(path.name)
        if token and path.parent.name == _TOKENS and is_sealed(path) and not is_among(path, read):
            stale.append(path)
        elif path.is_relative_to(folder / PLAYERS):
            if token and (token["rider"] or "") in surprises:
                raise refusal(
                    "{file} would give a surprise rider away, and is yours to keep.",
                    "Move it out of the players' folder.",
                    field="path",
                    file=path,
                )
            strangers.append(quoted(path.name))
    if strangers:
        more = [f"{len(strangers) - _MOST_NAMED:,} more"] if strangers[_MOST_NAMED:] else []
        listed = ENGLISH.all_of([*strangers[:_MOST_NAMED], *more])
        note(f"{folder / PLAYERS} also holds files of yours. Check before you share: {listed}.")
    return stale


def write_pack(night: Job, folder: Path, options: Options) -> list[Path]:
    """Writes a `race_night` into the folder, whole or not at all."""
    assert isinstance(night, NightJob)
    if str(folder) == "-" or folder.is_file():
        cause = f"A pack is a folder, so it cannot be written to {folder}."
        raise refusal(cause, "Give a folder's name, such as race-night.", field="path")
    files = pack_files(night, options)
    paths = [folder / file.path for file in files]
    sources = [*night.sources, *style_files(options)]
    with each_note_once(), Staging(None, sources, bool(options.get("force"))) as staging:
        staging.check(paths)
        with explained(folder):
            staging.remove(_stale(night, folder, paths, sources))
        staging.make_room(folder / GM)
        for path, file in zip(paths, files, strict=True):
            data = file.render()
            with staging.open(path) as out:
                out.write(data)
    return staging.paths


def pack(
    track: Track | FilePath,
    path: FilePath,
    *,
    riders: Sequence[Rider] | FilePath = (),
    seed: str | None = None,
    count: int | None = None,
    vehicle: str | None = None,
    scoring: str = WRITTEN,
    teams: bool = False,
    **options: Unpack[Options],
) -> list[Path]:
    """Write a race night into gm/ and players/ under `path`, and return the files' paths."""
    check_type("path", path, FilePath)
    night = race_night(
        track, riders=riders, seed=seed, count=count, vehicle=vehicle, scoring=scoring, teams=teams
    )
    return write_pack(night, Path(path), options)
