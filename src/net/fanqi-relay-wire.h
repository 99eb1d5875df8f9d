/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Frames through an MQTT 5 broker. It connects again by itself until it is closed.
 *
 * Signal:
 *   failed (const char *advice)  An attempt to connect failed. Says why, and what to try. */

#pragma once

#include "fanqi-wire.h"

#define FANQI_TYPE_RELAY_WIRE (fanqi_relay_wire_get_type())

G_DECLARE_FINAL_TYPE(FanqiRelayWire, fanqi_relay_wire, FANQI, RELAY_WIRE, FanqiWire)

/* @relay is from fanqi_relay_parse(). */
FanqiWire *fanqi_relay_wire_new(GUri *relay, const char *tag, FanqiSide side);
