# SPDX-License-Identifier: GPL-3.0-or-later

"""Runs fanqi-cli with an empty data folder."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

START = "?????/?.?.?/??.??/?.?.?/????? ABCDEFGHIJabcdefghij open:-- 0"
BANQI = "banqi .......g/......../......../K....... - red 0"
GAMES = ("pocket", "banqi", "junqi")
FOREVER = 3600000
BUILD = Path(os.environ["FANQI_BUILD_DIR"])
TESTS = Path(os.environ["G_TEST_SRCDIR"])
CLI = BUILD / "src/cli/fanqi-cli"


class CliTest(unittest.TestCase):
    program = CLI

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="fanqi cli ")
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.env = dict(os.environ, XDG_DATA_HOME=folder.name)

    def cli(self, *arguments, text=""):
        return subprocess.run([self.program, *map(str, arguments)], input=text, env=self.env,
                              capture_output=True, encoding="utf-8", timeout=200)

    def lines(self, *arguments, text=""):
        result = self.cli(*arguments, text=text)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.splitlines()

    def refusal(self, *arguments):
        result = self.cli(*arguments)
        self.assertIn(result.returncode, (1, 2))
        self.assertEqual(result.stdout, "")
        return result.stderr

    def start(self, *arguments, **options):
        process = subprocess.Popen([self.program, *map(str, arguments)], env=self.env,
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                   encoding="utf-8", bufsize=1, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def need_python(self):
        if self.cli("engine", "py_steady").returncode != 0:
            self.skipTest("Python plugins cannot run here")
