/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-press-view.h"

#include <glib/gi18n.h>

#include "muster-list-box.h"
#include "muster-passage-row.h"
#include "muster-press-tally.h"
#include "muster-press.h"
#include "muster-publish.h"
#include "muster-publishing.h"
#include "muster-shell.h"
#include "muster-style.h"

struct _MusterPressView {
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkLabel *tally_label;
  GtkWidget *months_box;
  GtkToggleButton *earlier_button;
  GtkToggleButton *present_button;
  GtkWidget *publish_button;
  GtkWidget *notice_label;
  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkListBox *list;

  MusterGame *game;
  MusterMonth month;
};

G_DEFINE_FINAL_TYPE (MusterPressView, muster_press_view, GTK_TYPE_BOX)

static gboolean
is_over (MusterPressView *self)
{
  return self->month < muster_game_get_month (self->game);
}

static void
show_reports (MusterPressView *self, const char *pane)
{
  g_autofree char *id = g_strconcat (pane, "/", muster_month_get_code (self->month).text, NULL);

  muster_shell_show_page (GTK_WIDGET (self), "reports", id);
}

static void
publish_clicked_cb (MusterPressView *self)
{
  show_reports (self, "publish");
}

static void
reword_clicked_cb (MusterPressView *self)
{
  show_reports (self, "wording");
}

static void
edit_clicked_cb (GtkWidget *button, const MusterSheet *man)
{
  muster_shell_show_page (button, "orders", man->id);
}

static void
month_clicked_cb (MusterPressView *self, GtkToggleButton *button)
{
  MusterMonth now = muster_game_get_month (self->game);

  muster_press_view_update (self, self->game,
                            button == self->present_button ? now : MIN (self->month, now - 1));
}

static void
muster_press_view_class_init (MusterPressViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-press-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPressView, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPressView, tally_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPressView, months_box);
  gtk_widget_class_bind_template_child (widget_class, MusterPressView, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, MusterPressView, present_button);
  gtk_widget_class_bind_template_child (widget_class, MusterPressView, publish_button);
  gtk_widget_class_bind_template_child (widget_class, MusterPressView, notice_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPressView, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterPressView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterPressView, list);
  gtk_widget_class_bind_template_callback (widget_class, month_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, publish_clicked_cb);
}

static void
muster_press_view_init (MusterPressView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_duel_texts (MusterPressView *self, GArray *passages, const MusterSheet *man)
{
  g_autoptr (GPtrArray) orders = muster_press_list_duel_orders (self->game, man, self->month);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    const MusterSheet *opponent = muster_sheet_lookup (self->game, order->who);
    const MusterArgument *argument =
      muster_order_info_lookup_public_text (muster_order_kind_get_info (order->kind));
    /* Translators: %s is a character's name. */
    g_autofree char *duel =
      opponent != NULL ? g_strdup_printf (_ ("Duel with %s"), opponent->name) : NULL;
    MusterPassage passage = { MUSTER_PASSAGE_DUEL, man, self->month, g_strdup (order->text),
                              g_strjoin (" · ", _ (argument->label), duel, NULL) };

    g_array_append_val (passages, passage);
  }
}

/* Once the month has run, its duels are news, which only the gazette's wording can change. */
static GtkWidget *
create_link (MusterPressView *self, const MusterSheet *man, gboolean has_duel)
{
  GtkWidget *button = g_object_new (
    GTK_TYPE_BUTTON, "label", is_over (self) ? _ ("Reword the Duel") : _ ("Edit His Orders"),
    "visible", is_over (self) ? has_duel : muster_sheet_is_active (man), NULL);

  gtk_widget_add_css_class (button, "flat");
  if (is_over (self))
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (reword_clicked_cb), self);
  else
    g_signal_connect (button, "clicked", G_CALLBACK (edit_clicked_cb), (gpointer) man);

  return button;
}

static GtkWidget *
create_card (MusterPressView *self, const MusterSheet *man, const GArray *passages)
{
  const MusterPassage *last = &g_array_index (passages, MusterPassage, passages->len - 1);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", man->name, "xalign", 0.0, "hexpand",
                                  TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *card = g_object_new (GTK_TYPE_LIST_BOX_ROW, "name", man->id, "child", box,
                                  "activatable", FALSE, "focusable", FALSE, NULL);

  gtk_widget_add_css_class (name, "heading");
  gtk_box_append (GTK_BOX (header), name);
  gtk_box_append (GTK_BOX (header), create_link (self, man, last->kind == MUSTER_PASSAGE_DUEL));
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), muster_passages_create_list (passages, self->game));
  muster_widget_set_spoken_name (card, man->name);

  return card;
}

static void
add_cards (MusterPressView *self, MusterRefill *cards, gboolean with_held)
{
  g_autoptr (GPtrArray) writers = muster_press_list_writers (self->game);
  MusterMonth month = self->month;

  MUSTER_FOR_EACH (MusterSheet, man, writers) {
    const MusterDispatch *sent =
      muster_dispatch_lookup_sent (self->game, man, MUSTER_SCOPE_MONTH, month);
    g_autoptr (GArray) passages = muster_passages_new ();
    g_autofree char *contents = NULL;
    g_autofree char *key = NULL;

    if ((sent != NULL && sent->held != NULL) != with_held)
      continue;

    muster_passages_add_each (passages, &(MusterPassage){ MUSTER_PASSAGE_PRINTED, man, month },
                              muster_press_list_printed (sent));
    muster_passages_add_each (passages, &(MusterPassage){ MUSTER_PASSAGE_HELD, man, month },
                              muster_press_list_held (sent));
    add_duel_texts (self, passages, man);

    contents = muster_passages_dup_key (passages);
    key = g_strdup_printf ("%d %d %s", is_over (self), muster_sheet_is_active (man), contents);
    if (passages->len > 0 && muster_refill_keep (cards, key) == NULL)
      muster_refill_add (cards, key, create_card (self, man, passages));
  }
}

static void
show_heading (MusterPressView *self)
{
  MusterMonth now = muster_game_get_month (self->game);
  MusterMonth past = MIN (self->month, now - 1);
  MusterPressTally tally = muster_press_tally (self->game, self->month);
  g_autofree char *summary = muster_press_tally_describe (&tally);
  g_autofree char *earlier = muster_month_dup_label (past);
  g_autofree char *present = muster_month_dup_label (now);
  /* Translators: %s is a month and a year. */
  g_autofree char *title = g_strdup_printf (_ ("Press for %s"), is_over (self) ? earlier : present);

  muster_label_update (self->title_label, title);
  muster_label_show (self->tally_label, summary);
  gtk_button_set_label (GTK_BUTTON (self->earlier_button), earlier);
  gtk_button_set_label (GTK_BUTTON (self->present_button), present);
  gtk_toggle_button_set_active (self->earlier_button, is_over (self));
  gtk_toggle_button_set_active (self->present_button, !is_over (self));
  gtk_widget_set_visible (self->months_box,
                          is_over (self) || muster_publish_check_month (self->game, past, NULL));
  gtk_widget_set_visible (self->publish_button, is_over (self));
  gtk_widget_set_visible (self->notice_label,
                          muster_edition_get (self->game, self->month)->published != NULL);
}

void
muster_press_view_update (MusterPressView *self, MusterGame *game, MusterMonth month)
{
  MusterRefill cards = { self->list };

  self->game = game;
  if (month != MUSTER_MONTH_NONE) {
    self->month = month;
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  }
  self->month = MIN (self->month, muster_game_get_month (game));

  show_heading (self);
  add_cards (self, &cards, TRUE);
  add_cards (self, &cards, FALSE);
  muster_refill_finish (&cards);
  gtk_stack_set_visible_child_name (self->stack, cards.n_rows > 0 ? "press" : "empty");
}

static gboolean
has_press (MusterGame *game, MusterMonth month)
{
  MusterPressTally tally = muster_press_tally (game, month);

  return tally.n_press + tally.n_held + tally.n_duel_texts > 0;
}

MusterMonth
muster_press_view_choose_month (MusterGame *game)
{
  MusterMonth now = muster_game_get_month (game);

  if (muster_edition_get (game, now - 1)->published == NULL && has_press (game, now - 1) &&
      !has_press (game, now))
    return now - 1;

  return now;
}
