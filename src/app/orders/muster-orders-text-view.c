/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-text-view.h"

#include <glib/gi18n.h>

#include "muster-focus.h"
#include "muster-marked-text.h"
#include "muster-message.h"
#include "muster-reading-cache.h"
#include "muster-shell.h"

struct _MusterOrdersTextView {
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkWidget *buttons_box;
  MusterMarkedText *text;

  MusterGame *game;
  const MusterSheet *man;
  MusterReadingCache *cache; /* kept from one keystroke to the next */
};

static guint stored_signal;

G_DEFINE_FINAL_TYPE (MusterOrdersTextView, muster_orders_text_view, GTK_TYPE_BOX)

static MusterReading *
read_buffer (MusterOrdersTextView *self, MusterReadingCache *cache, GError **error)
{
  g_autofree char *text = muster_marked_text_dup_text (self->text);

  return muster_reading_parse_assuming (
    self->game, text, &(MusterAssumptions){ .who = self->man->id, .cache = cache }, error);
}

static void
text_changed_cb (MusterOrdersTextView *self)
{
  gboolean is_edited = muster_marked_text_is_edited (self->text);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterReading) reading = read_buffer (self, self->cache, &error);

  gtk_widget_set_sensitive (self->buttons_box, is_edited);

  /* A remark about the whole text says what storing it would do. */
  if (reading != NULL)
    muster_marked_text_mark (self->text, reading, is_edited);
  else
    muster_marked_text_mark_all (self->text, error->message);
}

/* Whether applying the text of @sent again would undo a later change to his lasting orders. */
static gboolean
is_outdated (MusterOrdersTextView *self, const MusterDispatch *sent)
{
  g_autoptr (MusterReading) reading =
    muster_reading_parse (self->game, sent->text, self->man->id, NULL);

  if (reading == NULL)
    return FALSE;

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *now = muster_dispatch_lookup (self->game, self->man, scope);

    if (reading->orders[scope] != NULL && (now == NULL || !muster_same (now->text, sent->text)))
      return TRUE;
  }

  return FALSE;
}

/* The text that his orders were read from, or NULL if they are no longer that one text. */
static const MusterDispatch *
lookup_sent (MusterOrdersTextView *self)
{
  MusterMonth now = muster_game_get_month (self->game);

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *sent = muster_dispatch_lookup_sent (self->game, self->man, scope, now);

    if (sent != NULL)
      return sent->text != NULL && !is_outdated (self, sent) ? sent : NULL;
  }

  return NULL;
}

static void
revert (MusterOrdersTextView *self)
{
  const MusterDispatch *sent = lookup_sent (self);
  const MusterMessage *message = muster_dispatch_get_message (self->game, sent);
  g_autoptr (MusterReading) stored = muster_reading_new_stored (self->game, self->man);
  g_autofree char *text =
    sent ? g_strdup (sent->text) : muster_reading_print_whole (stored, self->game);

  gtk_label_set_label (self->title_label, message != NULL && muster_same (message->text, text)
                                            ? _ ("As Sen_t")
                                            : _ ("As _Text"));
  muster_marked_text_reset (self->text, text, TRUE);
}

static void
apply_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_orders_text_view_apply (MUSTER_ORDERS_TEXT_VIEW (widget));
}

static void
left_cb (MusterOrdersTextView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  /* Going to another window, perhaps to copy more, is not leaving. */
  if (root != NULL && (focus == NULL || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self))))
    muster_orders_text_view_apply (self);
}

static void
muster_orders_text_view_dispose (GObject *object)
{
  g_clear_pointer (&MUSTER_ORDERS_TEXT_VIEW (object)->cache, muster_reading_cache_free);

  G_OBJECT_CLASS (muster_orders_text_view_parent_class)->dispose (object);
}

static void
muster_orders_text_view_class_init (MusterOrdersTextViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_orders_text_view_dispose;

  stored_signal = g_signal_new ("stored", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MUSTER_TYPE_MARKED_TEXT);

  gtk_widget_class_install_action (widget_class, "orders.apply", NULL, apply_cb);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-orders-text-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersTextView, buttons_box);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersTextView, text);
  gtk_widget_class_bind_template_child (widget_class, MusterOrdersTextView, title_label);
  gtk_widget_class_bind_template_callback (widget_class, revert);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
}

static void
muster_orders_text_view_init (MusterOrdersTextView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_widget_on_focus_left (self, G_CALLBACK (left_cb), self);
}

void
muster_orders_text_view_show (MusterOrdersTextView *self, MusterGame *game, const MusterSheet *man)
{
  g_clear_pointer (&self->cache, muster_reading_cache_free);
  self->cache = muster_reading_cache_new (game, &muster_order_table);

  if (man == self->man && muster_marked_text_is_edited (self->text))
    return;

  self->game = game;
  self->man = man;
  revert (self);
}

/* Their orders leave the screen, which shows only this month's. */
static void
tell_of_later_months (MusterOrdersTextView *self, const MusterReading *reading)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *months = NULL;
  g_autofree char *news = NULL;

  for (const MusterReading *part = reading; part != NULL; part = part->next)
    if (part->month > muster_game_get_month (self->game))
      g_ptr_array_add (labels, muster_month_dup_label (part->month));
  if (labels->len == 0)
    return;

  months = muster_text_join ((const char *const *) labels->pdata);
  /* Translators: %s is a month and a year, or a list of them. */
  news = g_strdup_printf (_ ("The orders for %s are kept until then"), months);
  muster_shell_toast_with_undo (GTK_WIDGET (self), news);
}

gboolean
muster_orders_text_view_apply (MusterOrdersTextView *self)
{
  g_autoptr (MusterReading) reading = NULL;
  g_autoptr (GError) error = NULL;

  if (!muster_marked_text_is_edited (self->text))
    return TRUE;

  reading = read_buffer (self, NULL, &error);
  if (reading == NULL || !muster_reading_store (reading, self->game, &error)) {
    muster_shell_toast (GTK_WIDGET (self), error->message);
    return FALSE;
  }

  tell_of_later_months (self, reading);
  revert (self);
  g_signal_emit (self, stored_signal, 0, muster_sheet_lookup (self->game, reading->who));

  return TRUE;
}
