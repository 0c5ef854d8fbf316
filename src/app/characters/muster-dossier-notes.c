/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dossier-notes.h"

#include "muster-note-card.h"

struct _MusterDossierNotes {
  MusterDossierPart parent_instance;

  GtkBox *box;
  MusterNoteCard *blank; /* at the top, above the notes from the newest down */
  GHashTable *cards;     /* MusterNote → MusterNoteCard */
};

G_DEFINE_FINAL_TYPE (MusterDossierNotes, muster_dossier_notes, MUSTER_TYPE_DOSSIER_PART)

static MusterNoteCard *
add_card (MusterDossierNotes *self, MusterGame *game, const MusterSheet *man)
{
  GtkWidget *card = muster_note_card_new (game, man);

  gtk_box_prepend (self->box, card);

  return MUSTER_NOTE_CARD (card);
}

/* A card that has just added a note becomes that note's card, so that typing can go on in it. */
static MusterNoteCard *
get_card (MusterDossierNotes *self,
          MusterGame *game,
          const MusterSheet *man,
          const MusterNote *note)
{
  MusterNoteCard *card = g_hash_table_lookup (self->cards, note);

  if (card == NULL) {
    card = self->blank != NULL && muster_note_card_is_adding (self->blank)
             ? g_steal_pointer (&self->blank)
             : add_card (self, game, man);
    g_hash_table_insert (self->cards, (gpointer) note, card);
  }

  return card;
}

/* Committing changes the game and so comes back here: the cards are forgotten before that. */
static void
put_cards_away (MusterDossierNotes *self)
{
  g_autoptr (GList) cards = g_hash_table_get_values (self->cards);

  if (self->blank != NULL)
    cards = g_list_prepend (cards, g_steal_pointer (&self->blank));
  g_hash_table_remove_all (self->cards);

  for (GList *l = cards; l != NULL; l = l->next) {
    muster_note_card_commit (l->data);
    gtk_box_remove (self->box, l->data);
  }
}

static void
remove_stale_cards (MusterDossierNotes *self, GPtrArray *notes)
{
  g_autoptr (GList) shown = g_hash_table_get_keys (self->cards);

  for (GList *l = shown; l != NULL; l = l->next) {
    gpointer card;

    if (!g_ptr_array_find (notes, l->data, NULL) &&
        g_hash_table_steal_extended (self->cards, l->data, NULL, &card))
      gtk_box_remove (self->box, card);
  }
}

static void
muster_dossier_notes_update (MusterDossierPart *part,
                             MusterGame *game,
                             const MusterSheet *man,
                             gboolean is_new)
{
  MusterDossierNotes *self = MUSTER_DOSSIER_NOTES (part);
  g_autoptr (GPtrArray) notes = muster_note_list (game, man);

  if (is_new)
    put_cards_away (self);
  else
    remove_stale_cards (self, notes);

  MUSTER_FOR_EACH (MusterNote, note, notes) {
    MusterNoteCard *card = get_card (self, game, man, note);

    muster_note_card_set_note (card, note);
    gtk_box_reorder_child_after (self->box, GTK_WIDGET (card), NULL);
  }

  if (self->blank == NULL)
    self->blank = add_card (self, game, man);
  gtk_box_reorder_child_after (self->box, GTK_WIDGET (self->blank), NULL);
}

static void
muster_dossier_notes_finalize (GObject *object)
{
  g_hash_table_unref (MUSTER_DOSSIER_NOTES (object)->cards);

  G_OBJECT_CLASS (muster_dossier_notes_parent_class)->finalize (object);
}

static void
muster_dossier_notes_class_init (MusterDossierNotesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_dossier_notes_finalize;
  MUSTER_DOSSIER_PART_CLASS (klass)->update = muster_dossier_notes_update;
}

static void
muster_dossier_notes_init (MusterDossierNotes *self)
{
  self->cards = g_hash_table_new (NULL, NULL);
  self->box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "side-form");
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->box, NULL));
}
