/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-names.h"
#include "muster-reading.h"

/* Searches @subject, which may be NULL, for a man, a month and a kind of orders, wherever they
 * stand in it. @sender, which may be NULL, is the man unless it plainly names another. */
MusterAssumptions muster_subject_read (MusterGame *game,
                                       MusterGameNames *game_names,
                                       const char *subject,
                                       const char *sender);

/* Whether a mailer has marked @subject, which may be NULL, as that of a forward. */
gboolean muster_subject_is_forward (const char *subject);
