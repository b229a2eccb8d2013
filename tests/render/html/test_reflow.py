"""What leaves its paper's layout on a phone, so that it can be read and tapped."""

import printkit
from tests import screens

SOLO = printkit.solo("tibana", seed="A")


def on_a_phone(visit, printable, width=screens.PHONE["width"], **options):
    page = visit(printable, **options)
    page.set_viewport_size({**screens.PHONE, "width": width})
    return page


def test_a_scene_loses_its_empty_room_before_it_shrinks(visit):
    scene = on_a_phone(visit, SOLO).locator(".behind svg svg").first
    assert scene.bounding_box()["width"] > screens.PHONE["width"] / 2


def test_a_wide_drawings_words_stay_large_enough_to_read(visit):
    page = on_a_phone(visit, printkit.chase(1))
    heights = [each.bounding_box()["height"] for each in page.locator("svg text:visible").all()]
    assert min(heights) >= 12


def test_a_story_takes_a_line_of_its_own_before_its_column_gets_narrow(visit):
    page = on_a_phone(visit, SOLO, width=520)
    assert screens.blank(page, "solo-tibana-speedway/turns/1/story").bounding_box()["width"] > 200


def test_large_print_asks_for_wider_codes(visit):
    def least_width(**options):
        cell = on_a_phone(visit, SOLO, **options).locator("td.code-cell").first
        return cell.evaluate("it => parseFloat(it.style.getPropertyValue('--need'))")

    assert least_width(large_print=True) > 1.5 * least_width()
