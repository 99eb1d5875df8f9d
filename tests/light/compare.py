# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs Fanqi beside GNOME Chess, on one display and in one environment. Give it the build."""

import contextlib
import os
import pathlib
import statistics
import subprocess
import sys
import tempfile
import time

LAUNCHES = 25
SECONDS = 15
FANQI_SETTINGS = ("[io/github/fanqi/Fanqi]\nwelcomed=true\nknown-games=['pocket']\n"
                  "muted={muted}\nturn-seconds={clock}\n")
CHESS_SETTINGS = "[org/gnome/Chess]\nwidth=1000\nheight=700\nduration=600\nopponent='HoiChess'\n"


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


class Running:
    def __init__(self, program, home, events):
        env = os.environ | {"HOME": home, "GSETTINGS_BACKEND": "keyfile", "GTK_A11Y": "none",
                            "PATH": os.environ["PATH"] + ":/usr/games"}
        start = time.perf_counter()
        self.process = subprocess.Popen([program], env=env, stderr=subprocess.DEVNULL)
        # A tooltip of the last program may have been mapped too.
        while not (events.readline().startswith("MapNotify")
                   and "override NO" in (details := events.readline())):
            pass
        self.launch_ms = (time.perf_counter() - start) * 1000
        self.window = int(details.split("window ")[1].split(",")[0], 16)

    def click(self, *places):
        xdotool("windowfocus", "--sync", self.window, "sleep", 1)
        for x, y in places:
            xdotool("mousemove", "--window", self.window, x, y, "click", 1, "sleep", 0.3)
        time.sleep(6)

    def flip(self):
        """Starts a pocket game from Home, and turns a piece up."""
        xdotool("windowfocus", "--sync", self.window, "sleep", 1, "key", "Return")
        self.click((97, 130))

    def family(self):
        pids = [self.process.pid]
        for pid in pids:
            for children in pathlib.Path(f"/proc/{pid}/task").glob("*/children"):
                pids.extend(map(int, children.read_text().split()))
        return [pathlib.Path(f"/proc/{pid}") for pid in pids]

    def pss_mb(self):
        family = self.family()
        assert len(family) > 1, "The engine is not running"
        texts = [(folder / "smaps_rollup").read_text() for folder in family]
        return sum(int(text.split("Pss:")[1].split()[0]) for text in texts) / 1024

    def activity(self, with_engine):
        """Percent of a core, and times that any thread woke, over SECONDS."""
        def read():
            folders = self.family() if with_engine else self.family()[:1]
            return {path: list(map(int, path.read_text().split()))
                    for folder in folders for path in folder.glob("task/*/schedstat")}

        before = read()
        time.sleep(SECONDS)
        changes = [[new - old for new, old in zip(row, before.get(path, (0, 0, 0)))]
                   for path, row in read().items()]
        return sum(row[0] for row in changes) / SECONDS / 1e7, sum(row[2] for row in changes)


@contextlib.contextmanager
def launched(program, settings, events):
    with tempfile.TemporaryDirectory() as home:
        keyfile = pathlib.Path(home, ".config/glib-2.0/settings/keyfile")
        keyfile.parent.mkdir(parents=True)
        keyfile.write_text(settings)
        running = Running(program, home, events)
        try:
            yield running
        finally:
            running.process.terminate()
            running.process.wait()


def report(measure, fanqi, chess):
    print(f"{measure}: Fanqi {fanqi:.2f}, GNOME Chess {chess:.2f}, ratio {fanqi / chess:.2f}")


def compare(build, events):
    def fanqi(muted="true", clock=60):
        settings = FANQI_SETTINGS.format(muted=muted, clock=clock)
        return launched(f"{build}/src/ui/fanqi", settings, events)

    def chess():
        return launched("gnome-chess", CHESS_SETTINGS, events)

    def bare():
        return launched(f"{build}/tests/light/bare-window", "", events)

    launches = {fanqi: [], chess: [], bare: []}
    for _ in range(LAUNCHES):
        for start, times in launches.items():
            with (fanqi(muted="false") if start is fanqi else start()) as app:
                times.append(app.launch_ms)
    *both, least = map(statistics.median, launches.values())
    report("Launch to mapped window, ms", *both)
    print(f"The same for a bare libadwaita window: {least:.2f}")

    with chess() as app:
        app.click((535, 540), (535, 400))
        chess_memory, (chess_cpu, _) = app.pss_mb(), app.activity(with_engine=False)
    with fanqi() as app:
        app.flip()
        report("Memory with the engine, muted, MB", app.pss_mb(), chess_memory)
        report("Clock running, % of a core", app.activity(with_engine=True)[0], chess_cpu)
    with fanqi(muted="false") as app:
        app.flip()
        report("Memory with the engine, music playing, MB", app.pss_mb(), chess_memory)
        xdotool("key", "p", "sleep", 20)
        print("Wake-ups while paused:", app.activity(with_engine=True)[1])
    with fanqi(clock=0) as app:
        app.flip()
        time.sleep(20)
        print("Wake-ups while untimed and muted:", app.activity(with_engine=True)[1])


def main():
    watch = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, text=True) as xev:
        time.sleep(1)
        try:
            compare(sys.argv[1], xev.stdout)
        finally:
            xev.terminate()


if __name__ == "__main__":
    main()
