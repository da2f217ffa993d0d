import unittest
import warnings

import gymnasium
import quarto_solver as quarto
from gymnasium.utils.env_checker import check_env
from quarto_solver.gym import QuartoEnv

VALUES = {"win": 1, "draw": 0, "loss": -1}


class Environment(unittest.TestCase):
    def test_gymnasium_accepts_it(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            for options in {}, {"actions": "turn", "values": False}:
                env = gymnasium.make("quarto_solver.gym:Quarto-v0", strength="novice", **options)
                check_env(env.unwrapped)

    def test_masks_values_and_rewards(self):
        env = QuartoEnv("random", rules="squares")
        env.action_space.seed(0)
        endings = set()
        for seed in range(30):
            (observation, info), over = env.reset(seed=seed), False
            while not over:
                game = quarto.Game(observation[:16], "squares", piece=observation[16])
                self.assertEqual((game.position, game.player), (info["position"], env.agent))
                self.assertEqual(info["value"], VALUES[quarto.evaluate(game).outcome])
                self.assertEqual(info["action_mask"].sum(), len(game.legal_moves()))
                action = env.action_space.sample(info["action_mask"])
                observation, reward, over, _, info = env.step(action)
                self.assertTrue(over or reward == 0)
            self.assertEqual(reward, {env.agent: 1, "draw": 0}.get(env.game.result, -1))
            endings.add((env.agent, reward))
        self.assertLessEqual({("first", 1), ("first", -1), ("second", 1), ("second", -1)}, endings)

    def test_an_illegal_action_loses(self):
        env = QuartoEnv("novice", player="first")
        env.reset()
        _, reward, over, _, info = env.step(0)
        self.assertEqual((reward, over, info["illegal"]), (-1, True, True))
        self.assertRaises(gymnasium.error.ResetNeeded, env.step, 16)
        self.assertRaises(ValueError, env.step, 32)
        self.assertRaisesRegex(ValueError, "wizard", QuartoEnv, "wizard")

    def test_whole_turns_against_opponents_that_are_swapped(self):
        asked = []

        def lowest(game):
            asked.append("lowest")
            return game.legal_moves()[0]

        def highest(game):
            asked.append("highest")
            return game.legal_moves()[-1]

        # Under these lines the value of an early position would take minutes.
        env = gymnasium.make("quarto_solver.gym:Quarto-v0", actions="turn", values=False,
                             lines="rows,a1a2a3a4,b1b2b3b4,c1c2c3c4,a1b2c3d4", opponent=lowest)
        env.action_space.seed(0)
        rewards = set()
        for seed in range(60):
            asked.clear()
            env.unwrapped.opponent = opponent = [lowest, highest][seed % 2]
            (_, info), over = env.reset(seed=seed), False
            while not over:
                self.assertEqual(env.unwrapped.action_masks().tolist(),
                                 [*info["action_mask"][0], *info["action_mask"][1]])
                _, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
                self.assertEqual((info["illegal"], "value" in info), (False, False))
            self.assertEqual(set(asked), {opponent.__name__})
            rewards.add(reward)
        self.assertEqual(rewards, {-1, 0, 1})

    def test_a_start_position(self):
        env = QuartoEnv(actions="turn")
        observation, info = env.reset(options={"position": ".dcb/6e79/.03./.2f.:4"})
        self.assertEqual((quarto.evaluate(observation), info["distance"]), (("win", 5), 5))
        self.assertEqual(env.step([15, 5])[4]["distance"], 3)
        env.reset(options={"position": observation})
        self.assertTrue(env.step([15, 4])[4]["illegal"])
        self.assertRaisesRegex(ValueError, "board", env.reset, options={"board": observation})
        for won in "0123/..../..../....", "0123/..../..../....:4":
            self.assertRaisesRegex(ValueError, "over", env.reset, options={"position": won})

    def test_reset_refuses_other_rules(self):
        late = ".dcb/6e79/.03./.2f.:4"
        env = gymnasium.make("quarto_solver.gym:Quarto-v0", rules="squares")
        for position in (quarto.Game(late), {"board": late, "rules": "torus"},
                         quarto.Game(late, rules="squares", traits="top")):
            with self.assertRaisesRegex(ValueError, "the environment has"):
                env.reset(options={"position": position})
        early = ".b5./...1/..e./.f8."
        for position in (early, quarto.Game(early, rules="squares", calls="manual")):
            self.assertEqual(env.reset(options={"position": position})[1]["position"], early)
