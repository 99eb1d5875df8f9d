# SPDX-License-Identifier: GPL-3.0-or-later
"""fanqi-cli picture, as a user runs it."""

import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

CLI = str(Path(sys.argv.pop(1)).resolve())
POCKET = "..h?./..aD./d.J../...e./c.... H black 1"
BANQI = "banqi .......g/......../......../K....... - red 0 a1-a2"


class PictureTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_picture(self, *words):
        return subprocess.run(
            [CLI, "picture", *words], cwd=self.folder, capture_output=True, text=True, check=False
        )

    def paint(self, name, *words):
        result = self.run_picture(name, *words)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return (self.folder / name).read_bytes()

    def test_png_has_the_shape_of_its_board(self):
        self.assertEqual(struct.unpack(">II", self.paint("a.png", POCKET)[16:24]), (1040, 1040))
        wide = self.paint("B.PNG", *BANQI.split(), "--size", "300")
        self.assertEqual(struct.unpack(">II", wide[16:24]), (300, 163))

    def test_each_option_changes_the_picture(self):
        choices = [[], ["--dark"], ["--ranks"], ["--theme=paper"], ["--theme=jade"],
                   ["--theme=slate"], ["--theme=slate", "--dark"]]
        pictures = {self.paint("a.png", POCKET, "--size=128", *words) for words in choices}
        self.assertEqual(len(pictures), len(choices))

    def test_svg_is_all_outlines(self):
        root = ElementTree.fromstring(self.paint("a.svg", BANQI, "--ranks"))
        tags = {element.tag.split("}")[1] for element in root.iter()}
        self.assertIn("path", tags)
        self.assertFalse(tags & {"image", "text"})

    def test_bad_input_names_its_cause_and_writes_nothing(self):
        for words, cause in [
            (["a.jpg", POCKET], ".png or .svg"),
            (["a.png", POCKET, "--size", "99999"], "4096"),
            (["a.png", POCKET.replace("H", "-")], "face"),
            (["a.png", POCKET, "--theme", "oak"], "wood, paper, jade, slate"),
            (["nowhere/a.png", POCKET], "nowhere"),
        ]:
            result = self.run_picture(*words)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(cause, result.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_the_engine_host_loads_no_drawing_library(self):
        libraries = subprocess.run(["ldd", CLI], capture_output=True, text=True, check=True).stdout
        self.assertNotIn("pango", libraries)


if __name__ == "__main__":
    unittest.main()
