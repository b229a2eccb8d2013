"""Where the bundled fonts and templates are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel holds them inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "fonts").is_dir() else _PACKAGE.parent
FONTS = _ROOT / "fonts"
TEMPLATES = _ROOT / "templates"
