/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette-groups.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"
#include "muster-gazette-lines.h"

/* What the events of one sentence must have in common, beside their kind. */
typedef enum {
  BY_KIND = 0,
  BY_RECORD = 1 << 0,
  BY_WEEK = 1 << 1,
  BY_MAN = 1 << 2,
} Sharing;

/* One sentence for several events of a kind. */
typedef struct {
  MusterEventKind kind;
  guint least;
  Sharing sharing;
  const char *sentence;
  const char *entry;
} Digest;

/* clang-format off */
static const Digest digests[] = {
  /* Translators: in each of these, {text} is a list of men, or of the entry that follows. */
  { MUSTER_EVENT_CLUB_JOINED, 2, BY_RECORD, N_("{record} opens its doors to {text}."), "{who}" },
  { MUSTER_EVENT_CLUB_LEFT, 2, BY_RECORD, N_("{record} takes leave of {text}."), "{who}" },
  { MUSTER_EVENT_CLUB_LOST, 2, BY_RECORD, N_("{record} strikes {text} from its books."), "{who}" },
  { MUSTER_EVENT_LADY_WON, 3, BY_KIND,
    N_("Paris has new attachments to talk of: {text}."), N_("{who} with {record}") },
  { MUSTER_EVENT_LADY_LEFT, 3, BY_KIND,
    N_("Some attachments are at an end: {text}."), N_("{record} leaves {who}") },
  { MUSTER_EVENT_SUIT_INTERRUPTED, 2, BY_RECORD | BY_WEEK,
    N_("{text} call on {record} in week {number}, and find {other} there before them."), "{who}" },
  { MUSTER_EVENT_ROBBED, 2, BY_KIND, N_("Footpads rob {text}."), N_("{who} in week {number}") },
  { MUSTER_EVENT_LOVER_WRONGED, 2, BY_RECORD | BY_MAN,
    N_("{text} have paid court to {record}, which gives {who} cause against each."), "{other}" },
  { MUSTER_EVENT_ENEMIES_MET, 3, BY_KIND,
    N_("Men of enemy regiments cross paths, and so have cause: {text}."), N_("{who} with {other}") },
  { MUSTER_EVENT_CHALLENGED, 2, BY_WEEK,
    N_("Meetings are sought for week {number} of next month: {text}."), N_("{who} challenges {other}") },
  { MUSTER_EVENT_INSULT_SWALLOWED, 3, BY_KIND,
    N_("Paris waits in vain for some challenges: {text}."), N_("{who} does not call {other} out") },
  { MUSTER_EVENT_MISSED_MONTH, 1, BY_KIND,
    N_("No orders came from {text}."), N_("{who} (months missed: {number})") },
};
/* clang-format on */

static const Digest *
lookup_digest (const MusterEvent *event)
{
  for (gsize i = 0; i < G_N_ELEMENTS (digests); i++)
    if (digests[i].kind == event->kind)
      return &digests[i];

  return NULL;
}

static gboolean
is_arrival (const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_AT_CLUB || event->kind == MUSTER_EVENT_PARTY_GIVEN ||
         event->kind == MUSTER_EVENT_RECEIVED;
}

gboolean
muster_gazette_is_of_club_week (const MusterEvent *event)
{
  return is_arrival (event) || event->kind == MUSTER_EVENT_LADY_ESCORTED ||
         event->kind == MUSTER_EVENT_SEEN_WINNING || event->kind == MUSTER_EVENT_SEEN_LOSING ||
         event->kind == MUSTER_EVENT_SEEN_PLAYING;
}

static gboolean
is_of_door (const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_SUIT_PRESSED || event->kind == MUSTER_EVENT_SUIT_WITHDRAWN;
}

/* The event names only the lady. */
static const char *
find_escorts_club (MusterGame *game, const MusterEvent *escort)
{
  g_autoptr (GPtrArray) history = muster_journal_list_latest_for_character (
    muster_game_get_journal (game), escort->who, escort->month);

  MUSTER_FOR_EACH (MusterEvent, event, history) {
    if (is_arrival (event) && event->month == escort->month && event->number == escort->number &&
        muster_same (event->who, escort->who))
      return event->record;
  }

  return NULL;
}

char *
muster_gazette_dup_group_key (MusterGame *game, const MusterEvent *event)
{
  const Digest *digest = lookup_digest (event);
  const char *place =
    event->kind == MUSTER_EVENT_LADY_ESCORTED ? find_escorts_club (game, event) : event->record;

  if (digest != NULL)
    return g_strdup_printf ("group|%s|%s|%s|%d", muster_event_kind_get_info (event->kind)->id,
                            (digest->sharing & BY_RECORD) && place ? place : "",
                            (digest->sharing & BY_MAN) && event->who ? event->who : "",
                            digest->sharing & BY_WEEK ? event->number : 0);

  return place != NULL && (muster_gazette_is_of_club_week (event) || is_of_door (event))
           ? g_strdup_printf ("group|%s|%d", place, event->number)
           : NULL;
}

GPtrArray *
muster_gazette_list_groups (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *key = muster_gazette_dup_group_key (self->game, event);
    GPtrArray *group = key ? g_hash_table_lookup (by_key, key) : NULL;

    if (group == NULL) {
      group = g_ptr_array_new ();
      g_ptr_array_add (groups, group);
    }
    if (key != NULL)
      g_hash_table_insert (by_key, g_steal_pointer (&key), group);
    g_ptr_array_add (group, (gpointer) event);
  }

  return groups;
}

static char *
dup_list (MusterReport *self, GPtrArray *events, const char *entry)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  MUSTER_FOR_EACH (MusterEvent, event, events)
    g_ptr_array_add (entries, muster_event_expand (self->game, event, _ (entry)));

  return muster_text_join ((const char *const *) entries->pdata);
}

char *
muster_gazette_dup_men (MusterReport *self, GPtrArray *events, MusterEventKind kind, guint *n_men)
{
  g_autoptr (GPtrArray) alike = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind == kind)
      g_ptr_array_add (alike, (gpointer) event);
  }
  *n_men = alike->len;

  return alike->len > 0 ? dup_list (self, alike, "{who}") : NULL;
}

static char *
dup_digest (MusterReport *self, GPtrArray *group, const char *sentence, const char *entry)
{
  MusterEvent whole = *(const MusterEvent *) group->pdata[0];
  g_autofree char *list = dup_list (self, group, entry);

  whole.text = list;

  return muster_event_expand (self->game, &whole, _ (sentence));
}

static char *
dup_door (MusterReport *self, GPtrArray *group)
{
  guint n_shy;
  g_autofree char *shy = muster_gazette_dup_men (self, group, MUSTER_EVENT_SUIT_WITHDRAWN, &n_shy);
  g_autofree char *meeting =
    /* Translators: {text} is a list of two or more men, and {record} a lady. */
    dup_digest (self, group, N_ ("In week {number}, {text} meet at the door of {record}."),
                "{who}");
  g_autofree char *outcome =
    n_shy == 0 ? g_strdup (_ ("Nobody gives way."))
    : n_shy == group->len
      ? g_strdup (_ ("They all think better of it."))
      /* Translators: %s is a list of men. */
      : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s gives way.", "%s give way.", n_shy),
                         shy);

  return g_strjoin (" ", meeting, outcome, NULL);
}

static void
append_each (MusterReport *self, MusterBlock *paragraph, GPtrArray *events)
{
  MUSTER_FOR_EACH (MusterEvent, event, events) {
    const MusterSheet *player = muster_report_lookup_player (self, event);
    g_autofree char *key = muster_gazette_dup_event_key (event);
    g_autofree char *sentence = muster_event_dup_text (self->game, event);

    muster_block_append_sentence (paragraph, key, sentence,
                                  (const char *[]){ player ? player->name : NULL, NULL });
  }
}

static void
append_together (MusterReport *self, MusterBlock *paragraph, GPtrArray *group, const char *key)
{
  const Digest *digest = lookup_digest (group->pdata[0]);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *sentence =
    digest ? dup_digest (self, group, digest->sentence, digest->entry) : dup_door (self, group);

  MUSTER_FOR_EACH (MusterEvent, event, group) {
    const MusterSheet *player = muster_report_lookup_player (self, event);

    if (player != NULL)
      g_ptr_array_add (names, (gpointer) player->name);
  }

  muster_block_append_sentence (paragraph, key, sentence, (const char *const *) names->pdata);
}

/* A line that the GM has hidden keeps its key, however few a rerun leaves in it. */
static gboolean
shares_line (MusterReport *self, GPtrArray *group, const char *key)
{
  const Digest *digest = lookup_digest (group->pdata[0]);

  if (digest == NULL)
    return is_of_door (group->pdata[0]) && group->len > 1;

  return group->len >= digest->least || muster_gazette_is_hidden (self->game, self->month, key);
}

void
muster_gazette_write_groups (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) groups = muster_gazette_list_groups (self, events);
  MusterBlock *paragraph =
    events->len > 0 ? muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, NULL) : NULL;

  for (guint i = 0; i < groups->len; i++) {
    GPtrArray *group = groups->pdata[i];
    g_autofree char *key = muster_gazette_dup_group_key (self->game, group->pdata[0]);

    if (shares_line (self, group, key))
      append_together (self, paragraph, group, key);
    else
      append_each (self, paragraph, group);
  }
}
