/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-action.h"
#include "fanqi-board.h"
#include "fanqi-enums.h"
#include "fanqi-request.h"
#include "fanqi-state.h"
#include "fanqi-strategy.h"
#include "fanqi-types.h"
#include "fanqi-variant.h"
