/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duels-view.h"

#include <glib/gi18n.h>

#include "muster-affairs.h"
#include "muster-duel-dice.h"
#include "muster-duel-odds-view.h"
#include "muster-duel-player.h"
#include "muster-duel-text.h"
#include "muster-duellist-form.h"
#include "muster-list-box.h"
#include "muster-runner.h"
#include "muster-wrapping.h"

/* Affairs and duels are listed this many at a time. */
#define DUELS_AT_ONCE 30

struct _MusterDuelsView {
  MusterPage parent_instance;

  GtkListBox *list;
  GtkWidget *more_button;
  GtkWidget *staging;
  GtkBox *forms_box;
  GtkWidget *drop_button;
  GtkWidget *offence_button;
  GtkPopover *offence_popover;
  GtkLabel *offence_label;
  GtkEditable *grievance_entry;
  GtkCheckButton *cause_check;
  MusterDuelPlayer *player;
  MusterDuelOddsView *odds;

  MusterDuellistForm *forms[MUSTER_N_DUELLISTS];
  MusterRehearsal *rehearsal;
  char *chosen; /* the id of a duel or an affair; NULL for the bare stage */
  guint n_listed;
};

G_DEFINE_FINAL_TYPE (MusterDuelsView, muster_duels_view, MUSTER_TYPE_PAGE)

static MusterGame *
get_game (MusterDuelsView *self)
{
  return muster_page_get_game (MUSTER_PAGE (self));
}

static gconstpointer
lookup_chosen (MusterDuelsView *self, const MusterRecordType *type)
{
  return muster_game_lookup (get_game (self), type, self->chosen);
}

static const MusterSheet *
get_staged (MusterDuelsView *self, int man)
{
  return muster_duellist_form_get_man (self->forms[man]);
}

static void
stage (MusterDuelsView *self, const MusterSheet *first, const MusterSheet *second)
{
  muster_duellist_form_set_man (self->forms[0], first, second);
  muster_duellist_form_set_man (self->forms[1], second, first);
}

/* The stage is never empty: it starts with the first two players, or failing them, NPCs. */
static gboolean
fill_stage (MusterDuelsView *self)
{
  g_autoptr (GPtrArray) men = NULL;

  if (get_staged (self, 0) != NULL && get_staged (self, 1) != NULL)
    return TRUE;

  men = muster_sheet_list_players (get_game (self));
  if (men->len < MUSTER_N_DUELLISTS)
    g_ptr_array_extend_and_steal (men,
                                  muster_game_list (get_game (self), &muster_sheet_type, NULL));
  if (men->len == 0)
    return FALSE;

  stage (self, men->pdata[0], men->pdata[men->len - 1]);

  return TRUE;
}

static void
show_duel (MusterDuelsView *self)
{
  MusterGame *game = get_game (self);
  const MusterDuel *fought = lookup_chosen (self, &muster_duel_type);
  gboolean is_affair = lookup_chosen (self, &muster_affair_type) != NULL;
  MusterDuel staged = { 0 };

  gtk_widget_set_visible (self->staging, fought == NULL);
  gtk_widget_set_visible (self->drop_button, is_affair);
  gtk_widget_set_visible (self->offence_button, !is_affair);

  if (fought != NULL) {
    MusterEvent when = { .month = fought->month, .step = fought->step };

    muster_duel_player_show (self->player, game, fought, muster_duel_list_rounds (game, fought),
                             muster_runner_can_change (game, &when));
  } else if (fill_stage (self)) {
    GPtrArray *rounds;

    for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
      staged.men[man] = muster_duellist_form_get_duellist (self->forms[man]);
    rounds = muster_rehearsal_fight (self->rehearsal, muster_game_get_rules (game), &staged);
    muster_duel_player_show (self->player, game, &staged, rounds, TRUE);
  } else {
    return;
  }

  muster_duel_odds_view_show (self->odds, game, fought ? fought : &staged);
}

static void
start_afresh_cb (MusterDuelsView *self)
{
  g_clear_pointer (&self->rehearsal, muster_rehearsal_free);
  self->rehearsal = muster_rehearsal_new (g_random_int ());
  muster_duel_player_rewind (self->player);
  show_duel (self);
}

static void
row_selected_cb (MusterDuelsView *self, GObject *row)
{
  const MusterAffair *affair;

  if (row == NULL || muster_same (self->chosen, g_object_get_data (row, "id")))
    return;

  g_free (self->chosen);
  self->chosen = g_strdup (g_object_get_data (row, "id"));
  affair = lookup_chosen (self, &muster_affair_type);
  if (affair != NULL)
    stage (self, muster_affair_get_man (get_game (self), affair, 0),
           muster_affair_get_man (get_game (self), affair, 1));
  start_afresh_cb (self);
}

static void
add_heading (MusterRefill *rows, const char *title)
{
  GtkWidget *label;

  if (muster_refill_keep (rows, title) != NULL)
    return;

  label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "margin-top", 12, NULL);
  gtk_widget_add_css_class (label, "heading");
  muster_refill_add (rows, title,
                     g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "selectable", FALSE,
                                   "activatable", FALSE, "focusable", FALSE, NULL));
}

static void
add_row (MusterDuelsView *self,
         MusterRefill *rows,
         const char *id,
         const char *title,
         const char *subtitle)
{
  g_autofree char *markup =
    g_markup_printf_escaped ("%s\n<span size='small' alpha='70%%'>%s</span>", title, subtitle);
  GtkListBoxRow *row = muster_refill_keep (rows, markup);

  if (row == NULL) {
    GtkWidget *label = muster_wrapping_label_new (markup);

    g_object_set (label, "use-markup", TRUE, "margin-top", 6, "margin-bottom", 6, NULL);
    row = muster_refill_add (rows, markup, label);
  }

  g_object_set_data_full (G_OBJECT (row), "id", g_strdup (id), g_free);
  if (muster_same (id, self->chosen))
    gtk_list_box_select_row (self->list, row);
}

static void
fill_list (MusterDuelsView *self)
{
  MusterGame *game = get_game (self);
  g_autoptr (GPtrArray) affairs = muster_game_list (game, &muster_affair_type, NULL);
  g_autoptr (GPtrArray) duels = muster_game_list (game, &muster_duel_type, NULL);
  MusterRefill rows = { self->list };

  gtk_list_box_select_row (self->list, NULL);
  add_row (self, &rows, NULL, _ ("Stage a Duel"),
           _ ("Try any two men, or record an offence between them"));

  if (affairs->len > 0)
    add_heading (&rows, _ ("Open Affairs"));
  for (guint i = 0; i < MIN (affairs->len, self->n_listed); i++) {
    const MusterAffair *affair = affairs->pdata[i];
    g_autofree char *status = muster_affair_dup_status (game, affair);
    g_autofree char *title =
      g_strdup_printf (_ ("%1$s against %2$s"), muster_affair_get_man (game, affair, 0)->name,
                       muster_affair_get_man (game, affair, 1)->name);

    add_row (self, &rows, affair->id, title, status);
  }

  if (duels->len > 0)
    add_heading (&rows, _ ("Duels Fought"));
  for (guint i = 0; i < MIN (duels->len, self->n_listed); i++) {
    const MusterDuel *duel = duels->pdata[duels->len - 1 - i];
    g_autofree char *verdict = muster_duel_dup_verdict (game, duel);
    g_autofree char *month = muster_month_dup_label (duel->month);
    g_autofree char *date = g_strdup_printf (_ ("Week %1$d of %2$s"), duel->week, month);

    add_row (self, &rows, duel->id, verdict, date);
  }
  muster_refill_finish (&rows);
  gtk_widget_set_visible (self->more_button, MAX (affairs->len, duels->len) > self->n_listed);
}

static void
more_cb (MusterDuelsView *self)
{
  self->n_listed += DUELS_AT_ONCE;
  fill_list (self);
}

static void
overruled_cb (MusterDuelsView *self,
              const MusterDuelRound *round,
              MusterDuelDie die,
              const MusterThrow *throw)
{
  const MusterDuel *fought = lookup_chosen (self, &muster_duel_type);
  g_autofree MusterEvent *roll = NULL;
  g_autoptr (GError) error = NULL;
  MusterRunResult result;

  if (fought == NULL) {
    muster_rehearsal_overrule (self->rehearsal, round, die, throw);
    show_duel (self);
    return;
  }

  roll = muster_duel_dup_roll (muster_game_get_rules (get_game (self)), fought, round, die);
  result = muster_runner_overrule (get_game (self), roll, throw, &error);
  if (result == MUSTER_RUN_FAILED)
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Overrule the Roll"), error);
  else if (result == MUSTER_RUN_ASKING)
    muster_shell_toast_with_undo (GTK_WIDGET (self), _ ("A question now waits on the Month page"));
}

static void
offence_shown_cb (MusterDuelsView *self)
{
  gboolean are_enemies =
    muster_duellists_are_enemies (get_game (self), get_staged (self, 0), get_staged (self, 1));
  g_autofree char *text = g_strdup_printf (
    are_enemies ? _ ("%1$s meets %2$s, of the enemy regiment") : _ ("%1$s takes offence at %2$s"),
    get_staged (self, 0)->name, get_staged (self, 1)->name);

  gtk_label_set_text (self->offence_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->cause_check), !are_enemies);
}

static void
record_cb (MusterDuelsView *self)
{
  g_autoptr (GError) error = NULL;

  gtk_popover_popdown (self->offence_popover);
  if (muster_affair_record_offence (get_game (self), get_staged (self, 0), get_staged (self, 1),
                                    gtk_check_button_get_active (self->cause_check),
                                    gtk_editable_get_text (self->grievance_entry), &error))
    gtk_editable_set_text (self->grievance_entry, "");
  else
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Record the Offence"), error);
}

static void
drop_cb (MusterDuelsView *self)
{
  g_autoptr (GError) error = NULL;

  if (muster_affair_drop (get_game (self), lookup_chosen (self, &muster_affair_type), &error))
    muster_shell_toast_with_undo (GTK_WIDGET (self), _ ("Affair dropped"));
  else
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Drop the Affair"), error);
}

static void
muster_duels_view_game_changed (MusterPage *page)
{
  MusterDuelsView *self = MUSTER_DUELS_VIEW (page);

  if (lookup_chosen (self, &muster_duel_type) == NULL &&
      lookup_chosen (self, &muster_affair_type) == NULL)
    g_clear_pointer (&self->chosen, g_free);

  fill_list (self);
  show_duel (self);
}

static void
muster_duels_view_constructed (GObject *object)
{
  MusterDuelsView *self = MUSTER_DUELS_VIEW (object);

  G_OBJECT_CLASS (muster_duels_view_parent_class)->constructed (object);

  for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
    self->forms[man] = muster_duellist_form_new (get_game (self));
    g_signal_connect_object (self->forms[man], "changed", G_CALLBACK (start_afresh_cb), self,
                             G_CONNECT_SWAPPED);
    gtk_box_append (self->forms_box, GTK_WIDGET (self->forms[man]));
  }
}

static void
muster_duels_view_finalize (GObject *object)
{
  muster_rehearsal_free (MUSTER_DUELS_VIEW (object)->rehearsal);
  g_free (MUSTER_DUELS_VIEW (object)->chosen);

  G_OBJECT_CLASS (muster_duels_view_parent_class)->finalize (object);
}

static void
muster_duels_view_class_init (MusterDuelsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = muster_duels_view_constructed;
  G_OBJECT_CLASS (klass)->finalize = muster_duels_view_finalize;
  MUSTER_PAGE_CLASS (klass)->game_changed = muster_duels_view_game_changed;

  g_type_ensure (MUSTER_TYPE_DUEL_ODDS_VIEW);
  g_type_ensure (MUSTER_TYPE_DUEL_PLAYER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-duels-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, list);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, more_button);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, staging);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, forms_box);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, drop_button);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, offence_button);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, offence_popover);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, offence_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, grievance_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, cause_check);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, player);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelsView, odds);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, more_cb);
  gtk_widget_class_bind_template_callback (widget_class, start_afresh_cb);
  gtk_widget_class_bind_template_callback (widget_class, overruled_cb);
  gtk_widget_class_bind_template_callback (widget_class, offence_shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, record_cb);
  gtk_widget_class_bind_template_callback (widget_class, drop_cb);
}

static void
muster_duels_view_init (MusterDuelsView *self)
{
  self->rehearsal = muster_rehearsal_new (g_random_int ());
  self->n_listed = DUELS_AT_ONCE;

  gtk_widget_init_template (GTK_WIDGET (self));
}
