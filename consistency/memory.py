"""What a process keeps in memory for a project, because it is slow to load."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock
from typing import Generic, TypeVar
from uuid import UUID

Value = TypeVar("Value")
PROJECTS_KEPT = 4


@dataclass
class _Slot(Generic[Value]):
    lock: Lock = field(default_factory=Lock)
    values: dict[UUID, Value] = field(default_factory=dict)  # One at most.


class Memory(Generic[Value]):
    """The latest value of each of the projects that were used last. While one thread loads it, the others
    that want it wait, and those of other projects do not."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._slots: dict[int, _Slot[Value]] = {}

    def get(self, project: int, stamp: UUID, load: Callable[[], Value]) -> Value:
        with self._lock:
            slot = self._slots[project] = self._slots.pop(project, _Slot())
            if len(self._slots) > PROJECTS_KEPT:
                del self._slots[next(iter(self._slots))]
        with slot.lock:
            if stamp not in slot.values:
                slot.values = {stamp: load()}
            return slot.values[stamp]
