#!/usr/bin/env python3
# SPDX-License-Identifier: MIT

"""Recomputes published rolls from docs/dice.md alone, with none of Muster's code."""

import hashlib
import itertools
import pathlib
import struct
import subprocess
import sys
import tempfile


def faces(seed, key, sides):
    for block in itertools.count():
        digest = hashlib.sha256(f"{seed}|{key}|{block}".encode()).digest()
        for word in struct.unpack(">8I", digest):
            if word < 2**32 - 2**32 % sides:
                yield word % sides + 1


def check(path):
    lines = [line.split(" ", 3) for line in path.read_text(encoding="utf-8").splitlines()]
    head = dict(lines[:5])
    for _, die, dice, key in lines[5:]:
        published = [int(face) for face in dice.split("+")]
        computed = faces(head["seed"], key, int(die[1:]))
        assert published == list(itertools.islice(computed, len(published))), key
    return head, len(lines) - 5


def main(cli, folder):
    game = folder / "game.muster"
    subprocess.run([cli, "simulate", game, "--players=6", "--months=2", "--seed=1"], check=True)
    for month in ("1630-03", "1630-04"):
        subprocess.run([cli, "publish", game, "--verifiable", "--month", month,
                        "--output", folder], check=True)

    lists = [check(path) for path in sorted(folder.rglob("dice-*.txt"))]
    assert sum(count for head, count in lists if head["audience"] == "everyone") > 0
    assert sum(count for head, count in lists if head["audience"] != "everyone") > 0

    (march, _), (april, _) = lists[:2]
    assert march["next"] == hashlib.sha256(april["seed"].encode()).hexdigest()


with tempfile.TemporaryDirectory() as temporary:
    main(sys.argv[1], pathlib.Path(temporary))
