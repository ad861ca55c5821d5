"""Objects that are made once and reused."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Pool(Generic[P, T]):
    """A fixed number of instances of a dataclass whose fields all have defaults.

    Taking one runs its `__init__` again, so no field can carry over from its last use.
    """

    def __init__(self, kind: Callable[P, T], size: int) -> None:
        make: Any = kind
        self._init = make.__init__
        self.members: tuple[T, ...] = tuple(make() for _ in range(size))
        self._free = list(self.members)
        self.live: tuple[T, ...] = ()
        """These are in use, oldest first. The tuple is replaced, never changed, so a loop over it may release."""

    @property
    def exhausted(self) -> bool:
        return not self._free

    def take(self, *args: P.args, **kwargs: P.kwargs) -> T:
        """Take a member. If all are in use, the oldest makes way."""
        if self.exhausted:
            self.release(self.live[0])
        member = self._free.pop()
        self._init(member, *args, **kwargs)
        self.live += (member,)
        return member

    def release(self, member: T) -> None:
        self.live = tuple(other for other in self.live if other is not member)
        self._free.append(member)
