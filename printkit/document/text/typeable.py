"""The letters that people may type into a blank, and see in the theme's font."""

_RANGES = (
    (0x20, 0x24F),  # Latin
    (0x2B0, 0x36F),  # Accents
    (0x370, 0x52F),  # Greek and Cyrillic
    (0x1E00, 0x1EFF),  # Vietnamese
    (0x2010, 0x2122),  # Punctuation and currencies
    (0x2212, 0x2212),  # Minus
)
TYPEABLE = frozenset[str]().union(*(map(chr, range(low, high + 1)) for low, high in _RANGES))
