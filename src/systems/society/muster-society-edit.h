/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-society.h"

/* The GM's own Paris. Each edit is one named transaction, and is journalled. A *thing* is a club, a
 * lady, a title, or the post of an office or an aide. */

/* @type is that of clubs, ladies, titles or posts. A lady is rolled, and with a NULL @name is named
 * too. The rest start with the figures of a built-in one. */
gconstpointer muster_society_add (MusterGame *game,
                                  const MusterRecordType *type,
                                  const char *name,
                                  GError **error);

/* Its members, its lover or its holder lose it. A man with a title takes the next one down. */
gboolean muster_society_remove (MusterGame *game, gconstpointer thing, GError **error);

/* Sets "name"; a column of muster_society_get_table(); for an office that the GM added, "civil"; or
 * for a lady "sl", "beautiful", "influential", "wealthy" or "lover". @value is spelt as in a saved
 * game, and NULL is a blank. A built-in figure becomes a house rule. */
gboolean muster_society_edit (MusterGame *game,
                              gconstpointer thing,
                              const char *name,
                              const char *value,
                              GError **error);
