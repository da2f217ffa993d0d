"""known_answers.py PROGRAM: solves data/cases by search alone, and the empty board."""

import csv
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

CASES = Path(__file__).resolve().parents[2] / "data" / "cases"


def groups():
    """The rows of every file, by the options that they are solved with."""
    found = defaultdict(list)
    for name in ("standard", "squares", "torus", "variants", "lines"):
        with open(CASES / f"{name}.tsv", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                options = [f"--{key}={row[key]}" for key in ("rules", "traits", "lines")
                           if key in row] or [f"--rules={name}"]
                found[(*options, *["--lapsed"] * (row.get("lapsed") == "yes"))].append(row)
    return found


def main(program):
    def output(*words, given=""):
        return subprocess.run([program, *words], input=given, stdout=subprocess.PIPE, text=True,
                              check=True).stdout

    verdicts = [json.loads(output("start", "--json"))["outcome"] == "draw"]
    for options, rows in groups().items():
        given = "".join(row["position"] + "\n" for row in rows)
        answers = output("batch", "--no-table", *options, given=given).splitlines()[1:]
        for row, answer in zip(rows, answers, strict=True):
            expected = "\t".join(row[key] for key in ("position", "outcome", "distance"))
            verdicts.append(answer.split("\t")[:3] == expected.split("\t"))
            if not verdicts[-1]:
                print(*options, f"gave {answer}, not {expected}")
    print(f"known answers: {verdicts.count(True)} right, {verdicts.count(False)} wrong")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
