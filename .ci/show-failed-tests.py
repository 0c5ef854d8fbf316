# SPDX-License-Identifier: MIT

"""Print briefly what each failed test program said, from Meson's testlog.json."""

import json
import sys
from pathlib import Path

N_OUTPUT_LINES = 4
N_ERROR_LINES = 12
LINE_LENGTH = 300


def main(log: Path) -> None:
    for program in map(json.loads, log.read_text(encoding="utf-8").splitlines()):
        if program["result"] in ("OK", "SKIP"):
            continue

        print(f"{program['name']}: {program['result']} after {program['duration']:.0f} s")
        # The output ends at the case that failed; a sanitizer's report begins with the cause.
        output = program["stdout"].splitlines()[-N_OUTPUT_LINES:]
        errors = program.get("stderr", "").splitlines()[:N_ERROR_LINES]
        for line in output + errors:
            print("  " + line[:LINE_LENGTH])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
