"""The package as pip installs it, used away from the checkout, with no NumPy."""

import os
import re
import sys
import tempfile
import unittest
import venv
from pathlib import Path

from installed import ROOT, publish, run

USE = """
import importlib.metadata, importlib.util, quarto_solver as quarto
assert importlib.util.find_spec("numpy") is None
assert importlib.metadata.version("quarto-solver") == quarto.__version__
assert quarto.evaluate(".dcb/6e79/.03./.2f.:4") == ("win", 5)
data = quarto.sample(count=100)
assert quarto.evaluate_many(data.boards, data.pieces, threads=2) == (data.outcomes, data.distances)
print(open("/proc/self/maps").read())
"""


class Installs(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.home = self.folder / "an environment"
        venv.create(self.home, symlinks=True)

    def install_and_use(self, *source):
        """The paths of the libraries that were loaded."""
        run(sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation",
            "--no-cache-dir", "--ignore-installed", "--prefix", self.home, *source,
            env={**os.environ, "PYTHONPATH": ""})
        package, = self.home.glob("lib/*/site-packages/quarto_solver")
        sources = ROOT / "bindings/python/quarto_solver"
        for source in filter(Path.is_file, sources.iterdir()):
            self.assertEqual((package / source.name).read_bytes(), source.read_bytes())
        python = [self.home / "bin/python", "-I", "-B"]
        run(*python, ROOT / "tests/released/programs/user.py", cwd=self.folder, env={})
        return set(re.findall(r"/.*\.so.*", run(*python, "-c", USE, cwd=self.folder, env={})))

    def test_the_wheel_needs_no_library_and_no_compiler(self):
        wheel = run(ROOT / "scripts/wheel").strip()
        self.assertRegex(wheel, r"quarto_solver-[\d.]+-py3-none-manylinux")
        loaded = self.install_and_use(wheel)
        for name in ("libquarto-solver", "libtbb-", "libfmt", "libzstd"):
            paths = [Path(path) for path in loaded if Path(path).name.startswith(name)]
            self.assertEqual([path.is_relative_to(self.home) for path in paths], [True], name)
        self.assertEqual([path for path in loaded if re.search("lib(tbb|xxhash)", path)
                          and not Path(path).is_relative_to(self.home)], [])

    def test_a_git_url(self):
        self.install_and_use("git+" + publish(self.folder / "repository"))
