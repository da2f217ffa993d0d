"""Replays transcripts/, which hold what the releases printed. They are not to be taken again.

Those that end in -2 are from the second release, which is also numbered 1.0.0.

Indented lines are a `$ command`, its standard output, and `[status]` unless that is 0. Output must
be the same, except in a line of JSON. There an object may have gained members; "NUMBER", "TEXT"
and "ANY" stand for what may vary; and [x, "..."] is a list of one or more like x.
"""

import json
import re
import signal
import subprocess

from under_test import BUILD, HERE, InFolder

# Between them, these use the options that many commands share.
MACHINE = "--threads 2 --hash 16 --kernel portable"
VARIABLES = {
    "POSITION": "0123/4.9./.e../.... --moves 7,d4 --lapsed",
    "RULES": "--rules squares --traits color,height,top",
    "MACHINE": MACHINE,
    "SEARCH": f"{MACHINE} --method alphabeta --no-table",
    "TABLE": "--rules torus --table tests/table/version-1.qtb",
    "LINES": "--lines rows,columns,corners,b1a2c2b3",
    "FAMILIES": "--lines rows,columns,diagonals,blocks,large-blocks,corners,diamonds,tilted",
}
WILDCARDS = {"NUMBER": (int, float), "TEXT": str, "ANY": object}


def differences(released, found, path="$"):
    """What a program that reads the released JSON would miss in the JSON that is found."""
    if isinstance(released, dict) and isinstance(found, dict):
        for name, member in released.items():
            if name in found:
                yield from differences(member, found[name], f"{path}.{name}")
            else:
                yield f"{path}.{name} is gone"
    elif isinstance(released, list) and isinstance(found, list):
        if released[1:] == ["..."]:
            released = released[:1] * max(len(found), 1)
        if len(released) != len(found):
            yield f"{path} has {len(found)} items, not {len(released)}"
        for i, pair in enumerate(zip(released, found)):
            yield from differences(*pair, f"{path}[{i}]")
    elif isinstance(released, str) and released in WILDCARDS:
        if not isinstance(found, WILDCARDS[released]):
            yield f"{path} is {found!r}, not {released}"
    elif type(released) is not type(found) or released != found:
        yield f"{path} is {found!r}, not {released!r}"


class TranscriptsTest(InFolder):
    maxDiff = None

    def replay(self, name):
        self.environment.update(VARIABLES)
        self.succeed("ln", "-s", HERE.parent, "tests")
        lines = re.findall(r"(?m)^  (.*\n)", (HERE / "transcripts" / name).read_text())
        steps = re.split(r"(?m)^\$ ", "".join(lines))[1:]
        self.assertTrue(steps)
        for command, *released in (step.splitlines(keepends=True) for step in steps):
            with self.subTest(command):
                done = self.attempt("bash", "-o", "pipefail", "-c", command)
                found = done.stdout.splitlines(keepends=True)
                found += [f"[{done.returncode}]\n"] if done.returncode else []
                self.assertEqual(len(found), len(released), "".join(found) + done.stderr)
                for old, new in zip(released, found):
                    if old.startswith("{"):
                        self.assertEqual(list(differences(json.loads(old), json.loads(new))), [])
                    else:
                        self.assertEqual(new, old, done.stderr)

    def replay_with_server(self, name):
        options = f"--port 0 --host 127.0.0.1 --time-limit 60 --no-table {MACHINE}".split()
        with subprocess.Popen([BUILD / "quarto-solver", "serve", *options],
                              stdout=subprocess.PIPE, text=True) as server:
            try:
                url = server.stdout.readline().strip()
                self.assertRegex(url, r"^http://127\.0\.0\.1:\d+/$")
                self.environment.update(URL=url, no_proxy="127.0.0.1")
                self.replay(name)
                server.send_signal(signal.SIGINT)
                self.assertEqual(server.wait(60), 130)
            finally:
                server.kill()

    def test_commands(self):
        self.replay("commands.txt")

    def test_seeded_output(self):
        self.replay("seeded.txt")

    def test_routes(self):
        self.replay_with_server("routes.txt")

    def test_commands_2(self):
        self.replay("commands-2.txt")

    def test_seeded_output_2(self):
        self.replay("seeded-2.txt")

    def test_routes_2(self):
        self.replay_with_server("routes-2.txt")

    def test_json_may_gain_members_and_nothing_else(self):
        released = {"a": 1, "b": ["NUMBER", "..."]}
        self.assertEqual(list(differences(released, {"a": 1, "b": [2, 0.5], "c": None})), [])
        for found in [{"b": [2]}, {"a": 2, "b": [2]}, {"a": True, "b": [2]}, {"a": 1, "b": []},
                      {"a": 1, "b": [2, "3"]}, {"a": 1, "b": None}]:
            self.assertEqual(len(list(differences(released, found))), 1, found)
