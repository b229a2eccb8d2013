"""Default file names: words for people to read, and a digest that tells jobs apart."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

DEFAULT_FOLDER = Path("out")
_MAX_STEM_BYTES = 120
_DIGEST_LENGTH = 8
# Letters, the marks on them, and numbers. In many scripts the marks are the vowels.
_KEPT_CATEGORIES = ("L", "M", "N")


def stem(name: str) -> str:
    """Lower-case words joined by hyphens, which any system takes as a file's name."""
    text = re.sub("['’‘`´ʼ]", "", unicodedata.normalize("NFC", name).casefold())
    kept = "".join(
        char if unicodedata.category(char).startswith(_KEPT_CATEGORIES) else " " for char in text
    )
    joined = "-".join(kept.split())
    return joined.encode()[:_MAX_STEM_BYTES].decode(errors="ignore").rstrip("-")


def spells(name: str, word: str) -> bool:
    """Whether the file name that `name` becomes holds this word, letter for letter."""
    return f"-{word}-" in f"-{stem(name)}-"


def default_path(name: str, job: Mapping[str, object], format: str) -> Path:
    """Where a file goes by default. `job` holds what sets it apart and `name` does not say."""
    if not job:
        return DEFAULT_FOLDER / f"{stem(name)}.{format}"
    import json

    digest = hashlib.sha256(json.dumps(job, sort_keys=True).encode()).hexdigest()
    return DEFAULT_FOLDER / f"{stem(name)}-{digest[:_DIGEST_LENGTH]}.{format}"


def with_ending(path: Path, ending: str) -> Path:
    return path.with_stem(path.stem + ending)
