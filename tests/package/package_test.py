"""The .deb and the tarball, unpacked and used away from the checkout.

The examples of docs/library.md build further consumers, one of them from a git URL.
"""

import json
import os
import pty
import re
import select
import subprocess
import tempfile
import unittest
from pathlib import Path

from installed import BUILD, ROOT, environment_for, install, publish, run

HERE = Path(__file__).parent
BASH_COMPLETION = "share/bash-completion/completions/quarto-solver"
DEB_LICENCES = {"licenses/boost.txt": "OTHER DEALINGS IN THE SOFTWARE",
                "licenses/libfmt-dev.txt": "Victor Zverovich",
                "licenses/libtbb-dev.txt": "Apache",
                "licenses/nlohmann-json3-dev.txt": "Niels Lohmann"}
# From data/cases/standard.tsv.
POSITION, OUTCOME, DISTANCE = next(
    row for row in map(str.split, (ROOT / "data/cases/standard.tsv").read_text().splitlines())
    if row[1] == "win" and row[2] == "5")[:3]


def setUpModule():
    global scratch, prefix, environment, program
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    scratch = Path(folder.name)
    os.chdir(scratch)
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", "packages")
    prefix = scratch / "a moved prefix"
    prefix.mkdir()
    run("tar", "-xf", *scratch.glob("packages/*.tar.gz"), "--strip-components=1", "-C", prefix)
    environment = environment_for(prefix)
    del environment["LD_LIBRARY_PATH"]
    program = prefix / "bin/quarto-solver"


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def commands_and_options():
    names = re.findall(r"(?m)^  ([a-z]+)  ", run(program, "--help"))
    assert {"solve", "engine", "match", "sample"} <= set(names)
    return {name: set(re.findall(r"(?m)^  (--[a-z-]+)",
                                 run(program, name, "--help").split("\nOptions:")[1]))
            for name in names}


class Packages(unittest.TestCase):
    def test_the_program_solves_with_nothing_from_the_checkout(self):
        result = json.loads(run(program, POSITION, "--json", env={}))
        self.assertEqual((result["outcome"], result["distance"]), (OUTCOME, int(DISTANCE)))
        in_checkout = re.compile(f"{re.escape(str(ROOT))}/(build|cli|data)".encode())
        for path in filter(Path.is_file, prefix.rglob("*")):
            self.assertIsNone(in_checkout.search(path.read_bytes()), path)

    def test_the_deb_and_an_install_hold_what_the_tarball_does(self):
        deb, = scratch.glob("packages/*.deb")
        run("dpkg-deb", "--extract", deb, "deb")
        install(scratch / "installed")
        unzipped = {name.removesuffix(".gz") for name in files_under(scratch / "deb/usr")}
        for_debian = {f"share/doc/quarto-solver/{name}" for name in ["changelog", *DEB_LICENCES]}
        self.assertEqual(unzipped, files_under(prefix) | for_debian)
        for name, words in DEB_LICENCES.items():
            self.assertIn(words, (scratch / "deb/usr/share/doc/quarto-solver" / name).read_text())
        self.assertEqual(files_under(scratch / "installed"), files_under(prefix))
        self.assertIn(OUTCOME, run("deb/usr/bin/quarto-solver", "batch", input=POSITION))
        depends = run("dpkg-deb", "--field", deb, "Depends")
        self.assertIn("libtbb", depends)
        self.assertNotIn("-dev", depends)

    def test_lintian_finds_no_error(self):
        run("lintian", "--fail-on", "error", *scratch.glob("packages/*.deb"))

    def test_the_headers_need_only_each_other_and_the_standard_library(self):
        headers = files_under(prefix / "include")
        self.assertIn("quarto/solver.hpp", headers)
        for header in headers:
            text = (prefix / "include" / header).read_text()
            for name in re.findall(r'#include [<"](.*)[>"]', text):
                self.assertTrue(name in headers or "/" not in name, f"{header} includes {name}")

    def test_the_program_serves(self):
        with subprocess.Popen([program, "serve", "--port", "0"], stdout=subprocess.PIPE,
                              text=True) as server:
            greeting = server.stdout.readline()
            server.kill()
        self.assertIn("http://", greeting)

    def test_python_finds_the_library(self):
        code = f"import quarto_solver; print(*quarto_solver.evaluate('{POSITION}'))"
        self.assertEqual(run("python3", "-B", "-c", code, env=environment).split(),
                         [OUTCOME, DISTANCE])

    def test_a_match_against_the_example_bot_runs_to_its_report(self):
        bot = prefix / "share/doc/quarto-solver/examples/bot.py"
        report = json.loads(run(program, "match", f"python3 '{bot}'", "--games", 6, "--opening", 5,
                                "--move-time", 30, "--json"))
        self.assertEqual(len(report["games"]), 6)
        self.assertEqual(report["bot"]["name"], "Example bot")
        self.assertEqual(report["bot"]["forfeits"], 0)
        self.assertGreater(report["bot"]["phases"]["all"]["blunders"], 0)
        self.assertEqual(report["opponent"]["phases"]["all"]["blunders"], 0)


class Consumers(unittest.TestCase):
    def test_a_project_in_c_alone_builds_against_the_package(self):
        run("cmake", "-S", HERE / "c", "-B", "c", "-G", "Ninja", env=environment)
        run("cmake", "--build", "c")
        self.assertEqual(run("c/consumer", POSITION).split(), ["1", DISTANCE])

    def test_fetching_brings_the_library_and_nothing_else(self):
        url = publish(scratch / "repository")
        run("cmake", "-S", HERE / "fetch", "-B", "fetch", "-G", "Ninja", f"-DQUARTO_URL={url}",
            *(f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
              for name in ("Boost", "doctest", "benchmark")))
        targets = run("ninja", "-C", "fetch", "-t", "targets", "all")
        self.assertEqual(re.findall(r"([^/\s]+): CXX_\w+_LINKER", targets), ["libquarto_solver.a"])


class Manual(unittest.TestCase):
    def test_it_has_every_command_and_option_and_no_warning(self):
        page = prefix / "share/man/man1/quarto-solver.1"
        self.assertEqual(run("sh", "-c", 'groff -man -ww -z "$0" 2>&1', page), "")
        text = run("groff", "-man", "-Tascii", "-P-cbou", page)
        sections = dict(re.findall(r"(?ms)^   ([a-z]+)\n(.*?)(?=^   [a-z]+$|^EXIT STATUS)", text))
        for name, options in commands_and_options().items():
            self.assertLessEqual(options, set(re.findall(r"--[a-z-]+", sections[name])))

    def test_the_checker_has_a_page_with_no_warning(self):
        page = prefix / "share/man/man1/quarto-check.1"
        self.assertEqual(run("sh", "-c", 'groff -man -ww -z "$0" 2>&1', page), "")
        self.assertIn("EXIT STATUS", run("man", "-M", prefix / "share/man", "quarto-check"))


class Completion(unittest.TestCase):
    CASES = [
        ("ana", "analyze"),
        ("sample --bal", "--balance"),
        ("solve --rules to", "torus"),
        ("--kernel po", "portable"),
        ("match --strength ca", "casual"),
        ("--rules torus sample --action gi", "give"),
        ("table ver", "verify"),
        ("batch packa", "packages"),
    ]

    @staticmethod
    def bash(*words):
        script = ('source "$0"; COMP_WORDS=(quarto-solver "$@"); COMP_CWORD=$#; _quarto_solver;'
                  'echo "${COMPREPLY[@]}"')
        return run("bash", "-c", script, prefix / BASH_COMPLETION, *words).split()

    def test_bash(self):
        run("shellcheck", "--shell=bash", prefix / BASH_COMPLETION)
        for typed, word in self.CASES:
            self.assertEqual(self.bash(*typed.split()), [word])
        self.assertEqual(self.bash("solve", "--rules", "=", "sq"), ["squares"])
        self.assertEqual(self.bash("solve", "--rules=sq"), ["squares"])  # as bash 3.2 has it
        self.assertEqual(self.bash("solve", "--threads", ""), [])
        for name, options in commands_and_options().items():
            self.assertEqual(set(self.bash(name, "--")), options | {"--help"})

    def test_zsh(self):
        (scratch / ".zshrc").write_text(
            f"fpath=('{prefix}/share/zsh/site-functions' $fpath)\n"
            "autoload compinit; compinit -u -D\n"
            "quarto-solver() { print -r -- \"<$*>\" }; PS1=READY\n")
        child, terminal = pty.fork()
        if child == 0:
            os.execvpe("zsh", ["zsh", "-d", "-i"], {**environment, "ZDOTDIR": str(scratch)})
        self.addCleanup(os.waitpid, child, 0)
        self.addCleanup(os.close, terminal)

        def read_until(pattern):
            seen = ""
            while not (found := re.search(pattern, seen, re.DOTALL)):
                self.assertTrue(select.select([terminal], [], [], 60)[0], seen)
                seen += os.read(terminal, 4096).decode(errors="replace")
            return found

        read_until("READY")
        for typed, word in self.CASES:
            os.write(terminal, f"quarto-solver {typed}\t\n".encode())
            completed = read_until(r"<([^<>]*)>\r\n.*READY")[1]
            self.assertEqual(completed.rstrip("/").split(), typed.split()[:-1] + [word])
