"""Finds where the Homebrewery's {{styled spans and blocks}} start and end."""

import re

# They end at the first space that is neither in quotes nor after a colon.
_STYLES = r"""(?: "[^"{}\n]*" | :[ \t]* | [^\s{}] )*+"""
OPENING = rf"\{{\{{ [ \t]* {_STYLES}"
TRAILING_STYLES = rf"(?: ^[ \t>]* | (?<=[)\]}}*_~`]) ) \{{ {_STYLES} \}}"
"""Styles in single braces, for the element or the block before them."""
_BRACES = re.compile(
    rf"""(?P<opens_block> ^[ \t>]* {OPENING} [ \t]*$ )
      | (?P<closes_block> ^[ \t>]* \}}\}} [ \t]*$ )
      | (?P<opens> \{{\{{ )
      | (?P<closes> \}}\}} )
      # What follows is matched only to be passed over.
      | \\. | `[^`\n]*` | \{{[^{{}}\n]*\}} | <!-- (?s:.*?) (?:-->|\Z)""",
    re.VERBOSE | re.MULTILINE,
)


def braces_end(text: str, start: int) -> int | None:
    """Where the braces that open at `start` close, or None if they never do."""
    # A block opens and closes on lines of its own, and no other braces end it.
    are_blocks = [_opens_block(text, start)]
    for found in _BRACES.finditer(text, start + len("{{")):
        if found["opens_block"] or found["opens"]:
            are_blocks.append(bool(found["opens_block"]))
        elif found["closes_block"] or (found["closes"] and not are_blocks[-1]):
            are_blocks.pop()
            if not are_blocks:
                return found.end()
    return None


def _opens_block(text: str, start: int) -> bool:
    found = _BRACES.match(text, text.rfind("\n", 0, start) + 1)
    return bool(found and found["opens_block"])
