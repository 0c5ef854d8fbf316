#!/usr/bin/env python3
# SPDX-License-Identifier: MIT

"""The order forms in a real browser. What they write goes to the real reader."""

import csv
import email.message
import json
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest
import urllib.parse

from browser import PHONE, WIDE, Browser

CLI = pathlib.Path(sys.argv.pop(1)).resolve()
HERE = pathlib.Path(__file__).resolve().parent
GAME = "game.muster"

AWKWARD_NAME = "Éloi \"l'Œil\" </script><img src=x onerror=alert(1)> & fils"
AWKWARD_LINES = [
    "Ça, c'est \"l'été\" </script><b>100% & + ?to=x@example.org#</b> {0} $& \\n 🗡",
    "",
    "Week 1: rest",
    "Notes:",
    "--",
    "> quoted, # and not a comment",
    "Thanks, Player 1",
]
AWKWARD_TEXTS = [
    "he said “no”, else \"yes\"; if not, rest", "</script> & 100% {1} $&", "PS. ask the GM",
    "the", "?", "“", "see ~~no~~ play # here", "Week 2: rest", "otherwise", "a (b) - c. D!",
]

ROSTER = [
    ["Id", "Name", "SL", "Cash", "Expertise", "Regiment", "Rank", "Club", "Mistress"],
    ["AdT", "Armand de Trévières", 9, 2640, 11, "CG", "Captain", "Hunter's", "Roxanne"],
    ["JdV", "Jacques de Valmorin", 8, 410, 10, "RM", "Subaltern", "", ""],
    ["Col", "Gaston de Brissac", 12, 5000, 9, "CG", "Colonel", "", ""],
    ["ÉF", AWKWARD_NAME, 4, 300, 9, "", "", "", "Zoé \"<b>\" d'Ys"],
]
MARCH = {
    "AdT": "Week 1: barracks duty\nWeek 2: visit the bawdyhouse, carouse\n  else rest\n"
           "Week 3: if not cash above 9000 then practise rapier\n  else rest\n"
           "Week 4: visit Roxanne\nDuels:\n  accept the challenge of Col\n",
    "JdV": "challenge AdT in week 2 because he laughed at my hat\n",
}


def cli(*arguments, status=0):
    result = subprocess.run([CLI, *arguments], capture_output=True, encoding="utf-8")
    assert status in (None, result.returncode), result.stderr
    return result.stdout


def write_texts(texts):
    names = [f"message-{i}.txt" for i in range(len(texts))]
    for name, text in zip(names, texts):
        pathlib.Path(name).write_text(text, encoding="utf-8")
    return names


def setUpModule():
    global browser, folder
    folder = pathlib.Path(tempfile.mkdtemp())
    unittest.addModuleCleanup(shutil.rmtree, folder, ignore_errors=True)
    os.chdir(folder)

    with open("roster.csv", "w", encoding="utf-8", newline="") as roster:
        csv.writer(roster).writerows(ROSTER)
    cli("new", GAME, "--seed=1")
    cli("import", GAME, "roster.csv")
    cli("orders", GAME, *write_texts([f"Character: {who}\n{text}" for who, text in MARCH.items()]))
    cli("run", GAME)
    cli("publish", GAME, "--output=march", "--from=gm+paris@example.org",
        "--deadline=Friday 12 June, noon")
    cli("site", GAME, "--output=site")

    browser = Browser(folder / "profile")
    unittest.addModuleCleanup(browser.driver.quit)


def get_page(who):
    return folder / (f"march/private/form-{who}-1630-04.html" if who else "site/order-form.html")


class Form(unittest.TestCase):
    maxDiff = None

    def tearDown(self):
        self.assertEqual(browser.list_errors(), [])

    def read_back(self, *texts):
        """The orders of each text, as the reader prints them. It must read every line."""
        messages = json.loads(cli("orders", GAME, *write_texts(texts), "--check", "--json",
                                  status=None))
        self.assertEqual(len(messages), len(texts))
        self.assertEqual(messages[-1]["state"], "counts")
        for message, text in zip(messages, texts):
            self.assertEqual(message["month"], "1630-04", text)
            self.assertNotEqual(message["state"], "waits", text)
            self.assertGreater(len(message["lines"]), 3, text)
            self.assertEqual([line["text"] for line in message["lines"]
                              if line["state"] != "read"], [], text)
        return [[order for line in message["lines"] for order in line["orders"]]
                for message in messages]

    def get_mail(self):
        link = urllib.parse.urlsplit(browser.get("send").get_attribute("href"))
        self.assertEqual((link.scheme, link.fragment), ("mailto", ""))
        fields = dict(field.split("=") for field in link.query.split("&"))
        self.assertEqual(list(fields), ["subject", "body"])
        return [urllib.parse.unquote(part) for part in (link.path, *fields.values())]

    def get_orders(self):
        return browser.read("text").partition("\n\n")[2]

    def assert_held_up(self, reason):
        self.assertFalse(browser.get("send").get_attribute("href").startswith("mailto:"))
        self.assertEqual(browser.read("status"), reason)

    def look(self, name, size):
        self.assertEqual(browser.run("return document.documentElement.scrollWidth <= innerWidth"
                                     " && innerWidth"), size[0])
        self.assertEqual(browser.run("""
            return [...document.querySelectorAll('button, select, input, textarea')]
              .filter(control => control.checkVisibility())
              .filter(control => control.offsetHeight < arguments[0] ||
                !(control.ariaLabel || control.labels.length ||
                  control.tagName === 'BUTTON' && control.textContent))
              .map(control => control.outerHTML)""", 40 if size == PHONE else 24), [])
        if "MUSTER_SCREENSHOTS" in os.environ:
            shots = pathlib.Path(os.environ["MUSTER_SCREENSHOTS"])
            shots.mkdir(parents=True, exist_ok=True)
            browser.shoot(shots / f"form-{name}.png")

    def give_a_month(self, size, scheme):
        browser.open(get_page("AdT"), size, scheme)
        self.assert_held_up("There is nothing to send yet.")

        browser.press("Before the month/Horses and other dealings", "add/buy-horse")
        browser.choose("week/0/0", "duty")
        browser.press("week/1/same")
        browser.choose("week/2/0", "visit-club")
        browser.press("week/2/0/and/carouse", "week/2/0/and/escort", "week/2/0/and/gamble")
        self.assert_held_up("Finish or remove what is marked.")
        browser.get("send").click()
        self.assertIn("week/2/0/and/2/1", browser.run("return document.activeElement.dataset.key"))
        browser.choose("week/2/0/and/2/0", "3")
        browser.type("week/2/0/and/2/1", "50")
        browser.choose("week/3/0", "practise")
        browser.choose("week/3/0/do/0", "sabre")
        browser.press("week/3/if")
        browser.choose("week/3/0/if", "if-wounded")
        browser.choose("week/3/0/if/sense", "not")
        browser.press("week/3/else")
        browser.choose("week/3/1", "rest")
        browser.press("affair/JdV/refuse-challenge", "affair/JdV/accept-challenge",
                      "Duels/Add an order", "add/fight-with")
        browser.choose("order/2/0", "rapier")
        browser.choose("order/2/1", "8/3")
        browser.type("press", "To the Royal Marines:\nkeep Paris warm for us.")
        self.look(f"own-{size[0]}-{scheme}", size)

        address, subject, body = self.get_mail()
        self.assertEqual((address, subject), ("gm+paris@example.org", "Orders for AdT, April 1630"))
        self.assertEqual(body, browser.read("text").replace("\n", "\r\n"))
        self.assertEqual(self.read_back(body)[0], [
            "buy a horse", "barracks duty", "barracks duty", "visit my club", "carouse",
            "with my mistress", "gamble 3 bets of 50", "if not wounded", "practise sabre", "rest",
            "accept the challenge of JdV", "fight with rapier 8/3"])

    def test_a_month_wide(self):
        self.give_a_month(WIDE, "light")

    def test_a_month_on_a_phone(self):
        self.give_a_month(PHONE, "dark")

    def test_general_form(self):
        for size, scheme in (WIDE, "dark"), (PHONE, "light"):
            browser.open(get_page(None), size, scheme)
            browser.press("Before the month/Club", "add/join-club", "order/0/0/hunters")
            browser.choose("week/0/0", "court")
            self.assert_held_up("Choose your character.")
            browser.choose("who", "ÉF")
            self.look(f"general-{size[0]}-{scheme}", size)
            browser.press("week/0/0/remove")
            browser.type("address", "gm@example.org?cc=x@example.org")

            address, subject, body = self.get_mail()
            self.assertEqual(address, "gm@example.org?cc=x@example.org")
            self.assertEqual(subject, "Orders for ÉF, April 1630")
            self.assertEqual(self.read_back(body), [["join Hunter’s"]])

    def test_copy(self):
        for clipboard, action in ("navigator.clipboard", "rest"), ("undefined", "duty"):
            browser.open(get_page("AdT"), PHONE)
            browser.run(f"Object.defineProperty(navigator, 'clipboard', {{ value: {clipboard} }})")
            browser.choose("week/0/0", action)
            text = browser.read("text")
            browser.get("copy").click()
            browser.wait_for(lambda: browser.read("status").startswith("Copied"))
            browser.paste("press")
            self.assertEqual(browser.find("press").get_property("value").strip(), text.strip())

    def test_an_order_opens_others(self):
        browser.open(get_page("JdV"))
        self.assertNotIn("party", browser.list_choices("week/0/0"))
        browser.press("Before the month/Club", "add/join-club", "order/0/0/red-phillips")
        browser.choose("week/0/0", "party")
        self.assertEqual(self.read_back(self.get_mail()[2]),
                         [["join Red Phillips", "host a party"]])

        browser.press("order/0/remove")
        self.assert_held_up("Finish or remove what is marked.")
        self.assertEqual(self.get_orders(), "")

    def test_rivals(self):
        browser.open(get_page("Col"))
        browser.press("At the front", "add/bravery", "add/poltroonery")
        browser.choose("order/0/0", "2")
        self.assertEqual(self.get_orders(), "At the front:\n  poltroonery 2\n")

        browser.press("As colonel/Add an order", "add/admit",
                      "As colonel/Add an order", "add/turn-away")
        self.assert_held_up("Finish or remove what is marked.")
        browser.choose("order/2/0", "JdV")
        self.assertEqual(self.read_back(self.get_mail()[2]),
                         [["poltroonery 2", "admit all applicants", "turn away JdV"]])

    def test_last_month(self):
        browser.open(get_page("AdT"))
        browser.press("last")
        orders = self.get_orders()
        self.assertIn("Week 1: barracks duty\nWeek 2: visit the bawdyhouse, carouse\n  else rest\n"
                      "Week 3: if not cash above 9000 then practise rapier\n  else rest\n", orders)
        self.assertIn("Week 4: visit my mistress\n", orders)
        self.assertNotIn("Col", orders)
        self.assertIn("except those that he cannot give now", browser.read("form"))

        browser.driver.refresh()
        self.assertEqual(self.get_orders(), orders)
        browser.press("clear")
        self.assertEqual(self.get_orders(), "")
        browser.press("undo")
        self.assertEqual(self.get_orders(), orders)

    def test_text_stays_text(self):
        prose = "\n".join(AWKWARD_LINES)
        browser.open(get_page("ÉF"), PHONE)
        self.assertEqual(browser.driver.title, f"Orders for April 1630 · {AWKWARD_NAME}")
        self.assertIn(ROSTER[-1][-1], browser.read("form"))
        browser.choose("week/0/0", "other")
        browser.type("week/0/0/do/0", "</script> & 100% {0}, else rest")
        browser.type("press", prose)
        browser.type("notes", f"Secret.\n{prose}")
        self.look("awkward", PHONE)
        self.assertEqual(browser.run("return document.querySelectorAll('img, b').length"), 0)

        body = self.get_mail()[2]
        self.read_back(body)
        shutil.copy(GAME, "copy.muster")
        cli("orders", "copy.muster", *write_texts([body]))
        stored = json.loads(cli("show", "copy.muster", "orders", "ÉF", "--json"))
        self.assertEqual(stored["press"], prose)
        self.assertEqual([order["text"] for order in stored["orders"]],
                         ["other: “</script> & 100% {0}, else rest”"])

    def test_without_script(self):
        browser.command("Emulation.setScriptExecutionDisabled", {"value": True})
        try:
            browser.driver.get(get_page("AdT").as_uri())
            self.assertIn("Character: AdT\nMonth: April 1630", browser.read("form"))
        finally:
            browser.command("Emulation.setScriptExecutionDisabled", {"value": False})

    def test_at_random(self):
        script = (HERE / "play.js").read_text(encoding="utf-8") + "return play(...arguments)"
        seed = int(os.environ.get("MUSTER_WALK_SEED", 1))
        length = int(os.environ.get("MUSTER_WALK_LENGTH", 120))

        for who in "AdT", "Col", "ÉF", None:
            with self.subTest(who=who):
                browser.open(get_page(who))
                if who is None:
                    browser.choose("who", "JdV")
                texts = browser.run(script, seed, length, AWKWARD_TEXTS)
                self.assertGreater(len(texts), 10)
                self.read_back(*texts[::-3])


class Command(unittest.TestCase):
    def test_writes_the_letters_form(self):
        cli("report", GAME, "form", "AdT", "--output=own.html")
        self.assertEqual(pathlib.Path("own.html").read_bytes(), get_page("AdT").read_bytes())
        self.assertEqual(os.stat("own.html").st_mode & 0o077, 0)

    def test_refusals(self):
        cli("report", GAME, "form", "Nobody", "--output=no.html", status=1)
        cli("report", GAME, "form", "--output=no.html", status=2)
        cli("report", GAME, "form", "AdT", "--output=no.pdf", status=2)
        cli("report", GAME, "form", "AdT", "--output=no.html", "--month=1630-03", status=2)
        self.assertEqual(list(folder.glob("no.*")), [])

    def test_publishing_again_removes_a_stale_form(self):
        stale = folder / "march/private/form-Old-1630-04.html"
        shutil.copy(get_page("AdT"), stale)
        cli("publish", GAME, "--output=march")
        self.assertFalse(stale.exists())

    def test_a_form_that_comes_back_gives_no_orders(self):
        reply = email.message.EmailMessage()
        reply["From"] = "player@example.org"
        reply.set_content("Character: AdT\nWeek 1: rest\n")
        reply.add_attachment(get_page("AdT").read_text(encoding="utf-8"), subtype="html",
                             filename="form.html")
        pathlib.Path("reply.eml").write_bytes(reply.as_bytes())

        messages = json.loads(cli("orders", GAME, "reply.eml", "--check", "--json"))
        self.assertEqual([order for message in messages for line in message["lines"]
                          for order in line["orders"]], ["rest"])

    def test_site_refuses_a_private_form(self):
        os.mkdir("www")
        shutil.copy(get_page("AdT"), "www/renamed.html")
        cli("site", GAME, "--output=www", status=1)


if __name__ == "__main__":
    unittest.main()
