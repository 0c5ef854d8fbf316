#!/usr/bin/python3
# SPDX-License-Identifier: MIT
"""Prints the public honours and the end of each dead player's character.

Usage: obituaries.py GAME
"""

import sys

import gi  # type: ignore

gi.require_version("Muster", "1.0")
from gi.repository import Gio, GLib, Muster  # type: ignore # noqa: E402

HONOURS = {"mentioned", "decorated", "promoted", "brevetted"}


def print_obituary(man: Muster.Character) -> None:
    public = [entry.props for entry in man.list_history()
              if entry.props.audience == "everyone" and not entry.props.dice]

    print(f"{man.props.name} ({public[0].month} to {public[-1].month})")
    for entry in public:
        if entry.kind in HONOURS or entry is public[-1]:
            print(f"  {entry.month}  {entry.text}")


def main(path: str) -> None:
    game = Muster.Game.load(Gio.File.new_for_commandline_arg(path))

    for man in game.list_characters():
        if not man.props.npc and man.props.status == "dead":
            print_obituary(man)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        main(sys.argv[1])
    except GLib.Error as error:
        sys.exit(error.message)
