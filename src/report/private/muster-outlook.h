/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-report-private.h"

/* Parts of the outlook. */
void muster_outlook_add_affairs (MusterReport *self);
void muster_outlook_add_command (MusterReport *self);

/* These are for a game with society. */
void muster_outlook_add_town (MusterReport *self);
void muster_outlook_add_money (MusterReport *self);
void muster_outlook_add_court (MusterReport *self);

/* The sentence for a list of posts that he is to fill. */
const char *muster_outlook_get_gift_format (gulong n_posts);
