"""What differs between a computer and a browser. Nothing outside this package asks which it is.

choice     which of the two this is
interface  what both of them do
desktop    on a computer, with compiled libraries, threads and a second_process
browser    under Pyodide, which has none of those
pictures   decoding and changing bitmaps, with an interface and two sides of its own
"""

from typing import TYPE_CHECKING

from printkit.host.choice import implementation

if TYPE_CHECKING:
    from printkit.host import browser, desktop
    from printkit.host.interface import Host

    _BOTH_FIT: tuple[Host, Host] = (desktop, browser)

host: "Host" = implementation(__name__)
