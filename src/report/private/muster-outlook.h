/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-report-private.h"

/* Parts of the outlook. */
void muster_outlook_add_affairs (MusterReport *self);
void muster_outlook_add_command (MusterReport *self);
