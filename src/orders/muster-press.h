/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"

/* The GM's say over what a player's message puts into print. */

/* The paragraphs of @dispatch, which may be NULL, that are kept from print until he decides. */
GStrv muster_press_list_held (const MusterDispatch *dispatch);

/* Those that the gazette prints. */
GStrv muster_press_list_printed (const MusterDispatch *dispatch);

typedef enum {
  MUSTER_PRESS_ADMIT,    /* adds a held paragraph to his press */
  MUSTER_PRESS_KEEP_OUT, /* moves one to his notes, which only the GM reads */
  MUSTER_PRESS_WITHDRAW, /* moves a printed paragraph there */
} MusterPressVerdict;

/* Decides the paragraph at @index, in one transaction. No step reads the press, so @month may have
 * been run. */
gboolean muster_press_decide (MusterGame *game,
                              const MusterSheet *man,
                              MusterMonth month,
                              guint index,
                              MusterPressVerdict verdict,
                              GError **error);
