"""Who rides in a D6 race, who rolls for a team, and the NPCs' seeded rolls."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from printkit.declare.type_checks import check_type
from printkit.errors import PrintkitError, Problem, nearest, quoted
from printkit.games.d6.pool import Pool, Roll, parse_bonus, parse_pool
from printkit.games.d6.vehicles import CAUTIOUS, Speed, Vehicle, find_vehicle, speed_named
from printkit.games.stream import Stream

MAX_RIDERS = 200


class Stat(NamedTuple):
    """Something more about a rider, which printkit prints and does not use, such as Dodge 4D."""

    name: str
    value: str
    public: bool = False
    """Players may see it."""


@dataclass(frozen=True)
class Rider:
    """Someone in a race: a player's character or an NPC."""

    name: str
    skill: Pool
    maneuverability: Pool = Pool(0)  # noqa: RUF009
    team: str = ""
    vehicle: Vehicle | None = None
    """None rides what the track is for."""
    wrong_skill: bool = False
    npc: bool = False
    speed: str = ""
    """As typed, since a stored file may mean something else by it. `speed_on` reads it."""
    picture: str | Path = ""
    """One emoji, or a file. It is looked for only where it is printed."""
    source: Path | None = field(default=None, compare=False)
    """The file that the rider was read from."""
    place: str = field(default="", compare=False)
    """Where in that file."""
    bio: str = ""
    """For everybody to read."""
    notes: str = ""
    """For the GM only."""
    stats: tuple[Stat, ...] = ()
    surprise: bool = False
    """Nothing that is made for players shows that this rider exists."""

    def __post_init__(self) -> None:
        # A program has no other way to write a pool or a vehicle than as a file does.
        texts = {"skill": parse_pool, "maneuverability": parse_bonus, "vehicle": find_vehicle}
        for name, parse in texts.items():
            if isinstance(typed := getattr(self, name), str):
                object.__setattr__(self, name, parse(typed))
            check_type(name, getattr(self, name), Rider.__annotations__[name])
        check_type("stats", self.stats, Sequence[Stat])
        object.__setattr__(self, "stats", tuple(self.stats))

    @property
    def is_secret(self) -> bool:
        """Whether their dice are for the GM's eyes only."""
        return self.npc or self.surprise

    @property
    def pool(self) -> Pool:
        return self.skill.plus(self.maneuverability)

    def speed_on(self, usual: Vehicle) -> Speed:
        """The speed that the rider keeps to, on their own vehicle or else on the `usual` one."""
        vehicle = self.vehicle or usual
        speed = speed_named(self.speed) if self.speed.strip() else CAUTIOUS
        if speed and speed in vehicle.speeds:
            return speed
        names = [each.name for each in vehicle.speeds]
        fix = f"Choose from: {', '.join(names)}."
        if speed:
            cause = f"The vehicle of {quoted(self.name)} has no {speed.name}."
        else:
            cause = f"{quoted(self.name)} has the unknown speed {quoted(self.speed)}."
            if guess := nearest(self.speed, names):
                fix = f"Did you mean {guess!r}? {fix}"
            elif self.source:
                fix += " If the column means something else, rename it."
        raise PrintkitError.of([Problem(cause, fix, "speed", self.place)], self.source)


def check_speeds(riders: Sequence[Rider], usual: Vehicle) -> None:
    """Refuses the speeds that the riders' vehicles do not have, all in one error."""
    errors = []
    for rider in riders:
        try:
            rider.speed_on(usual)
        except PrintkitError as error:
            errors.append(error)
    if errors:
        problems = [problem for error in errors for problem in error.problems]
        raise PrintkitError.of(problems, errors[0].file)


class Entrant(NamedTuple):
    """A lone rider or a team, which makes one roll for each segment."""

    name: str
    members: tuple[Rider, ...]

    @property
    def roller(self) -> Rider:
        """Whose dice it rolls: its player's if it has just one, or else its best rider's."""
        players = [rider for rider in self.members if not rider.npc]
        if len(players) == 1:
            return players[0]
        return max(self.members, key=lambda rider: (rider.skill, rider.pool))

    def roll(self, seed: str, segment: int) -> Roll | None:
        """The pre-rolled dice for a segment, counted from 1. Players roll their own."""
        if not all(rider.npc for rider in self.members):
            return None
        return self.roller.pool.roll(Stream(seed, "rider", self.name.casefold(), str(segment)))


def entrants(riders: Sequence[Rider], teams: bool) -> list[Entrant]:
    """Each rider alone, or with `teams` those of one team together."""
    groups: dict[str | int, list[Rider]] = {}
    for place, rider in enumerate(riders):
        key = rider.team.casefold() if teams and rider.team else place
        groups.setdefault(key, []).append(rider)
    return [
        Entrant(members[0].team if isinstance(key, str) else members[0].name, tuple(members))
        for key, members in groups.items()
    ]
