/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-page.h"

#include <glib/gi18n.h>

#include "muster-character-chooser.h"
#include "muster-odds-table.h"
#include "muster-order-form.h"
#include "muster-orders-text-view.h"
#include "muster-sender-list.h"

struct _MusterOrdersPage {
  MusterPage parent_instance;

  GtkStack *stack;
  MusterSenderList *sender_list;
  GtkLabel *name_label;
  GtkLabel *standing_label;
  GtkWidget *notice_label;
  GtkDropDown *scope_drop_down; /* in the order of MusterOrderScope */
  GtkWidget *withdraw_button;
  MusterOrderForm *form;
  MusterOrdersTextView *text_view;
  MusterOddsTable *odds_table;

  const MusterSheet *man;
};

G_DEFINE_FINAL_TYPE (MusterOrdersPage, muster_orders_page, MUSTER_TYPE_PAGE)

static MusterGame *
get_game (MusterOrdersPage *self)
{
  return muster_page_get_game (MUSTER_PAGE (self));
}

static void
show_man (MusterOrdersPage *self)
{
  MusterGame *game = get_game (self);
  g_autoptr (MusterReading) stored = muster_reading_new_stored (game, self->man);
  g_autofree char *standing = muster_character_chooser_dup_standing (game, self->man);

  gtk_label_set_text (self->name_label, self->man->name);
  gtk_label_set_text (self->standing_label, standing);
  gtk_widget_set_visible (self->notice_label, muster_game_get_state (game)->step != NULL);
  gtk_widget_set_sensitive (self->withdraw_button,
                            muster_dispatch_lookup (game, self->man, MUSTER_SCOPE_MONTH) != NULL);

  muster_order_form_show (self->form, game, stored,
                          gtk_drop_down_get_selected (self->scope_drop_down));
  muster_orders_text_view_show (self->text_view, game, self->man);
  muster_odds_table_show (self->odds_table, game, self->man);
}

static void
update (MusterOrdersPage *self)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (get_game (self));

  if (!g_ptr_array_find (players, self->man, NULL))
    self->man = players->len > 0 ? players->pdata[0] : NULL;

  gtk_stack_set_visible_child_name (self->stack, self->man != NULL ? "orders" : "empty");
  muster_sender_list_update (self->sender_list, get_game (self), self->man);
  if (self->man != NULL)
    show_man (self);
}

/* Text that cannot be stored holds the page on its man until it is mended or reverted. */
static void
select_man (MusterOrdersPage *self, const MusterSheet *man)
{
  if (muster_orders_text_view_apply (self->text_view))
    self->man = man;
  update (self);
}

/* The form has no place for lines that were not understood, so they go to the notes. */
static char *
dup_notes_with_problems (MusterGame *game, const MusterReading *stored)
{
  g_autoptr (MusterReading) sent =
    stored->text ? muster_reading_parse (game, stored->text, stored->who, NULL) : NULL;
  g_auto (GStrv) lines = NULL;
  GString *notes = g_string_new (stored->notes);
  int last = 0;

  if (sent == NULL)
    return g_string_free (notes, FALSE);

  lines = g_strsplit (sent->text, "\n", -1);
  MUSTER_FOR_EACH (MusterRemark, remark, sent->remarks) {
    if (remark->kind != MUSTER_REMARK_PROBLEM || remark->line <= last)
      continue;

    last = remark->line;
    if (notes->len > 0)
      g_string_append_c (notes, '\n');
    g_string_append_printf (notes, _("Not understood: %s"), g_strstrip (lines[last - 1]));
  }

  return g_string_free (notes, FALSE);
}

static void
form_changed_cb (MusterOrdersPage *self)
{
  MusterGame *game = get_game (self);
  g_autoptr (MusterReading) stored = muster_reading_new_stored (game, self->man);
  g_autoptr (MusterReading) edited = muster_reading_new (game, self->man->id);
  g_autofree char *notes = dup_notes_with_problems (game, stored);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&edited->orders[MUSTER_SCOPE_MONTH], g_ptr_array_unref);
  edited->orders[gtk_drop_down_get_selected (self->scope_drop_down)] =
    muster_order_form_list_orders (self->form);
  edited->press = stored->press;
  edited->notes = muster_pool_intern (edited->pool, notes);

  if (!muster_reading_store (edited, game, &error)) {
    muster_shell_show_error (GTK_WIDGET (self), _("Could Not Store the Orders"), error);
    update (self);
  }
}

static void
withdraw_clicked_cb (MusterOrdersPage *self)
{
  MusterGame *game = get_game (self);
  g_autofree char *news = g_strdup_printf (_("The orders of %s are withdrawn"), self->man->name);
  g_autoptr (GError) error = NULL;

  /* Translators: an entry in the undo menu. %s is a character's name. */
  muster_game_begin_printf (game, _("Withdraw the orders of %s"), self->man->name);
  muster_dispatch_remove (game, muster_dispatch_lookup (game, self->man, MUSTER_SCOPE_MONTH));

  if (muster_game_commit (game, &error))
    muster_shell_toast_with_undo (GTK_WIDGET (self), news);
  else
    muster_shell_show_error (GTK_WIDGET (self), _("Could Not Withdraw the Orders"), error);
}

static void
dossier_clicked_cb (MusterOrdersPage *self)
{
  muster_shell_show_character (GTK_WIDGET (self), self->man->id);
}

static void
scope_selected_cb (MusterOrdersPage *self)
{
  if (self->man != NULL)
    show_man (self);
}

static void
muster_orders_page_game_changed (MusterPage *page)
{
  update (MUSTER_ORDERS_PAGE (page));
}

static void
muster_orders_page_reveal (MusterPage *page, const char *id)
{
  select_man (MUSTER_ORDERS_PAGE (page), muster_sheet_lookup (muster_page_get_game (page), id));
}

static void
muster_orders_page_class_init (MusterOrdersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_PAGE_CLASS (klass)->game_changed = muster_orders_page_game_changed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_orders_page_reveal;

  g_type_ensure (MUSTER_TYPE_ODDS_TABLE);
  g_type_ensure (MUSTER_TYPE_ORDER_FORM);
  g_type_ensure (MUSTER_TYPE_ORDERS_TEXT_VIEW);
  g_type_ensure (MUSTER_TYPE_SENDER_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-orders-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, sender_list);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, name_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, standing_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, notice_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, scope_drop_down);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, withdraw_button);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, form);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, text_view);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, odds_table);
  gtk_widget_class_bind_template_callback (widget_class, dossier_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, form_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, scope_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, select_man);
  gtk_widget_class_bind_template_callback (widget_class, withdraw_clicked_cb);
}

static void
muster_orders_page_init (MusterOrdersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
