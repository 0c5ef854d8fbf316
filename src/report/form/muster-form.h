/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"
#include "muster-writers.h"

/* The order form: one web page on which a player gives this month's orders. See
 * docs/order-form.md. */

/* What all the forms of one game share. The game must not change while it lasts. */
typedef struct _MusterFormWriter MusterFormWriter;

MusterFormWriter *muster_form_writer_new (MusterGame *game);
void muster_form_writer_free (MusterFormWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterFormWriter, muster_form_writer_free)

/* Fails unless @man is a player's and in play, and the month has yet to run. */
gboolean muster_form_check (MusterGame *game, const MusterSheet *man, GError **error);

/* The form of a man who passes that check, for his player alone. */
char *muster_form_write (MusterFormWriter *self, const MusterSheet *man);

/* One that suits any man, and that anybody may see. @links head it, as they do a site's pages. */
char *muster_form_write_general (MusterFormWriter *self, const MusterLink *links);
