import unittest

import numpy
import quarto_solver as quarto
from gymnasium.utils.env_checker import check_env
from quarto_solver.gym import QuartoEnv, as_bot


class Planes(unittest.TestCase):
    def test_each_plane_holds_what_the_manual_says(self):
        (planes,) = quarto.planes([".5../..../..../....:e"])
        self.assertEqual((planes.dtype, planes.shape), (numpy.float32, (18, 4, 4)))
        self.assertEqual(planes[:8, 0, 1].tolist(), [1, 0, 1, 0, 0, 1, 0, 1])
        self.assertEqual(planes[:8].sum(), 4)
        self.assertEqual(planes[8:16].mean((1, 2)).tolist(), [0, 1, 1, 1, 1, 0, 0, 0])
        self.assertEqual(numpy.flatnonzero(planes[16] == 0).tolist(), [1])
        self.assertEqual(numpy.flatnonzero(planes[17] == 0).tolist(), [5, 14])

    def test_the_environment_observes_them(self):
        env = QuartoEnv("random", observation="planes")
        check_env(env, skip_render_check=True)
        observation, info = env.reset(seed=1)
        self.assertTrue((observation == quarto.planes([info["position"]])[0]).all())


class Learners(unittest.TestCase):
    def test_the_mask_indexes_the_legal_actions(self):
        env = QuartoEnv("random")
        env.reset(options={"position": ".dcb/6e79/.03./.2f.:4"})
        self.assertEqual(numpy.arange(32)[env.action_masks()].tolist(), [0, 8, 11, 12, 15])

    def test_without_masks_a_game_still_reaches_its_end(self):
        env = QuartoEnv("random", illegal="random", values=False)
        for seed in range(10):
            env.reset(seed=seed)
            over = False
            while not over:
                _, _, over, _, info = env.step(0)
            self.assertGreaterEqual(sum(map(str.isalnum, info["position"])), 4)

    def test_a_policy_sits_the_exam_and_plays(self):
        def half_move(observation, mask):
            move = quarto.best_move(observation)
            action = quarto.to_index(move) if observation[16] >= 0 else 16 + quarto.to_number(move)
            self.assertTrue(mask[action])
            return action

        def turn(observation, mask):
            return mask[:16].argmax(), mask[16:].argmax()

        self.assertEqual(quarto.exam(as_bot(half_move), 24).share, 1)
        self.assertEqual(quarto.grade(as_bot(turn, actions="turn"), 6, "random").forfeits, 0)

    def test_a_sample_is_sliced_and_indexed_with_its_rules(self):
        data = quarto.sample((9, 12), 20, rules="squares", analyze=True)
        for index in slice(10), [3, 1], numpy.array([7, 7]), data.outcomes == 1:
            part = data[index]
            self.assertEqual((len(part), part.rules), (len(data.boards[index]), "squares"))
            self.assertTrue((part.move_outcomes == data.move_outcomes[index]).all())
            self.assertTrue((quarto.evaluate_many(part)[0] == data.outcomes[index]).all())
