/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Frames over a TCP connection, each after its size in two bytes, high byte first. */

#pragma once

#include "fanqi-transport.h"

#define FANQI_TYPE_TCP_TRANSPORT (fanqi_tcp_transport_get_type())

G_DECLARE_FINAL_TYPE(FanqiTcpTransport, fanqi_tcp_transport, FANQI, TCP_TRANSPORT, FanqiTransport)

/* It is open from the start. */
FanqiTransport *fanqi_tcp_transport_new(GSocketConnection *connection);
