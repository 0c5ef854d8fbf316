/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-order.h"

/* Edits one argument of an order in place, and then emits ::changed. */
#define MUSTER_TYPE_ARGUMENT_EDITOR (muster_argument_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterArgumentEditor, muster_argument_editor, MUSTER, ARGUMENT_EDITOR, AdwBin)

/* @order lives in @pool, which is kept and takes the new strings. */
GtkWidget *muster_argument_editor_new (MusterGame *game,
                                       const MusterArgument *argument,
                                       MusterOrder *order,
                                       MusterPool *pool);

/* Opens its list, or puts the cursor in it. */
void muster_argument_editor_prompt (MusterArgumentEditor *self);
