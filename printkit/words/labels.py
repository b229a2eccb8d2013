"""A label and what it labels, joined as the edition's language joins them."""

from printkit.words.edition import Words


def labeled(words: Words, label: object, value: str = "") -> str:
    """Such as "Paint: teal", with French's space before the colon. A value may follow instead."""
    return words("{label}: {value}", label=label, value=value)
