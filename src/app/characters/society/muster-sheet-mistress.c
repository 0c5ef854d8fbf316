/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-sheet-mistress.h"

#include <glib/gi18n.h>

#include "muster-menu-button.h"
#include "muster-picker.h"
#include "muster-shell.h"
#include "muster-society-edit.h"
#include "muster-terms.h"

struct _MusterSheetMistress {
  AdwActionRow parent_instance;

  GtkWidget *button;

  MusterGame *game;
  const MusterSheet *man;
};

G_DEFINE_FINAL_TYPE (MusterSheetMistress, muster_sheet_mistress, ADW_TYPE_ACTION_ROW)

static char *
dup_qualities (const MusterLady *lady)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("SL %d"), lady->sl);
  if (lady->is_beautiful)
    g_string_append_printf (text, " · %s", C_ ("lady", "Beautiful"));
  if (lady->is_influential)
    g_string_append_printf (text, " · %s", C_ ("lady", "Influential"));
  if (lady->is_wealthy)
    g_string_append_printf (text, " · %s", C_ ("lady", "Wealthy"));

  return g_string_free (text, FALSE);
}

/* The free ones first, and then from the highest down. */
static int
compare_ladies (gconstpointer a, gconstpointer b)
{
  const MusterLady *first = *(const MusterLady *const *) a;
  const MusterLady *second = *(const MusterLady *const *) b;

  if ((first->lover == NULL) != (second->lover == NULL))
    return first->lover == NULL ? -1 : 1;

  return first->sl != second->sl ? second->sl - first->sl
                                 : g_utf8_collate (first->name, second->name);
}

static void
offer_lady (MusterSheetMistress *self, MusterPicker *picker, const MusterLady *lady)
{
  const MusterSheet *lover = muster_sheet_lookup (self->game, lady->lover);
  g_autofree char *qualities = dup_qualities (lady);
  g_autofree char *warning = NULL;

  if (lover != NULL && lover != self->man)
    /* Translators: her lover's name; her social level and her qualities. */
    warning = g_strdup_printf (_ ("She would leave %1$s. %2$s"), lover->name, qualities);

  muster_picker_add (picker, lady, lady->name, warning ? warning : qualities, warning != NULL);
}

static void
fill_cb (MusterSheetMistress *self, MusterPicker *picker)
{
  g_autoptr (GPtrArray) ladies = muster_game_list_current (self->game, &muster_lady_type);

  if (muster_lady_of (self->game, self->man) != NULL)
    muster_picker_add (picker, NULL, _ ("No mistress"), NULL, FALSE);

  g_ptr_array_sort (ladies, compare_ladies);
  MUSTER_FOR_EACH (MusterLady, lady, ladies)
    offer_lady (self, picker, lady);
}

static void
picked_cb (MusterSheetMistress *self, const MusterLady *picked)
{
  const MusterLady *lady = picked ? picked : muster_lady_of (self->game, self->man);
  g_autoptr (GError) error = NULL;
  MUSTER_AMENDING (self->game, self->man);

  if (lady != NULL &&
      !muster_society_edit (self->game, lady, "lover", picked ? self->man->id : NULL, &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

static GtkWidget *
create_picker (gpointer self)
{
  GtkWidget *picker = muster_picker_new (_ ("Search the ladies"));

  g_signal_connect_object (picker, "fill", G_CALLBACK (fill_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (picked_cb), self, G_CONNECT_SWAPPED);

  return picker;
}

static void
muster_sheet_mistress_class_init (MusterSheetMistressClass *klass)
{
}

static void
muster_sheet_mistress_init (MusterSheetMistress *self)
{
  self->button = muster_menu_button_new_for_value (create_picker, self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), self->button);
}

GtkWidget *
muster_sheet_mistress_new (MusterGame *game)
{
  MusterSheetMistress *self =
    g_object_new (MUSTER_TYPE_SHEET_MISTRESS, "name", "lady", "use-markup", FALSE, "title",
                  muster_term_get_label ("mistress"), NULL);

  self->game = game;

  return GTK_WIDGET (self);
}

void
muster_sheet_mistress_update (MusterSheetMistress *self, const MusterSheet *man)
{
  const MusterLady *lady = muster_lady_of (self->game, man);
  g_autofree char *qualities = lady ? dup_qualities (lady) : NULL;

  self->man = man;
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), qualities ? qualities : "");
  muster_menu_button_show_value (self->button, lady ? lady->name : _ ("No mistress"));
}
