/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"
#include "muster-gazette-lines.h"

#define SENTENCES_IN_PARAGRAPH 5

/* From this many on, events of one kind share a sentence. */
#define MIN_DIGEST 3

/* A digest names every player's character, but only this many NPCs. */
#define MAX_NAMED_NPCS 5

typedef struct {
  MusterReport *report;
  MusterBlock *paragraph;
  int n_sentences;
  guint next_wordings[MUSTER_N_EVENT_KINDS]; /* 0 until the kind has been told */
} Column;

/* The kinds that can be summed up, in the order of their digests. */
static const MusterEventKind digests[] = {
  MUSTER_EVENT_MISSED_MONTH,  MUSTER_EVENT_ARRIVED,
  MUSTER_EVENT_ENLISTED,      MUSTER_EVENT_POSTED,
  MUSTER_EVENT_NPC_APPOINTED, MUSTER_EVENT_ACTING,
  MUSTER_EVENT_KILLED,        MUSTER_EVENT_WOUNDED,
  MUSTER_EVENT_CAPTURED,      MUSTER_EVENT_HORSE_KILLED,
  MUSTER_EVENT_NARROW_ESCAPE, MUSTER_EVENT_MENTIONED,
  MUSTER_EVENT_REAPPOINTED,   MUSTER_EVENT_FORMATION_VOLUNTEERED,
};

/* The sentence that sums up @count events of @kind, or NULL if each must have its own. The
 * death, wound or capture of a player's character is never summed up. */
static const char *
get_digest_format (MusterEventKind kind, gboolean of_players, gulong count)
{
  /* Translators: in each of these, %1$d is a number of men and %2$s a list of them. */
  switch (kind) {
  case MUSTER_EVENT_ARRIVED:
    return g_dngettext (GETTEXT_PACKAGE, "Society takes note of %1$d newcomer: %2$s.",
                        "Society takes note of %1$d newcomers: %2$s.", count);
  case MUSTER_EVENT_ENLISTED:
    return g_dngettext (GETTEXT_PACKAGE, "The regiments enter %1$d name on their rolls: %2$s.",
                        "The regiments enter %1$d names on their rolls: %2$s.", count);
  case MUSTER_EVENT_MISSED_MONTH:
    return g_dngettext (GETTEXT_PACKAGE, "No orders came from %1$d gentleman: %2$s.",
                        "No orders came from %1$d gentlemen: %2$s.", count);
  case MUSTER_EVENT_POSTED:
    return g_dngettext (GETTEXT_PACKAGE, "There is %1$d appointment to announce: %2$s.",
                        "There are %1$d appointments to announce: %2$s.", count);
  case MUSTER_EVENT_HORSE_KILLED:
    return g_dngettext (GETTEXT_PACKAGE, "A horse is shot under %1$d man: %2$s.",
                        "Horses are shot under %1$d men: %2$s.", count);
  case MUSTER_EVENT_NARROW_ESCAPE:
    return g_dngettext (GETTEXT_PACKAGE, "Death narrowly misses %1$d man: %2$s.",
                        "Death narrowly misses %1$d men: %2$s.", count);
  case MUSTER_EVENT_MENTIONED:
    return g_dngettext (GETTEXT_PACKAGE, "The dispatches name %1$d man: %2$s.",
                        "The dispatches name %1$d men: %2$s.", count);
  case MUSTER_EVENT_REAPPOINTED:
    return g_dngettext (GETTEXT_PACKAGE, "%1$d officer keeps his post for another year: %2$s.",
                        "%1$d officers keep their posts for another year: %2$s.", count);
  case MUSTER_EVENT_FORMATION_VOLUNTEERED:
    return g_dngettext (GETTEXT_PACKAGE, "%1$d commander asks to be sent to the front: %2$s.",
                        "%1$d commanders ask to be sent to the front: %2$s.", count);
  default:
    break;
  }

  if (of_players)
    return NULL;

  switch (kind) {
  case MUSTER_EVENT_KILLED:
    return g_dngettext (GETTEXT_PACKAGE, "The army mourns %1$d officer: %2$s.",
                        "The army mourns %1$d officers: %2$s.", count);
  case MUSTER_EVENT_CAPTURED:
    return g_dngettext (GETTEXT_PACKAGE, "The enemy holds %1$d officer prisoner: %2$s.",
                        "The enemy holds %1$d officers prisoner: %2$s.", count);
  case MUSTER_EVENT_WOUNDED:
    return g_dngettext (GETTEXT_PACKAGE, "The surgeons tend %1$d officer: %2$s.",
                        "The surgeons tend %1$d officers: %2$s.", count);
  case MUSTER_EVENT_NPC_APPOINTED:
    return g_dngettext (GETTEXT_PACKAGE, "The King fills %1$d vacant post, naming %2$s.",
                        "The King fills %1$d vacant posts, naming %2$s.", count);
  case MUSTER_EVENT_ACTING:
    return g_dngettext (GETTEXT_PACKAGE,
                        "For the time being, %1$d officer fills an empty place: %2$s.",
                        "For the time being, %1$d officers fill empty places: %2$s.", count);
  default:
    return NULL;
  }
}

static void
append_sentence (Column *column, const char *key, const char *sentence, const char *const *names)
{
  if (column->paragraph == NULL)
    column->paragraph = muster_report_add (column->report, MUSTER_BLOCK_PARAGRAPH, NULL);

  muster_block_append_sentence (column->paragraph, key, sentence, names);
}

static void
end_paragraph (Column *column)
{
  column->paragraph = NULL;
  column->n_sentences = 0;
}

/* A man in a list, with his post or else his rank and regiment. */
static char *
dup_entry (MusterReport *self, const MusterEvent *event)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, event->who);
  const MusterPost *post = muster_post_lookup (self->game, event->post);
  gboolean by_post = post != NULL && event->rank == NULL;
  g_autofree char *name = muster_report_dup_ranked_name (event->rank, man->name);
  g_autofree char *place = by_post ? muster_post_dup_title (self->game, post)
                                   : muster_report_dup_unit_name (self, event->unit);

  if (place == NULL)
    return g_steal_pointer (&name);

  return g_strdup_printf (by_post ? C_ ("man and post", "%1$s (%2$s)")
                                  : C_ ("man and regiment", "%1$s (%2$s)"),
                          name, place);
}

static int
get_rank (MusterGame *game, const MusterEvent *event)
{
  const MusterPost *post = muster_post_lookup (game, event->post);

  if (event->rank != NULL)
    return muster_choice_lookup (muster_rank_terms, event->rank);

  return post ? (int) muster_post_get_rank (game, post) : 0;
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer game)
{
  return get_rank (game, *(MusterEvent *const *) b) - get_rank (game, *(MusterEvent *const *) a);
}

/* Drops each event whose man has an earlier one, and returns those men. */
static GHashTable *
drop_repeats (GPtrArray *events)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTable *repeated = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < events->len;) {
    const MusterEvent *event = events->pdata[i];

    if (g_hash_table_add (seen, (gpointer) event->who)) {
      i++;
    } else {
      g_hash_table_add (repeated, (gpointer) event->who);
      g_ptr_array_remove_index (events, i);
    }
  }

  return repeated;
}

static void
append_digest (Column *column, GPtrArray *events, gboolean of_players)
{
  MusterEventKind kind = ((const MusterEvent *) events->pdata[0])->kind;
  g_autoptr (GHashTable) repeated = kind == MUSTER_EVENT_MENTIONED ? drop_repeats (events) : NULL;
  const char *format = get_digest_format (kind, of_players, events->len);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  guint n_named = of_players || events->len <= MAX_NAMED_NPCS + 1 ? events->len : MAX_NAMED_NPCS;
  guint n_others = events->len - n_named;
  g_autofree char *key =
    g_strjoin ("|", of_players ? "players" : "npcs", muster_event_kind_get_info (kind)->id, NULL);
  g_autofree char *list = NULL, *sentence = NULL;

  g_ptr_array_sort_with_data (events, compare_ranks, column->report->game);
  for (guint i = 0; i < n_named; i++) {
    const MusterEvent *event = events->pdata[i];
    g_autofree char *entry = dup_entry (column->report, event);

    g_ptr_array_add (entries,
                     repeated != NULL && g_hash_table_contains (repeated, event->who)
                       /* Translators: a man in the list of those mentioned in dispatches. */
                       ? g_strdup_printf (_ ("%s twice"), entry)
                       : g_steal_pointer (&entry));
    if (of_players)
      g_ptr_array_add (names, (gpointer) muster_report_lookup_player (column->report, event)->name);
  }

  if (n_others > 0)
    /* Translators: the last item in a list of men. */
    g_ptr_array_add (
      entries,
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u other", "%u others", n_others), n_others));

  list = muster_text_join ((const char *const *) entries->pdata);
  sentence = g_strdup_printf (format, (int) events->len, list);
  end_paragraph (column);
  append_sentence (column, key, sentence, (const char *const *) names->pdata);
  end_paragraph (column);
}

/* One sentence for @events, which differ only in their regiments. */
static char *
dup_regiments_sentence (MusterReport *self, GPtrArray *events)
{
  const MusterEvent *first = events->pdata[0];
  g_autofree char *regiments = muster_gazette_dup_regiments (self, events);

  /* Translators: in each of these, the last is a list of regiments. */
  switch (first->kind) {
  case MUSTER_EVENT_TURNED_AWAY:
    return g_strdup_printf (_ ("%1$s is turned away by %2$s."),
                            muster_sheet_lookup (self->game, first->who)->name, regiments);
  case MUSTER_EVENT_PADDING_RAISED:
    return g_strdup_printf (_ ("To fill out the brigades, the Minister of War raises %s."),
                            regiments);
  default:
    return g_strdup_printf (_ ("The order is given to disband %s."), regiments);
  }
}

/* Those of @events that can share a sentence with @event, itself included. */
static GPtrArray *
list_fellows (const MusterEvent *event, GPtrArray *events)
{
  GPtrArray *fellows = g_ptr_array_new ();

  if (event->kind != MUSTER_EVENT_PADDING_RAISED &&
      event->kind != MUSTER_EVENT_REGIMENT_DISBANDED &&
      (event->kind != MUSTER_EVENT_TURNED_AWAY || event->who == NULL))
    return fellows;

  MUSTER_FOR_EACH (MusterEvent, other, events) {
    if (other->kind == event->kind && muster_same (other->who, event->who))
      g_ptr_array_add (fellows, (gpointer) other);
  }

  return fellows;
}

/* The events of one kind take its wordings in turn. */
static char *
dup_sentence (Column *column, const MusterEvent *event)
{
  guint *next = &column->next_wordings[event->kind];

  if (*next == 0)
    *next = muster_event_get_wording (event);

  return muster_event_dup_wording (column->report->game, event, (*next)++);
}

static void
append_event (Column *column, const MusterEvent *event, GPtrArray *events)
{
  g_autoptr (GPtrArray) fellows = list_fellows (event, events);
  const MusterSheet *player = muster_report_lookup_player (column->report, event);
  g_autofree char *key = muster_gazette_dup_event_key (event);
  g_autofree char *sentence = NULL;

  if (fellows->len > 1 && fellows->pdata[0] != event)
    return;

  sentence = fellows->len > 1 ? dup_regiments_sentence (column->report, fellows)
                              : dup_sentence (column, event);

  if (column->n_sentences == SENTENCES_IN_PARAGRAPH)
    end_paragraph (column);
  append_sentence (column, key, sentence, (const char *[]){ player ? player->name : NULL, NULL });
  column->n_sentences++;
}

/* Tells of @events in their order, leaving for the end those that can be summed up. */
static void
write_events (MusterReport *self, GPtrArray *events, gboolean of_players)
{
  guint counts[MUSTER_N_EVENT_KINDS] = { 0 };
  gboolean is_summed_up[MUSTER_N_EVENT_KINDS] = { FALSE };
  Column column = { self };

  MUSTER_FOR_EACH (MusterEvent, event, events)
    counts[event->kind] += event->who != NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (digests); i++)
    is_summed_up[digests[i]] =
      counts[digests[i]] >= MIN_DIGEST &&
      get_digest_format (digests[i], of_players, counts[digests[i]]) != NULL;

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (!is_summed_up[event->kind] || event->who == NULL)
      append_event (&column, event, events);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (digests); i++) {
    MusterEventKind kind = digests[i];
    g_autoptr (GPtrArray) alike = NULL;

    if (!is_summed_up[kind])
      continue;

    alike = g_ptr_array_new ();
    MUSTER_FOR_EACH (MusterEvent, event, events) {
      if (event->kind == kind && event->who != NULL)
        g_ptr_array_add (alike, (gpointer) event);
    }
    append_digest (&column, alike, of_players);
  }
}

char *
muster_gazette_dup_regiments (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *name = muster_report_dup_unit_name (self, event->unit);

    /* Translators: a regiment, in a list that follows words such as "goes to" or "disband". */
    if (name != NULL)
      g_ptr_array_add (names, g_strdup_printf (C_ ("regiment", "the %s"), name));
  }

  return muster_text_join ((const char *const *) names->pdata);
}

void
muster_gazette_write_news (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) players = g_ptr_array_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events)
    g_ptr_array_add (muster_report_lookup_player (self, event) ? players : others,
                     (gpointer) event);

  write_events (self, players, TRUE);
  write_events (self, others, FALSE);
}
