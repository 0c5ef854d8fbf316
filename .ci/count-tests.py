# SPDX-License-Identifier: MIT

"""Print how many test cases passed and how many failed, from Meson's testlog.json."""

import json
import re
import sys
from pathlib import Path

PASSED_CASE = re.compile(r"^ok \d+(?!.*# SKIP)", re.MULTILINE)
FAILED_CASE = re.compile(r"^not ok \d+", re.MULTILINE)


def count_cases(result: str, output: str) -> tuple[int, int]:
    """Count one program's cases. A program that reports none is itself one case."""
    passed = len(PASSED_CASE.findall(output))
    if result == "OK":
        return max(passed, 1), 0
    if result == "SKIP":
        return 0, 0
    # A crash or a timeout leaves no line for the case that was running.
    return passed, max(len(FAILED_CASE.findall(output)), 1)


def main(log: Path) -> None:
    programs = map(json.loads, log.read_text(encoding="utf-8").splitlines())
    counts = [count_cases(program["result"], program["stdout"]) for program in programs]
    print(sum(passed for passed, _ in counts), sum(failed for _, failed in counts))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
