"""The cards printable: its parameters, and how the cards go on the paper."""

from typing import Annotated

from printkit.declare.parameters import Ask
from printkit.document.jobs import Job, Target
from printkit.document.pages import Document
from printkit.document.sizes import CARDS, EDGE, Frame, parse_margin, parse_size
from printkit.errors import blaming, note, refusal
from printkit.games.d6.vehicles import WRITTEN
from printkit.impose import atlas, cutting, sides
from printkit.inputs.track import DEFAULT, read_track
from printkit.printables.d6 import rollers
from printkit.printables.d6.deck import Deck
from printkit.printables.d6.scenery import Scenery
from printkit.printables.d6.settings import (
    GM,
    PLAYERS,
    AnyTrack,
    Pools,
    Riders,
    Scoring,
    VehicleId,
    each_rider,
    file_name,
    for_whom,
    own_style,
    race_details,
    sources,
)
from printkit.printables.declaration import BackOffset, Bleed, Kit, Sample, Shelf, printable
from printkit.words import Phrase

SHEET, PAGES, ATLAS = LAYOUTS = ("sheet", "pages", "atlas")
_USUAL_SIZE = "3.5x5"
_NO_BACKS = cutting.BACKS[0]

_Size = Annotated[
    str,
    Ask(
        f"{', '.join(CARDS)}, or such as 70x100mm.",
        "NAME|WxH",
        suggestions=CARDS,
        in_zines=False,
        label="Card size",
        names={id: f"{id.capitalize()} ({size})" for id, size in CARDS.items()},
        hint="",
        common=True,
    ),
]
_Layout = Annotated[
    str | None,
    Ask(
        "A grid to cut up, a card to a page, or one PNG for a virtual tabletop.",
        choices=LAYOUTS,
        usual=f"{SHEET}; PNG: {PAGES}",
        names={
            "": "Automatic",
            SHEET: "A grid to cut up",
            PAGES: "A card to a page",
            ATLAS: "One picture for a virtual tabletop",
        },
        hint="Automatic is a grid, but a PNG for each card.",
        in_zines=False,
    ),
]
_Backs = Annotated[
    str,
    Ask(
        "The players' side, by duplex or to fold over.",
        choices=cutting.BACKS,
        in_zines=False,
        names={
            **{flip: f"Two-sided, {flip} flip" for flip in sides.FLIPS},
            cutting.FOLD: "One-sided, to fold over",
        },
        hint="The players’ side of each card.",
        common=True,
    ),
]


def _check_atlas(target: Target, bleed: float) -> None:
    if target.format != "png":
        raise refusal("{layout:atlas} is a picture.", "Write it as PNG.", field="layout")
    if bleed or target.given_margin is not None:
        raise refusal(
            "An atlas is not printed, so it has no {bleed} or {margin}.",
            "Leave them out.",
            field="bleed" if bleed else "margin",
        )


def _samples(kit: Kit) -> list[Sample]:
    return [Sample(f"cards-{DEFAULT}", Phrase("Segment cards"), cards())]


@printable(
    Shelf.D6,
    samples=_samples,
    in_name=("track", "audience"),
    own_layout=True,
    title="Segment cards",
)
def cards(
    track: AnyTrack = DEFAULT,
    *,
    vehicle: VehicleId = None,
    audience: Annotated[
        str, for_whom("Players' cards hide failures, complications, notes and NPCs.", "Cards for")
    ] = GM,
    riders: Riders = (),
    pools: Pools = (),
    scoring: Scoring = WRITTEN,
    reference: Annotated[
        bool, Ask("Add the reference cards, or leave them out.", label="Reference cards", hint="")
    ] = True,
    size: _Size = _USUAL_SIZE,
    layout: _Layout = None,
    backs: _Backs = _NO_BACKS,
    bleed: Bleed = None,
    back_offset: BackOffset = None,
) -> Job:
    """A D6 track's segment cards, with reference cards."""
    found, riders = read_track(track, vehicle=vehicle), each_rider(riders)
    with blaming("size"):
        card = parse_size("card size", size, CARDS)
    with blaming("bleed"):
        margin = parse_margin("The bleed", bleed, cutting.MAX_BLEED)
    with blaming("back_offset"):
        offset = sides.parse_offset(back_offset)
    has_backs = backs != _NO_BACKS
    flip = backs if backs in sides.FLIPS else None
    if audience == PLAYERS and has_backs:
        raise refusal(
            "Cards with backs have the GM's side on the front.",
            "Leave out {audience:players} or {backs}.",
            field="backs",
        )
    if back_offset and not flip:
        raise refusal(
            "{back_offset} moves duplex backs.",
            "Add {backs:long-edge} or {backs:short-edge}, or leave it out.",
            field="back_offset",
        )
    players = [rider for rider in riders if not rider.npc]
    for_gm, for_players = rollers.named(riders, pools), rollers.named(players, pools)
    deck = Deck(found, Scenery(found), for_gm, for_players, scoring, audience, reference)
    title = Phrase("{track}: segment cards", track=Phrase.content(found.name))

    def arrange(target: Target) -> Document:
        chosen = layout or (PAGES if target.format == "png" else SHEET)
        if chosen != SHEET and (back_offset or backs == cutting.FOLD):
            raise refusal(
                "{back_offset} and {backs:fold} need cards on a sheet.",
                "Use {layout:sheet}.",
                field="layout",
            )
        if chosen == ATLAS:
            _check_atlas(target, margin)
        elif chosen == PAGES and margin:
            target.refuse_margin()
        # Only a card that is a page of its own has the paper's edges.
        frame = Frame.of(card, target.theme, target.margin if chosen == PAGES else EDGE)
        pages = deck.two_sided(frame) if has_backs else deck.fronts(frame)
        count = len(pages) // 2 if has_backs else len(pages)
        most_pixels = None
        if chosen == ATLAS:
            grid = atlas.Atlas.of(count, card, has_backs)
            note(grid.advice())
            plan, most_pixels = grid.plan(), atlas.MOST_PIXELS
        elif chosen == PAGES:
            plan = cutting.shop_pages(len(pages), card, margin)
        else:
            plan = cutting.card_sheets(count, card, target, backs, margin, offset)
        return Document(
            target.theme.words(title),
            card,
            lambda: pages,
            target.theme,
            plan,
            None if chosen == ATLAS else flip,
            most_pixels=most_pixels,
        )

    name = f"cards {file_name(found)}"
    if audience == PLAYERS:
        name += f" {PLAYERS}"
    return Job(
        title,
        name,
        deck.fronts,
        arrange=arrange,
        sources=sources(found),
        style=own_style(found),
        usual_format="png" if layout == ATLAS else None,
        details=race_details(
            found, riders, audience, list(map(str, pools)), scoring, reference, size, has_backs
        ),
    )
