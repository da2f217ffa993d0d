"""A C++ binary built for a release runs rightly, or is refused by the dynamic linker.

So each public type has its released layout, or else another mangled name, which
a new [[gnu::abi_tag]] gives it: the functions that take or return it are then other symbols.
"""

import json
import re
from pathlib import Path

from under_test import HEADERS, HERE, InFolder

# For each type on 64-bit Linux: its mangled name, size and alignment, and the offset and type of
# each member. A private member that is only renamed may be renamed here too.
FIRST = json.loads((HERE / "layouts.json").read_text())
SECOND = {**FIRST, **json.loads((HERE / "layouts-2.json").read_text())}
PROLOGUE = """
#include <cstdio>
#include <quarto/solver.hpp>
#include <typeinfo>
using namespace quarto;
template <class T> constexpr bool plain = std::is_trivially_copyable_v<T>;
"""


def assertions(name, size, alignment, members, renamed):
    yield f"static_assert(sizeof({name}) == {size} && alignof({name}) == {alignment});"
    for member, (offset, kind) in members.items():
        yield f"static_assert(offsetof({name}, {member}) == {offset});"
        yield f"static_assert(std::is_same_v<decltype({name}::{member}), {kind}>);"
        for held in renamed.intersection(re.findall(r"[\w:]+", kind)):
            yield f"#error {name} needs a tag too: it holds {held}"
    if members:
        # A new member may hide in the padding, and a new destructor changes how a value is passed.
        yield f"void no_new_member({name}& all) {{ auto& [{', '.join(members)}] = all; }}"
        plain = " && ".join(f"plain<{kind}>" for _, kind in members.values())
        yield f"static_assert(plain<{name}> == ({plain}));"


class LayoutsTest(InFolder):
    def renamed(self, released):
        prints = "".join(f"std::puts(typeid({name}).name());" for name in released)
        self.succeed("g++", "-std=c++20", "-I", HEADERS, "-xc++", "-", "-o", "names",
                     given=f"{PROLOGUE} int main() {{ {prints} }}")
        return {name for name, mangled in zip(released, self.succeed("./names").split())
                if mangled != released[name][0]}

    def each_has_its_layout_or_another_name(self, released):
        Path(self.folder, "quarto").mkdir()
        for header in HEADERS.glob("quarto/*.hpp"):
            opened = header.read_text().replace("private:", "public:")
            Path(self.folder, "quarto", header.name).write_text(opened)
        renamed = self.renamed(released)
        source = [PROLOGUE]
        for name in released.keys() - renamed:
            source += assertions(name, *released[name][1:], renamed)
        Path(self.folder, "layouts.cpp").write_text("\n".join(source))
        self.succeed("g++", "-std=c++20", "-I.", "-fsyntax-only", "-w", "layouts.cpp")

    def test_types(self):
        self.each_has_its_layout_or_another_name(FIRST)

    def test_types_2(self):
        self.each_has_its_layout_or_another_name(SECOND)
