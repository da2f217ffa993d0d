"""The build under test: build/release, or the folder that QUARTO_BUILD names."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ.get("QUARTO_BUILD", ROOT / "build/release")).resolve()
HEADERS = ROOT / "solver/include"
LIBRARY = BUILD / "bindings"


class InFolder(unittest.TestCase):
    """Each test runs its commands in an empty folder."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = folder.name
        self.environment = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}",
                            "LD_LIBRARY_PATH": str(LIBRARY), "PYTHONPATH": str(BUILD / "python")}

    def attempt(self, *command, given=""):
        return subprocess.run(command, input=given, cwd=self.folder, env=self.environment,
                              capture_output=True, text=True, timeout=120)

    def succeed(self, *command, given=""):
        done = self.attempt(*command, given=given)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout
