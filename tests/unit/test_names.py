# SPDX-License-Identifier: MIT

"""Each table row and term that the source spells out exists, even in a branch that no test takes.

Those that are worked out as the game runs are checked then, by a critical.
"""

import pathlib
import re
import unittest
import xml.etree.ElementTree as ElementTree

ROOT = pathlib.Path(__file__).resolve().parents[2]
SOURCES = {path.name: path.read_text() for path in (ROOT / "src").rglob("*.[ch]")}
TABLES = {
    table.get("id"): {row.get("id") for row in table.iter("row")}
    for path in (ROOT / "data" / "rules").glob("*.xml")
    for table in ElementTree.parse(path).iter("table")
}

WORD = r'"([a-zA-Z][\w-]*)"'
ARGUMENT = r'(?:[^,()";]|\([^()]*\))+'
FUNCTION = re.compile(r"^([^\n]*)\n(\w+) \(([^{;]*)\)\n\{\n(.*?)^\}", re.M | re.S)


def list_rows():
    direct = rf"muster_ruleset_get_(?:figure|int|word) \({ARGUMENT},\s*{WORD},\s*"
    shortcuts = [("muster_ruleset_get_ruling", "rulings", SOURCES)]

    for name, text in SOURCES.items():
        yield from ((name, table, row) for table, row in re.findall(direct + WORD, text))
        for kind, function, _, body in FUNCTION.findall(text):
            shortcut = re.fullmatch(rf"  return {direct}\w+\);\n", body)
            if shortcut:
                callers = {name: text} if kind.startswith("static") else SOURCES
                shortcuts.append((function, shortcut[1], callers))

    for function, table, callers in shortcuts:
        for name, text in callers.items():
            for row in re.findall(rf"\b{function} \({ARGUMENT},\s*{WORD}\)", text):
                yield name, table, row


def list_terms():
    uses = [
        rf"muster_term_get_label \({WORD}",
        rf"muster_sum_add \({ARGUMENT},\s*{WORD}",
        rf"muster_order_refuse \([^;]*{WORD}\);",
        rf"\.what = {WORD}",
    ]

    for name, text in SOURCES.items():
        yield from ((name, term) for use in uses for term in re.findall(use, text))
        for kind, function, _, body in FUNCTION.findall(text):
            if kind.endswith("const char *") and re.search("judge|_bar", function):
                bars = re.findall(rf"(?:return|bar =|[?:])\s+{WORD}", body)
                yield from ((name, bar) for bar in bars)


class Names(unittest.TestCase):
    def test_rows(self):
        rows = list(list_rows())

        self.assertGreater(len(rows), 100)
        self.assertEqual([use for use in rows if use[2] not in TABLES.get(use[1], ())], [])

    def test_terms(self):
        known = set(re.findall(r'MUSTER_TERM(?:_IN)? \("([^"]+)"', "".join(SOURCES.values())))
        terms = list(list_terms())

        self.assertGreater(len(terms), 100)
        self.assertEqual([use for use in terms if use[1] not in known], [])


if __name__ == "__main__":
    unittest.main()
