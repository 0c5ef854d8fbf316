/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-inputs.h"

/* What the GM makes of an `other:` week: its price, a line for the report, dice of his choosing and
 * a second man whom it touches. ::entered is emitted for Return in a price or in the line. */
#define MUSTER_TYPE_PRICING_EDITOR (muster_pricing_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterPricingEditor, muster_pricing_editor, MUSTER, PRICING_EDITOR, GtkBox)

/* It opens with his answer to @question, or else with what he last made of the same words. */
GtkWidget *muster_pricing_editor_new (MusterGame *game, const MusterEvent *question);

/* Fills in @answer, with strings that last until the next call. If the dice cannot be read, it says
 * so and fails. */
gboolean muster_pricing_editor_read (MusterPricingEditor *self, MusterAnswer *answer);
