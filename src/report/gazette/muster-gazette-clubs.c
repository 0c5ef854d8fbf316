/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"
#include "muster-gazette-groups.h"
#include "muster-society.h"

/* Who was at which club with whom. Each club's week is a paragraph, and one line for the GM. */

typedef struct {
  MusterReport *report;
  GPtrArray *events;
  GString *text;
} Evening;

G_GNUC_PRINTF (2, 3)
static void
say (const Evening *self, const char *format, ...)
{
  va_list args;

  g_string_append_c (self->text, ' ');
  va_start (args, format);
  g_string_append_vprintf (self->text, format, args);
  va_end (args);
}

/* His name, and that of the lady on his arm. */
static char *
dup_reveller (const Evening *self, const MusterEvent *arrival)
{
  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (event->kind == MUSTER_EVENT_LADY_ESCORTED && muster_same (event->who, arrival->who))
      /* Translators: a man, and the lady whom he has brought. */
      return muster_event_expand (self->report->game, event, _ ("{who} (with {record})"));
  }

  return muster_event_expand (self->report->game, arrival, "{who}");
}

static GPtrArray *
list_guests (const Evening *self, const MusterEvent *host)
{
  GPtrArray *guests = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (event->kind == MUSTER_EVENT_RECEIVED && muster_same (event->other, host->who))
      g_ptr_array_add (guests, dup_reveller (self, event));
  }

  return guests;
}

/* Returns FALSE if he had no guests. */
static gboolean
tell_host (const Evening *self, const MusterEvent *arrival, const char *name)
{
  g_autoptr (GPtrArray) guests = list_guests (self, arrival);
  g_autofree char *list = muster_text_join ((const char *const *) guests->pdata);

  if (guests->len > 0)
    /* Translators: in both, a host and a list of his guests. */
    say (self,
         arrival->kind == MUSTER_EVENT_PARTY_GIVEN ? _ ("%1$s gives a party for %2$s.")
                                                   : _ ("%1$s entertains %2$s."),
         name, list);

  return guests->len > 0;
}

/* One for each week, so that the column does not drone. */
static const char *
get_company_format (int week, gulong n_men)
{
  /* Translators: in each of these, %s is a list of the men at a club. */
  switch (week) {
  case 1:
    return g_dngettext (GETTEXT_PACKAGE, "%s dines there.", "%s dine there.", n_men);
  case 2:
    return g_dngettext (GETTEXT_PACKAGE, "%s looks in.", "%s look in.", n_men);
  case 3:
    return g_dngettext (GETTEXT_PACKAGE, "%s stays late.", "%s stay late.", n_men);
  default:
    return g_dngettext (GETTEXT_PACKAGE, "%s sees the month out.", "%s see the month out.", n_men);
  }
}

static void
tell_company (const Evening *self, MusterEventKind kind, int week)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *list = NULL;

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    g_autofree char *name = event->kind == kind ? dup_reveller (self, event) : NULL;

    if (name != NULL && !tell_host (self, event, name))
      g_ptr_array_add (alone, g_steal_pointer (&name));
  }

  list = muster_text_join ((const char *const *) alone->pdata);
  if (alone->len > 0 && kind == MUSTER_EVENT_AT_CLUB)
    say (self, get_company_format (week, alone->len), list);
  else if (alone->len > 0)
    /* Translators: %s is a list of men. */
    say (self,
         g_dngettext (GETTEXT_PACKAGE, "%s gives a party, and has no guests.",
                      "%s each give a party, and have no guests.", alone->len),
         list);
}

static void
tell_tables (const Evening *self)
{
  guint n_won, n_lost, n_even;
  g_autofree char *won =
    muster_gazette_dup_men (self->report, self->events, MUSTER_EVENT_SEEN_WINNING, &n_won);
  g_autofree char *lost =
    muster_gazette_dup_men (self->report, self->events, MUSTER_EVENT_SEEN_LOSING, &n_lost);
  g_autofree char *even =
    muster_gazette_dup_men (self->report, self->events, MUSTER_EVENT_SEEN_PLAYING, &n_even);

  if (won != NULL)
    /* Translators: here and below, %s is a list of men. */
    say (self,
         g_dngettext (GETTEXT_PACKAGE, "%s wins at the tables.", "%s win at the tables.", n_won),
         won);
  if (lost != NULL)
    say (self, g_dngettext (GETTEXT_PACKAGE, "%s plays and loses.", "%s play and lose.", n_lost),
         lost);
  if (even != NULL)
    say (self, g_dngettext (GETTEXT_PACKAGE, "%s breaks even.", "%s break even.", n_even), even);
}

static void
write_evening (MusterReport *report, const MusterClub *club, int week, GPtrArray *events)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *key = muster_gazette_dup_group_key (report->game, events->pdata[0]);
  const Evening self = { report, events, text };

  g_string_printf (text, "%s.", muster_named_get_name (club));
  tell_company (&self, MUSTER_EVENT_PARTY_GIVEN, week);
  tell_company (&self, MUSTER_EVENT_AT_CLUB, week);
  tell_tables (&self);
  muster_block_append_sentence (muster_report_add (report, MUSTER_BLOCK_PARAGRAPH, NULL), key,
                                text->str, (const char *[]){ muster_named_get_name (club), NULL });
}

static int
compare_clubs (gconstpointer a, gconstpointer b, gpointer game)
{
  return muster_society_get_int (game, *(gconstpointer const *) a, "standing") -
         muster_society_get_int (game, *(gconstpointer const *) b, "standing");
}

/* A man's arrival is told before anything that he does there, so it opens its group. */
static gboolean
is_evening (GPtrArray *group, const char *club, int week)
{
  const MusterEvent *first = group->pdata[0];

  return first->number == week && muster_same (first->record, club);
}

void
muster_gazette_write_clubs (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) groups = muster_gazette_list_groups (self, events);
  /* Those that have closed since are still in the news. */
  g_autoptr (GPtrArray) clubs = muster_game_list (self->game, &muster_club_type, NULL);

  g_ptr_array_sort_with_data (clubs, compare_clubs, self->game);

  for (int week = 1; week <= MUSTER_N_WEEKS; week++) {
    g_autofree char *title = g_strdup_printf (_ ("Week %d"), week);
    gboolean is_first = TRUE;

    MUSTER_FOR_EACH (MusterClub, club, clubs) {
      const char *record = muster_game_refer_to (self->game, club);

      for (guint i = 0; i < groups->len; i++) {
        if (!is_evening (groups->pdata[i], record, week))
          continue;

        if (is_first)
          muster_report_add (self, MUSTER_BLOCK_SUBHEADING, title);
        is_first = FALSE;
        write_evening (self, club, week, groups->pdata[i]);
      }
    }
  }
}
