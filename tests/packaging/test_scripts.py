#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the scripts of build-aux in a small project of their own."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD_AUX = Path(sys.argv[1], "build-aux")

GERMAN = r"""
msgid ""
msgstr ""
"Project-Id-Version: fanqi\n"
"PO-Revision-Date: 2026-12-25 00:00+0000\n"
"Last-Translator: none\n"
"Language-Team: none\n"
"Language: de\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

msgid "%s wins"
msgstr "%s gewinnt"

msgid "Slow"
msgstr "Langsam"
"""


class Project(unittest.TestCase):
    def setUp(self):
        self.root = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.root)
        (self.root / "build-aux").mkdir()
        for name in ("common.sh", "install-packages", "update-translations"):
            shutil.copy(BUILD_AUX / name, self.root / "build-aux")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def script(self, name, *arguments, env=None):
        result = subprocess.run([self.root / "build-aux" / name, *arguments], env=env, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        return result.returncode, result.stdout


class Translations(Project):
    def setUp(self):
        super().setUp()
        self.write("src/a.c", '/* Translators: a name. */\nprintf(_("%s wins"), name);\n')
        self.write("plugins/slow/slow.plugin.in", "[Plugin]\nModule=slow\nDescription=Slow\n")
        self.write("po/LINGUAS", "de\n")
        self.write("po/de.po", GERMAN)
        self.assertEqual(self.script("update-translations")[0], 0)

    def assert_refused(self, reason):
        status, output = self.script("update-translations", "--check")
        self.assertEqual(status, 1)
        self.assertIn(reason, output)

    def test_moving_a_line_changes_nothing(self):
        self.assertIn("#. Translators: a name.", (self.root / "po/fanqi.pot").read_text())
        self.write("src/a.c", "\n\n" + (self.root / "src/a.c").read_text())
        self.assertEqual(self.script("update-translations", "--check"), (0, ""))

    def test_new_file(self):
        self.write("src/b.c", 'puts(_("Slow"));\n')
        self.assert_refused("po/POTFILES is stale")

    def test_changed_string(self):
        self.write("src/a.c", 'printf(_("%s loses"), name);\n')
        self.assert_refused("po/fanqi.pot is stale")

    def test_bad_format(self):
        self.write("po/de.po", GERMAN.replace("%s gewinnt", "%d gewinnt"))
        self.assert_refused("bad format string")

    def test_untranslated(self):
        self.write("po/de.po", GERMAN.replace("Langsam", ""))
        self.assert_refused("untranslated or fuzzy")

    def test_fuzzy(self):
        self.write("po/de.po", GERMAN.replace('msgid "Slow"', '#, fuzzy\nmsgid "Slow"'))
        self.assert_refused("untranslated or fuzzy")

    def test_unlisted_language(self):
        self.write("po/LINGUAS", "")
        self.assert_refused("po/LINGUAS")


class InstallPackages(Project):
    """The package managers are stand-ins that print how they were called."""

    def install(self, group, user, *programs):
        self.write("build-aux/packages.txt", "old here here here\nnew here - -\nnew a b c\n")
        bodies = {
            "id": f"echo {user}",
            "sudo": 'echo sudo; "$@"',
            "dpkg-query": '[ "$3" = here ] && echo installed',
            "rpm": '[ "$3" = here ]',
            "pacman": 'if [ "$1" = --deptest ]; then [ "$2" = here ]; else echo pacman "$@"; fi',
        }
        for name in ("id", "dpkg-query", "rpm", *programs):
            body = bodies.get(name, f'echo {name} "$@"')
            self.write(f"bin/{name}", f"#!/bin/sh\n{body}\n").chmod(0o755)
        for name in ("awk", "dirname", "env", "grep", "realpath", "sort"):
            (self.root / "bin" / name).symlink_to(shutil.which(name))
        return self.script("install-packages", group, env={"PATH": str(self.root / "bin")})

    def test_nothing_is_missing(self):
        self.assertEqual(self.install("old", 1000, "apt-get", "sudo"), (0, ""))

    def test_root_needs_no_sudo(self):
        status, output = self.install("new", 0, "apt-get", "sudo")
        self.assertEqual(status, 0)
        self.assertRegex(output, r"^Installing with apt-get: a\n.*\napt-get install .*300 a\n$")

    def test_dnf(self):
        self.assertRegex(self.install("new", 1000, "dnf", "sudo")[1],
                         r"untested.\nsudo\ndnf install --assumeyes b\n$")

    def test_pacman(self):
        self.assertRegex(self.install("new", 0, "pacman")[1], r"untested.\npacman --sync .* c\n$")

    def test_no_sudo(self):
        status, output = self.install("new", 1000, "apt-get")
        self.assertEqual(status, 1)
        self.assertRegex(output, r"as root.*apt-get install .* a\n$")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], verbosity=2)
