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
            check_env(gymnasium.make("quarto_solver.gym:Quarto-v0", strength="novice").unwrapped)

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
