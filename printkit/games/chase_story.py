"""A chase's story: who pursues, what is at stake, and an obstacle for each roll."""

from itertools import chain, cycle, islice, repeat
from typing import NamedTuple

from printkit.games.stream import Stream


class Obstacle(NamedTuple):
    """What is in the way on one roll, and what each action means there, by the action's id."""

    name: str = ""
    path: str = ""
    change: str = ""
    risk: str = ""


class Story(NamedTuple):
    """One chase. Whatever is empty is left for the players to make up."""

    place: str
    pursuer: str
    stakes: str
    obstacles: tuple[Obstacle, ...]


class ChaseSetting(NamedTuple):
    """A place, with all that a story there can be made of."""

    name: str = ""
    pursuers: tuple[str, ...] = ()
    stakes: tuple[str, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()

    def shuffled(self, seed: str) -> "ChaseSetting":
        stream = Stream(seed, "chase story")
        return ChaseSetting(
            self.name,
            tuple(stream.sample(self.pursuers, len(self.pursuers))),
            tuple(stream.sample(self.stakes, len(self.stakes))),
            tuple(stream.sample(self.obstacles, len(self.obstacles))),
        )

    def story(self, rolls: int, own: Story) -> Story:
        """The GM's `own` story, with its gaps filled from the start of each list.

        A chase with more rolls than there are obstacles goes round again.
        """
        more = cycle(self.obstacles) if self.obstacles else repeat(Obstacle())
        return Story(
            self.name,
            own.pursuer or next(iter(self.pursuers), ""),
            own.stakes or next(iter(self.stakes), ""),
            tuple(islice(chain(own.obstacles, more), rolls)),
        )
