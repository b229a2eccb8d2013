"""Pictures that an editor has pasted into the text itself, as Google Docs does."""

import re
from base64 import b64decode
from urllib.parse import unquote_to_bytes

from printkit.errors import PrintkitError

_LONG_DATA = re.compile(r"(?<=;base64,)[A-Za-z0-9+/]{200,}+=*")
_TICKET = re.compile(r"(?<=;base64,)#([0-9]+)#")


class PastedPictures:
    """Holds their data while the text is parsed, since it is far longer than any text may be."""

    def __init__(self) -> None:
        self._held: dict[str, str] = {}

    def taken_from(self, text: str) -> str:
        """The text with a short ticket in place of each picture's data."""

        def ticket(data: re.Match[str]) -> str:
            number = str(len(self._held))
            self._held[number] = data[0]
            return f"#{number}#"

        return _LONG_DATA.sub(ticket, text)

    def put_back(self, text: str) -> str:
        """The text with each ticket's data in its place again."""
        return _TICKET.sub(lambda ticket: self._held.get(ticket[1], ticket[0]), text)

    def refuse_in(self, text: str) -> None:
        """Raises if a ticket stands in text that would print."""
        if self.put_back(text) != text:
            raise PrintkitError(
                "A pasted picture's data stands among the words.",
                "Write it as ![](data:...), or delete it.",
            )

    def content(self, address: str) -> bytes:
        """The file in a data: address."""
        kind, _, data = self.put_back(address).partition(",")
        content = unquote_to_bytes(data)
        try:
            return b64decode(content) if kind.endswith(";base64") else content
        except ValueError:
            raise PrintkitError("This pasted picture is cut short.", "Paste it again.") from None
