"""The Gymnasium environment of the second release."""

import gymnasium
import numpy
from quarto_solver.gym import QuartoEnv


def episode(env, seed):
    """Takes the lowest legal action. Gives the position, value and distance after each step."""
    observation, info = env.reset(seed=seed)
    steps, reward, over = [], 0, False
    while True:
        assert observation.dtype == numpy.int8 and observation in env.observation_space
        cells = info["position"].replace("/", "").replace(":", "").ljust(17, ".")
        assert observation.tolist() == [-1 if cell == "." else int(cell, 16) for cell in cells]
        assert info["action_mask"].dtype == numpy.int8 and info["illegal"] is False
        assert info["action_mask"].tolist() == env.unwrapped.action_masks().tolist()
        assert reward == (info["value"] if over else 0)
        steps.append(f"{info['position']} {info['value']} {info['distance']}")
        if over:
            return steps
        observation, reward, over, truncated, info = env.step(info["action_mask"].argmax())
        assert truncated is False


env = gymnasium.make("quarto_solver.gym:Quarto-v0", strength="novice")
assert isinstance(env.unwrapped, QuartoEnv)
assert env.observation_space == gymnasium.spaces.Box(-1, 15, (17,), numpy.int8)
assert env.action_space == gymnasium.spaces.Discrete(32)
assert episode(env, 1) == [
    "..../..../..../....:a 0 -1", "a.../..../..../.... 0 -1", "a.../..../..0./....:8 0 -1",
    "a8../..../..0./.... 0 -1", "a8../..../.10./....:f 0 -1", "a8f./..../.10./.... 0 -1",
    "a8f./...2/.10./....:3 1 9", "a8f3/...2/.10./.... 0 -1", "a8f3/.4.2/.10./....:b 1 7",
    "a8f3/b4.2/.10./.... 0 -1", "a8f3/b4.2/.10./.5.. -1 0"]
assert (env.unwrapped.agent, env.unwrapped.game.result) == ("second", "first")
sides = []
for seed in range(6):
    env.reset(seed=seed)
    sides.append(env.unwrapped.agent)
assert sides == ["first", "second", "first", "first", "first", "first"]

env = gymnasium.make("Quarto-v0", strength="strong", player="second", rules="squares",
                     traits="color,height,top", threads=1)
assert episode(env, 2)[-1] == "741b/f3../.2../.0.. -1 0"

env = QuartoEnv("casual", "first", "ansi", 1, lines="rows,columns,diagonals,blocks")
observation, info = env.reset(seed=3, options=None)
assert info["action_mask"].tolist() == [0] * 16 + [1] * 16
assert env.render() == str(env.game)
assert env.step(16 + 11)[0].tolist() == [
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 11, 13]

# An illegal action loses: here a gift, with a piece in hand.
observation, reward, over, truncated, info = env.step(16)
assert (reward, over, truncated, info["illegal"], info["value"]) == (-1.0, True, False, True, -1)
assert not info["action_mask"].any()

# The default opponent is perfect, and under these rules the second player wins.
env = QuartoEnv(player="first", render_mode=None, rules="torus")
assert episode(env, 4)[-1].split()[1] == "-1"
