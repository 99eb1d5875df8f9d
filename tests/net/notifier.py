# SPDX-License-Identifier: GPL-3.0-or-later
"""A desktop's notification service. It prints each title on standard error."""

import sys

from gi.repository import Gio, GLib

NAME = "org.freedesktop.Notifications"
ARGUMENTS = "".join(f'<arg type="{kind}"/>' for kind in "s u s s s as a{sv} i".split())
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="Notify">{ARGUMENTS}<arg type="u" direction="out"/></method>
  <method name="CloseNotification"><arg type="u"/></method>
</interface></node>"""


def answer(bus, sender, path, interface, method, arguments, invocation):
    if method == "Notify":
        print(arguments[3], file=sys.stderr, flush=True)
    invocation.return_value(GLib.Variant("(u)", (1,)) if method == "Notify" else None)


session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.register_object("/" + NAME.replace(".", "/"),
                        Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer)
Gio.bus_own_name_on_connection(session, NAME, Gio.BusNameOwnerFlags.NONE,
                               lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
