"""Waiting for the simulator's threads."""

import atexit
import os
import select

from ._errors import failure_of
from ._native import core

_running: set[core.Task] = set()


def _has_ended(task: core.Task, milliseconds: int | None) -> bool:
    waiter = select.poll()
    waiter.register(task, select.POLLIN)
    return bool(waiter.poll(milliseconds))


def wait(task: core.Task) -> core.Outcome:
    """Other threads run meanwhile. An interrupted task is left to wind down, since it holds nothing of the caller's."""
    _running.add(task)
    try:
        # A signal that another thread takes does not end the wait.
        while not _has_ended(task, 100):
            pass
    finally:
        task.cancel()
    _running.difference_update([other for other in _running.copy() if _has_ended(other, 0)])
    outcome = task.take()
    if outcome.failure:
        raise failure_of(outcome)
    return outcome


@atexit.register
def _stop_all() -> None:
    """No thread may outlive the simulator's static data."""
    tasks = _running.copy()
    for task in tasks:
        task.cancel()
    for task in tasks:
        _has_ended(task, None)


os.register_at_fork(after_in_child=_running.clear)
