"""The kinds of file that `new` can deal from a seed, and the options that it takes for them."""

from collections.abc import Callable, Iterable
from inspect import signature
from typing import Annotated, Any

from printkit.api.dealt_field import dealt_field
from printkit.api.dealt_track import TOLERANCE, USUAL_POOL, dealt_track
from printkit.api.options import SETTINGS as OUTPUT_OPTIONS
from printkit.api.themes import chosen_theme
from printkit.declare import fields
from printkit.declare.parameters import Ask, FilePath
from printkit.errors import blaming, refusal
from printkit.games.d6.dealt_riders import MOST_DEALT, USUAL_COUNT
from printkit.games.d6.library import FEWEST_SEGMENTS, MOST_SEGMENTS, USUAL_SEGMENTS
from printkit.games.d6.pool import Pool
from printkit.games.d6.track import SETTINGS
from printkit.games.d6.tuning import USUAL_FINISH
from printkit.games.stream import clean_seed, new_seed
from printkit.printables.d6.settings import read_pool
from printkit.words import Words

DEALERS: dict[str, Callable[..., str]] = {"track": dealt_track, "riders": dealt_field}
"""Each takes a seed, the words and its own options, and gives a text in its starter's format."""


def _percent(typed: object) -> int:
    number = typed.strip().removesuffix("%").strip() if isinstance(typed, str) else typed
    return fields.whole_number(number, 100)


Seed = Annotated[str | None, Ask("Deal a finished file. A seed always deals the same.", "TEXT")]
Segments = Annotated[
    int | None,
    Ask("A track's length.", limits=(FEWEST_SEGMENTS, MOST_SEGMENTS), usual=USUAL_SEGMENTS),
]
Setting = Annotated[str | None, Ask("Where a track runs.", choices=SETTINGS, usual="by the seed")]
OnePool = Annotated[
    str | Pool | None,
    Ask(
        "The pool to tune a track to, or to deal riders around.",
        "POOL",
        parse=read_pool,
        usual=str(USUAL_POOL),
    ),
]
Finish = Annotated[
    int | None,
    Ask(
        "The pool's, or the median rider's, chance to pass every segment at Cautious, to within "
        f"{TOLERANCE} points.",
        "PERCENT",
        parse=_percent,
        limits=(1, 99),
        usual=USUAL_FINISH,
    ),
]
Count = Annotated[int | None, Ask("How many riders.", limits=(1, MOST_DEALT), usual=USUAL_COUNT)]
Wording = Annotated[FilePath | None, OUTPUT_OPTIONS["words"]]
Language = Annotated[str | None, Ask("The language to write it in, such as de.", "TAG")]


def words_for_files(words: FilePath | None, lang: str | None) -> Words:
    """The wording that a job with these options has, without the marks that only pages need."""
    return chosen_theme({"words": words, "lang": lang}).words.unmarked()


def check_options(kind: str, names: Iterable[str], maker: Callable[..., str]) -> None:
    """Refuses the options that the maker of this kind of file does not take."""
    for name in names:
        if name not in signature(maker).parameters:
            raise refusal(f"A {kind} file has no use for {{{name}}}.", "Leave it out.", field=name)


def deal(
    kind: str,
    seed: str | None = None,
    words: FilePath | None = None,
    lang: str | None = None,
    **options: Any,
) -> str:
    """The text of a file of this kind. With no seed, it gets a fresh one."""
    if kind not in DEALERS:
        raise refusal(f"A {kind} file is not dealt from a seed.", "Leave out the options.")
    check_options(kind, options, DEALERS[kind])
    with blaming("seed"):
        seed = new_seed() if seed is None else clean_seed(seed)
    return DEALERS[kind](seed, words_for_files(words, lang), **options)
