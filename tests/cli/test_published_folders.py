#!/usr/bin/env python3
# SPDX-License-Identifier: MIT

"""What `publish`, `site` and `report` leave on the disk, and who may read it."""

import os
import pathlib
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest

CLI = pathlib.Path(sys.argv.pop(1)).resolve()
FIRST_RELEASE_PAGE = pathlib.Path(__file__).resolve().parents[1] / "data" / "site-page-1.html"


def put(path, text="mine"):
    path = pathlib.Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def read_all(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in pathlib.Path(folder).rglob("*") if path.is_file()}


def mode(path):
    return os.stat(path).st_mode & 0o777


class Folders(unittest.TestCase):
    def setUp(self):
        folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, folder)
        os.chdir(folder)
        os.umask(0o022)
        self.cli("simulate game --players=2 --months=1 --seed=1")

    def cli(self, line, status=0, room=None):
        def fill_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        result = subprocess.run([CLI, *line.split()], capture_output=True, encoding="utf-8",
                                preexec_fn=fill_disk if room else None)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def publish(self, folder="out"):
        return self.cli(f"publish game --verifiable --output {folder}").stdout.split()

    def a_player(self):
        return next(pathlib.Path("out/mail").iterdir()).name.removesuffix("-1630-03.eml")

    def assert_site_refused(self, name):
        before = read_all("site")
        self.assertIn(name, self.cli("site game --output site", 1).stderr)
        self.assertEqual(read_all("site"), before)

    def test_site_removes_its_own_pages_alone(self):
        self.publish()
        self.cli("site game --output site")
        self.cli("report game gazette --output site/gazette-1629-01.html")
        for name in ("CNAME", "style.css", "about.html", "dossier-villain.html", "mail/form.html",
                     "dice-1629-01.txt", ".git/refs/heads/private/work"):
            put(f"site/{name}")
        shutil.copy("site/index.html", "site/links.html")
        kept = set(read_all("site")) - {"gazette-1630-03.html", "dice-1630-03.txt"}

        shutil.copy(FIRST_RELEASE_PAGE, "site/dossier-Gone.html")
        shutil.copy(FIRST_RELEASE_PAGE, "site/gazette-1630-07.html")
        self.cli("rewind game")
        self.assertIn("March 1630 is left out", self.cli("site game --output site").stderr)
        self.assertEqual(set(read_all("site")), kept)

    def test_site_refuses_private_files(self):
        self.publish()
        for name in ("game.muster", "a/b/c/old.muster.gz", "x/Reply.EML", "gm-1630-03.pdf",
                     "player-AdT-1630-03.txt", "dossier-AdT-1630-04.html", "private/notes",
                     "report-AdT-1630-03.pdf", "dice-AdT-1630-03.txt"):
            with self.subTest(name):
                put(f"site/{name}")
                self.assert_site_refused(name)
                shutil.rmtree("site")

        self.cli("report game gm --output gm.html")
        for source in ("game", "gm.html", f"out/private/dice-{self.a_player()}-1630-03.txt"):
            with self.subTest(source):
                os.mkdir("site")
                shutil.copy(source, "site/harmless")
                self.assert_site_refused("harmless")
                shutil.rmtree("site")

        os.mkdir("site")
        os.symlink(".", "site/again")
        os.symlink("../out", "site/march")
        self.assertIn("march", self.cli("site game --output site", 1).stderr)
        self.cli("site game --output out", 1)
        self.assertFalse(os.path.exists("out/index.html"))

    def test_publish_refuses_a_site(self):
        self.cli("site game --output site")
        os.mkdir("site/inner")
        os.symlink("site/inner", "link")
        before = read_all(".")
        for folder in ("site", "site/a/b", "link/march"):
            self.assertIn("web site", self.cli(f"publish game --output {folder}", 1).stderr)
        self.assertEqual(read_all("."), before)
        self.assertEqual(os.listdir("site/inner"), [])

        os.symlink("knot/x", "knot")
        self.cli("publish game --output knot", 1)

    def test_publishing_again_leaves_no_mixture(self):
        written = self.publish()
        letter = f"out/mail/{self.a_player()}-1630-03.eml"
        shutil.copy(letter, "out/mail/Gone-1630-03.eml")
        shutil.copy(letter, "out/mail/Gone-1630-02.eml")
        for name in ("correction-1630-03.pdf", "private/report-Gone-1630-03.pdf",
                     "private/dice-Gone-1630-03.txt", ".muster-1630-03/left-by-a-kill"):
            put(f"out/{name}")
        others = ["notes.txt", "mail/reply-1630-03.eml", "private/report-Gone-1630-02.pdf"]
        for name in others:
            put(f"out/{name}")

        self.publish()
        self.assertEqual(set(read_all("out")), {*written, *others, "mail/Gone-1630-02.eml"})

    def test_permissions(self):
        os.makedirs("out/mail")
        for path in self.publish():
            self.assertEqual(mode(f"out/{path}"), 0o600 if "/" in path else 0o644, path)
        self.assertEqual([mode(f"out/{part}") for part in ("", "mail", "private")],
                         [0o755, 0o700, 0o700])
        for path in self.cli("site game --output site").stdout.split():
            self.assertEqual(mode(f"site/{path}"), 0o644, path)

        man = self.a_player()
        for report, expected in ((f"player {man}", 0o600), (f"dossier {man}", 0o600),
                                 ("gm", 0o600), ("gazette", 0o644), ("army", 0o644)):
            name = report.split()[0] + ".txt"
            put(name)
            self.cli(f"report game {report} --output {name}")
            self.assertEqual(mode(name), expected, report)

    def test_full_disk(self):
        shutil.copy("game", "unpublished")
        self.publish()
        gazette = os.path.getsize("out/gazette-1630-03.pdf")
        before = read_all(".")

        # The first stops the gazette. The second lets it through, and stops the letters.
        for room in (gazette // 2, gazette * 5 // 4):
            for folder in ("out", "new"):
                self.cli(f"publish unpublished --deadline never --output {folder}", 1, room)
                self.assertEqual(read_all("."), before)

        self.cli("report game gazette --output cut.pdf", 1, gazette // 2)
        self.cli("site game --output site", 1, 100)
        self.assertEqual(read_all("."), before)


if __name__ == "__main__":
    unittest.main()
