# SPDX-License-Identifier: GPL-3.0-or-later
"""Players and brokers as real processes. Use it only inside in-network."""

import os
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

CLI = Path(os.environ["FANQI_BUILD"], "src/cli/fanqi-cli")
PATIENCE = 180
BUS = """<busconfig><listen>unix:{}</listen><policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
    </policy></busconfig>"""


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "Gave up waiting"
        time.sleep(0.02)


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Network(unittest.TestCase):
    def setUp(self):
        self.assertEqual([name for _, name in socket.if_nameindex()], ["lo"])
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *command, **environment):
        """The process ends with the test, however that ends."""
        log = self.enterContext(tempfile.NamedTemporaryFile())
        process = self.enterContext(subprocess.Popen(
            ["setpriv", "--pdeathsig=KILL", *map(str, command)], stdout=subprocess.PIPE, stderr=log,
            text=True, cwd=self.folder, env=os.environ | {"HOME": str(self.folder)} | environment))
        self.addCleanup(process.kill)
        process.errors = Path(log.name).read_text
        return process

    def play(self, *arguments, inside=(), **environment):
        return self.start(*inside, CLI, *arguments, "--player", "casual", "--ms", "5",
                          **environment)

    def host(self, *arguments, record="host.fanqi", **options):
        process = self.play("host", "--record", record, *arguments, **options)
        first = process.stdout.readline()
        self.assertRegex(first, r"^invitation fanqi:\S+\n", process.errors())
        process.link = first.split()[1]
        return process

    def join(self, link, *arguments, record="guest.fanqi", **options):
        return self.play("join", link, "--record", record, *arguments, **options)

    def broker(self, port, *lines):
        configuration = self.folder / "mosquitto.conf"
        configuration.write_text("\n".join(
            ["user root", "set_tcp_nodelay true", f"listener {port} 127.0.0.1", *lines, ""]))
        process = self.start("mosquitto", "-c", configuration)
        wait_for(lambda: is_open(port))
        return process

    def wait_for_flips(self, count):
        journal = self.folder / "host.fanqi.journal"
        wait_for(lambda: journal.read_text().count(" flip ") >= count)

    def assert_same_game(self, *processes, records=("host.fanqi", "guest.fanqi")):
        for process in processes:
            self.assertEqual(process.wait(PATIENCE), 0, process.errors())
        first, second = (self.folder / name for name in records)
        self.assertEqual(first.read_text(), second.read_text())
        self.assertIn("\nResult: ", first.read_text())
        check = subprocess.run([CLI, "check", first], capture_output=True, text=True)
        self.assertEqual((check.returncode, check.stderr), (0, f"{first}: Flips verified\n"))
