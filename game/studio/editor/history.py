"""Keeps the steps for undo and redo."""

from game.studio.editor.draft import Draft


class History:
    def __init__(self, draft: Draft) -> None:
        self._steps, self._at = [draft], 0
        self.draft = draft
        """This is the draft on screen. In the middle of a drag it is ahead of the last step."""

    @property
    def base(self) -> Draft:
        """The draft as of the last committed step."""
        return self._steps[self._at]

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._steps) - 1

    def commit(self, draft: Draft | None = None) -> None:
        """Make one step of everything since the last, unless nothing has changed."""
        self.draft = draft or self.draft
        if self.draft != self.base:
            self._at += 1
            self._steps[self._at :] = [self.draft]

    def undo(self) -> None:
        self.commit()
        self._at -= self.can_undo
        self.draft = self.base

    def redo(self) -> None:
        self.commit()
        self._at += self.can_redo
        self.draft = self.base
