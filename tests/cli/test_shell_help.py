# SPDX-License-Identifier: MIT

"""The man page and the completion that the build writes from muster-cli's --help."""

import re
import subprocess
import sys
import unittest

CLI, MAN_PAGE, COMPLETION = sys.argv[1:4]

# Bash breaks words at "=". compopt works only under Readline, so here it prints its request.
COMPLETE = """
source "$1"
shift
compopt() { echo "$2"; }
COMP_WORDS=(muster-cli "$@") COMP_CWORD=$#
_muster_cli muster-cli "${COMP_WORDS[-1]}"
echo "${COMPREPLY[*]}"
"""


def complete(*words):
    return subprocess.check_output(["bash", "-c", COMPLETE, "-", COMPLETION, *words],
                                   encoding="utf-8").split()


def list_commands(*words):
    text = subprocess.check_output([CLI, *words, "--help"], encoding="utf-8")
    if "Commands:" not in text:
        return [(words, re.findall(r"^  (--[a-z-]+)", text, re.MULTILINE))]
    names = re.findall(r"^  (\w+)  ", text, re.MULTILINE)
    return [command for name in names for command in list_commands(*words, name)]


class ShellHelp(unittest.TestCase):
    def test_every_command_and_option_is_in_both(self):
        man = subprocess.run(["man", "--warnings", "--local-file", MAN_PAGE],
                             capture_output=True, encoding="utf-8", check=True)
        commands = list_commands()
        self.assertEqual(man.stderr, "")
        self.assertIn(("odds", "front"), dict(commands))

        for words, options in commands:
            section = re.search(rf"(?ms)^   {' '.join(words)}\n(.*?)^ {{0,3}}\S", man.stdout)
            self.assertIn(words[-1], complete(*words[:-1], ""))
            self.assertEqual(complete(*words, "--"), ["--help", *options])
            for option in options:
                self.assertIn(option, section[1])

    def test_arguments(self):
        self.assertEqual(complete("rep"), ["report"])
        self.assertEqual(complete("report", ""), ["default"])
        self.assertEqual(complete("report", "a.muster", "g"), ["gazette", "gm"])
        self.assertEqual(complete("report", "--month", "1630-03", "1", "ga"), ["gazette"])
        self.assertEqual(complete("show", "--json", "a.muster", "r"), ["rolls"])
        self.assertEqual(complete("orders", "a.muster", "one.txt", "two.txt", ""), ["default"])
        self.assertEqual(complete("check", "a.muster", ""), [])

    def test_values(self):
        self.assertEqual(complete("publish", "--output", ""), ["dirnames"])
        self.assertEqual(complete("publish", "--paper", "=", "l"), ["letter"])
        self.assertEqual(complete("publish", "--paper", "="), ["a4", "letter"])
        self.assertEqual(complete("odds", "front", "--deployment", ""),
                         ["assault", "defence", "field", "siege"])
        self.assertEqual(complete("run", "--months", ""), [])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
