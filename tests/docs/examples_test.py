"""The runner of the examples accepts what is right, and refuses what is not."""

import os
import unittest

from examples import check

RIGHT = [
    "```console\n$ echo one two\none ...\n$ seq 5\n1\n...\n5\n```",
    "```console\n$ x=3; cd /\n$ echo $x \\\n  $PWD\n3 /\n```",
    "```console\n$ cat <<EOF\ntext\nEOF\ntext\n```",
    "```console\n$ (exit 3)\n$ echo $?\n3\n```",
    "```console\n$ echo bad >&2; false\nbad\n```",
    "```python\n# a.py\nprint(6 * 7)\n```\n```console\n$ python3 a.py\n42\n```",
    "- item\n  ```pycon\n  >>> 1 + 1\n  2\n  ```",
]
WRONG = [
    "```console\n$ echo one\ntwo\n```",
    "```console\n$ seq 2\n1\n```",
    "```console\n$ echo a.c\nabc\n```",
    "```console\n$ false\n```",
    "```console\n$ no-such-program | cat\n...\n```",
    "```console\n$ exit\n```",
    "```console\necho no prompt\n```",
    "```python\nraise SystemExit(1)\n```",
    "```python\n# unused.py\n```",
    "```pycon\n>>> 1 + 1\n3\n```",
    "```c\nnot C\n```",
]


class Runner(unittest.TestCase):
    def test_right_pages_pass(self):
        for page in RIGHT:
            with self.subTest(page):
                steps, faults = check(page, os.environ)
                self.assertEqual(faults, [])
                self.assertGreater(steps, 0)

    def test_wrong_pages_fail(self):
        for page in WRONG:
            with self.subTest(page):
                self.assertEqual(len(check(page, os.environ)[1]), 1)
