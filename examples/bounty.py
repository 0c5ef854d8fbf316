#!/usr/bin/python3
# SPDX-License-Identifier: MIT
"""Pays the King's bounty to every player's character at the front.

Usage: bounty.py GAME CROWNS
"""

import sys

import gi  # type: ignore

gi.require_version("Muster", "1.0")
from gi.repository import Gio, GLib, Muster  # type: ignore # noqa: E402


def main(path: str, crowns: int) -> None:
    file = Gio.File.new_for_commandline_arg(path)
    game = Muster.Game.load(file)
    men = [man for man in game.list_characters()
           if not man.props.npc and man.props.status == "front"]

    game.begin("The King's Bounty")
    for man in men:
        man.edit("cash", str(man.props.cash + crowns))
    game.commit()
    game.save(file)

    for man in men:
        print(f"{man.props.name}: {man.props.cash}")


if __name__ == "__main__":
    if len(sys.argv) != 3 or not sys.argv[2].isdecimal():
        sys.exit(__doc__)
    try:
        main(sys.argv[1], int(sys.argv[2]))
    except GLib.Error as error:
        sys.exit(error.message)
