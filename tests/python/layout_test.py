"""The package's idea of the C structures, against the compiler's."""

import ctypes
import os
import subprocess
import sys
import unittest

from known import ROOT
from quarto_solver import _structures

HEADERS = [ROOT / "solver/include/quarto/quarto.h", ROOT / "bindings/c/package.h"]


def compiles(assertions):
    source = "".join(f'_Static_assert({each}, "{each}");\n' for each in assertions)
    return subprocess.run([os.environ.get("CC", "cc"), "-fsyntax-only", "-xc", "-",
                           "-I", ROOT / "solver/include", "-include", HEADERS[1]],
                          input=source, text=True, capture_output=True)


@unittest.skipIf(sys.platform == "win32", "there is no compiler where the Windows tests run")
class Layout(unittest.TestCase):
    def test_sizes_offsets_and_constants(self):
        assertions = []
        for name, value in vars(_structures).items():
            if isinstance(value, type) and ctypes.Structure in value.__bases__:
                kind = f"quarto_{name.lower()}"
                assertions.append(f"sizeof({kind}) == {ctypes.sizeof(value)}")
                for member, _ in value._fields_:
                    field = getattr(value, member)
                    assertions += [f"offsetof({kind}, {member}) == {field.offset}",
                                   f"sizeof((({kind}*)0)->{member}) == {field.size}"]
            elif type(value) is int and name not in ("PIECE", "PLAYER", "RESULT", "IS_LAPSED",
                                                     "NO_PIECE"):
                assertions.append(f"QUARTO_{name} == {value}")
        self.assertGreater(len(assertions), 100)
        self.assertEqual(compiles(assertions).stderr, "")
        self.assertNotEqual(compiles(["sizeof(quarto_value) == 1"]).returncode, 0)
