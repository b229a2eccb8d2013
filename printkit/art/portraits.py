"""A helmeted head for any name."""

from functools import cache, lru_cache

from printkit.art.chance import Chance
from printkit.art.library import figure, names
from printkit.document.drawing.figures import Figure
from printkit.words import Phrase

# From the back to the front, with how often each is there.
_LAYERS = {"back": 1, "shell": 1, "mark": 0.85, "visor": 1, "extra": 0.75}


@cache
def _choices(layer: str) -> list[str]:
    return [f"helmets/{name}" for name in names("helmets") if name.startswith(f"{layer}-")]


@lru_cache(maxsize=512)
def helmet(name: str, shown_name: str | Phrase | None = None) -> Figure:
    """The head that `name` always gets. Its alt text has `shown_name`, if that is another."""
    chance = Chance(name)
    layers = tuple(
        figure(chance.pick(layer, _choices(layer)))
        for layer, how_often in _LAYERS.items()
        if chance.share(f"has {layer}") < how_often
    )
    title = Phrase("{name} in a helmet", name=name if shown_name is None else shown_name)
    return Figure(layers[0].width, layers[0].height, title, layers)
