# SPDX-License-Identifier: MIT

"""Play a month through the typelib, and run the examples and the manual's script."""

import os
import pathlib
import re
import subprocess
import sys
import tempfile
import unittest

import gi

gi.require_version("Muster", "1.0")
from gi.repository import Gio, GLib, GObject, Muster  # noqa: E402

ROOT = pathlib.Path(__file__).resolve().parents[2]


class ScriptTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.game = Muster.Game.new()
        self.game.import_roster(Gio.File.new_for_path(str(ROOT / "data/samples/roster.csv")))
        self.file = Gio.File.new_for_path(str(self.folder / "ours.muster"))

    def run_python(self, *arguments):
        self.game.save(self.file)
        return subprocess.run([sys.executable, *arguments], cwd=self.folder, env=os.environ,
                              check=True, capture_output=True, text=True).stdout

    def test_steps_and_rewind(self):
        self.assertEqual(self.game.get_next_step(), "open")
        self.game.run_step()
        self.game.run_month()
        self.assertEqual(self.game.props.month, "1630-04")

        results = [entry for entry in self.game.list_month(None)
                   if entry.props.kind == "battle-result"]
        # A division, two brigades, six regiments and their eighteen battalions.
        self.assertEqual(len(results), 27)
        self.assertIn(results[0].props.dice, "123456")

        self.game.rewind()
        self.assertEqual(self.game.props.month, "1630-03")

    def test_refusals_raise(self):
        with self.assertRaisesRegex(GLib.Error, "line 3"):
            self.game.give_orders("Character: AdT\nAt the front:\nobjective tea")
        with self.assertRaisesRegex(GLib.Error, "brigade"):
            self.game.lookup_unit("KM").move(self.game.lookup_unit("army-1"))
        with self.assertRaisesRegex(GLib.Error, "1630-03"):
            self.game.list_month("March")

        self.game.begin("Open")
        with self.assertRaisesRegex(GLib.Error, "transaction"):
            self.game.run_month()

    def test_roster_export(self):
        self.game.export_roster(Gio.File.new_for_path(str(self.folder / "roster.csv")))
        self.assertEqual(len((self.folder / "roster.csv").read_text().splitlines()), 25)

    def test_society(self):
        baron, rival = self.game.lookup_character("HdC"), self.game.lookup_character("AdT")
        self.assertEqual((baron.props.title, baron.props.club), ("baron", "horse-guards"))

        seen = []
        baron.connect("notify::mistress", lambda man, _: seen.append(man.props.mistress))
        rival.props.mistress = baron.props.mistress
        self.assertEqual(seen, [None])

        with self.assertRaisesRegex(GLib.Error, "duke"):
            rival.edit("title", "duke")

    def test_properties_in_the_manual(self):
        section = (ROOT / "docs/scripting.md").read_text().split("## ")[1]
        properties = {each.name: each for each in Muster.Character.list_properties()}
        rows = re.findall(r"^\| (`.*?) \|.*\| (Yes|No) \|$", section, re.M)

        self.assertTrue(rows)
        for names, can_be_set in rows:
            for name in re.findall(r"`(.*?)`", names):
                writable = bool(properties[name].flags & GObject.ParamFlags.WRITABLE)
                self.assertEqual(writable, can_be_set == "Yes", name)

    def test_script_in_the_manual(self):
        manual = (ROOT / "docs/scripting.md").read_text()
        output = self.run_python("-c", re.search(r"```python\n(.*?)```", manual, re.S).group(1))

        self.assertIn("Dragoon Guards Henri de Castelnoir", output)
        self.assertTrue((self.folder / "gazette.pdf").read_bytes().startswith(b"%PDF"))
        saved = Muster.Game.load(self.file)
        self.assertEqual(saved.lookup_unit("RM").props.brigade, "brigade-1")

    def test_bounty(self):
        self.run_python(ROOT / "examples/bounty.py", "ours.muster", "25")

        saved = Muster.Game.load(self.file)
        self.assertEqual(saved.lookup_character("AdT").props.cash, 640 + 25)
        self.assertEqual(saved.lookup_character("JdV").props.cash, 410)

    def test_obituaries(self):
        self.game.lookup_character("LM").edit("fate", "dead")
        output = self.run_python(ROOT / "examples/obituaries.py", "ours.muster")

        self.assertEqual(output.splitlines()[0], "Luc Marchais (1630-03 to 1630-03)")
        self.assertEqual(len(output.splitlines()), 2)


if __name__ == "__main__":
    unittest.main()
