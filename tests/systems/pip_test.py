"""The package as pip installs it on Linux, used away from the checkout, with no NumPy."""

import os
import re
import sys
import tarfile
import tempfile
import unittest
import venv
import zipfile
from pathlib import Path

from installed import ROOT, publish, run

TOOLS = ROOT / "build/tools"
USE = """
import importlib.metadata, importlib.util, quarto_solver as quarto
assert importlib.util.find_spec("numpy") is None
assert importlib.metadata.version("quarto-solver") == quarto.__version__
assert quarto.evaluate(".dcb/6e79/.03./.2f.:4") == ("win", 5)
data = quarto.sample(count=100)
assert quarto.evaluate_many(data, threads=2) == (data.outcomes, data.distances)
try:  # the error crosses from one thread to another
    quarto.evaluate_many([".dcb/6e79/.03./.2f.:4"] * 9000 + ["x"], threads=2)
except ValueError:
    print(open("/proc/self/maps").read())
"""
# Unoptimised, which compiles soonest.
QUICKLY = "-Ccmake.build-type=None"


class Installs(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.home = self.folder / "an environment"
        venv.create(self.home, symlinks=True)
        self.python = [self.home / "bin/python", "-I", "-B"]

    def install(self, *source):
        run(sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation",
            "--no-cache-dir", "--ignore-installed", "--prefix", self.home, *source,
            env={**os.environ, "PYTHONPATH": ""})

    def use(self, *loader):
        """The paths of the libraries that were loaded."""
        options = {"cwd": self.folder, "env": {}}
        maps = run(*loader, *self.python, "-c", USE, **options)
        self.assertIn("libquarto-solver", maps)
        return set(map(Path, re.findall(r"/.*\.so.*", maps)))

    def check_modules(self):
        package, = self.home.glob("lib/*/site-packages/quarto_solver")
        for source in filter(Path.is_file, (ROOT / "bindings/python/quarto_solver").iterdir()):
            self.assertEqual((package / source.name).read_bytes(), source.read_bytes())

    def test_the_wheel_runs_on_glibc_2_28_with_nothing_else(self):
        wheel = run(ROOT / "scripts/wheel").strip()
        self.assertRegex(wheel, r"quarto_solver-[\d.]+-py3-none-manylinux_2_28_x86_64.whl")
        self.install(wheel)
        self.check_modules()
        self.use()

        glibc = TOOLS / "oldest/x86_64-conda-linux-gnu/sysroot/lib64"
        old = TOOLS / "old-libstdcxx/lib"
        loaded = self.use(glibc / "ld-2.28.so", "--library-path", f"{glibc}:{old}")
        for name, folder in {"libc-2.28": glibc, "libstdc++.so.6.0.25": old, "libtbb-": self.home,
                             "libquarto-solver": self.home, "libzstd": self.home}.items():
            paths = [path for path in loaded if path.name.startswith(name)]
            inside = [path.is_relative_to(folder.resolve()) for path in paths]
            self.assertEqual(inside, [True], name)
        self.assertEqual([path for path in loaded if path.is_relative_to("/usr/lib")], [])

        with zipfile.ZipFile(wheel) as archive:
            licences = {Path(name).stem: archive.read(name) for name in archive.namelist()
                        if "/licenses/" in name and not name.endswith("/")}
            metadata, = (name for name in archive.namelist() if name.endswith("/METADATA"))
            self.assertNotRegex(archive.read(metadata).decode(), r"\]\((?!https://)")
            bundled = re.findall(r"\.libs/lib([a-z]+)", " ".join(archive.namelist()))
        self.assertLessEqual({*bundled, "LICENSE", "nlohmann_json", "gcc-runtime"}, set(licences))
        self.assertGreater(min(map(len, licences.values())), 1000)

    def test_a_git_url(self):
        self.install(QUICKLY, "git+" + publish(self.folder / "repository"))
        self.check_modules()
        self.use()

    def test_an_sdist(self):
        publish(self.folder / "repository")
        run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", self.folder,
            self.folder / "repository")
        sdist, = self.folder.glob("quarto_solver-*.tar.gz")
        with tarfile.open(sdist) as archive:
            self.assertIn("LICENSE", [Path(name).name for name in archive.getnames()])
        self.install(QUICKLY, sdist)
        self.check_modules()
        self.use()

    def test_an_editable_install(self):
        source = self.folder / "repository"
        publish(source)
        self.install(QUICKLY, "--editable", source)
        self.use()
        with open(source / "bindings/python/quarto_solver/__init__.py", "a") as module:
            module.write("print('edited')\n")
        self.assertEqual(run(*self.python, "-c", "import quarto_solver"), "edited\n")
