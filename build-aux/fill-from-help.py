#!/usr/bin/env python3
# SPDX-License-Identifier: MIT

"""Usage: fill-from-help.py PROGRAM VERSION TEMPLATE OUTPUT

Fill the template of a man page or a completion with what a program answers to --help.
"""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

# A sanitized build would otherwise fail here on what its libraries keep until exit.
ENVIRONMENT = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "C", "ASAN_OPTIONS": "detect_leaks=0"}

Entries = list[tuple[str, str]]


@dataclass
class Command:
    title: str
    synopsis: str
    prose: list[str] = field(default_factory=list)
    lists: dict[str, Entries] = field(default_factory=dict)
    options: Entries = field(default_factory=list)
    commands: list["Command"] = field(default_factory=list)

    def walk(self) -> Iterator["Command"]:
        yield self
        for command in self.commands:
            yield from command.walk()


def read_command(program: Path, words: list[str]) -> Command:
    text = subprocess.check_output([program, *words, "--help"], env=ENVIRONMENT, encoding="utf-8")
    usage, *paragraphs = text.strip().split("\n\n")
    title = " ".join([program.name, *words])
    command = Command(title, usage.split(title, 1)[1].strip())

    for paragraph in paragraphs:
        heading, *lines = paragraph.strip().splitlines()
        if not heading.endswith(":"):
            command.prose.append(paragraph)
            continue

        entries = [(term, meaning.strip())
                   for term, _, meaning in (line.strip().partition("  ") for line in lines)]
        if heading == "Commands:":
            command.commands = [read_command(program, [*words, name]) for name, _ in entries]
        elif heading == "Application Options:":
            command.options = entries
        elif heading != "Help Options:":
            command.lists[heading[:-1]] = entries

    return command


def to_roff(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("…", "...")
    text = re.sub(r"[^\x00-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", text)
    return re.sub(r"^(?=[.'])", r"\\&", text, flags=re.MULTILINE)


def usage_to_roff(usage: str) -> str:
    """What is typed as it stands is bold, and what is to be replaced is italic."""
    return re.sub(
        r"((?:\\-\\-)?\b[a-z][a-z\\-]*)|(\b[A-Z]+(?:\.[a-z]+)?)",
        lambda match: rf"\f{'B' if match[1] else 'I'}{match[0]}\fR", to_roff(usage))


def entries_to_roff(entries: Entries) -> Iterator[str]:
    for term, meaning in entries:
        yield from (".TP", usage_to_roff(term), to_roff(meaning))


def command_to_roff(command: Command) -> Iterator[str]:
    summary, *remarks = command.prose
    yield f'.SS "{command.title.split(" ", 1)[1]}"'
    yield from (usage_to_roff(f"{command.title} {command.synopsis}"), ".PP", to_roff(summary) + ".")
    yield from entries_to_roff(command.options)
    for heading, entries in command.lists.items():
        yield from (".PP", heading + ":", ".RS", *entries_to_roff(entries), ".RE")
    for remark in remarks:
        yield from (".PP", to_roff(remark))


def offer_for_option(placeholder: str, meaning: str) -> str:
    if "|" in placeholder:
        return placeholder.replace("|", " ")
    if meaning.startswith("One of "):
        return " ".join(re.split(", | and ", meaning.removeprefix("One of ")))
    return {"FILE": "<file>", "FOLDER": "<folder>"}.get(placeholder, "<any>")


def offer_for_argument(command: Command, placeholder: str) -> str:
    """REPORT is one of the words listed under "Reports"; all but an ID are otherwise files."""
    entries = command.lists.get(placeholder.capitalize() + "s")
    if entries is not None:
        return " ".join(term.split()[0] for term, _ in entries)
    return "<any>" if placeholder == "ID" else "<file>"


def list_completions(command: Command) -> Iterator[tuple[str, str]]:
    options = [(*term.partition("=")[::2], meaning) for term, meaning in command.options]
    if command.commands:
        yield command.title, "--help --version"
        yield f"{command.title} 1", " ".join(each.title.split()[-1] for each in command.commands)
        return

    yield command.title, " ".join(["--help", *(name for name, _, _ in options)])
    for name, placeholder, meaning in options:
        if placeholder:
            yield f"{command.title} {name}", offer_for_option(placeholder, meaning)

    arguments = re.sub(r"\[OPTION…]|--\S+ \S+|[][]", "", command.synopsis).split()
    for position, argument in enumerate(arguments, 1):
        place = "more" if argument.endswith("…") else position
        yield f"{command.title} {place}", offer_for_argument(command, argument)


def main(program: Path, version: str, template: Path, output: Path) -> None:
    root = read_command(program.absolute(), [])
    fillings = {
        "PROGRAM": root.title,
        "VERSION": version,
        "SYNOPSIS": usage_to_roff(f"{root.title} {root.synopsis}"),
        "OPTIONS": "\n".join(entries_to_roff(root.options)),
        "COMMANDS": "\n".join(line for command in root.walk()
                              if command is not root and not command.commands
                              for line in command_to_roff(command)),
        "FUNCTION": "_" + root.title.replace("-", "_"),
        "COMPLETIONS": "\n".join(f"    [{shlex.quote(key)}]={shlex.quote(offer)}"
                                 for command in root.walk()
                                 for key, offer in list_completions(command)),
    }
    text = re.sub("@([A-Z]+)@", lambda match: fillings[match[1]], template.read_text("utf-8"))
    output.write_text(text, "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4]))
