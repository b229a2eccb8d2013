"""A rally's spaces as a sheet shows them: their results, signs, tags and spoken labels."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from printkit import art
from printkit.art import road_signs
from printkit.art.road_signs import SpaceSign
from printkit.document.layout.blocks import Drawing
from printkit.document.layout.routes import Stop
from printkit.games.dice import signed
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.rally.race import ACTIONS, Rally, Space
from printkit.words import Words

UPGRADED = "↑"
"""Stands before the result for an upgraded action, on a sheet for any garage."""

Results = tuple[int, ...]
"""A space's result, or for any garage its stock and its upgraded result with no tokens."""


def results(rally: Rally, any_garage: bool) -> list[list[Results]]:
    """What the sheet shows, by lane and then as in `Rally.rolls`."""
    if not any_garage:
        return [[(result,) for result in lane] for lane in rally.results]
    return [
        [
            (scoring.after_tokens(*stock, 0), scoring.after_tokens(*upgraded, 0))
            for stock, upgraded in zip(
                rally.rolls(lane, action.stock), rally.rolls(lane, action.upgraded), strict=True
            )
        ]
        for lane, action in enumerate(rally.rules.actions)
    ]


def upgraded_tag(result: int) -> str:
    return UPGRADED + signed(result)


def factor_tag(factor: int) -> str:
    return f"×{factor}"


def credits_tag(words: Words, credits: int) -> str:
    return words.in_context("a very short tag for so many credits", "${count}", count=credits)


def sign(
    words: Words,
    lane: int,
    space: Space,
    shown: Results,
    is_walled: bool,
    face_up: bool = False,
    is_left_free: bool = False,
) -> Drawing:
    """A space as it is drawn. With `face_up`, a code shows its result too.

    Where it `is_walled` on its right, its tag moves so as not to hide the wall.
    """
    tags = [upgraded_tag(result) for result in shown[1:] if space.shown or face_up]
    if space.factor > 1:
        tags.append(factor_tag(space.factor))
    if space.credits:
        tags.append(credits_tag(words, space.credits))
    text, result = (space.code, 0) if space.code and not face_up else (signed(shown[0]), shown[0])
    drawn = SpaceSign(
        art.SHAPES[lane],
        text,
        result,
        " ".join(tags),
        space.factor > 1,
        is_walled,
        is_left_free and len(tags) == 1,
    )
    return Drawing("", road_signs.space, 0, (drawn,))


def _label(words: Words, lane: str, space: Space, shown: Results) -> str:
    """All that a sighted player knows of a space."""
    if space.code:
        said = [words("{lane}: code {code}.", lane=lane, code=space.code)]
    else:
        said = [words("{lane}: {result}.", lane=lane, result=signed(shown[0]))]
        said += [words("If upgraded: {result}.", result=signed(each)) for each in shown[1:]]
    if space.factor > 1:
        said.append(words("It counts twice."))
    if space.credits:
        said.append(
            words.plural("It pays {count} credit.", "It pays {count} credits.", space.credits)
        )
    return " ".join(said)


def _is_left_free(spaces: Sequence[Space | None], lane: int) -> bool:
    """Whether the space on the left of this lane, if any, is sure to have no tag."""
    left = spaces[lane - 1] if lane else None
    return not left or not (left.shown or left.credits or left.factor > 1)


@lru_cache(maxsize=2048)
def _as_printed(
    words: Words,
    names: tuple[str, ...],
    lane: int,
    space: Space,
    shown: Results,
    is_walled: bool,
    is_left_free: bool,
) -> Stop:
    label = _label(words, names[lane], space, shown)
    if space.next:
        onward = words.any_of(names[each] for each in space.next)
        label = f"{label} {words('Leads to {lanes}.', lanes=onward)}"
    drawn = sign(words, lane, space, shown, is_walled, is_left_free=is_left_free)
    return Stop(ACTIONS[lane], label, drawn, lane)


@lru_cache(maxsize=1024)
def _revealed(shown: Results) -> str:
    return " ".join((signed(shown[0]), *map(upgraded_tag, shown[1:])))


def stops(
    words: Words, names: tuple[str, ...], rally: Rally, row: int, results: list[list[Results]]
) -> Iterator[Stop]:
    """A row's open spaces. `names` and `results` are by lane."""
    spaces, wall = rally.spaces[row], rally.road[row].wall
    for lane, space in enumerate(spaces):
        if not space:
            continue
        shown, is_walled = results[lane][row], wall == lane
        is_left_free = is_walled and _is_left_free(spaces, lane)
        if space.code:
            # Without its result, the same code comes again on many sheets.
            face_down = Space(space.code, 0, space.factor, space.credits, space.next)
            stop = _as_printed(words, names, lane, face_down, (), is_walled, is_left_free)
            yield replace(stop, reveals=_revealed(shown))
        else:
            yield _as_printed(words, names, lane, space, shown, is_walled, is_left_free)
