"""Work that is spread over processes."""

import multiprocessing
import os

import pytest

from game.errors import GameError
from game.studio.runs import run_all


def test_results_come_in_the_order_of_their_tasks():
    assert list(run_all(str, range(101), jobs=3)) == [str(number) for number in range(101)]


def test_a_process_that_dies_ends_the_work_with_a_message():
    with pytest.raises(GameError, match="died"):
        list(run_all(os._exit, [1] * 8, jobs=2))
    assert multiprocessing.active_children() == []


def test_processes_that_are_killed_between_answers_end_the_work_too():
    results = run_all(bytes, [300_000] * 200, jobs=2)  # An answer is larger than a pipe, so one is cut short.
    next(results)
    for process in multiprocessing.active_children():
        process.kill()
    with pytest.raises(GameError, match="died"):
        list(results)


def test_an_error_in_a_task_is_raised_as_itself():
    with pytest.raises(ValueError, match="three"):
        list(run_all(int, ["1", "2", "three"], jobs=2))
