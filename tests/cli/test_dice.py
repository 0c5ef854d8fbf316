#!/usr/bin/env python3
# SPDX-License-Identifier: MIT

"""Recomputes published rolls from docs/dice.md alone, with none of Muster's code, and forges
lists by the same means for `verify` to refuse."""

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


def sha(text):
    return hashlib.sha256(text.encode()).hexdigest()


def forge(folder, name, month, audience="player:AdT", keys=(), game="ours"):
    """Writes a list for a month of 1630, whose dice all follow from its seed."""
    seed, following = (sha(f"{game} {audience.lower()} {number}") for number in (month, month + 1))
    lines = ["muster-dice 1", f"month 1630-{month:02}", f"audience {audience}", f"seed {seed}",
             f"next {sha(following)}"]
    for n_dice, key in keys:
        dice = itertools.islice(faces(seed, key, 6), n_dice)
        lines.append(f"roll d6 {'+'.join(map(str, dice))} {key}")
    (folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    return sha(seed)


def check_verify(cli, folder):
    def expect(status, arguments, words=""):
        done = subprocess.run([cli, "verify", *arguments.split()], cwd=folder, encoding="utf-8",
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        assert done.returncode == status and words in done.stdout, (arguments, done.stdout)

    death = [(2, "AdT|death|")]
    march = forge(folder, "march", 3, keys=death)
    april = forge(folder, "april", 4, keys=[*death, (1, "AdT|entry|KM-2")])
    public = forge(folder, "public", 4, "everyone")
    forge(folder, "june", 6)
    forge(folder, "july", 7)
    forge(folder, "other-april", 4, keys=death)
    forge(folder, "misspelt", 4, "player:Adt", game="theirs")
    forge(folder, "foreign", 4, game="theirs")
    forge(folder, "nobody", 4, "players")
    forge(folder, "rekeyed", 4, keys=[(2, "AdT|death|55")])

    expect(0, "march april", "its own rolls are not proved")
    expect(0, "april march april", "AdT applied to join KM in week 2")
    expect(0, f"april march --promised {march}")
    expect(0, f"public april --promised {april} --promised {public}")
    expect(1, "april", "player:AdT of 1630-03, or --promised")
    expect(1, "april april", "NOT PROVED")
    expect(1, f"public april --promised {april}", "everyone of 1630-03")
    expect(1, f"march april --promised {sha('')}", "No list has the seed")
    expect(1, "march april june july", "player:AdT of 1630-05")
    expect(1, "march april other-april", "two different lists")
    expect(1, "march misspelt", "player:Adt of 1630-03")
    expect(1, "march april misspelt", "player:Adt of 1630-03")
    expect(1, "march foreign", "not the one promised")
    expect(1, "march nobody", "audience everyone")
    expect(1, "march rekeyed", "AdT|death|55")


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
    assert march["next"] == sha(april["seed"])

    public = sorted(folder.rglob("dice-*.txt"))[:2]
    subprocess.run([cli, "verify", *public], check=True)
    check_verify(cli, folder)


with tempfile.TemporaryDirectory() as temporary:
    main(pathlib.Path(sys.argv[1]).resolve(), pathlib.Path(temporary))
