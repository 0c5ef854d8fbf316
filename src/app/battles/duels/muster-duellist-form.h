/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-duellist.h"

/* Sets up one man of a staged duel, and emits ::changed. */
#define MUSTER_TYPE_DUELLIST_FORM (muster_duellist_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterDuellistForm, muster_duellist_form, MUSTER, DUELLIST_FORM, GtkGrid)

MusterDuellistForm *muster_duellist_form_new (MusterGame *game);

/* Starts from how @man would face @opponent by his orders. */
void muster_duellist_form_set_man (MusterDuellistForm *self,
                                   const MusterSheet *man,
                                   const MusterSheet *opponent);

/* NULL if none is chosen, or he is no longer in the game. */
const MusterSheet *muster_duellist_form_get_man (MusterDuellistForm *self);
MusterDuellist muster_duellist_form_get_duellist (MusterDuellistForm *self);
