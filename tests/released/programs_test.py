"""Programs written for each release, which between them use every name that it had.

The second release, also numbered 1.0.0, has the names that end in 2, pickles.py and environment.py.
The last needs NumPy and Gymnasium in the Python that runs these tests.
"""

import sys

from under_test import HEADERS, HERE, LIBRARY, InFolder


class ProgramsTest(InFolder):
    def build_and_run(self, compiler, standard, headers, source):
        self.succeed(compiler, f"-std={standard}", "-I", headers, HERE / "programs" / source,
                     "-L", LIBRARY, "-l:libquarto-solver.so.1", "-pthread", "-o", "program")
        self.succeed("./program")

    def test_c_needs_no_rebuild(self):
        self.build_and_run("gcc", "c99", HERE / "include", "user.c")

    def test_c_still_compiles(self):
        self.build_and_run("gcc", "c99", HEADERS, "user.c")

    def test_cpp_still_compiles(self):
        self.build_and_run("g++", "c++20", HEADERS, "user.cpp")

    def test_python(self):
        self.succeed(sys.executable, "-B", HERE / "programs/user.py")

    def test_c_needs_no_rebuild_2(self):
        self.build_and_run("gcc", "c99", HERE / "include-2", "user_2.c")

    def test_c_still_compiles_2(self):
        self.build_and_run("gcc", "c99", HEADERS, "user_2.c")

    def test_cpp_still_compiles_2(self):
        self.build_and_run("g++", "c++20", HEADERS, "user_2.cpp")

    def test_python_2(self):
        self.succeed(sys.executable, "-B", HERE / "programs/user_2.py")

    def test_python_without_numpy_2(self):
        self.succeed(sys.executable, "-B", "-S", HERE / "programs/user_2.py")  # no site-packages

    def test_pickles_2(self):
        self.succeed(sys.executable, "-B", HERE / "programs/pickles.py")

    def test_environment_2(self):
        self.succeed(sys.executable, "-B", HERE / "programs/environment.py")
