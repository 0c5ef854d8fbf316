/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-import-rows.h"
#include "muster-menu-button.h"
#include "muster-picker.h"

#define STATE_KEY "muster-lack"

typedef struct {
  MusterGame *game;
  MusterLack *lack;
  GPtrArray *offers; /* what the picker's values point to */
  GtkWidget *create_button;
  GtkWidget *button;
} State;

typedef struct {
  MusterSettlement settlement;
  const char *other;
} Offer;

static void
free_state (gpointer data)
{
  g_ptr_array_unref (((State *) data)->offers);
  g_free (data);
}

/* The name of the one with @id among those that it could be matched with, or NULL. */
static char *
dup_name (const State *self, const char *id)
{
  g_autoptr (GPtrArray) records = muster_lack_list_matches (self->game, self->lack->kind);

  MUSTER_FOR_EACH (MusterRecord, record, records) {
    if (muster_same (record->id, id))
      return muster_game_dup_name (self->game, record->type, id);
  }

  return NULL;
}

static void
offer (State *self, MusterPicker *picker, const char *title, Offer what)
{
  g_ptr_array_add (self->offers, g_memdup2 (&what, sizeof what));
  muster_picker_add (picker, self->offers->pdata[self->offers->len - 1], title, NULL, FALSE);
}

/* The nearest name comes first. */
static void
offer_each (State *self, MusterPicker *picker, const char *heading, MusterSettlement settlement)
{
  g_autoptr (GPtrArray) records = muster_lack_list_matches (self->game, self->lack->kind);

  muster_picker_set_heading (picker, heading);
  for (int is_nearest = TRUE; is_nearest >= FALSE; is_nearest--) {
    MUSTER_FOR_EACH (MusterRecord, record, records) {
      g_autofree char *name = muster_game_dup_name (self->game, record->type, record->id);

      if (muster_same (record->id, self->lack->nearest) == is_nearest)
        offer (self, picker, name, (Offer){ settlement, record->id });
    }
  }
}

static void
fill_cb (State *self, MusterPicker *picker)
{
  g_ptr_array_set_size (self->offers, 0);
  muster_picker_set_heading (picker, NULL);

  if (self->lack->kind != MUSTER_LACK_MAN && self->lack->kind != MUSTER_LACK_REGIMENT)
    offer (self, picker, _ ("Create"), (Offer){ MUSTER_SETTLE_CREATE });
  offer (self, picker, _ ("Leave Out"), (Offer){ MUSTER_SETTLE_OMIT });

  offer_each (self, picker, _ ("Match With"), MUSTER_SETTLE_MATCH);
  if (self->lack->kind == MUSTER_LACK_REGIMENT)
    offer_each (self, picker, _ ("Create, With the Prices and Pay Of"), MUSTER_SETTLE_CREATE);
}

static void
picked_cb (State *self, const Offer *picked)
{
  muster_lack_settle (self->lack, picked->settlement, picked->other);
  gtk_widget_activate_action (self->button, "import.preview", NULL);
}

static void
create_cb (State *self)
{
  gtk_widget_grab_focus (self->button);
  picked_cb (self, &(Offer){ MUSTER_SETTLE_CREATE });
}

static GtkWidget *
create_picker (gpointer self)
{
  GtkWidget *picker = muster_picker_new (_ ("Search by name"));

  g_signal_connect_swapped (picker, "fill", G_CALLBACK (fill_cb), self);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (picked_cb), self);

  return picker;
}

static char *
dup_creation (const State *self)
{
  const MusterLack *lack = self->lack;
  g_autofree char *brigade = muster_lack_dup_brigade (lack);
  g_autofree char *model = NULL;

  switch (lack->kind) {
  case MUSTER_LACK_REGIMENT:
    model = dup_name (self, lack->other ? lack->other : muster_army_get_humblest (self->game)->id);
    return g_strdup_printf (_ ("A new regiment, like the %s"), model);
  case MUSTER_LACK_POST:
    return brigade ? g_strdup_printf (_ ("A post in a new brigade, the %s"), brigade)
                   : g_strdup (_ ("A new office"));
  case MUSTER_LACK_CLUB:
    return g_strdup (_ ("A new club"));
  case MUSTER_LACK_TITLE:
    return g_strdup (_ ("A new title"));
  default:
    return g_strdup (_ ("A new lady"));
  }
}

static char *
dup_question (const State *self)
{
  static const char *const kinds[] = { N_ ("Regiment"), N_ ("Post"), N_ ("Club"),
                                       N_ ("Title"),    N_ ("Lady"), N_ ("Character") };
  const MusterLack *lack = self->lack;
  g_autofree char *nearest = dup_name (self, lack->nearest);
  g_autofree char *hint = nearest ? g_strdup_printf (_ ("Perhaps “%s”"), nearest) : NULL;

  return g_strjoin (" · ", _ (kinds[lack->kind]), lack->holder ? lack->holder : hint,
                    lack->holder ? hint : NULL, NULL);
}

static char *
dup_subtitle (const State *self)
{
  const MusterLack *lack = self->lack;
  g_autofree char *creation = NULL, *nearest = NULL, *hint = NULL;

  if (lack->problem != NULL && lack->settlement != MUSTER_SETTLE_NONE)
    return g_strdup (lack->problem->message);
  if (lack->settlement == MUSTER_SETTLE_MATCH)
    return dup_name (self, lack->other);
  if (lack->settlement != MUSTER_SETTLE_CREATE)
    return dup_question (self);

  creation = dup_creation (self);
  nearest = dup_name (self, lack->nearest);
  hint = nearest ? g_strdup_printf (_ ("Perhaps “%s”"), nearest) : NULL;

  return g_strjoin (" · ", creation, hint, NULL);
}

GtkWidget *
muster_lack_row_new (MusterGame *game, MusterLack *lack)
{
  g_autofree char *title = muster_text_excerpt (lack->typed);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  State *self =
    g_memdup2 (&(State){ game, lack, g_ptr_array_new_with_free_func (g_free) }, sizeof (State));

  g_object_set (row, "name", title, "title", title, NULL);
  g_object_set_data_full (G_OBJECT (row), STATE_KEY, self, free_state);

  self->create_button =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("Create"), "valign", GTK_ALIGN_CENTER, NULL);
  self->button = muster_menu_button_new_for_value (create_picker, self);
  g_signal_connect_swapped (self->create_button, "clicked", G_CALLBACK (create_cb), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), self->create_button);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), self->button);

  return row;
}

void
muster_lack_row_update (GtkWidget *row)
{
  static const char *const settlements[] = { NC_ ("import", "Match…"), NC_ ("import", "New"),
                                             NC_ ("import", "Matched"),
                                             NC_ ("import", "Left out") };
  const State *self = g_object_get_data (G_OBJECT (row), STATE_KEY);
  const MusterLack *lack = self->lack;
  g_autofree char *subtitle = dup_subtitle (self);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  muster_menu_button_show_value (self->button,
                                 g_dpgettext2 (NULL, "import", settlements[lack->settlement]));
  gtk_widget_set_visible (self->create_button,
                          lack->settlement == MUSTER_SETTLE_NONE && lack->kind != MUSTER_LACK_MAN);
  gtk_widget_set_visible (row, lack->n_rows > 0);
}
