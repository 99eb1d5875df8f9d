# SPDX-License-Identifier: GPL-3.0-or-later

"""Follows docs/plugins.md against an installed copy. Arguments: prefix, bindir, libdir."""

import re
import shutil
import subprocess
import sys
import unittest

from support import BUILD, TESTS, CliTest

PREFIX, BINDIR, LIBDIR = sys.argv[1:]
EXAMPLES = TESTS.parent / "docs/examples"
GUIDE = (TESTS.parent / "docs/plugins.md").read_text()


def block(language, part):
    """The guide's block of code that contains part."""
    return next(code for code in re.findall(f"```{language}\n(.*?)```", GUIDE, re.S)
                if part in code)


class Guide(CliTest):
    def setUp(self):
        super().setUp()
        self.stage = self.home / "stage"
        self.prefix = self.stage / PREFIX.lstrip("/")
        self.shell(f"meson install --quiet -C '{BUILD}' --destdir '{self.stage}'")
        self.program = self.prefix / BINDIR / "fanqi-cli"
        self.env["PATH"] = f"{self.program.parent}:{self.env['PATH']}"
        # Under /usr a program has no run path, since the system finds the library.
        libraries = self.env.get("LD_LIBRARY_PATH", "").split(":")
        libraries = [folder for folder in libraries if folder and not folder.startswith(str(BUILD))]
        if PREFIX == "/usr":
            libraries.append(str(self.prefix / LIBDIR))
        self.env["LD_LIBRARY_PATH"] = ":".join(libraries)

    def shell(self, script):
        result = subprocess.run(["sh", "-ec", script], cwd=self.home, env=self.env,
                                capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def check_plays(self, plugin):
        self.assertIn(plugin, [line.split()[0] for line in self.lines("list")])
        lines = self.lines("match", plugin, "random", "--pairs", 5, "--seed", 1)
        self.assertIn("forfeits 0 0", lines[-2])
        self.assertGreater(float(lines[-1].split()[1].rstrip("%")), 50)

    def test_python(self):
        self.need_python()
        code, info = block("python", "class Greedy"), block("ini", "Module=greedy")
        self.assertTrue((EXAMPLES / "greedy.py").read_text().endswith(code))
        self.assertEqual((EXAMPLES / "greedy.plugin").read_text(), info)

        self.shell(block("sh", "plugins/greedy"))
        folder = self.home / "fanqi/plugins/greedy"
        (folder / "greedy.py").write_text(code)
        (folder / "greedy.plugin").write_text(info)
        self.check_plays("greedy")
        self.assertRegex(self.shell(block("sh", "match greedy floyd")), r"forfeits 0 0.*\nscore ")

    def test_c(self):
        shutil.copy(EXAMPLES / "eager.c", self.home)
        shutil.copy(EXAMPLES / "eager.plugin", self.home)
        # The copy lies in a staging folder, which its pkg-config file does not know.
        description = self.prefix / LIBDIR / "pkgconfig/fanqi-1.pc"
        staged = f"prefix=stage{PREFIX}"
        description.write_text(description.read_text().replace(f"prefix={PREFIX}", staged, 1))
        self.env["PKG_CONFIG_PATH"] = f"{description.parent}:{self.env.get('PKG_CONFIG_PATH', '')}"

        self.assertRegex(self.shell(block("sh", "pkg-config")), r"forfeits 0 0.*\nscore ")
        self.check_plays("eager")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
