"""Programs written for release 1.0.0, which between them use every name that it had."""

import sys

from under_test import HEADERS, HERE, LIBRARY, InFolder


class ProgramsTest(InFolder):
    def build_and_run(self, compiler, standard, headers, source):
        self.succeed(compiler, f"-std={standard}", "-I", headers, HERE / "programs" / source,
                     "-L", LIBRARY, "-l:libquarto-solver.so.1", "-o", "program")
        self.succeed("./program")

    def test_c_needs_no_rebuild(self):
        self.build_and_run("gcc", "c99", HERE / "include", "user.c")

    def test_c_still_compiles(self):
        self.build_and_run("gcc", "c99", HEADERS, "user.c")

    def test_cpp_still_compiles(self):
        self.build_and_run("g++", "c++20", HEADERS, "user.cpp")

    def test_python(self):
        self.succeed(sys.executable, "-B", HERE / "programs/user.py")
