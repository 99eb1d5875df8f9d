# SPDX-License-Identifier: GPL-3.0-or-later

"""No process outlives the one that started it, however that ends."""

import signal
import time
import unittest
from pathlib import Path

from support import FOREVER, CliTest


class Orphans(CliTest):
    def living(self):
        """The command lines of the processes that have this test's environment."""
        mark = f"XDG_DATA_HOME={self.home}\0".encode()
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if mark in (process / "environ").read_bytes():
                    found.append((process / "cmdline").read_text())
            except OSError:
                continue
        return found

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, self.living())
            time.sleep(0.02)

    def check(self, player, sign_of_life, ending=signal.SIGKILL):
        match = self.start("match", player, "random", "--pairs", 1, "--ms", FOREVER)
        self.wait_for(lambda: any(line.endswith(sign_of_life) for line in self.living()))
        time.sleep(0.3)
        match.send_signal(ending)
        match.wait()
        self.wait_for(lambda: not self.living())

    def test_hung_in_c(self):
        self.check("hangs", "engine\0hangs\0")

    def test_terminated(self):
        self.check("hangs", "engine\0hangs\0", signal.SIGTERM)

    def test_holding_the_gil_with_a_child_of_its_own(self):
        self.need_python()
        self.check("py_hangs", "sleep\000600\0")

    def test_script_that_ignores_signals(self):
        script = 'trap "" HUP TERM IO; echo ready; sleep 600 & sleep 601'
        self.check(f"exec:sh -c '{script}'", "sleep\000601\0")


if __name__ == "__main__":
    unittest.main()
