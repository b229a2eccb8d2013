"""Print-ready sheets, cards and zines for three tabletop racing games.

import printkit

printkit.solo("tibana-speedway", seed="DUNE-OTTER").save("race.pdf", paper="letter")
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from printkit.version import __version__ as __version__

if TYPE_CHECKING:
    from printkit.api.public import *  # noqa: F403
else:
    # The public names load on first use, so that a program loads only the printable it makes.
    def __getattr__(name: str) -> object:
        is_module = not name.startswith("_") and find_spec(f"printkit.{name}")
        if not is_module:
            from printkit.api.printable import offered
            from printkit.printables import registry

            if name in registry.PRINTABLES:
                return offered(registry.declared(name))
            if name in __dir__():
                return getattr(import_module("printkit.api.public"), name)
        raise AttributeError(f"module 'printkit' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*import_module("printkit.api.public").__all__, "__all__", "__version__"]
