"""Inks and a trim, as someone chooses them in the studio."""

from playwright.sync_api import expect

from printkit.host.pictures import profiles
from tests.studio.driving import field, shown_command


def test_a_risographs_plates_are_offered_to_print(open_tab):
    tab = open_tab("make/chase?inks=riso")
    assert "--inks riso" in shown_command(tab)
    tab.get_by_role("button", name="Print", exact=True).click()
    links = tab.locator(".printing .links a")
    expect(links).to_have_text(["Open the ink plate", "Open the accent plate", "Open the preview"])


def test_a_zine_takes_a_trim_and_the_shops_profile(studio, open_tab):
    (studio.folder / "shop.icc").write_bytes(profiles.COATED.read_bytes())
    (studio.folder / "z.toml").write_text('title = "Z"\n[[page]]\nkind = "notes"')
    tab = open_tab("make/zine?file=z.toml&inks=cmyk&profile=shop.icc")
    tab.get_by_text("For a print shop").click()
    field(tab, "Finished page").fill("100x150mm")
    expect(tab.locator(".command code")).to_contain_text("--trim 100x150mm")
    assert "--profile shop.icc" in shown_command(tab)
    expect(tab.locator(".pages img")).to_have_count(2)


def test_a_zines_own_inks_hold_until_the_form_chooses_others(studio, open_tab):
    (studio.folder / "z.toml").write_text('title = "Z"\ninks = "riso"\n[[page]]\nkind = "notes"')
    tab = open_tab("make/zine?file=z.toml")
    tab.get_by_text("Look and printing").click()
    expect(field(tab, "Inks").locator("option:checked")).to_have_text("As designed")
    field(tab, "Inks").select_option("rgb")
    expect(tab.locator(".command code")).to_contain_text("--inks rgb")
    expect(tab.locator(".preview")).to_contain_text("Page 2: entry 1 (notes)")
