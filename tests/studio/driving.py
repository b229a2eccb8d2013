"""Using the studio's pages as a person would."""

from playwright.sync_api import expect


def press(tab, name):
    tab.get_by_role("button", name=name).first.click()


def field(tab, label):
    return tab.get_by_label(label, exact=True)


def start(open_tab, kind):
    tab = open_tab("edit/")
    press(tab, f"New {kind}")
    press(tab, "Make it")
    tab.wait_for_selector(".editor")
    return tab


def save(tab):
    expect(tab.locator(".state")).to_have_text("Not saved yet")
    tab.keyboard.press("Control+s")
    expect(tab.locator(".state")).to_have_text("Saved")


def shown_command(tab):
    expect(tab.locator(".preview")).to_have_attribute("aria-busy", "false")
    return tab.text_content(".command code")


def pick(tab, values):
    """Fills in the open dialog of a cell, by the starts of its labels."""
    for label, value in values.items():
        control = tab.get_by_role("dialog").get_by_label(label).first
        if isinstance(value, bool):
            control.set_checked(value)
        elif value.isdecimal():
            control.select_option(label=value)
        else:
            control.fill(value)
    press(tab, "Done")


def hand_over(locator, event, text="", name="", data=b""):
    """Drops a file on an element, or pastes text in it."""
    script = """(element, [event, text, name, bytes]) => {
        const given = new DataTransfer();
        if (name) given.items.add(new File([new Uint8Array(bytes)], name));
        else given.setData("text/plain", text);
        const Kind = name ? DragEvent : ClipboardEvent;
        const options = { dataTransfer: given, clipboardData: given, bubbles: true };
        element.dispatchEvent(new Kind(event, { ...options, cancelable: true }));
    }"""
    locator.evaluate(script, [event, text, name, list(data)])
