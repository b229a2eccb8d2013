"""Unsaved work, as the browser holds it, and how it is saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal
from uuid import UUID

from msgspec import Struct

from printkit.studio.controls import Record
from printkit.studio.editors.kinds import find_kind
from printkit.studio.editors.open_files import PlacesInForm, open_file
from printkit.studio.workspace import ChangedElsewhereError, Workspace, version_of
from printkit.words import ENGLISH

Keep = Literal["", "mine", "both"]
"""What to do about a file that was changed elsewhere. The default is to refuse."""


class Draft(Struct):
    id: UUID
    """Tells apart the drafts that several tabs have of one file."""
    name: str
    kind: str
    opened: bytes
    """The file as it was opened. The values are a change to this, however often they are saved."""
    version: str
    """The digest of the file as it was last read or saved here."""
    values: Record
    within: str = ""
    """The file in whose editor it was changed, as results are in their league's."""
    freed_at: float = 0
    """When a file of its name had last been removed, as known when it was opened."""
    taken_from: str = ""
    """The digest of the waiting draft that it was opened from."""


@dataclass(frozen=True)
class PendingSave:
    """What saving a draft would do."""

    draft: Draft
    data: bytes
    places: PlacesInForm
    on_disk: str | None

    @classmethod
    def of(cls, draft: Draft, workspace: Workspace) -> "PendingSave":
        kind = find_kind(draft.kind)
        opened = open_file(kind, workspace.path(draft.name), draft.opened)
        return cls(draft, *opened.write(draft.values), workspace.version(draft.name))

    @property
    def is_on_disk(self) -> bool:
        return version_of(self.data) == self.on_disk

    @property
    def is_changed(self) -> bool:
        """Whether there is something to save. A file that is gone counts."""
        is_as_read = version_of(self.data) == self.draft.version
        return self.on_disk is None or not (is_as_read or self.is_on_disk)

    @property
    def is_changed_elsewhere(self) -> bool:
        return self.on_disk not in (None, self.draft.version) and not self.is_on_disk


def save(workspace: Workspace, drafts: Sequence[Draft], keep: Keep) -> Record:
    """Writes the changed files. Gives their new versions, and the copies kept of other ones."""
    pending = [PendingSave.of(draft, workspace) for draft in drafts]
    changed = [each for each in pending if each.is_changed]
    clashes = [each.draft.name for each in changed if each.is_changed_elsewhere]
    if clashes and not keep:
        raise ChangedElsewhereError(f"{ENGLISH.all_of(clashes)} was changed elsewhere.")
    copies = []
    if keep == "both":
        for path in map(PurePosixPath, clashes):
            theirs = workspace.read(str(path))
            copies.append(
                workspace.add(f"{path.stem}-other{path.suffix}", theirs, str(path.parent))
            )
    for each in changed:
        workspace.write(each.draft.name, each.data, replaces=each.on_disk)
    return {
        "versions": {each.draft.name: version_of(each.data) for each in changed},
        "copies": copies,
    }
