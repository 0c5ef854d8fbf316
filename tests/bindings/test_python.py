# SPDX-License-Identifier: MIT

"""Drive libmuster through its typelib, as a GM's script would."""

import tempfile
import unittest

import gi

gi.require_version("Muster", "1.0")
from gi.repository import Gio, GLib, Muster  # noqa: E402


class GameTest(unittest.TestCase):
    def setUp(self):
        self.game = Muster.Game.new()
        self.regiment = self.game.lookup_unit("KM")

    def test_walk(self):
        levels = [unit.props.level for unit in self.game.list_units()]
        self.assertEqual(levels.count("brigade"), 8)
        self.assertEqual(levels.count("regiment"), 19)
        self.assertEqual(self.regiment.props.brigade, "brigade-1")

        man = self.game.list_characters()[0]
        self.assertIs(self.game.lookup_character(man.props.id), man)
        self.assertIsNone(self.game.lookup_character("nobody"))

    def test_edit_and_undo(self):
        before = self.regiment.props.name
        seen = []
        self.regiment.connect("notify::name", lambda unit, _: seen.append(unit.props.name))

        self.regiment.props.name = "Mousquetaires gris"
        self.assertTrue(self.game.undo())
        self.assertTrue(self.game.redo())

        self.assertEqual(seen, ["Mousquetaires gris", before, "Mousquetaires gris"])

    def test_transaction_is_one_undo(self):
        self.game.begin("Spare the Musketeers")
        self.regiment.props.death_shift = 2
        self.regiment.props.battalions_home = 1
        self.game.commit()
        self.assertEqual(self.game.props.undo_name, "Spare the Musketeers")

        self.game.undo()
        self.assertEqual(self.regiment.props.death_shift, 0)
        self.assertEqual(self.regiment.props.battalions_home, 0)

    def test_refusal_raises(self):
        with self.assertRaises(GLib.Error):
            self.regiment.edit("arm", "navy")
        self.assertFalse(self.game.undo())

    def test_constructor_makes_a_new_game(self):
        game = Muster.Game()
        self.assertTrue(game.run_month())
        self.assertEqual(game.props.month, "1630-04")

    def test_open_transaction_raises(self):
        with self.assertRaises(GLib.Error):
            self.game.commit()

        self.game.begin("Unfinished")
        with tempfile.TemporaryDirectory() as folder:
            file = Gio.File.new_for_path(f"{folder}/game.muster")
            with self.assertRaisesRegex(GLib.Error, "open transaction"):
                self.game.save(file, None)

            results = []
            self.game.save_async(file, None, lambda _, result: results.append(result))
            while not results:
                GLib.MainContext.default().iteration(True)
            with self.assertRaisesRegex(GLib.Error, "open transaction"):
                self.game.save_finish(results[0])

    def test_nothing_is_clamped(self):
        man = self.game.list_characters()[0]
        for cash in (999_999_999, -999_999_999):
            man.props.cash = cash
            self.assertEqual(man.props.cash, cash)

        level = man.props.sl
        with self.assertRaisesRegex(GLib.Error, "from 1 to 99"):
            man.edit("sl", "500")
        self.assertEqual(man.props.sl, level)

    def test_save_and_load(self):
        self.regiment.props.name = "Mousquetaires <gris> & noirs"
        with tempfile.TemporaryDirectory() as folder:
            file = Gio.File.new_for_path(f"{folder}/game.muster")
            self.game.save(file, None)
            loaded = Muster.Game.load(file, None)

        self.assertEqual(loaded.lookup_unit("KM").props.name, "Mousquetaires <gris> & noirs")


if __name__ == "__main__":
    unittest.main()
