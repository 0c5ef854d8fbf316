/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* A month's orders, alone or followed by 6 KB of talk that is wrapped as a mailer wraps it. The
 * talk differs with @seed. */
char *chat_dup_orders (guint32 seed, gboolean with_chat);
