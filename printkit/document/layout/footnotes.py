"""Footnotes: which ones a page calls, and how many of them fit at its foot."""

from collections import deque
from collections.abc import Sequence

from printkit.document.drawing.marks import hairline
from printkit.document.layout.blocks import SPRING, Block, Drawing, Span, Stack, Text
from printkit.document.layout.engine import lay
from printkit.document.layout.splitting import FlowItem, Space, blocks_in, take

_GAP = 1.5
_RULE_SHARE = 0.25
_RULE = Drawing("", hairline, 4, (_RULE_SHARE,))


class Footnotes:
    """Hands out a text's footnotes page by page. `notes` has the blocks of each, in order."""

    def __init__(self, notes: Sequence[Sequence[Block]], page: Space) -> None:
        self._notes, self._page = notes, page
        self._called = 0
        self.waiting = deque[FlowItem]()
        """Those that have been called and not yet printed."""

    def _newly_called(self, text: Sequence[Block], is_last: bool) -> Sequence[Sequence[Block]]:
        """The notes that this text is the first to call. The last page takes all that remain."""
        if is_last or not self._notes:
            return self._notes[self._called :]
        laid = lay(Stack(tuple(text)), self._page.width, self._page.look)
        texts = (box.block for box in laid.walk() if isinstance(box.block, Text))
        spans = (span for each in texts for span in each.content if isinstance(span, Span))
        return self._notes[self._called : max((span.effects.note for span in spans), default=0)]

    def _foot_under(self, text: Sequence[Block]) -> Space:
        page, foot = self._page, self._page._replace(gap=_GAP)
        used = page.height_of(text) + page.gap * page.look.scale + foot.height_of([_RULE])
        return foot._replace(height=page.height - used)

    def fit_under(self, text: Sequence[Block], is_last: bool) -> bool:
        """Whether a page with this text has room for all that it calls and all that wait."""
        new = (block for note in self._newly_called(text, is_last) for block in note)
        if not (notes := [*blocks_in(self.waiting), *new]):
            return True
        foot = self._foot_under(text)
        return foot.height_of(notes) <= foot.height

    def take_foot(self, text: Sequence[Block], is_last: bool) -> list[Block]:
        """The blocks that end a page with this text. What does not fit waits for the next."""
        for note in self._newly_called(text, is_last):
            self.waiting += note
            self._called += 1
        if not self.waiting:
            return []
        notes = take(self.waiting, self._foot_under(text), force=True)
        return [SPRING, Stack((_RULE, *notes), _GAP)] if notes else []
