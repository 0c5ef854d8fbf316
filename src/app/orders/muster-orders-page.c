/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-page.h"

#include <glib/gi18n.h>

#include "muster-grammar.h"
#include "muster-mail-import.h"
#include "muster-mail-view.h"
#include "muster-mend-view.h"
#include "muster-orders-editor.h"
#include "muster-paced-bin.h"
#include "muster-press-tally.h"
#include "muster-press-view.h"
#include "muster-sender-list.h"
#include "muster-style.h"

typedef enum {
  SCREEN_EDITOR,
  SCREEN_MAIL,
  SCREEN_PRESS,
  SCREEN_MEND,
} Screen;

struct _MusterOrdersPage {
  MusterPage parent_instance;

  GtkStack *stack;
  GtkToggleButton *mail_button;
  GtkLabel *waiting_label;
  GtkToggleButton *press_button;
  GtkLabel *held_label;
  GtkToggleButton *mend_button;
  GtkLabel *mend_label;
  MusterSenderList *sender_list;
  GtkStack *content_stack;
  MusterOrdersEditor *editor;

  /* Each is NULL until it is first shown. */
  MusterMailView *mail_view;
  MusterPressView *press_view;
  MusterMendView *mend_view;

  const MusterSheet *man;
  Screen screen;
};

G_DEFINE_FINAL_TYPE (MusterOrdersPage, muster_orders_page, MUSTER_TYPE_PAGE)

static MusterGame *
get_game (MusterOrdersPage *self)
{
  return muster_page_get_game (MUSTER_PAGE (self));
}

static void
update_badges (GtkWidget *widget)
{
  MusterOrdersPage *self = MUSTER_ORDERS_PAGE (widget);
  MusterGame *game = get_game (self);
  g_autoptr (GPtrArray) messages = muster_message_list_held (game);
  int n_held = muster_press_tally (game, muster_press_view_choose_month (game)).n_held;
  g_autofree char *waiting =
    g_strdup_printf (ngettext ("%u waiting", "%u waiting", messages->len), messages->len);
  /* Translators: a number of paragraphs that are kept from print. */
  g_autofree char *held =
    g_strdup_printf (ngettext ("%d to decide", "%d to decide", n_held), n_held);
  g_autoptr (GPtrArray) things = muster_attention_list (game);
  /* Translators: a number of lines, messages and paragraphs that need the GM. */
  g_autofree char *left =
    g_strdup_printf (ngettext ("%u to settle", "%u to settle", things->len), things->len);

  muster_label_show (self->mend_label, things->len > 0 ? left : NULL);
  muster_label_show (self->waiting_label, messages->len > 0 ? waiting : NULL);
  muster_label_show (self->held_label, n_held > 0 ? held : NULL);
}

static void
update_senders (GtkWidget *widget)
{
  MusterOrdersPage *self = MUSTER_ORDERS_PAGE (widget);

  muster_sender_list_update (self->sender_list, get_game (self),
                             self->screen == SCREEN_EDITOR ? self->man : NULL);
}

static gpointer
add_screen (MusterOrdersPage *self, GType type, const char *name)
{
  g_autofree char *id = g_strconcat (name, "_view", NULL);
  GtkWidget *view = g_object_new (type, "name", id, NULL);

  gtk_stack_add_named (self->content_stack, view, name);

  return view;
}

/* @message and @month, if given, are those to show in the mail and in the press. */
static void
update (MusterOrdersPage *self, const MusterMessage *message, MusterMonth month)
{
  static const char *const names[] = { "editor", "mail", "press", "mend" };
  MusterGame *game = get_game (self);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  Screen screen = self->screen;

  if (!g_ptr_array_find (players, self->man, NULL))
    self->man = players->len > 0 ? players->pdata[0] : NULL;

  if (screen == SCREEN_MAIL && self->mail_view == NULL)
    self->mail_view = add_screen (self, MUSTER_TYPE_MAIL_VIEW, names[screen]);
  if (screen == SCREEN_PRESS && self->press_view == NULL)
    self->press_view = add_screen (self, MUSTER_TYPE_PRESS_VIEW, names[screen]);
  if (screen == SCREEN_MEND && self->mend_view == NULL)
    self->mend_view = add_screen (self, MUSTER_TYPE_MEND_VIEW, names[screen]);

  gtk_stack_set_visible_child_name (
    self->stack, self->man != NULL || screen == SCREEN_PRESS ? "orders" : "empty");
  gtk_stack_set_visible_child_name (self->content_stack, names[screen]);
  gtk_toggle_button_set_active (self->mail_button, screen == SCREEN_MAIL);
  gtk_toggle_button_set_active (self->press_button, screen == SCREEN_PRESS);
  gtk_toggle_button_set_active (self->mend_button, screen == SCREEN_MEND);
  muster_widget_pace (self, update_badges);
  muster_widget_pace (self, update_senders);

  if (screen == SCREEN_MAIL)
    muster_mail_view_update (self->mail_view, game, message);
  else if (screen == SCREEN_PRESS)
    muster_press_view_update (self->press_view, game, month);
  else if (screen == SCREEN_MEND)
    muster_mend_view_update (self->mend_view, game);
  else if (self->man != NULL)
    muster_orders_editor_show (self->editor, game, self->man);
}

/* Text that cannot be stored holds the page where it is until it is mended or reverted. */
static gboolean
go_to (MusterOrdersPage *self, Screen screen)
{
  if (!muster_orders_editor_finish (self->editor))
    self->screen = SCREEN_EDITOR;
  else if (self->mail_view != NULL && !muster_mail_view_finish (self->mail_view))
    self->screen = SCREEN_MAIL;
  else {
    self->screen = screen;
    return TRUE;
  }

  return FALSE;
}

static void
select_man (MusterOrdersPage *self, const MusterSheet *man)
{
  if (go_to (self, SCREEN_EDITOR))
    self->man = man;
  update (self, NULL, MUSTER_MONTH_NONE);
}

static void
show_mail (MusterOrdersPage *self, const MusterMessage *message)
{
  update (self, go_to (self, SCREEN_MAIL) ? message : NULL, MUSTER_MONTH_NONE);
}

static void
show_press (MusterOrdersPage *self, MusterMonth month)
{
  go_to (self, SCREEN_PRESS);
  update (self, NULL, month);
}

/* From a man's orders it begins with his, at @line if that is not NULL. */
static void
show_mend (MusterOrdersPage *self, int step, const char *line)
{
  const MusterSheet *man = self->screen == SCREEN_EDITOR ? self->man : NULL;
  gboolean is_shown;

  if (self->screen == SCREEN_MEND) {
    muster_mend_view_move (self->mend_view, step);
    return;
  }

  is_shown = go_to (self, SCREEN_MEND);
  update (self, NULL, MUSTER_MONTH_NONE);
  if (is_shown)
    muster_mend_view_begin (self->mend_view, man, line);
}

static void
mend_clicked_cb (MusterOrdersPage *self)
{
  if (self->screen == SCREEN_MEND)
    select_man (self, self->man);
  else
    show_mend (self, 1, NULL);
}

static void
mail_clicked_cb (MusterOrdersPage *self)
{
  if (self->screen == SCREEN_MAIL)
    select_man (self, self->man);
  else
    show_mail (self, NULL);
}

static void
press_clicked_cb (MusterOrdersPage *self)
{
  if (self->screen == SCREEN_PRESS)
    select_man (self, self->man);
  else
    show_press (self, muster_press_view_choose_month (get_game (self)));
}

static void
import_folder_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_mail_import_choose_folder (MUSTER_PAGE (widget));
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
  update (MUSTER_ORDERS_PAGE (page), NULL, MUSTER_MONTH_NONE);
}

/* @id is a character's, a message's, that of a month's press, or one of those for mending. */
static void
muster_orders_page_reveal (MusterPage *page, const char *id)
{
  MusterOrdersPage *self = MUSTER_ORDERS_PAGE (page);
  const MusterMessage *message = muster_message_lookup (get_game (self), id);
  MusterMonth month;

  if (message != NULL)
    show_mail (self, message);
  else if (g_str_has_prefix (id, MUSTER_PRESS_ID) &&
           muster_month_parse (id + strlen (MUSTER_PRESS_ID), &month))
    show_press (self, month);
  else if (g_str_equal (id, MUSTER_MEND_NEXT_ID) || g_str_equal (id, MUSTER_MEND_PREVIOUS_ID))
    show_mend (self, g_str_equal (id, MUSTER_MEND_NEXT_ID) ? 1 : -1, NULL);
  else if (g_str_has_prefix (id, MUSTER_MEND_LINE_ID))
    show_mend (self, 1, id + strlen (MUSTER_MEND_LINE_ID));
  else
    select_man (self, muster_sheet_lookup (get_game (self), id));
}

static void
muster_orders_page_class_init (MusterOrdersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_PAGE_CLASS (klass)->game_changed = muster_orders_page_game_changed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_orders_page_reveal;

  g_type_ensure (MUSTER_TYPE_ORDERS_EDITOR);
  g_type_ensure (MUSTER_TYPE_SENDER_LIST);

  gtk_widget_class_install_action (widget_class, "mail.import", NULL, import_cb);
  gtk_widget_class_install_action (widget_class, "mail.import-folder", NULL, import_folder_cb);
  gtk_widget_class_install_action (widget_class, "mail.paste", NULL, paste_cb);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-orders-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, mail_button);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, waiting_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, press_button);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, held_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, mend_button);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, mend_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, sender_list);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, content_stack);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersPage, editor);
  gtk_widget_class_bind_template_callback (widget_class, mail_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, mend_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, press_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, select_man);
}

static void
muster_orders_page_init (MusterOrdersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_mail_import_accept_drops (MUSTER_PAGE (self));
}

static gpointer
prepare_in_thread (gpointer unused)
{
  muster_grammar_free (muster_grammar_new (&muster_order_table, NULL, NULL));

  return NULL;
}

void
muster_orders_page_prepare (void)
{
  g_thread_unref (g_thread_new ("grammar", prepare_in_thread, NULL));
}
