"""The cards printable: a track's segment cards, and the reference cards."""

from typing import Annotated

from printkit.declare.parameters import Ask
from printkit.document.jobs import Job
from printkit.document.sizes import Frame
from printkit.errors import refusal
from printkit.games.d6.vehicles import WRITTEN
from printkit.inputs.track import DEFAULT, read_track
from printkit.printables.d6 import reference_cards, rollers
from printkit.printables.d6.card_fitting import Card
from printkit.printables.d6.card_printing import (
    NO_BACKS,
    USUAL_SIZE,
    CardLayout,
    CardPrinting,
    CardSize,
    PlayersBacks,
)
from printkit.printables.d6.scenery import Scenery
from printkit.printables.d6.segment_cards import SegmentDeck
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
    size: CardSize = USUAL_SIZE,
    layout: CardLayout = None,
    backs: PlayersBacks = NO_BACKS,
    bleed: Bleed = None,
    back_offset: BackOffset = None,
) -> Job:
    """A D6 track's segment cards, with reference cards."""
    found, riders = read_track(track, vehicle=vehicle), each_rider(riders, audience)
    printing = CardPrinting(size, layout, backs, bleed, back_offset)
    if audience == PLAYERS and printing.has_backs:
        raise refusal(
            "Cards with backs have the GM's side on the front.",
            "Leave out {audience:players} or {backs}.",
            field="backs",
        )
    players = [rider for rider in riders if not rider.is_secret]
    for_gm, for_players = rollers.named(riders, pools), rollers.named(players, pools)
    scenery = Scenery(found)
    segments = SegmentDeck(found, scenery, scoring, audience, for_gm, for_players)

    def all_cards(frame: Frame) -> list[Card]:
        rules = reference_cards.cards(found, scenery, scoring) if reference else []
        return [*segments.cards(frame), *rules]

    name = f"cards {file_name(found)}"
    if audience == PLAYERS:
        name += f" {PLAYERS}"
    options = audience, list(map(str, pools)), scoring, reference, size, printing.has_backs
    return printing.job(
        Phrase("{track}: segment cards", track=Phrase.content(found.name)),
        name,
        all_cards,
        sources=sources(found),
        style=own_style(found),
        # Its hash stands in an HTML file, so for players it leaves out the secret riders.
        details=race_details(found, players if audience == PLAYERS else riders, *options),
    )
