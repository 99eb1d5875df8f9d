#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Validates the files that tell the desktop about Fanqi, with the desktop's own tools."""

import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT, VERSION, DESKTOP, METAINFO, MIME, CLI = sys.argv[1:]
DATA = Path(ROOT, "data")
APP_ID = Path(DESKTOP).stem
GAME_TYPE = "application/x-fanqi-game"


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    return result.returncode, result.stdout + result.stderr


def read_entry(path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.optionxform = str
    parser.read(path)
    return parser["Desktop Entry"]


class DataFiles(unittest.TestCase):
    def test_desktop_file(self):
        self.assertEqual(run("desktop-file-validate", DESKTOP), (0, ""))
        entry = read_entry(DESKTOP)
        self.assertEqual(entry["Icon"], APP_ID)
        self.assertEqual(entry["MimeType"], GAME_TYPE + ";x-scheme-handler/fanqi;")

    def test_every_language_finds_the_games_by_name(self):
        for key, words in read_entry(DESKTOP).items():
            if key.startswith("Keywords"):
                self.assertLessEqual({"Banqi", "Junqi", "暗棋", "军棋"}, set(words.split(";")), key)

    def test_neighbouring_locales_borrow_a_catalogue(self):
        def run_in(language):
            env = dict(os.environ, LANGUAGE=language)
            return run(CLI, "legal", "nonsense", env=env)[1]

        for locale, lender in (("zh_HK", "zh_TW"), ("zh_MO", "zh_TW"), ("zh_SG", "zh_CN"),
                               ("pt_PT", "pt_BR"), ("pt_AO", "pt_BR")):
            self.assertEqual(run_in(locale), run_in(lender))
            self.assertNotEqual(run_in(locale), run_in("en"))
        entry = read_entry(DESKTOP)
        self.assertEqual(entry["Comment[zh_HK]"], entry["Comment[zh_TW]"])

    def test_debian_claims_only_little_endian_machines(self):
        control = Path(ROOT, "build-aux", "debian", "control").read_text()
        claimed = " ".join(re.findall(r"^Architecture: (.*)", control, re.MULTILINE)).split()
        self.assertIn("amd64", claimed)
        self.assertFalse({"any", "linux-any", "s390x", "ppc64", "sparc64"} & set(claimed))

    def test_metainfo(self):
        _, report = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO)
        self.assertRegex(report, "Validation (failed|was successful)")
        # The project has no web site to name.
        faults = re.findall(r"^[EW]: (?!.*url-homepage-missing).*", report, re.MULTILINE)
        self.assertEqual(faults, [])

        component = ElementTree.parse(METAINFO)
        self.assertEqual(component.findtext("id"), APP_ID)
        self.assertEqual(component.findtext("launchable"), Path(DESKTOP).name)
        self.assertEqual(component.find("releases/release").get("version"), VERSION)

    def test_the_metainfo_names_the_screenshots(self):
        images = ElementTree.parse(DATA / f"{APP_ID}.metainfo.xml.in").findall(".//image")
        self.assertEqual({image.text for image in images},
                         {f"@SCREENSHOT_URL@/{path.name}" for path in DATA.glob("screenshots/*")})

    def test_games_are_known_by_name_and_by_content(self):
        cases = [
            ("any.fanqi", "A title\n", GAME_TYPE),
            ("nameless", "Fanqi game 1\n", GAME_TYPE),
            ("marked", "\ufeffFanqi game 1\r\n", GAME_TYPE),
            ("letter", "Fanqi is a game\n", "text/plain"),
        ]
        with tempfile.TemporaryDirectory() as folder:
            packages = Path(folder, "mime", "packages")
            packages.mkdir(parents=True)
            shutil.copy(MIME, packages)
            env = dict(os.environ, XDG_DATA_HOME=folder, GIO_USE_VFS="local")
            self.assertEqual(run("update-mime-database", packages.parent, env=env), (0, ""))
            for name, text, expected in cases:
                Path(folder, name).write_text(text)
                _, info = run("gio", "info", "-a", "standard::content-type", name,
                              cwd=folder, env=env)
                self.assertIn(f"standard::content-type: {expected}\n", info)

    def test_schema(self):
        self.assertEqual(run("glib-compile-schemas", "--strict", "--dry-run", DATA), (0, ""))

    def test_icons_need_no_font(self):
        for name, size in ((APP_ID, 128), (APP_ID + "-symbolic", 16)):
            icon = DATA / "icons" / f"{name}.svg"
            svg = ElementTree.parse(icon).getroot()
            self.assertEqual(svg.get("viewBox"), f"0 0 {size} {size}")
            self.assertEqual(svg.findall(".//{*}text") + svg.findall(".//{*}image"), [])
            self.assertTrue(subprocess.check_output(["rsvg-convert", icon]).startswith(b"\x89PNG"))

    def test_man_pages(self):
        pages = list(DATA.glob("man/*.6"))
        self.assertTrue(pages)
        for page in pages:
            self.assertEqual(run("groff", "-k", "-t", "-man", "-ww", "-z", "-Tutf8", page), (0, ""))

    def test_flatpak_manifest_names_this_project(self):
        path = Path(ROOT, "build-aux", "flatpak", APP_ID + ".json")
        manifest = json.loads(path.read_text())
        self.assertEqual(manifest["id"], APP_ID)
        source = path.parent / manifest["modules"][-1]["sources"][0]["path"]
        self.assertTrue(source.samefile(ROOT))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], verbosity=2)
