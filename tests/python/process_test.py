"""Ctrl-C and forks, each in a Python of its own."""

import functools
import multiprocessing
import os
import unittest

import quarto_solver as quarto
from known import POSITION, script


class Interrupts(unittest.TestCase):
    def test_ctrl_c_stops_each_long_call_and_its_threads(self):
        # Each call would take minutes or more, and the timer needs the interpreter lock.
        self.assertEqual(script("""
            import contextlib, io, signal, threading
            import quarto_solver as quarto
            signal.signal(signal.SIGINT, signal.default_int_handler)
            slow = {"lines": "rows,a1a2a3a4,b1b2b3b4,c1c2c3c4,a1b2c3d4,a2b3c4d1"}  # has no table
            for call in (lambda: quarto.evaluate_many([[-1] * 16] * 1000, **slow),
                         lambda: quarto.analyze("start", **slow),
                         lambda: quarto.choose_move("start:0", **slow),
                         lambda: quarto.traps("start", **slow),
                         lambda: quarto.Game().playouts(10**12),
                         lambda: quarto.Game(**slow).playouts(10**6, strength="perfect"),
                         lambda: quarto.review("0 a1", **slow),
                         lambda: quarto.sample(5, 1_000_000),
                         lambda: quarto.sample(12, 1_000_000, players="perfect"),
                         lambda: quarto.grade(quarto.best_move, 1_000_000),
                         lambda: quarto.exam(quarto.best_move, 100_000),
                         lambda: quarto.tournament({"a": quarto.best_move, "b": 5}, 100_000)):
                threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
                try:
                    with contextlib.redirect_stderr(io.StringIO()) as said:
                        call()
                except KeyboardInterrupt:
                    print("reported" if "seed 0" in said.getvalue() else
                          said.getvalue() or "stopped")
                for thread in set(threading.enumerate()) - {threading.main_thread()}:
                    thread.join()
            print(*quarto.evaluate(".dcb/6e79/.03./.2f.:4"))"""),
                         ["stopped"] * 9 + ["reported"] * 3 + ["win", "5"])


@unittest.skipUnless(hasattr(os, "fork"), "this system has no fork")
class Forks(unittest.TestCase):
    def test_a_pool_of_processes(self):
        analyze = functools.partial(quarto.analyze, traits="color,height,shape")
        analyze("start")  # starts the solver's threads
        with multiprocessing.get_context("fork").Pool(2) as pool:
            answers = pool.map_async(analyze, ["start:7", POSITION]).get(timeout=60)
        self.assertEqual(answers, [analyze("start:7"), analyze(POSITION)])

    def test_a_child_keeps_to_new_solvers_and_if_need_be_to_one_thread(self):
        # A deadlock on what is inherited is rare, so this looks at what the child would use.
        self.assertEqual(script("""
            import os
            from quarto_solver._solvers import STANDARD, solver_for
            for threads in 1, 2:
                parents = solver_for(STANDARD, threads)
                if os.fork() == 0:
                    print(solver_for(STANDARD, threads) is parents,
                          solver_for(STANDARD, 2) is solver_for(STANDARD, 1), flush=True)
                    os._exit(0)
                os.wait()"""), ["False", "False", "False", "True"])

    def test_a_child_works_whatever_the_other_threads_were_doing(self):
        self.assertEqual(script("""
            import itertools, os, signal, sys, threading, warnings
            import quarto_solver as quarto
            warnings.simplefilter("ignore")
            LATE = ".dcb/6e79/.03./.2f.:4"

            def use(threads):
                quarto.evaluate("start:0", threads=threads)  # opens a table
                quarto.canonical(LATE)
                return quarto.evaluate_many([LATE] * 8, threads=threads)[1][7]

            def churn():
                # More solvers than are kept: they are made, start their threads and are freed.
                for turn in itertools.count():
                    if done.is_set():
                        return
                    use(2 + turn % 2)
                    quarto.evaluate(LATE, threads=4 + turn % 70)

            use(0)
            done = threading.Event()
            others = [threading.Thread(target=churn) for _ in range(2)]
            for thread in others:
                thread.start()
            statuses = set()
            for _ in range(100):
                if (child := os.fork()) == 0:
                    signal.alarm(60)
                    os._exit(use(2))
                statuses.add(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
            if (child := os.fork()) == 0:
                signal.alarm(60)
                sys.exit(int(use(0)))  # through every finalizer
            statuses.add(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
            done.set()
            print(*statuses)"""), ["5"])
