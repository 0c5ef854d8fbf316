/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-editor.h"

#include <glib/gi18n.h>

#include "muster-character-chooser.h"
#include "muster-forecast-view.h"
#include "muster-free-text-editor.h"
#include "muster-loose-ends.h"
#include "muster-message-words.h"
#include "muster-notices.h"
#include "muster-odds-table.h"
#include "muster-order-form.h"
#include "muster-orders-reply.h"
#include "muster-orders-text-view.h"
#include "muster-paced-bin.h"
#include "muster-shell.h"
#include "muster-tooltip.h"

struct _MusterOrdersEditor {
  GtkBox parent_instance;

  GtkLabel *name_label;
  GtkLabel *standing_label;
  GtkLabel *notice_label;
  MusterForecastView *forecast_view;
  GtkLabel *origin_label;
  GtkDropDown *scope_drop_down; /* in the order of MusterOrderScope */
  GtkWidget *withdraw_button;
  MusterLooseEnds *loose_ends;
  MusterOrderForm *form;
  GtkWidget *prose_box;
  MusterFreeTextEditor *press_editor;
  MusterFreeTextEditor *notes_editor;
  MusterOrdersTextView *text_view;
  MusterOddsTable *odds_table;

  MusterGame *game;
  const MusterSheet *man;
};

G_DEFINE_FINAL_TYPE (MusterOrdersEditor, muster_orders_editor, GTK_TYPE_BOX)

static MusterOrderScope
get_scope (MusterOrdersEditor *self)
{
  return gtk_drop_down_get_selected (self->scope_drop_down);
}

static void
show_heading (MusterOrdersEditor *self)
{
  int n_missed = self->man->missed;
  g_autofree char *standing = muster_character_chooser_dup_standing (self->game, self->man);
  g_autofree char *missed =
    g_strdup_printf (ngettext ("%d month missed", "%d months missed", n_missed), n_missed);
  g_autofree char *line = g_strjoin (" · ", standing, n_missed > 0 ? missed : NULL, NULL);

  gtk_label_set_text (self->name_label, self->man->name);
  gtk_label_set_text (self->standing_label, line);
}

static void
show_notices (MusterOrdersEditor *self, const MusterMessage *message)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) told = message ? muster_message_list_notices (self->game, message) : NULL;
  g_autofree char *origin = message ? muster_message_dup_origin (message) : NULL;
  g_auto (GStrv) notices = NULL;
  g_autofree char *text = NULL;

  if (told != NULL)
    g_strv_builder_addv (builder, (const char **) told);
  if (muster_game_get_state (self->game)->step != NULL)
    g_strv_builder_add (builder,
                        _ ("The month is under way. Changes count only for the steps still "
                           "to run, unless you go back on the Month page."));

  notices = g_strv_builder_end (builder);
  text = g_strjoinv ("\n", notices);
  gtk_label_set_text (self->notice_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->notice_label), *text != '\0');

  gtk_label_set_text (self->origin_label, origin != NULL ? origin : "");
  muster_widget_update_tooltip (GTK_WIDGET (self->origin_label), origin);
  gtk_widget_set_visible (GTK_WIDGET (self->origin_label), origin != NULL);
}

static void
show_form (GtkWidget *widget)
{
  MusterOrdersEditor *self = MUSTER_ORDERS_EDITOR (widget);
  g_autoptr (MusterReading) stored = muster_reading_new_stored (self->game, self->man);

  muster_forecast_view_show (self->forecast_view, self->game, self->man);
  muster_loose_ends_show (self->loose_ends, self->game, self->man);
  muster_order_form_show (self->form, self->game, stored, get_scope (self));
  muster_free_text_editor_show (self->press_editor, stored->press);
  muster_free_text_editor_show (self->notes_editor, stored->notes);
  gtk_widget_set_visible (self->prose_box, get_scope (self) == MUSTER_SCOPE_MONTH);
}

static void
show_text (GtkWidget *widget)
{
  MusterOrdersEditor *self = MUSTER_ORDERS_EDITOR (widget);

  muster_orders_text_view_show (self->text_view, self->game, self->man);
  muster_odds_table_show (self->odds_table, self->game, self->man);
}

static void
update (MusterOrdersEditor *self)
{
  const MusterDispatch *sent = muster_dispatch_lookup (self->game, self->man, MUSTER_SCOPE_MONTH);

  show_heading (self);
  show_notices (self, muster_dispatch_get_message (self->game, sent));
  gtk_widget_set_sensitive (self->withdraw_button, sent != NULL);
  muster_widget_pace (self, show_form);
  muster_widget_pace (self, show_text);
}

static void
form_changed_cb (MusterOrdersEditor *self)
{
  g_autoptr (MusterReading) stored = muster_reading_new_stored (self->game, self->man);
  g_autoptr (MusterReading) edited = muster_reading_new (self->game, self->man->id);
  g_autofree char *press = muster_free_text_editor_dup_text (self->press_editor);
  g_autofree char *notes = muster_free_text_editor_dup_text (self->notes_editor);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&edited->orders[MUSTER_SCOPE_MONTH], g_ptr_array_unref);
  edited->orders[get_scope (self)] = muster_order_form_list_orders (self->form);
  edited->press = muster_pool_intern (edited->pool, press);
  edited->notes = muster_pool_intern (edited->pool, notes);

  /* These stay until the GM deals with them. */
  edited->held = stored->held;
  g_array_append_vals (edited->unread, stored->unread->data, stored->unread->len);

  if (!muster_reading_store (edited, self->game, &error)) {
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Store the Orders"), error);
    update (self);
  }
}

/* The text may have turned out to be another man's. */
static void
text_stored_cb (MusterOrdersEditor *self, const MusterSheet *man)
{
  if (man != self->man)
    muster_shell_show_page (GTK_WIDGET (self), "orders", man->id);
}

static void
reply_clicked_cb (MusterOrdersEditor *self)
{
  g_autofree char *reply = NULL;

  if (!muster_orders_editor_finish (self))
    return;

  reply = muster_orders_dup_reply (self->game, self->man);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), reply);
  muster_shell_toast (GTK_WIDGET (self), _ ("The reply is copied, ready to paste into a mail"));
}

static void
withdraw_clicked_cb (MusterOrdersEditor *self)
{
  MusterGame *game = self->game;
  g_autofree char *news = g_strdup_printf (_ ("The orders of %s are withdrawn"), self->man->name);
  g_autoptr (GError) error = NULL;

  /* Translators: an entry in the undo menu. %s is a character's name. */
  muster_game_begin_printf (game, _ ("Withdraw the orders of %s"), self->man->name);
  muster_dispatch_remove (game, muster_dispatch_lookup (game, self->man, MUSTER_SCOPE_MONTH));

  if (muster_game_commit (game, &error))
    muster_shell_toast_with_undo (GTK_WIDGET (self), news);
  else
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Withdraw the Orders"), error);
}

static void
dossier_clicked_cb (MusterOrdersEditor *self)
{
  muster_shell_show_character (GTK_WIDGET (self), self->man->id);
}

static void
scope_selected_cb (MusterOrdersEditor *self)
{
  if (self->man != NULL)
    update (self);
}

static void
muster_orders_editor_class_init (MusterOrdersEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_FORECAST_VIEW);
  g_type_ensure (MUSTER_TYPE_LOOSE_ENDS);
  g_type_ensure (MUSTER_TYPE_ODDS_TABLE);
  g_type_ensure (MUSTER_TYPE_ORDER_FORM);
  g_type_ensure (MUSTER_TYPE_ORDERS_TEXT_VIEW);
  g_type_ensure (MUSTER_TYPE_FREE_TEXT_EDITOR);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-orders-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, name_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, standing_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, notice_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, forecast_view);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, origin_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, scope_drop_down);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, withdraw_button);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, loose_ends);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, form);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, prose_box);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, press_editor);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, notes_editor);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, text_view);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersEditor, odds_table);
  gtk_widget_class_bind_template_callback (widget_class, dossier_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, form_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, reply_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, scope_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, text_stored_cb);
  gtk_widget_class_bind_template_callback (widget_class, withdraw_clicked_cb);
}

static void
muster_orders_editor_init (MusterOrdersEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_orders_editor_show (MusterOrdersEditor *self, MusterGame *game, const MusterSheet *man)
{
  self->game = game;
  self->man = man;
  update (self);
}

gboolean
muster_orders_editor_finish (MusterOrdersEditor *self)
{
  muster_free_text_editor_finish (self->press_editor);
  muster_free_text_editor_finish (self->notes_editor);

  return muster_orders_text_view_apply (self->text_view);
}
