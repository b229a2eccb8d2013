"""Routes, measured in the PDF."""

from itertools import pairwise
from math import dist

import pytest
from pytest import approx

from printkit.art.routes import RoutePart, RouteStop, meter, route
from printkit.document.theme import DEFAULT, Look
from tests.document import bench

LOOK = Look(1, 7, 17, DEFAULT)
WHITE = (1, 1, 1)


def printed_route(numbers, current=0):
    stops = tuple(RouteStop(number, f"Bend{number}") for number in numbers)
    return bench.page(route(RoutePart(stops, numbers[-1], current), 4, 0, bench.WIDTH, LOOK))


def how_far_along(road, point):
    """The length of road before a point on one of its level stretches."""
    passed = 0
    for start, end in pairwise(road):
        if dist(start, point) + dist(point, end) < dist(start, end) + 1:
            return passed + dist(start, point)
        passed += dist(start, end)
    raise AssertionError(f"{point} is off the road")


@pytest.mark.parametrize("numbers", [range(1, 2), range(1, 7), range(7, 21)], ids=str)
def test_a_route_passes_its_stops_in_order_each_over_its_name(numbers):
    printed = printed_route(numbers)
    road = max(printed.shapes, key=lambda shape: shape.width).points
    stops = [printed.word(str(number)) for number in numbers]
    along = [how_far_along(road, (stop.x, stop.y)) for stop in stops]
    assert along == sorted(set(along))
    for number, stop in zip(numbers, stops, strict=True):
        name = printed.word(f"Bend{number}")
        assert name.x == approx(stop.x, abs=1)
        assert 8 < name.y - stop.y < 20


def test_only_the_current_stop_is_solid():
    printed = printed_route(range(1, 7), current=2)
    (solid,) = (box for box in printed.boxes if box.curved and box.width > 12 and box.fill != WHITE)
    two = printed.word("2")
    assert (solid.x, solid.y) == approx((two.x, two.y), abs=1.5)


@pytest.mark.parametrize(("modifier", "shares"), [(10, [0.25, 1]), (40, [1, 1]), (-5, [1])])
def test_a_meter_is_filled_by_its_share_of_the_hardest_modifier(modifier, shares):
    widths = sorted(box.width for box in bench.page(meter(modifier, 40)).boxes)
    assert widths == approx([share * bench.WIDTH for share in shares], abs=0.1)
