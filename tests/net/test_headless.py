# SPDX-License-Identifier: GPL-3.0-or-later
"""fanqi-cli host and join, with the real Mosquitto and Avahi."""

import re
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

from network import BUS, CLI, Network, PATIENCE, wait_for


class Direct(Network):
    def test_each_game_over_both_families(self):
        for game, address in (("pocket", "127.0.0.1"), ("banqi+chain+blind", "[::1]"),
                              ("junqi+weakflag", "127.0.0.1")):
            records = (f"{game}-1", f"{game}-2")
            host = self.host("--game", game, "--listen", f"{address}:0", "--clock", "600+5",
                             record=records[0])
            self.assert_same_game(host, self.join(host.link, record=records[1]), records=records)

    def test_each_side_is_killed_and_run_again(self):
        host = self.host("--game", "junqi", "--listen", "127.0.0.1:0")
        guest, link = self.join(host.link), host.link
        for flips in (3, 9, 15):
            self.wait_for_flips(flips)
            guest.kill()
            guest.wait()
            guest = self.join(link)
            self.wait_for_flips(flips + 3)
            host.kill()
            host.wait()
            host = self.host("--game", "junqi", "--listen", "127.0.0.1:0")
            self.assertEqual(host.link, link)
        self.assert_same_game(host, guest)

        # Once the game is over, neither needs the other.
        self.assert_same_game(self.join(link))
        self.assert_same_game(self.host("--game", "junqi", "--listen", "127.0.0.1:0"))

    def test_check_rejects_an_altered_record(self):
        host = self.host("--listen", "127.0.0.1:0")
        self.assert_same_game(host, self.join(host.link))
        altered = re.sub(r"Date: \d", "Date: 3", (self.folder / "host.fanqi").read_text())
        check = subprocess.run([CLI, "check", "-"], input=altered, capture_output=True, text=True)
        self.assertEqual(check.returncode, 1)
        self.assertIn("altered", check.stderr)

        stripped = re.sub(r"(?m)^Proof: .*\n", "", altered)
        check = subprocess.run([CLI, "check", "-"], input=stripped, capture_output=True, text=True)
        self.assertEqual((check.returncode, check.stderr), (0, "-: Flips unverified\n"))

    def test_journals_and_proofs_of_version_1(self):
        kept = Path(__file__).with_name("version-1")
        for name, record in (("kept-host", "host"), ("kept-guest", "guest"), ("over-host", "over")):
            shutil.copy(kept / f"{name}.journal", self.folder / f"{record}.fanqi.journal")
        host = self.host("--listen", "127.0.0.1:0")
        self.assert_same_game(host, self.join(host.link))
        self.assert_same_game(self.host("--listen", "127.0.0.1:0", record="over.fanqi"),
                              records=(kept / "over.fanqi", "over.fanqi"))

    def test_the_end_waits_for_the_friend(self):
        """The guest's journal is put back to before the last turn, as if that had been lost."""
        host = self.host("--listen", "127.0.0.1:0")
        self.assert_same_game(host, self.join(host.link))
        journals = {side: self.folder / f"{side}.fanqi.journal" for side in ("host", "guest")}
        entries = re.search("Entries=(.*);", journals["host"].read_text())[1].split(";")
        last = max(i for i, entry in enumerate(entries) if entry.split()[1] in ("move", "link"))
        winner = "host" if entries[last][0] == "h" else "guest"
        for side, journal in journals.items():
            text = ";".join(entries[:last + (side == winner)])
            journal.write_text(re.sub(r"Delivered=.*\nEntries=.*", f"Delivered=0\nEntries={text};",
                                      journal.read_text()))
            (self.folder / f"{side}.fanqi").unlink()

        start = {"host": lambda: self.host("--listen", "127.0.0.1:0"),
                 "guest": lambda: self.join(host.link)}
        first = start.pop(winner)()
        wait_for(lambda: "Waiting to tell your friend" in first.errors())
        self.assertIn("Result: ", (self.folder / f"{winner}.fanqi").read_text())
        self.assert_same_game(first, start.popitem()[1]())

    def test_mistakes_are_named_and_lose_nothing(self):
        host = self.host("--listen", "127.0.0.1:0")
        (self.folder / "kept").write_text("precious")
        mute = "%s:%d" % self.enterContext(socket.create_server(("127.0.0.1", 0))).getsockname()
        for process, cause in (
            (self.join(re.sub(r":.*\?", ":0000-0000-0000?", host.link)), "The code is wrong"),
            (self.play("host", "--record", "y", "--relay", f"mqtt://{mute}"), "does not answer"),
            (self.play("host", "--record", "z", "--relay", "mqtt://a:b@192.0.2.1"), "over TLS"),
            (self.join("0000-0000-0000", record="w"), "needs Avahi"),
            (self.join("nonsense"), "twelve letters"),
            (self.join(host.link, record="kept"), "another game"),
            (self.play("host", "--record", "host.fanqi", "--listen", "127.0.0.1:0"), "elsewhere"),
            (self.play("host", "--record", "x", "--listen", "localhost"), "not an address"),
        ):
            self.assertEqual(process.wait(PATIENCE), 1)
            self.assertIn(cause, process.errors())
        self.assertEqual((self.folder / "kept").read_text(), "precious")
        self.assert_same_game(host, self.join(host.link))


class Broker(Network):
    def test_the_broker_restarts_and_learns_nothing(self):
        broker = self.broker(1883, "allow_anonymous true", "log_type all")
        host = self.host("--game", "junqi", "--relay", "mqtt://127.0.0.1")
        guest = self.join(host.link)
        self.wait_for_flips(5)
        broker.kill()
        broker.wait()
        self.assertIn("PUBLISH", broker.errors())
        self.assertNotIn(host.link[6:20], broker.errors())

        self.broker(1883, "allow_anonymous true")
        self.assert_same_game(host, guest)

    def test_a_waiting_game_is_quiet_and_the_will_reports_a_break(self):
        broker = self.broker(1883, "allow_anonymous true", "log_type all")
        host = self.host("--relay", "mqtt://127.0.0.1")
        guest = self.start(CLI, "join", host.link, "--record", "guest.fanqi", "--ms", "60000",
                           "--player", "exec:sleep 60")
        self.wait_for_flips(1)
        time.sleep(1)
        before = broker.errors().count("Received PUBLISH")
        time.sleep(4.5)  # Two beats of a direct connection.
        self.assertEqual(broker.errors().count("Received PUBLISH"), before)

        guest.kill()
        wait_for(lambda: broker.errors().count("Received PUBLISH") > before)

    def test_a_broker_that_drops_each_publish_is_left_in_peace(self):
        server = self.enterContext(socket.create_server(("127.0.0.1", 1883)))
        server.settimeout(PATIENCE)
        self.join("fanqi:0000-0000-0000?relay=mqtt://127.0.0.1")
        times = []
        for _ in range(4):
            with server.accept()[0] as client:
                times.append(time.monotonic())
                client.recv(4096)
                client.sendall(bytes([0x20, 3, 0, 0, 0]))  # CONNACK
                client.sendall(bytes([0x90, 4, *client.recv(4096)[2:4], 0, 0]))  # SUBACK
                self.assertEqual(client.recv(4096)[0], 0x30)  # PUBLISH
        self.assertGreater(times[3] - times[2], 1)

    def test_tls_and_login(self):
        def make(*command):
            subprocess.run(command, cwd=self.folder, check=True, capture_output=True)

        make("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost",
             "-addext", "subjectAltName=DNS:localhost", "-keyout", "key", "-out", "certificate")
        make("mosquitto_passwd", "-b", "-c", "passwords", "host", "p@ss")
        make("mosquitto_passwd", "-b", "passwords", "guest", "word")
        self.broker(8883, "certfile certificate", "keyfile key", "password_file passwords")
        trust = {"SSL_CERT_FILE": str(self.folder / "certificate")}

        host = self.host("--relay", "mqtts://host:p%40ss@localhost", **trust)
        self.assertRegex(host.link, r"^fanqi:[-\w]+\?relay=mqtts://localhost:8883$")
        for link, environment, advice in (
            (host.link, {}, "could not prove who it is"),
            (host.link.replace("localhost", "127.0.0.1"), trust, "could not prove who it is"),
            (host.link, trust, "refused the login"),
            (host.link.replace("8883", "8884"), trust, "cannot be reached"),
        ):
            guest = self.join(link, **environment)
            wait_for(guest.errors)
            self.assertIn(advice, guest.errors())
            guest.kill()

        guest = self.join(host.link, "--relay", "mqtts://guest:word@localhost", **trust)
        self.assert_same_game(host, guest)


class Neighbours(Network):
    """Two hosts on one link, each with its own Avahi."""

    def ip(self, words):
        subprocess.run(["ip", *words.split()], check=True)

    def make_host(self, name, address):
        self.ip(f"-n {name} address add {address}/24 dev {name}")
        self.ip(f"-n {name} link set {name} up")
        bus = self.folder / f"{name}.bus"
        bus.with_suffix(".xml").write_text(BUS.format(f"path={bus}"))
        bus.with_suffix(".conf").write_text(f"[server]\nhost-name={name}\n")
        options = {"inside": ("ip", "netns", "exec", name),
                   "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={bus}"}

        self.start("dbus-daemon", "--config-file", bus.with_suffix(".xml"))
        wait_for(bus.exists)
        # Each daemon needs a /run of its own. Without root it can own no file as its own user.
        avahi = self.start(
            *options["inside"], "sh", "-ec", 'mount -t tmpfs none /run; exec "$@"', "-",
            "avahi-daemon", "--no-drop-root", "--no-chroot", "--no-rlimits", "--file",
            bus.with_suffix(".conf"), DBUS_SYSTEM_BUS_ADDRESS=options["DBUS_SYSTEM_BUS_ADDRESS"])
        wait_for(lambda: "startup complete" in avahi.errors() or avahi.poll() is not None)
        if avahi.poll() is not None and "chown" in avahi.errors():
            self.skipTest("Avahi needs root")
        return options

    def test_the_code_is_enough_even_if_the_host_moves(self):
        for name in ("east", "west"):
            self.ip(f"netns add {name}")
        self.ip("link add east netns east type veth peer west netns west")
        east, west = self.make_host("east", "192.0.2.1"), self.make_host("west", "192.0.2.2")

        host = self.host("--game", "junqi", "--listen", "0.0.0.0:0", **east)
        self.assertIn("at=192.0.2.1:", host.link)
        guest = self.join(host.link[6:20].lower().replace("-", " "), **west)

        self.wait_for_flips(3)
        host.send_signal(signal.SIGSTOP)
        self.ip("-n east address del 192.0.2.1/24 dev east")
        self.ip("-n east address add 192.0.2.3/24 dev east")
        host.send_signal(signal.SIGCONT)
        self.assert_same_game(host, guest)
