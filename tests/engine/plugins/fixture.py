# SPDX-License-Identifier: GPL-3.0-or-later

"""One module under many names. The name that it is loaded by says how it behaves."""

import ctypes
import subprocess
import sys

import gi

gi.require_version("Fanqi", "1")
from gi.repository import Fanqi, GObject  # noqa: E402

if __name__ == "py_unloadable":
    raise ImportError("No module named 'missing'")


class Fixture(GObject.Object, Fanqi.Strategy):
    def do_choose(self, request):
        print("action pass")
        if __name__ == "py_raises":
            raise ValueError("out of ideas")
        if __name__ == "py_exits":
            sys.exit(4)
        if __name__ == "py_confused":
            return "a1"
        if __name__ == "py_hangs":
            subprocess.Popen(["sleep", "600"])
            request.report_info("hanging")
            ctypes.PyDLL(None).pause()  # PyDLL keeps the GIL.
        return request.get_state().get_actions()[0]

    def do_analyse(self, request):
        state = request.get_state()
        for action in state.get_actions():
            request.report_value(action, state.play(action, 1).get_pool_size() / 100, False)
        assert state.get_pool_size() == 20
        return state.get_variant().parse_action("e5").action
