/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Frames through an MQTT 5 broker. It connects again by itself until it is closed.
 *
 * Signal:
 *   failed (const char *advice)  An attempt to connect failed. Says why, and what to try. */

#pragma once

#include "fanqi-transport.h"

#define FANQI_TYPE_MQTT_TRANSPORT (fanqi_mqtt_transport_get_type())

G_DECLARE_FINAL_TYPE(FanqiMqttTransport, fanqi_mqtt_transport, FANQI, MQTT_TRANSPORT,
                     FanqiTransport)

/* @relay is from fanqi_relay_parse(). The broker sends @will to the other side whenever the
 * connection ends. */
FanqiTransport *fanqi_mqtt_transport_new(GUri *relay, const char *tag, FanqiSide side,
                                         GBytes *will);
