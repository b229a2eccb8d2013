"""The chase printable: blank trackers, or one chase with a story."""

from collections.abc import Sequence
from typing import Annotated

from printkit.declare.parameters import Ask, FilePath
from printkit.document.jobs import Job
from printkit.errors import blaming, note, refusal
from printkit.games.chase import MAX_ROLLS, USUAL_ROLLS
from printkit.games.chase_story import ChaseSetting, Obstacle, Story
from printkit.games.stream import Stream, clean_seed
from printkit.inputs.chase_setting import BUILT_IN, read_setting, setting_path, story_line
from printkit.printables.chase.tracker import Trackers
from printkit.printables.declaration import Kit, Sample, Shelf, printable
from printkit.words import Phrase

Rolls = Annotated[int, Ask("How long the chase lasts.", limits=(1, MAX_ROLLS), common=True)]
_OWN = "Your own story"


def _samples(kit: Kit) -> list[Sample]:
    blank = chase()
    with_story = Sample("chase-story", Phrase("A chase with a story"), chase(seed=kit.seed))
    return [Sample("chase", blank.title, blank), with_story]


@printable(Shelf.CHASE, samples=_samples, in_name=("rolls", "seed"), title="Chase tracker")
def chase(
    rolls: Rolls = USUAL_ROLLS,
    *,
    seed: Annotated[
        str | None,
        Ask(
            "Any text. It deals a pursuer, stakes and an obstacle for each roll.",
            "TEXT",
            parse=clean_seed,
            common=True,
        ),
    ] = None,
    setting: Annotated[
        FilePath | None,
        Ask(
            f"Where the story is set: {', '.join(BUILT_IN)}, or a TOML file of yours.",
            "ID|FILE",
            suggestions=BUILT_IN,
            names={"": "Any, by the seed"},
            suffixes=(".toml",),
            hint="",
            common=True,
        ),
    ] = None,
    pursuer: Annotated[
        str | None, Ask("Who gives chase.", "TEXT", parse=story_line, group=_OWN)
    ] = None,
    stakes: Annotated[
        str | None, Ask("What hangs on it.", "TEXT", parse=story_line, group=_OWN)
    ] = None,
    obstacles: Annotated[
        Sequence[str],
        Ask(
            "What is in the way, for each roll from the first.",
            "TEXT",
            parse=story_line,
            option="obstacle",
            hint="One for each roll from the first, with commas between them.",
            group=_OWN,
        ),
    ] = (),
) -> Job:
    """A page of chase trackers, or with a seed one chase with a story."""
    if len(obstacles) > rolls:
        raise refusal(
            "There are more obstacles than the chase has rolls.",
            "Give one for each roll, or raise {rolls}.",
            field="obstacles",
        )
    if seed and not setting:
        setting = Stream(seed, "chase setting").pick(tuple(BUILT_IN))
    with blaming("setting"):
        path = setting_path(setting) if setting else None
        found = read_setting(path) if path else ChaseSetting()
    if path and path not in BUILT_IN.values() and not seed and len(found.obstacles) > rolls:
        note(f"{path} has {len(found.obstacles)} obstacles, and the chase only {rolls} rolls.")

    story = None
    if setting or pursuer or stakes or obstacles:
        own = Story("", pursuer or "", stakes or "", tuple(map(Obstacle, obstacles)))
        story = (found.shuffled(seed) if seed else found).story(rolls, own)
    return Job(
        Phrase.plural("Chase tracker: {count} roll", "Chase tracker: {count} rolls", rolls),
        f"chase {rolls} {seed or ''}",
        Trackers(rolls, story, seed).pages,
        seed=seed,
        sources=(path,) if path else (),
    )
