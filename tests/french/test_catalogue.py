#!/usr/bin/env python3
# SPDX-License-Identifier: MIT

"""Checks that each translation in a French catalogue can stand in for its message."""

import gettext
import io
import re
import subprocess
import sys


def list_marks(text):
    return sorted(re.findall(r"\{[\w-]+\}|</?[\w%$]+", text))


def list_faults(message, translation):
    if list_marks(message) != list_marks(translation):
        yield "its placeholders or tags differ"
    if message.count("_") != translation.count("_"):
        yield "its mnemonic is lost or doubled"
    if re.search(r" [:;?!»]|« ", translation):
        yield "it lacks a no-break space"
    if re.search(r"\b([Dd]e|[Qq]ue|[Ll]e|[Ll]a) \{(who|other|post|unit|other-unit)\}", translation):
        yield "it would need an elision before a vowel"


def main(path):
    compiled = subprocess.run(["msgfmt", "--check", "--output-file=-", path],
                              check=True, stdout=subprocess.PIPE).stdout
    catalogue = gettext.GNUTranslations(io.BytesIO(compiled))._catalog
    del catalogue[""]
    assert catalogue

    faults = []
    for key, translation in catalogue.items():
        message = key[0] if isinstance(key, tuple) else key
        faults += [f"“{translation}”: {fault}" for fault in list_faults(message, translation)]
    return "\n".join(faults) or None


sys.exit(main(sys.argv[1]))
