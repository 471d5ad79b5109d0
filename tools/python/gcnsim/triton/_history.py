"""Keeps the inputs of the latest launches, within a budget."""

import weakref
from collections import Counter, deque

from .._memory import take_snapshot
from .._native import core
from ._launch import Inputs, Launch, bytes_of


class History:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._kept: deque[tuple[Launch, list[core.Snapshot]]] = deque()
        self._users: Counter[core.Snapshot] = Counter()
        self._bytes = 0
        self._latest: weakref.WeakValueDictionary[tuple[int, int], core.Snapshot] = weakref.WeakValueDictionary()

    def snapshot_of(self, extent: range) -> core.Snapshot:
        """Launches share the copy of an array that has not changed, as weights do not."""
        key = extent.start, extent.stop
        snapshot = self._latest.get(key)
        if snapshot is None or not extent or not snapshot.equals(extent.start):
            snapshot = self._latest[key] = take_snapshot(extent)
        return snapshot

    def add(self, launch: Launch, inputs: Inputs) -> None:
        snapshots = [buffer.snapshot for buffer in inputs.buffers]
        self._kept.append((launch, snapshots))
        self._bytes += sum(len(bytes_of(one)) for one in snapshots if one not in self._users)
        self._users.update(snapshots)
        while len(self._kept) > 1 and (self._bytes > self._budget or len(self._kept) > _MOST_KEPT):
            oldest, snapshots = self._kept.popleft()
            oldest._forget_inputs()
            self._users -= Counter(snapshots)
            self._bytes -= sum(len(bytes_of(one)) for one in snapshots if one not in self._users)


_MOST_KEPT = 256  # each also holds its decoded program
