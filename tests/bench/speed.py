#!/usr/bin/env python3
# SPDX-License-Identifier: MIT

"""Usage: speed.py BUILD_DIR library|reports|window

Print each figure beside its target. A missed target is reported, and is not a failure.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import median

REPEATS = 5
STARTS = 25
WINDOWS = 3
FRAME_MS = 16
MB = 1e6
USUAL_PLAYERS = 40
TENFOLD_PLAYERS = 400
MONTHS = 120
TENFOLD_ACTION_MS = 100
FOLDERS = 3
TURNS = 3
SENTENCE = "The gentlemen of the Guard keep Paris warm for us. "
PRESSES = {"text": lambda scale: SENTENCE * 1000 * scale, "word": lambda scale: "a" * 20000 * scale}
# Shown for comparison. They are not among the actions that have a target.
OTHER_ACTIONS = {"show-game", "inspect-regiment", "run-month", "show-past-month"}


@dataclass
class Run:
    milliseconds: float
    peak_bytes: int
    output: str


def run(*command):
    """Run a program, and return the processor time and the memory that it used."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{output}\n{command[0]} failed with status {process.returncode}")
    return Run((usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss * 1024, output)


def repeat(*command):
    return [run(*command) for _ in range(REPEATS)]


def whole_time(runs):
    return median(each.milliseconds for each in runs)


def reported_times(runs):
    """The median of each figure that the programs printed with bench_report()."""
    figures = defaultdict(list)
    for each in runs:
        for name, value in re.findall(r"^# measured (\S+) (\S+)$", each.output, re.MULTILINE):
            figures[name].append(float(value))
    return {name: median(values) for name, values in figures.items()}


def judge(work, figure, limit, unit, detail=""):
    verdict = "holds" if figure <= limit else "MISSED"
    print(f"{work:36} {figure:7.2f} {unit:2} ≤ {limit:<6.1f} {verdict:7}{detail}", flush=True)


def judge_ratio(work, milliseconds, baseline, limit):
    judge(work, milliseconds / baseline, limit, "×", f"{milliseconds:.1f} / {baseline:.1f} ms")


class Bench:
    def __init__(self, build_dir, folder):
        self.cli = build_dir / "src" / "cli" / "muster-cli"
        self.programs = build_dir / "tests" / "bench"
        self.folder = folder

    def simulate(self, players, months):
        """Return a newly played game's file, and the time that it took."""
        game = self.folder / f"{players}-{months}.muster"
        played = run(self.cli, "simulate", game,
                     "--players", str(players), "--months", str(months), "--seed", "1")
        return game, played.milliseconds

    def save_and_run_month(self, game):
        return reported_times(repeat(self.programs / "measure-game", game, self.folder / "copy"))

    def judge_opening(self, name, game):
        size = game.stat().st_size / MB
        runs = repeat(self.programs / "measure-game", game)
        baseline = whole_time(repeat("xmllint", "--stream", "--noout", game))
        judge_ratio(f"Open {name} / xmllint", whole_time(runs), baseline, 1.5)
        judge(f"Open {name}, peak memory", max(each.peak_bytes for each in runs) / MB,
              3 * size + 40, "MB", f"file of {size:.1f} MB")
        return whole_time(runs)

    def library(self):
        usual, usual_simulate = self.simulate(USUAL_PLAYERS, MONTHS)
        tenfold, tenfold_simulate = self.simulate(TENFOLD_PLAYERS, MONTHS)
        usual_open = self.judge_opening("usual", usual)
        tenfold_open = self.judge_opening("tenfold", tenfold)

        games = [self.simulate(USUAL_PLAYERS, month - 1)[0] for month in (12, MONTHS)]
        turns = [[self.save_and_run_month(game)["month"] for game in games] for _ in range(TURNS)]
        early, late = (median(times) for times in zip(*turns))
        judge(f"Run month {MONTHS}", late, FRAME_MS, "ms")
        judge_ratio(f"Run month {MONTHS} / month 12", late, early, 1.3)

        chatty, plain = (reported_times(repeat(self.programs / "measure-reading", usual, kind))
                         for kind in ("chat", "plain"))
        judge_ratio("Read messages with chat / without", chatty["read"], plain["read"], 3)

        judge_ratio("Simulate tenfold / usual", tenfold_simulate, usual_simulate, 12)
        judge_ratio("Open tenfold / usual", tenfold_open, usual_open, 12)
        judge_ratio("Save tenfold / usual", self.save_and_run_month(tenfold)["save"],
                    self.save_and_run_month(usual)["save"], 12)

    def write_folder(self, command, game):
        """Return the time that a command takes to fill an empty folder from a copy of the game."""
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            copy = shutil.copy(game, folder)
            return run(self.cli, command, copy, "--output", Path(folder) / "out").milliseconds

    def play_press(self, press):
        """Return the sample game, after a month in which one man has sent this press."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        game, orders = folder / "press.muster", folder / "orders.txt"
        orders.write_text(f"Character: AdT\nPress:\n  {press}\n", encoding="utf-8")
        run(self.cli, "new", game, "--sample")
        run(self.cli, "orders", game, orders, "--accept")
        run(self.cli, "run", game)
        return game

    def judge_press(self, name, make_press):
        games = [self.play_press(make_press(scale)) for scale in (10, 1)]
        for form in ("pdf", "html", "txt"):
            long, short = (whole_time(repeat(self.cli, "report", game, "gazette",
                                             "--output", game.with_suffix(f".{form}")))
                           for game in games)
            judge_ratio(f"Gazette as {form}, tenfold {name}", long, short, 12)

        long, short = (game.with_suffix(".txt").stat().st_size for game in games)
        if long - short < len(make_press(8)):
            sys.exit("The press is not in the gazette")

    def reports(self):
        for name, make_press in PRESSES.items():
            self.judge_press(name, make_press)

        usual, young, tenfold = (self.simulate(*size)[0] for size in (
            (USUAL_PLAYERS, MONTHS), (USUAL_PLAYERS, MONTHS // 5), (TENFOLD_PLAYERS, MONTHS)))
        long, short = (median(self.write_folder("site", game) for _ in range(FOLDERS))
                       for game in (usual, young))
        judge_ratio(f"Site of {MONTHS} months / {MONTHS // 5}", long, short, 6)
        large, small = (median(self.write_folder("publish", game) for _ in range(FOLDERS))
                        for game in (tenfold, usual))
        judge_ratio("Publish tenfold / usual", large, small, 12)

    def judge_actions(self, size, players, limit):
        game, _ = self.simulate(players, MONTHS)
        runs = [run(self.programs / "measure-actions", game) for _ in range(WINDOWS)]
        times = reported_times(runs)
        for action in (name.removeprefix("frame:") for name in times if name.startswith("frame:")):
            work, longest = f"{size}, {action}", times[f"frame:{action}"]
            detail = f"{times[f'work:{action}']:.0f} ms in all"
            if action in OTHER_ACTIONS:
                print(f"{work:36} {longest:7.2f} ms {'':16}{detail}", flush=True)
            else:
                judge(work, longest, FRAME_MS if action == "keystroke" else limit, "ms", detail)

    def window(self):
        sample = self.folder / "sample.muster"
        run(self.cli, "new", sample, "--sample")
        # In turns, so that a busy spell on the machine slows both alike.
        pairs = [(run(self.programs / "measure-start", sample),
                  run(self.programs / "measure-empty-window")) for _ in range(STARTS)]
        start, empty = (reported_times(runs)["first-frame"] for runs in zip(*pairs))
        judge_ratio("First frame / empty window", start, empty, 2)

        self.judge_actions("Usual", USUAL_PLAYERS, 2 * FRAME_MS)
        self.judge_actions("Tenfold", TENFOLD_PLAYERS, TENFOLD_ACTION_MS)


def main(build_dir, part):
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(build_dir), Path(folder))
        {"library": bench.library, "reports": bench.reports, "window": bench.window}[part]()


if __name__ == "__main__":
    main(*sys.argv[1:])
