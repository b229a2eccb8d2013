"""The picture library starts in a real browser's worker, as it does under Node."""

from playwright.sync_api import expect

from tests.host.test_pictures_on_pages import photo
from tests.web.file_server import serving
from tests.web.visiting import PATIENTLY, new_browser, studio_in


def test_an_uploaded_photo_shows_upright(browser, site):
    with serving({"games": site}) as origin, new_browser(browser, f"{origin}games/") as tab:
        tab.goto(f"{origin}games/#/edit/")
        studio = studio_in(tab)
        expect(studio.get_by_role("heading", name="Your files")).to_be_visible(**PATIENTLY)
        file = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo()}
        studio.locator("[type=file]").first.set_input_files(file)
        thumbnail = studio.locator(".others img")
        thumbnail.scroll_into_view_if_needed()
        expect(thumbnail).to_have_js_property("naturalHeight", 360, **PATIENTLY)
        expect(thumbnail).to_have_js_property("naturalWidth", 257)
