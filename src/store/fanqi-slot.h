/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files of one autosave, which one process at a time can hold.
 *
 * Each text is written twice. The quick copy is written at once and never synced, so it survives a
 * kill however slow the disk is. The durable copy follows in another thread and survives a power
 * cut; once it has caught up, the quick copy goes. */

#pragma once

#include <gio/gio.h>

#define FANQI_TYPE_SLOT (fanqi_slot_get_type())

G_DECLARE_FINAL_TYPE(FanqiSlot, fanqi_slot, FANQI, SLOT, GObject)

/* Every slot that nobody holds, and a new one if there is none. Each is held until it is freed. */
GPtrArray *fanqi_slot_claim_all(void);

const char *fanqi_slot_get_quick_path(FanqiSlot *self);
const char *fanqi_slot_get_durable_path(FanqiSlot *self);

/* A failure of the durable copy is told by the next of these two calls. */
gboolean fanqi_slot_write(FanqiSlot *self, const char *text, GError **error);

/* Writes the quick copy alone, for a change that is not worth a sync. */
gboolean fanqi_slot_write_quickly(FanqiSlot *self, const char *text, GError **error);

/* Waits until the last text is on the disk. */
gboolean fanqi_slot_wait(FanqiSlot *self, GError **error);

void fanqi_slot_empty(FanqiSlot *self);
