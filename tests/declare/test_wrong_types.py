"""What a program gives in place of the declared type either works or is refused by name."""

from pathlib import Path

import pytest

import printkit
from printkit import Garage, PrintkitError, Rider, Segment, Track
from tests import reading


def test_a_path_stands_for_riders_or_garages(folder):
    Path("riders.csv").write_text("name,skill\nAnakin,12D")
    Path("club.csv").write_text("pilot\nSebulba")
    assert "Anakin" in reading.text(printkit.racelog(riders="riders.csv").render())
    assert "Sebulba" in reading.text(printkit.ledger(garage=Path("club.csv")).render())
    by_hand = printkit.field_odds(riders=[Rider("Anakin", "12D", vehicle="swoop")])
    assert printkit.field_odds(riders=Path("riders.csv")) == by_hand


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda: printkit.cards(riders=["Anakin"]), "riders"),
        (lambda: printkit.solo(["tibana"]), "courses"),
        (lambda: printkit.solo(house_rules={"purse": 3}), "house_rules"),
        (lambda: printkit.league(None), "file"),
        (lambda: printkit.replay("blue", "TTTTTT", seed="A", garage="club.csv"), "garage"),
        (lambda: printkit.kit(garage="club.csv"), "garage"),
        (lambda: Garage(rules="season"), "rules"),
        (lambda: Garage().after("5"), "result"),
        (lambda: Track("Sprint", [Segment("Bend", 5), "Jump"]), "segments"),
    ],
)
def test_another_type_is_refused(call, field):
    with pytest.raises(PrintkitError, match=f"^{field} cannot be of the type"):
        call()
