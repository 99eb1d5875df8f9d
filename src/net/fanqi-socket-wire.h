/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Frames over a TCP connection, each after its size in two bytes, high byte first. */

#pragma once

#include "fanqi-wire.h"

#define FANQI_TYPE_SOCKET_WIRE (fanqi_socket_wire_get_type())

G_DECLARE_FINAL_TYPE(FanqiSocketWire, fanqi_socket_wire, FANQI, SOCKET_WIRE, FanqiWire)

/* It is open from the start. */
FanqiWire *fanqi_socket_wire_new(GSocketConnection *connection);
