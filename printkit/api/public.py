"""Everything that a program may import from printkit."""

from printkit.api.gallery import kit
from printkit.api.options import Options
from printkit.api.pack import pack
from printkit.api.page_list import page_list
from printkit.api.printable import Printable, offered
from printkit.api.questions import field_odds, rally_odds, replay, roll_odds, track_odds
from printkit.api.release import release
from printkit.api.starters import new
from printkit.document.jobs import PageRun
from printkit.errors import PrintkitError, PrintkitWarning, Problem
from printkit.games.d6.field import FieldOdds
from printkit.games.d6.riders import Rider, Stat
from printkit.games.d6.track import Segment, Track, TrackOdds
from printkit.games.odds import Odds
from printkit.games.scrib_doon.courses import Course, custom_course
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rally.odds import RallyOdds
from printkit.games.scrib_doon.replay import Replay
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.inputs.house_rules import read_rules
from printkit.inputs.players import read_players
from printkit.inputs.riders import read_riders
from printkit.inputs.track import read_track
from printkit.printables.calibrate import calibrate as _calibrate
from printkit.printables.chase.chase import chase as _chase
from printkit.printables.chase.chase_odds import chase_odds
from printkit.printables.d6.cards import cards as _cards
from printkit.printables.d6.deck import deck as _deck
from printkit.printables.d6.overview import overview as _overview
from printkit.printables.d6.racelog import racelog as _racelog
from printkit.printables.d6.riders import riders as _riders
from printkit.printables.d6.segments import segments as _segments
from printkit.printables.odds_page import odds_page as _odds_page
from printkit.printables.rally.rallies import rally as _rally
from printkit.printables.rules import rules as _rules
from printkit.printables.scrib_doon.course_parameters import own_course
from printkit.printables.scrib_doon.league import league as _league
from printkit.printables.scrib_doon.ledger import ledger as _ledger
from printkit.printables.scrib_doon.race_odds import race_odds
from printkit.printables.scrib_doon.scoresheet import scoresheet as _scoresheet
from printkit.printables.scrib_doon.solo_races import solo as _solo
from printkit.printables.sheet import sheet as _sheet
from printkit.printables.zine.zine import zine as _zine

COURSES = SCRIB_DOON.courses

calibrate = offered(_calibrate)
cards = offered(_cards)
chase = offered(_chase)
deck = offered(_deck)
league = offered(_league)
ledger = offered(_ledger)
odds_page = offered(_odds_page)
overview = offered(_overview)
racelog = offered(_racelog)
rally = offered(_rally)
riders = offered(_riders)
rules = offered(_rules)
scoresheet = offered(_scoresheet)
sheet = offered(_sheet)
segments = offered(_segments)
solo = offered(_solo)
zine = offered(_zine)

__all__ = [
    "COURSES",
    "Course",
    "FieldOdds",
    "Garage",
    "Odds",
    "Options",
    "PageRun",
    "Printable",
    "PrintkitError",
    "PrintkitWarning",
    "Problem",
    "RallyOdds",
    "Replay",
    "Rider",
    "Ruleset",
    "Segment",
    "Stat",
    "Track",
    "TrackOdds",
    "calibrate",
    "cards",
    "chase",
    "chase_odds",
    "custom_course",
    "deck",
    "field_odds",
    "kit",
    "league",
    "ledger",
    "new",
    "odds_page",
    "overview",
    "own_course",
    "pack",
    "page_list",
    "race_odds",
    "racelog",
    "rally",
    "rally_odds",
    "read_players",
    "read_riders",
    "read_rules",
    "read_track",
    "release",
    "replay",
    "riders",
    "roll_odds",
    "rules",
    "scoresheet",
    "segments",
    "sheet",
    "solo",
    "track_odds",
    "zine",
]
