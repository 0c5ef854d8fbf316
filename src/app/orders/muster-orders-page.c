/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-page.h"

#include <glib/gi18n.h>

#include "muster-grammar.h"
#include "muster-mail-import.h"
#include "muster-mail-view.h"
#include "muster-orders-editor.h"
#include "muster-sender-list.h"

struct _MusterOrdersPage {
  MusterPage parent_instance;

  GtkStack *stack;
  GtkToggleButton *mail_button;
  GtkLabel *waiting_label;
  MusterSenderList *sender_list;
  GtkStack *content_stack;
  MusterOrdersEditor *editor;
  MusterMailView *mail_view;

  const MusterSheet *man;
  gboolean shows_mail;
};

G_DEFINE_FINAL_TYPE (MusterOrdersPage, muster_orders_page, MUSTER_TYPE_PAGE)

static MusterGame *
get_game (MusterOrdersPage *self)
{
  return muster_page_get_game (MUSTER_PAGE (self));
}

/* @message, if not NULL, is the one to select in the mail. */
static void
update (MusterOrdersPage *self, const MusterMessage *message)
{
  MusterGame *game = get_game (self);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  g_autoptr (GPtrArray) held = muster_message_list_held (game);
  g_autofree char *waiting =
    g_strdup_printf (ngettext ("%u waiting", "%u waiting", held->len), held->len);

  if (!g_ptr_array_find (players, self->man, NULL))
    self->man = players->len > 0 ? players->pdata[0] : NULL;

  gtk_stack_set_visible_child_name (self->stack, self->man != NULL ? "orders" : "empty");
  gtk_stack_set_visible_child_name (self->content_stack, self->shows_mail ? "mail" : "editor");
  gtk_toggle_button_set_active (self->mail_button, self->shows_mail);
  gtk_label_set_text (self->waiting_label, waiting);
  gtk_widget_set_visible (GTK_WIDGET (self->waiting_label), held->len > 0);
  muster_sender_list_update (self->sender_list, game, self->shows_mail ? NULL : self->man);

  if (self->shows_mail)
    muster_mail_view_update (self->mail_view, game, message);
  else if (self->man != NULL)
    muster_orders_editor_show (self->editor, game, self->man);
}

/* Text that cannot be stored holds the page on its man until it is mended or reverted. */
static void
select_man (MusterOrdersPage *self, const MusterSheet *man)
{
  if (muster_orders_editor_finish (self->editor))
    self->man = man;
  self->shows_mail = FALSE;
  update (self, NULL);
}

static void
show_mail (MusterOrdersPage *self, const MusterMessage *message)
{
  self->shows_mail = muster_orders_editor_finish (self->editor);
  update (self, message);
}

static void
mail_clicked_cb (MusterOrdersPage *self)
{
  if (self->shows_mail)
    select_man (self, self->man);
  else
    show_mail (self, NULL);
}

static void
import_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_mail_import_choose (MUSTER_PAGE (widget));
}

static void
paste_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_mail_import_paste (MUSTER_PAGE (widget));
}

static void
muster_orders_page_game_changed (MusterPage *page)
{
  update (MUSTER_ORDERS_PAGE (page), NULL);
}

/* @id is a character's or a message's. */
static void
muster_orders_page_reveal (MusterPage *page, const char *id)
{
  MusterOrdersPage *self = MUSTER_ORDERS_PAGE (page);
  const MusterMessage *message = muster_message_lookup (get_game (self), id);

  if (message != NULL)
    show_mail (self, message);
  else
    select_man (self, muster_sheet_lookup (get_game (self), id));
}

static void
muster_orders_page_class_init (MusterOrdersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_PAGE_CLASS (klass)->game_changed = muster_orders_page_game_changed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_orders_page_reveal;

  g_type_ensure (MUSTER_TYPE_MAIL_VIEW);
  g_type_ensure (MUSTER_TYPE_ORDERS_EDITOR);
  g_type_ensure (MUSTER_TYPE_SENDER_LIST);

  gtk_widget_class_install_action (widget_class, "mail.import", NULL, import_cb);
  gtk_widget_class_install_action (widget_class, "mail.paste", NULL, paste_cb);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-orders-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, mail_button);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, waiting_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, sender_list);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, content_stack);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, editor);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, mail_view);
  gtk_widget_class_bind_template_callback (widget_class, mail_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, select_man);
}

static void
prepare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  muster_grammar_prepare ();
  g_task_return_boolean (task, TRUE);
}

static void
muster_orders_page_init (MusterOrdersPage *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_run_in_thread (task, prepare_in_thread);

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_mail_import_accept_drops (MUSTER_PAGE (self));
}
