/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-attention.h"
#include "muster-mend.h"

/* What the GM has just settled. */
typedef struct {
  const MusterSheet *man; /* or NULL */
  const char *news;
  const char *wording; /* that could be remembered, or NULL */
  const char *meaning;
} MusterSettlement;

/* One thing that needs the GM, and a key for each way to settle it.
 *
 * ::settled (const MusterSettlement *settlement) is emitted after the game has changed. */
#define MUSTER_TYPE_MEND_CARD (muster_mend_card_get_type ())
G_DECLARE_FINAL_TYPE (MusterMendCard, muster_mend_card, MUSTER, MEND_CARD, GtkBox)

/* To be called after every change to the game. @thing may be NULL. */
void muster_mend_card_show (MusterMendCard *self, MusterGame *game, const MusterAttention *thing);

/* NULL unless it shows an unread line. */
const MusterMend *muster_mend_card_get_mend (MusterMendCard *self);

/* Takes the choice that has @key, a capital or a digit. Returns whether there is one. */
gboolean muster_mend_card_press (MusterMendCard *self, gunichar key);
