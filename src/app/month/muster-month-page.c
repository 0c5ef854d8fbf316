/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-month-page-private.h"

#include <glib/gi18n.h>

#include "muster-event-filter.h"
#include "muster-event-text.h"
#include "muster-replay.h"
#include "muster-tooltip.h"

G_DEFINE_FINAL_TYPE (MusterMonthPage, muster_month_page, MUSTER_TYPE_PAGE)

static MusterGame *
get_game (MusterMonthPage *self)
{
  return muster_page_get_game (MUSTER_PAGE (self));
}

static GPtrArray *
list_month (MusterMonthPage *self)
{
  return muster_journal_list_month (muster_game_get_journal (get_game (self)), self->place.month);
}

static void
show_heading (MusterMonthPage *self, const char *title, const char *subtitle)
{
  gtk_label_set_text (self->title_label, title);
  gtk_label_set_text (self->subtitle_label, subtitle);
}

static void
show_events (MusterMonthPage *self, GPtrArray *events, const char *if_none, const char *advice)
{
  muster_event_list_set_events (self->event_list, get_game (self), events,
                                self->place.step == NULL);
  adw_status_page_set_title (self->empty_page, if_none);
  adw_status_page_set_description (self->empty_page, advice);
  gtk_stack_set_visible_child (self->content_stack, events->len > 0
                                                      ? GTK_WIDGET (self->event_list)
                                                      : GTK_WIDGET (self->empty_page));
}

static void
show_checklist (MusterMonthPage *self)
{
  g_autofree char *season = muster_month_dup_season_label (self->place.month);

  show_heading (self, _ ("Checklist"), season);
  muster_checklist_update (self->checklist, get_game (self));
  gtk_stack_set_visible_child (self->content_stack, GTK_WIDGET (self->checklist));
}

static void
show_step_to_come (MusterMonthPage *self)
{
  g_autoptr (GPtrArray) questions = g_ptr_array_new ();
  g_autoptr (GPtrArray) trial = self->place.step == muster_runner_get_next_step (get_game (self))
                                  ? muster_runner_try_next_step (get_game (self), questions)
                                  : g_ptr_array_new ();
  g_autoptr (GPtrArray) shown = muster_events_list_decisions_with_facts (trial);
  g_autofree char *waiting = g_strdup_printf (
    ngettext ("%u decision waits for you", "%u decisions wait for you", questions->len),
    questions->len);

  show_heading (self, muster_step_get_title (self->place.step),
                questions->len > 0 ? waiting : _ ("Not run yet"));
  show_events (self, shown, _ ("Still to Come"),
               _ ("This step’s rolls and news appear here once it has run."));
  gtk_widget_set_visible (self->defaults_button, questions->len > 0);
}

static char *
dup_count (guint n_shown, guint n_events)
{
  if (n_shown == n_events)
    return g_strdup_printf (ngettext ("%u event", "%u events", n_events), n_events);

  return g_strdup_printf (ngettext ("%1$u of %2$u event", "%1$u of %2$u events", n_events), n_shown,
                          n_events);
}

/* A search finds routine rolls too. */
static void
show_record (MusterMonthPage *self)
{
  const MusterStep *step = self->place.step;
  const char *search = gtk_editable_get_text (self->search_entry);
  g_autoptr (GPtrArray) month = list_month (self);
  g_autoptr (GPtrArray) events =
    step ? muster_events_list_in_step (month, step->id) : muster_events_list_edits_last (month);
  g_autoptr (GPtrArray) shown = NULL;
  g_autofree char *month_label = muster_month_dup_label (self->place.month);
  g_autofree char *count = NULL;

  if (*search != '\0')
    shown = muster_events_list_matching (get_game (self), events, search);
  else if (gtk_check_button_get_active (self->routine_check))
    shown = g_ptr_array_ref (events);
  else
    shown = muster_events_list_notable (get_game (self), events);

  count = dup_count (shown->len, events->len);
  show_heading (self, step ? muster_step_get_title (step) : month_label, count);

  if (events->len == 0)
    show_events (self, shown, _ ("Nothing to Report"),
                 _ ("No dice were rolled, and nothing happened."));
  else if (*search != '\0')
    show_events (self, shown, _ ("No Events Found"),
                 _ ("Try other words, or search the whole month."));
  else
    show_events (self, shown, _ ("Only Routine Rolls"), _ ("NPCs rolled, and nothing came of it."));
}

/* Says what has become of the edits that a rewind took back. */
static void
update_notice (MusterMonthPage *self)
{
  g_auto (GStrv) waiting = muster_runner_list_waiting (get_game (self));
  g_autoptr (GPtrArray) events = list_month (self);
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_waiting = g_strv_length (waiting);
  MusterMonth now = muster_game_get_month (get_game (self));

  if (n_waiting > 0) {
    g_autofree char *names = muster_text_join ((const char *const *) waiting);

    g_string_append_printf (
      text,
      ngettext ("%1$u edit waits to be applied again as the month runs: %2$s.",
                "%1$u edits wait to be applied again as the month runs: %2$s.", n_waiting),
      n_waiting, names);
  }

  /* The page stays on a month that has just ended, and edits made since are dated the next. */
  if (self->place.month + 1 == now)
    g_ptr_array_extend_and_steal (
      events, muster_journal_list_month (muster_game_get_journal (get_game (self)), now));

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (muster_event_tells_of_dropped_edit (event)) {
      g_autofree char *sentence = muster_event_dup_text (get_game (self), event);

      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
    }
  }

  gtk_label_set_text (self->notice_label, text->str);
  muster_widget_update_tooltip (GTK_WIDGET (self->notice_label), text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->notice_label), text->len > 0);
}

static void
update (MusterMonthPage *self)
{
  const MusterMonthPlace *place = &self->place;
  gboolean to_come =
    place->step != NULL && !muster_runner_has_run (get_game (self), place->month, place->step);

  muster_step_list_update (self->step_list, get_game (self), place);
  muster_month_page_update_actions (self);
  update_notice (self);
  gtk_widget_set_visible (self->filter_box, !place->is_checklist && !to_come);
  gtk_widget_set_visible (self->defaults_button, FALSE);

  if (place->is_checklist)
    show_checklist (self);
  else if (to_come)
    show_step_to_come (self);
  else
    show_record (self);
}

void
muster_month_page_go_to (MusterMonthPage *self, const MusterMonthPlace *place)
{
  self->place = *place;
  muster_event_list_reset (self->event_list);
  update (self);
}

void
muster_month_page_go_to_present (MusterMonthPage *self)
{
  const MusterState *state = muster_game_get_state (get_game (self));
  const MusterStep *step = muster_step_lookup (state->step);

  muster_month_page_go_to (self, &(MusterMonthPlace){ state->month, step, step == NULL });
}

static void
filter_changed_cb (MusterMonthPage *self)
{
  muster_month_page_go_to (self, &self->place);
}

static void
stop_search_cb (MusterMonthPage *self)
{
  gtk_editable_set_text (self->search_entry, "");
}

/* The page follows the game from step to step, but stays with a month that has just ended. */
static void
muster_month_page_game_changed (MusterPage *page)
{
  MusterMonthPage *self = MUSTER_MONTH_PAGE (page);
  const MusterState *state = muster_game_get_state (get_game (self));
  const MusterStep *step = muster_step_lookup (state->step);
  gboolean moved = state->month != self->month_seen || step != self->step_seen;
  gboolean ended = step == NULL && state->month == self->month_seen + 1 &&
                   muster_runner_get_rewind_month (get_game (self)) == self->month_seen;

  self->month_seen = state->month;
  self->step_seen = step;

  if (ended)
    muster_month_page_go_to (self, &(MusterMonthPlace){ state->month - 1 });
  else if (moved)
    muster_month_page_go_to_present (self);
  else
    update (self);
}

static void
muster_month_page_reveal (MusterPage *page, const char *id)
{
  MusterMonth month;

  if (muster_month_parse (id, &month) &&
      month <= muster_game_get_month (muster_page_get_game (page)))
    muster_month_page_go_to (MUSTER_MONTH_PAGE (page), &(MusterMonthPlace){ month });
}

static void
muster_month_page_class_init (MusterMonthPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_PAGE_CLASS (klass)->game_changed = muster_month_page_game_changed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_month_page_reveal;

  g_type_ensure (MUSTER_TYPE_CHECKLIST);
  g_type_ensure (MUSTER_TYPE_EVENT_LIST);
  g_type_ensure (MUSTER_TYPE_STEP_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-month-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, step_list);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, subtitle_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, filter_box);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, search_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, routine_check);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, defaults_button);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, notice_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, content_stack);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, checklist);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, event_list);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, buttons_stack);
  gtk_widget_class_bind_template_child (widget_class, MusterMonthPage, go_on_button);
  gtk_widget_class_bind_template_callback (widget_class, muster_month_page_go_to);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);

  muster_month_page_install_actions (widget_class);
}

static void
muster_month_page_init (MusterMonthPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
