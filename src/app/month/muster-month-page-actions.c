/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-month-page-private.h"

#include <glib/gi18n.h>

static MusterGame *
get_game (gpointer page)
{
  return muster_page_get_game (page);
}

static void
show_result (MusterMonthPage *self,
             MusterRunResult result,
             const char *if_failed,
             const GError *error)
{
  MusterGame *game = get_game (self);

  if (result == MUSTER_RUN_FAILED)
    muster_shell_show_error (GTK_WIDGET (self), if_failed, error);

  if (result == MUSTER_RUN_ASKING) {
    muster_month_page_go_to (self, &(MusterMonthPlace){ muster_game_get_month (game),
                                                        muster_runner_get_next_step (game) });
    muster_event_list_focus_question (self->event_list);
  }
}

/* Backs the game up if its month is about to begin. */
static MusterGame *
get_game_to_run (GtkWidget *page)
{
  if (muster_game_get_state (get_game (page))->step == NULL)
    muster_shell_back_up (page);

  return get_game (page);
}

static void
next_step_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  MusterRunResult result = muster_runner_run_to_news (get_game_to_run (widget), &error);

  show_result (MUSTER_MONTH_PAGE (widget), result, _ ("Could Not Run the Step"), error);
}

static void
run_to_end_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  MusterRunResult result =
    muster_runner_run_month (get_game_to_run (widget), MUSTER_DECISIONS_ASK, &error);

  show_result (MUSTER_MONTH_PAGE (widget), result, _ ("Could Not Run the Month"), error);
}

static void
accept_defaults_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  MusterRunResult result = muster_runner_accept_defaults (get_game (widget), &error);

  show_result (MUSTER_MONTH_PAGE (widget), result, _ ("Could Not Run the Step"), error);
}

static void
back_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  if (!muster_runner_back_to_news (get_game (widget), &error))
    muster_shell_show_error (widget, _ ("Could Not Step Back"), error);
}

static void
rewind_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *month =
    muster_month_dup_label (muster_runner_get_rewind_month (get_game (widget)));
  /* Translators: %s is a month and a year. */
  g_autofree char *news = g_strdup_printf (_ ("Rewound to the start of %s"), month);

  if (muster_runner_rewind (get_game (widget), &error))
    muster_shell_toast_with_undo (widget, news);
  else
    muster_shell_show_error (widget, _ ("Could Not Rewind the Month"), error);
}

static void
go_on_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_month_page_go_to_present (MUSTER_MONTH_PAGE (widget));
}

static void
reports_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *id =
    g_strconcat (g_str_equal (name, "month.publish") ? "publish/" : "gazette/",
                 muster_month_get_code (MUSTER_MONTH_PAGE (widget)->place.month).text, NULL);

  muster_shell_show_page (widget, "reports", id);
}

static void
search_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterMonthPage *self = MUSTER_MONTH_PAGE (widget);

  if (!gtk_widget_get_visible (self->filter_box))
    muster_month_page_go_to (self, &(MusterMonthPlace){ self->place.month });
  gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
}

/* A step that stopped to ask runs as soon as nothing is left open. */
static MusterRunResult
resume (MusterGame *game, const MusterEvent *changed, MusterRunResult result, GError **error)
{
  if (result != MUSTER_RUN_DONE ||
      muster_runner_has_run (game, changed->month, muster_step_lookup (changed->step)))
    return result;

  return muster_runner_run_step (game, MUSTER_DECISIONS_ASK, error);
}

void
muster_month_page_overrule (MusterMonthPage *self,
                            const MusterEvent *roll,
                            const MusterThrow *throw)
{
  g_autoptr (GError) error = NULL;
  MusterRunResult result = muster_runner_overrule (get_game (self), roll, throw, &error);

  result = resume (get_game (self), roll, result, &error);
  show_result (self, result, _ ("Could Not Overrule the Roll"), error);
}

void
muster_month_page_answer (MusterMonthPage *self,
                          const MusterEvent *decision,
                          const MusterAnswer *answer)
{
  g_autoptr (GError) error = NULL;
  MusterRunResult result = muster_runner_answer (get_game (self), decision, answer, &error);

  result = resume (get_game (self), decision, result, &error);
  show_result (self, result, _ ("Could Not Take the Answer"), error);
}

void
muster_month_page_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "month.next-step", NULL, next_step_cb);
  gtk_widget_class_install_action (widget_class, "month.run-to-end", NULL, run_to_end_cb);
  gtk_widget_class_install_action (widget_class, "month.accept-defaults", NULL, accept_defaults_cb);
  gtk_widget_class_install_action (widget_class, "month.back", NULL, back_cb);
  gtk_widget_class_install_action (widget_class, "month.rewind", NULL, rewind_cb);
  gtk_widget_class_install_action (widget_class, "month.go-on", NULL, go_on_cb);
  gtk_widget_class_install_action (widget_class, "month.gazette", NULL, reports_cb);
  gtk_widget_class_install_action (widget_class, "month.publish", NULL, reports_cb);
  gtk_widget_class_install_action (widget_class, "month.search", NULL, search_cb);
}

/* Only the month on show is run or rewound, so one key too many never starts the next. */
void
muster_month_page_update_actions (MusterMonthPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MusterGame *game = get_game (self);
  gboolean is_running = self->place.month == muster_game_get_month (game);
  gboolean can_rewind = self->place.month == muster_runner_get_rewind_month (game);
  g_autofree char *shown = muster_month_dup_label (self->place.month);
  g_autofree char *present = muster_month_dup_label (muster_game_get_month (game));
  /* Translators: %s is a month and a year. */
  g_autofree char *go_on = g_strdup_printf (_ ("Go to %s"), present);
  g_autofree char *status = NULL;

  gtk_widget_action_set_enabled (widget, "month.next-step", is_running);
  gtk_widget_action_set_enabled (widget, "month.run-to-end", is_running);
  gtk_widget_action_set_enabled (widget, "month.back", can_rewind);
  gtk_widget_action_set_enabled (widget, "month.rewind", can_rewind);

  if (is_running)
    /* Translators: %s is a step of the month. */
    status =
      g_strdup_printf (_ ("Next: %s"), muster_step_get_title (muster_runner_get_next_step (game)));
  else
    /* Translators: %s is a month and a year. */
    status = g_strdup_printf (_ ("%s is finished"), shown);

  gtk_label_set_text (self->status_label, status);
  gtk_button_set_label (self->go_on_button, go_on);
  gtk_stack_set_visible_child_name (self->buttons_stack, is_running ? "running" : "finished");
}
