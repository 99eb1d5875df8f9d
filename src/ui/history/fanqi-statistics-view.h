/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A person's results against each opponent. It follows the library while it is in view. */

#pragma once

#include "fanqi-services.h"

#include <adwaita.h>

#define FANQI_TYPE_STATISTICS_VIEW (fanqi_statistics_view_get_type())

G_DECLARE_FINAL_TYPE(FanqiStatisticsView, fanqi_statistics_view, FANQI, STATISTICS_VIEW, AdwBin)

GtkWidget *fanqi_statistics_view_new(const FanqiServices *services);
