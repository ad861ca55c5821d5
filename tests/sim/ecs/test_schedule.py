from types import SimpleNamespace

from game.sim.ecs.schedule import CHANGED, Schedule
from game.sim.ecs.ticks import NEVER


def logged(name, answers):
    """A system that notes when it runs, and answers as listed for that tick."""

    def system(log, now):
        log.append((now, name))
        return answers.get(now, NEVER)

    return system


def run(systems, until, events=()):
    log, clock = [], SimpleNamespace(now=0)
    Schedule(systems, (), {}).run(log, clock, until, events)
    return log, clock.now


def test_a_system_runs_only_when_it_said_that_it_would_be_due():
    assert run([logged("a", {1: 40, 40: 3}), logged("b", {})], 100) == ([(1, "a"), (1, "b"), (40, "a"), (41, "a")], 100)


def test_after_a_change_later_systems_run_on_that_tick_and_the_rest_on_the_next():
    log, _ = run([logged("a", {}), logged("b", {1: 9, 9: CHANGED}), logged("c", {})], 50)
    assert log[3:] == [(9, "b"), (9, "c"), (10, "a"), (10, "b")]


def test_a_run_stops_at_the_end_of_a_tick_with_events():
    log, now = run([logged("a", {1: 9, 9: CHANGED}), logged("b", {})], 50, events=["something"])
    assert (log[2:], now) == ([(9, "a"), (9, "b")], 9)


def test_a_shortcut_is_offered_only_the_ticks_on_which_nothing_else_is_due():
    def every_tick(log, now):
        log.append(now)
        return now + 1

    log, clock = [], SimpleNamespace(now=0)
    systems = [every_tick, lambda _, now: 20 if now < 20 else NEVER, lambda *_: NEVER]
    Schedule(systems, (), {every_tick: lambda log, ticks: log.append(f"+{ticks}") or ticks}).run(log, clock, 30, ())
    assert log == [1, 2, "+17", 20, 21, "+9"]
