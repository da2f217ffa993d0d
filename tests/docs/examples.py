"""Runs the examples of the Markdown pages named as arguments, each page in a folder of its own.

console   Each `$ command` is run by one bash, and must print the lines that follow it, where `...`
          stands for any text, or alone for any lines. It must succeed, unless it is shown failing:
          with the message that it writes to standard error, or with `echo $?` after it.
pycon     All of a page's are one session, which is run by doctest where the last one stands.
cpp, c, cmake, python
          A block whose first line is a comment with a file's name is saved under that name, for a
          later command to use. Any other is compiled and run.

Blocks in other languages, such as sh, are not run. A page that mentions examples/ gets that folder.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import installed

FLAGS = "-Wall -Wextra -Werror $(pkg-config --cflags --libs quarto-solver)"
RUNNERS = {
    "cpp": f"c++ -std=c++20 {{0}} {FLAGS} -o {{0}}.out && ./{{0}}.out",
    "c": f"cc {{0}} {FLAGS} -o {{0}}.out && ./{{0}}.out",
    "cmake": "cmake -P {0}",
    "python": f"'{sys.executable}' {{0}}",
    "pycon": f"'{sys.executable}' -m doctest -o ELLIPSIS -o NORMALIZE_WHITESPACE {{0}}",
}
BLOCK = re.compile(r"^( *)```(\w*)[^\n]*\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"(?://|#|/\*) ([\w/-]+\.\w+)( \*/)?\n")


class Step(NamedTuple):
    line: int
    command: str
    expected: list


def console_steps(first_line, text):
    steps = []
    until = None  # the end of a here-document
    for number, line in enumerate(text.splitlines(), first_line):
        if steps and (until or not steps[-1].expected and steps[-1].command.endswith(("\\", "|"))):
            steps[-1] = steps[-1]._replace(command=f"{steps[-1].command}\n{line}")
            until = None if line == until else until
        elif line.startswith("$ "):
            steps.append(Step(number, line[2:], []))
            here = re.search(r"(?<!<)<<\s*['\"]?(\w+)", line)
            until = here and here[1]
        elif steps:
            steps[-1].expected.append(line)
        else:
            raise ValueError(f"{number}: a console block begins with a command")
    return steps


def steps_of(page):
    steps = []
    sessions = [block for block in BLOCK.finditer(page) if block[2] == "pycon"]
    for block in BLOCK.finditer(page):
        indent, language, text = block.groups()
        text = re.sub(f"(?m)^{indent}", "", text)
        line = page.count("\n", 0, block.start()) + 2
        if language == "pycon":
            if block.start() != sessions[-1].start():
                continue
            text = "\n".join(each[3] for each in sessions)
        if language == "console":
            steps += console_steps(line, text)
        elif language in RUNNERS:
            named = FILE_NAME.match(text)
            name = named[1] if named else f"example_{line}.{language}"
            command = f"install -D -m 644 /dev/stdin {name} <<'END OF FILE'\n{text}END OF FILE"
            steps.append(Step(line, command, []))
            user = "cmake " if name.endswith("CMakeLists.txt") else Path(name).name
            if not named:
                steps.append(Step(line, RUNNERS[language].format(name), ["..."]))
            elif user not in "".join(later[3] for later in BLOCK.finditer(page, block.end())):
                raise ValueError(f"{line}: nothing uses {name}")
    return steps


def matches(expected, output):
    def pattern(line):
        if line.strip() == "...":
            return r"(?:.*\n)*?"
        return ".*".join(map(re.escape, line.rstrip().split("..."))) + r"\n"

    lines = "".join(f"{line.rstrip()}\n" for line in output.splitlines())
    return re.fullmatch("".join(map(pattern, expected)), lines) is not None


def execute(steps, folder, environment):
    """Leaves each step's output, errors and status in the folder. The steps run in its `work`."""
    script = "set -o pipefail\nrestore() { return $1; }\n" + "".join(
        f"{{ {step.command}\n}} >{folder}/{i}.out 2>{folder}/{i}.err\n"
        f"last=$?; echo $last >{folder}/{i}.status; restore $last\n"
        for i, step in enumerate(steps))
    (folder / "script").write_text(script)
    with subprocess.Popen(["bash", folder / "script"], cwd=folder / "work", env=environment,
                          stdin=subprocess.DEVNULL, start_new_session=True) as shell:
        try:
            shell.wait(timeout=900)
        finally:
            try:
                os.killpg(shell.pid, signal.SIGKILL)  # such as a server that the page started
            except ProcessLookupError:
                pass


def faults_of(steps, folder):
    for i, step in enumerate(steps):
        if not (folder / f"{i}.status").exists():
            yield f"{step.line}: the shell ended at\n$ {step.command}"
            return
        out, err, status = ((folder / f"{i}.{part}").read_text(errors="replace")
                            for part in ("out", "err", "status"))
        status_shown = any("$?" in each.command for each in steps[i + 1:i + 2])
        # 141 is the end of a program whose reader, such as head, has had enough.
        if matches(step.expected, out) and (int(status) in (0, 141) or status_shown):
            continue
        errors_shown = err and not matches(step.expected, out) and matches(step.expected, out + err)
        if not errors_shown:
            expected = "".join(f"{line}\n" for line in step.expected)
            yield (f"{step.line}: status {int(status)} from\n$ {step.command}\n"
                   f"--- expected\n{expected}--- output\n{out}--- errors\n{err}")


def check(page, environment):
    """The number of steps on the page, and a description of each that went wrong."""
    try:
        steps = steps_of(page)
    except ValueError as error:
        return 0, [str(error)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "work").mkdir()
        if "examples/" in page:
            shutil.copytree(installed.ROOT / "examples", folder / "work" / "examples")
        execute(steps, folder, environment)
        return len(steps), list(faults_of(steps, folder))


def main(paths):
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        environment = installed.install(Path(name) / "prefix") | {
            "QUARTO_URL": installed.publish(Path(name) / "quarto-solver"),
            "CMAKE_BUILD_TYPE": "None",  # unoptimised, which compiles quickest
            "CMAKE_BUILD_PARALLEL_LEVEL": str(os.cpu_count()),
        }
        results = list(pool.map(lambda path: check(Path(path).read_text(), environment), paths))
    for path, (count, faults) in zip(paths, results):
        print(f"{path}: {count} steps, {len(faults)} wrong")
        for fault in faults:
            print(f"{path}:{fault}")
    return any(faults for _, faults in results) or not any(count for count, _ in results)


if __name__ == "__main__":
    sys.exit(int(main(sys.argv[1:])))
