"""Work that is spread over processes."""

import multiprocessing
import os
import sys
import time

import pytest

from game.errors import GameError
from game.studio.runs import run_all
from game.studio.workers import Worker


def test_results_come_in_the_order_of_their_tasks():
    assert list(run_all(str, range(101), jobs=3)) == [str(number) for number in range(101)]


def test_a_process_that_dies_ends_the_work_with_a_message():
    with pytest.raises(GameError, match="died"):
        list(run_all(os._exit, [1] * 8, jobs=2))
    assert multiprocessing.active_children() == []


def test_a_process_that_dies_while_it_starts_is_not_waited_for():
    worker = Worker()
    [process] = multiprocessing.active_children()
    process.kill()
    with pytest.raises(GameError, match="died"):
        worker.ask(len, bytes(20_000_000))  # Far more than a pipe holds.
    worker.close()


def test_one_process_that_is_killed_stops_the_others():
    results = run_all(time.sleep, [0, 50, 50, 50], jobs=2)
    next(results)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(GameError, match="died"):
        list(results)
    assert multiprocessing.active_children() == []


@pytest.mark.skipif(sys.platform == "win32", reason="A pipe there carries whole messages.")
def test_an_answer_that_is_cut_short_is_not_waited_for():
    worker = Worker()
    worker.ask(bytes, 20_000_000)  # Far more than a pipe holds.
    Worker.ready([worker])
    [process] = multiprocessing.active_children()
    process.kill()
    with pytest.raises(GameError, match="died"):
        worker.answer()
    worker.close()


def test_an_error_in_a_task_is_raised_as_itself():
    with pytest.raises(ValueError, match="three"):
        list(run_all(int, ["1", "2", "three"], jobs=2))
