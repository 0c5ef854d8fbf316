/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mend-view.h"

#include <glib/gi18n.h>

#include "muster-mend-card.h"
#include "muster-mend-context.h"
#include "muster-mend-memory.h"
#include "muster-menu-button.h"
#include "muster-message-words.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-tooltip.h"
#include "muster-wordings-popover.h"
#include "muster-wrapping.h"

struct _MusterMendView {
  GtkBox parent_instance;

  GtkLabel *name_label;
  GtkLabel *origin_label;
  GtkLabel *count_label;
  GtkWidget *steps_box;
  GtkMenuButton *wordings_button;
  GtkWidget *strip;
  GtkWidget *news_icon;
  GtkLabel *news_label;
  GtkWidget *remember_box;
  GtkWidget *his_button;
  GtkWidget *all_button;
  GtkStack *stack;
  GtkWidget *done_page;
  GtkBox *text_box;
  MusterMarkedView *text_view;
  GtkScrolledWindow *card_scroller;
  MusterMendCard *card;

  MusterGame *game;
  GPtrArray *things; /* of MusterAttention */
  guint index;
  gboolean was_away;

  /* Of the last mend, until the game next changes. */
  guint generation;
  const MusterSheet *man;
  char *wording;
  char *meaning;
};

G_DEFINE_FINAL_TYPE (MusterMendView, muster_mend_view, GTK_TYPE_BOX)

static void
take_focus (MusterMendView *self)
{
  self->was_away = FALSE;
  gtk_widget_grab_focus (self->things->len > 0 ? GTK_WIDGET (self->card) : self->done_page);
}

static void
show_thing (MusterMendView *self)
{
  const MusterAttention *thing = self->things->len > 0 ? self->things->pdata[self->index] : NULL;
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->stack)) != NULL;
  const MusterMessage *message = NULL;
  g_autofree char *origin = NULL;
  /* Translators: the place of a thing among those that the GM has to settle. */
  g_autofree char *count = g_strdup_printf (_ ("%1$u of %2$u"), self->index + 1, self->things->len);
  const char *name = _ ("Mend");

  muster_mend_card_show (self->card, self->game, thing);
  if (thing != NULL) {
    message = muster_mend_context_show (self->text_view, self->game, thing,
                                        muster_mend_card_get_mend (self->card));
    name = thing->man ? thing->man->name : muster_message_get_title (self->game, thing->message);
    origin = message ? muster_message_dup_origin (message) : g_strdup (_ ("Your own text"));
  }

  muster_label_update (self->name_label, name);
  muster_label_update (self->origin_label, origin);
  gtk_widget_set_visible (GTK_WIDGET (self->origin_label), origin != NULL);
  muster_label_show (self->count_label, thing != NULL ? count : NULL);
  gtk_widget_set_visible (self->steps_box, thing != NULL);
  gtk_stack_set_visible_child_name (self->stack, thing != NULL ? "thing" : "done");
  if (has_focus)
    take_focus (self);
}

/* The last mend */

static guint
get_generation (MusterGame *game)
{
  return muster_game_get_generation (game, &muster_dispatch_type) +
         muster_game_get_generation (game, &muster_message_type) +
         muster_game_get_generation (game, &muster_remembered_type);
}

/* @settlement may be NULL. The strip stays, so that no choice moves from under the pointer. */
static void
show_news (MusterMendView *self, const MusterSettlement *settlement)
{
  static const MusterSettlement none = { NULL };
  const MusterSettlement *last = settlement != NULL ? settlement : &none;
  g_autofree char *news =
    last->man != NULL ? g_strjoin (" · ", last->man->id, last->news, NULL) : g_strdup (last->news);
  g_autofree char *lesson =
    last->wording != NULL
      ? g_strdup_printf (_ ("From now on, read “%1$s” as “%2$s”"), last->wording, last->meaning)
      : NULL;

  self->generation = get_generation (self->game);
  self->man = last->man;
  g_free (self->wording);
  g_free (self->meaning);
  self->wording = g_strdup (last->wording);
  self->meaning = g_strdup (last->meaning);

  if (news == NULL && self->things->len > 0 && muster_game_get_state (self->game)->step != NULL)
    news = g_strdup (_ ("The month is under way. Changes count only for the steps still "
                        "to run, unless you go back on the Month page."));
  else if (news == NULL && self->things->len > 0)
    news = g_strdup (_ ("Press a choice’s key. F8 skips, and Ctrl+Z takes a mend back."));

  muster_label_update (self->news_label, news);
  muster_widget_update_tooltip (GTK_WIDGET (self->news_label), news);
  muster_widget_update_tooltip (self->his_button, lesson);
  muster_widget_update_tooltip (self->all_button, lesson);
  muster_widget_set_style (self->strip, "settled", settlement != NULL);
  gtk_widget_set_visible (self->strip, news != NULL);
  gtk_widget_set_visible (self->news_icon, settlement != NULL);
  gtk_widget_set_visible (self->remember_box, lesson != NULL);
}

static void
settled_cb (MusterMendView *self, const MusterSettlement *settlement)
{
  show_news (self, settlement);
  take_focus (self);
}

static void
remember_clicked_cb (MusterMendView *self, GtkWidget *button)
{
  const MusterSheet *man = button == self->his_button ? self->man : NULL;
  g_autofree char *wording = g_steal_pointer (&self->wording);
  g_autofree char *meaning = g_steal_pointer (&self->meaning);
  g_autofree char *news =
    g_strdup_printf (man != NULL ? _ ("In his orders, “%1$s” now means “%2$s”")
                                 : _ ("In everybody’s orders, “%1$s” now means “%2$s”"),
                     wording, meaning);
  g_autoptr (GError) error = NULL;

  take_focus (self);
  if (muster_mend_remember (self->game, man, wording, meaning, &error)) {
    settled_cb (self, &(MusterSettlement){ man, news });
  } else {
    show_news (self, NULL);
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Store the Orders"), error);
  }
}

static gboolean
key_pressed_cb (MusterMendView *self, guint keyval, guint keycode, GdkModifierType state)
{
  gunichar key = g_unichar_toupper (gdk_keyval_to_unicode (keyval));
  GtkPopover *popover = gtk_menu_button_get_popover (self->wordings_button);

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) ||
      (popover != NULL && gtk_widget_get_visible (GTK_WIDGET (popover))))
    return GDK_EVENT_PROPAGATE;

  if (self->wording == NULL || (key != 'R' && key != 'E'))
    return muster_mend_card_press (self->card, key);

  remember_clicked_cb (self, key == 'R' ? self->his_button : self->all_button);

  return GDK_EVENT_STOP;
}

static GtkWidget *
create_wordings (gpointer self)
{
  return muster_wordings_popover_new (MUSTER_MEND_VIEW (self)->game);
}

static void
muster_mend_view_unmap (GtkWidget *widget)
{
  MUSTER_MEND_VIEW (widget)->was_away = TRUE;

  GTK_WIDGET_CLASS (muster_mend_view_parent_class)->unmap (widget);
}

static void
muster_mend_view_finalize (GObject *object)
{
  MusterMendView *self = MUSTER_MEND_VIEW (object);

  g_ptr_array_unref (self->things);
  g_free (self->wording);
  g_free (self->meaning);

  G_OBJECT_CLASS (muster_mend_view_parent_class)->finalize (object);
}

static void
muster_mend_view_class_init (MusterMendViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_mend_view_finalize;
  widget_class->unmap = muster_mend_view_unmap;

  g_type_ensure (MUSTER_TYPE_MARKED_VIEW);
  g_type_ensure (MUSTER_TYPE_MEND_CARD);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-mend-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, name_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, origin_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, count_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, steps_box);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, wordings_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, strip);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, news_icon);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, news_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, remember_box);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, his_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, all_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, done_page);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, text_box);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, text_view);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, card_scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterMendView, card);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, remember_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, settled_cb);
}

static void
muster_mend_view_init (MusterMendView *self)
{
  self->things = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->text_box, muster_marked_view_create_legend ());
  muster_scroller_fill_width (self->card_scroller);
  muster_menu_button_defer_popover (self->wordings_button, create_wordings, self);
}

/* To what an undo has brought back; or else it stays, or goes on from what was settled. */
static guint
choose_index (MusterMendView *self, const GPtrArray *former)
{
  for (guint i = 0; self->things->len > former->len && i < self->things->len; i++)
    if (i == former->len || !muster_attention_equal (self->things->pdata[i], former->pdata[i]))
      return i;

  /* Remembering a wording settles lines on both sides. */
  for (guint i = self->index; i < former->len; i++) {
    guint index;

    if (g_ptr_array_find_with_equal_func (self->things, former->pdata[i], muster_attention_equal,
                                          &index))
      return index;
  }

  return 0;
}

void
muster_mend_view_update (MusterMendView *self, MusterGame *game)
{
  g_autoptr (GPtrArray) former = self->things;

  self->game = game;
  self->things = muster_attention_list (game);
  self->index = choose_index (self, former);
  if (self->generation != get_generation (game) || former->len == 0)
    show_news (self, NULL);
  show_thing (self);
}

void
muster_mend_view_begin (MusterMendView *self, const MusterSheet *man, const char *line)
{
  self->index = 0;
  for (guint i = self->things->len; i > 0 && man != NULL; i--) {
    const MusterAttention *thing = self->things->pdata[i - 1];

    if (thing->man == man)
      self->index = i - 1;
    if (thing->man == man && line != NULL && muster_same (thing->text, line))
      break;
  }

  show_thing (self);
  take_focus (self);
}

void
muster_mend_view_move (MusterMendView *self, int step)
{
  const MusterMend *mend = muster_mend_card_get_mend (self->card);
  int n_things = (int) self->things->len;

  /* The lines that a mailer wrapped it onto are things too. */
  if (mend != NULL && step > 0 && ((MusterAttention *) self->things->pdata[self->index])->text)
    step += mend->last - mend->first;

  if (n_things > 0 && !self->was_away) {
    self->index = ((int) self->index + step + n_things) % n_things;
    show_thing (self);
  }
  take_focus (self);
}
