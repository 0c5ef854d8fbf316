/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-inputs.h"

/* One of the GM's notes, edited in place. Its text is committed when the focus leaves it. */
#define MUSTER_TYPE_NOTE_CARD (muster_note_card_get_type ())
G_DECLARE_FINAL_TYPE (MusterNoteCard, muster_note_card, MUSTER, NOTE_CARD, GtkBox)

/* A blank card, which adds a note on @man once it has a text. */
GtkWidget *muster_note_card_new (MusterGame *game, const MusterSheet *man);

/* Shows @note as it now is, unless the GM is in the middle of changing it. */
void muster_note_card_set_note (MusterNoteCard *self, const MusterNote *note);

/* Whether the change to the game now being announced is this card adding its note. */
gboolean muster_note_card_is_adding (MusterNoteCard *self);

void muster_note_card_commit (MusterNoteCard *self);
