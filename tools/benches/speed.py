"""How fast bots play whole rounds, beside Overcooked-AI's, and what their thinking costs a frame."""

import gc
import os
import statistics
import subprocess
import sys
import time
import venv
from collections.abc import Iterable, Iterator
from pathlib import Path

from benches import Figure
from benches.bots import bot_setup, play
from benches.random_kitchens import largest_kitchen
from game.bots import Bot, make_bots
from game.content.loading.loader import Content
from game.session.loop import Session
from game.sim.ecs.ticks import TICKS_PER_SECOND
from game.sim.round import Round

CPU_SECONDS = 2
"""How long each pace is measured for."""
TURNS = 3
"""The peer and our bots take turns, so that a slow spell of the machine falls on both."""
PEER_PACKAGES = ("overcooked-ai==1.1.0", "numpy<2", "scipy")
PEER_STEPS_PER_SECOND = 6
"""As its demo plays."""
PEER = """
import sys, time
from overcooked_ai_py.agents.agent import AgentPair, GreedyHumanModel
from overcooked_ai_py.mdp.overcooked_env import OvercookedEnv
from overcooked_ai_py.mdp.overcooked_mdp import OvercookedGridworld
from overcooked_ai_py.planning.planners import NO_COUNTERS_PARAMS, MediumLevelActionManager

mdp = OvercookedGridworld.from_layout_name("cramped_room")
planner = MediumLevelActionManager(mdp, NO_COUNTERS_PARAMS)
env = OvercookedEnv.from_mdp(mdp, horizon=400, info_level=0)
env._mp = planner.motion_planner
pair = AgentPair(GreedyHumanModel(planner), GreedyHumanModel(planner))
steps, start = 0, time.process_time()
while time.process_time() - start < float(sys.argv[1]):
    env.reset(regen_mdp=False)
    pair.reset()
    pair.set_mdp(mdp)
    while not env.is_done():
        env.step([action for action, _ in pair.joint_action(env.state)])
        steps += 1
print(steps / (time.process_time() - start))
"""
"""Its planning is left out of the time, and it keeps no trajectory."""


def peer_python() -> str:
    """That named by OVERCOOKED_PYTHON, or else one in an environment made for it under build/peer."""
    if named := os.environ.get("OVERCOOKED_PYTHON"):
        return named
    folder = Path(__file__).parents[2] / "build" / "peer"
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", *PEER_PACKAGES], check=True)
    return str(python)


def peer_pace() -> float:
    """Game seconds per CPU second."""
    command = [peer_python(), "-c", PEER, str(CPU_SECONDS)]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return float(output.split()[-1]) / PEER_STEPS_PER_SECOND


def pace(content: Content, level_id: str, chefs: int) -> float:
    """Game seconds per CPU second for experts, over whole rounds with their set-up and recording."""
    level, start = content.find_level(level_id).level, time.process_time()
    played, seed = 0.0, 0
    while time.process_time() - start < CPU_SECONDS:
        seed += 1
        played += play(bot_setup(content, level, "expert", seed, chefs=chefs)).game_seconds
    return played / (time.process_time() - start)


def _slowest_command(round_: Round, bots: Iterable[Bot] | None = None) -> float:
    """Play a round out, and give the most seconds that a bot took over one command."""
    slowest, bots = 0.0, list(bots or make_bots(round_.state).values())
    while not round_.state.ending:
        commands = []
        for bot in bots:
            asked = time.thread_time()
            commands.append(bot.command())
            slowest = max(slowest, time.thread_time() - asked)
        round_.step(commands)
    return slowest


def largest(content: Content, *, maze: bool) -> Iterator[Figure]:
    setup = bot_setup(content, largest_kitchen(content, maze=maze), "expert", 1)
    start = time.perf_counter()
    round_ = Round(setup)
    made = time.perf_counter()
    bots = make_bots(round_.state).values()
    ready, cpu_start = time.perf_counter(), time.process_time()
    slowest = _slowest_command(round_, bots)
    game_pace = round_.result().game_seconds / (time.process_time() - cpu_start)
    yield Figure(f"64 x 64 {'maze' if maze else 'hall'}, four experts: to start", ready - start, "s", 0.5)
    yield Figure("  of which to make the bots", ready - made, "s", at_most=0.3)
    yield Figure("  the slowest command", 1000 * slowest, "ms", at_most=4)
    yield Figure("  game seconds per CPU second, with that timing", game_pace, "x")


def slowest_thought(content: Content, level_id: str) -> Figure:
    level = content.find_level(level_id).level
    slowest = _slowest_command(Round(bot_setup(content, level, "expert", 1)))
    return Figure(f"{level_id}, {level.most_chefs} experts: the slowest command", 1000 * slowest, "ms", at_most=4)


def snapshots(content: Content) -> Figure:
    """Time a snapshot and its restoring at each second of a round, and give the median."""
    session, times = Session(bot_setup(content, content.find_level("banquet").level, "expert", 1, chefs=4)), []
    while not session.state.ending:
        session.run_to(session.state.now + TICKS_PER_SECOND)
        start = time.perf_counter()
        session.round.restore(session.round.snapshot())
        times.append(time.perf_counter() - start)
    return Figure("banquet, four chefs: a snapshot and its restoring", 1000 * statistics.median(times), "ms", 0.3)


def measure() -> Iterator[Figure]:
    content = Content.load()
    gc.freeze()  # As the game does.
    jobs = {"classic": content, "cramped-room": Content.load(Path(__file__).with_name("cramped_room"))}
    turns = [(peer_pace(), *(pace(data, level_id, 2) for level_id, data in jobs.items())) for _ in range(TURNS)]
    peer, *ours = map(statistics.median, zip(*turns, strict=True))
    yield Figure("Overcooked-AI, two greedy bots: game seconds per CPU second", peer, "x")
    for level_id, our_pace in zip(jobs, ours, strict=True):
        yield Figure(f"{level_id}, two experts: game seconds per CPU second", our_pace, "x")
        yield Figure("  ours / Overcooked-AI", our_pace / peer, "x", at_least=4)
    for level_id in ("burger-4", "pizza"):
        yield Figure(f"{level_id}, an expert: game seconds per CPU second", pace(content, level_id, 1), "x")
    yield snapshots(content)
    for level_id in ("trattoria", "bakery"):
        yield slowest_thought(content, level_id)
    for maze in (False, True):
        yield from largest(content, maze=maze)
