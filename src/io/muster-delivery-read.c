/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-delivery.h"
#include "muster-headings.h"

#define ID_DIGITS 24
#define MAX_COVER_BYTES 20000
/* "Re:", "Fwd:" and a mailing list's "[name]". */
#define SUBJECT_PREFIXES "^(\\s*((re|fwd?|tr|aw|wg|sv)\\s*:|\\[[^]]*\\](?=.)))+"

/* How likely a part is to be what its mail was sent for. */
typedef enum {
  WORTH_BLANK,
  WORTH_CHATTER,
  WORTH_FAULT,
  WORTH_PROSE,
  WORTH_ORDERS,
} Worth;

typedef struct {
  MusterGame *game;
  MusterVocabulary *vocabulary;
  GPtrArray *players;
  GPtrArray *arrivals;
} Sorter;

static void
arrival_free (gpointer data)
{
  MusterArrival *self = data;

  muster_reading_free (self->reading);
  g_free (self);
}

/* NULL unless just one man in play has @address. */
static const char *
lookup_sender (Sorter *self, const char *address)
{
  const char *who = NULL;

  MUSTER_FOR_EACH (MusterSheet, man, self->players) {
    if (!muster_sheet_has_address (man, address))
      continue;
    if (who != NULL)
      return NULL;
    who = man->id;
  }

  return who;
}

static void
read_subject (Sorter *self, const char *subject, const char **who, MusterMonth *month)
{
  g_autoptr (GRegex) prefixes = g_regex_new (SUBJECT_PREFIXES, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *title = g_regex_replace_literal (prefixes, subject, -1, 0, "", 0, NULL);
  g_autoptr (MusterTokens) tokens = muster_tokens_new (title);

  muster_heading_read_title (self->vocabulary, tokens, 0, muster_game_get_month (self->game), who,
                             month);
}

static MusterReading *
read_part (Sorter *self, const MusterMailPart *part, gboolean *names_month)
{
  MusterMonth month = MUSTER_MONTH_NONE;
  MusterReading *reading;
  const char *who = NULL;

  if (part->subject != NULL)
    read_subject (self, part->subject, &who, &month);
  if (who == NULL)
    who = lookup_sender (self, part->from);

  reading = part->text ? muster_reading_parse_for (self->game, part->text, who, month, NULL) : NULL;
  *names_month = month != MUSTER_MONTH_NONE || (reading != NULL && reading->names_month);

  return reading != NULL ? reading : muster_reading_new (self->game, who);
}

/* Mailers add headers to a message as it is read and filed, so only its substance counts. A text
 * with no date is new each month, since a man may well send the same orders again. */
static char *
dup_id (const MusterMail *mail, const MusterMailPart *part, MusterMonth now)
{
  MusterMonthCode code = muster_month_get_code (now);
  const char *substance[] = { part->date ? part->date : code.text, part->from, part->subject,
                              part->text, part->text || part->date ? NULL : mail->source };
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);

  for (gsize i = 0; i < G_N_ELEMENTS (substance); i++) {
    g_autofree char *trimmed = g_strstrip (g_strdup (substance[i] ? substance[i] : ""));

    g_checksum_update (digest, (const guchar *) trimmed, (gssize) strlen (trimmed) + 1);
  }

  return g_strndup (g_checksum_get_string (digest), ID_DIGITS);
}

static MusterArrival *
arrival_new (Sorter *self, const MusterMail *mail, const MusterMailPart *part)
{
  MusterArrival *arrival = g_new0 (MusterArrival, 1);
  MusterReading *reading = read_part (self, part, &arrival->names_month);
  g_autofree char *id = dup_id (mail, part, muster_game_get_month (self->game));

  arrival->reading = reading;
  arrival->is_mime = mail->is_mime;
  arrival->message = (MusterMessage){
    .type = &muster_message_type,
    .id = muster_pool_intern (reading->pool, id),
    .who = reading->who,
    .month = reading->month,
    .source = muster_pool_intern (reading->pool, mail->source),
    .from = muster_pool_intern (reading->pool, part->from),
    .subject = muster_pool_intern (reading->pool, part->subject),
    .date = muster_pool_intern (reading->pool, part->date),
    .text = muster_pool_intern (reading->pool, part->text),
    .fault = muster_pool_intern (reading->pool, part->fault),
  };

  return arrival;
}

static Worth
get_worth (const MusterArrival *self)
{
  const char *text = self->message.text;

  if (muster_reading_has_orders (self->reading))
    return WORTH_ORDERS;
  if (self->reading->press || self->reading->notes || self->reading->who_line > 0)
    return WORTH_PROSE;
  if (self->message.fault != NULL)
    return WORTH_FAULT;

  return text != NULL && text[strspn (text, " \t\n")] != '\0' ? WORTH_CHATTER : WORTH_BLANK;
}

static void
add_to_cover (GString *cover, const MusterMessage *message)
{
  g_autofree char *words = g_strdup (message->fault ? message->fault : message->text);
  g_autofree char *excerpt = muster_text_excerpt (g_strstrip (words));

  if (cover->len < MAX_COVER_BYTES)
    g_string_append_printf (cover, "%s\n\n", strlen (words) < MAX_COVER_BYTES ? words : excerpt);
}

/* Each part with orders arrives, or else the likeliest one. The rest go with it as its cover. */
static void
sort_mail (Sorter *self, const MusterMail *mail)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  g_autoptr (GString) cover = g_string_new (NULL);
  MusterArrival *best = NULL;

  MUSTER_FOR_EACH (MusterMailPart, part, mail->parts) {
    MusterArrival *arrival = arrival_new (self, mail, part);

    g_ptr_array_add (parts, arrival);
    if (best == NULL || get_worth (arrival) >= get_worth (best))
      best = arrival;
  }
  g_return_if_fail (best != NULL);

  for (guint i = 0; i < parts->len; i++) {
    MusterArrival *arrival = parts->pdata[i];

    if (arrival == best || get_worth (arrival) == WORTH_ORDERS) {
      g_ptr_array_add (self->arrivals, arrival);
      continue;
    }

    if (get_worth (arrival) != WORTH_BLANK)
      add_to_cover (cover, &arrival->message);
    arrival_free (arrival);
  }

  best->message.cover = muster_pool_intern (best->reading->pool, g_strchomp (cover->str));
}

/* What has no date was handed over just now. */
static int
compare_dates (gconstpointer a, gconstpointer b)
{
  const char *first = (*(MusterArrival *const *) a)->message.date;
  const char *second = (*(MusterArrival *const *) b)->message.date;

  return first && second ? strcmp (first, second) : (first == NULL) - (second == NULL);
}

GPtrArray *
muster_delivery_read (MusterGame *game, const GPtrArray *mails, const MusterProgress *progress)
{
  g_autoptr (MusterVocabulary) vocabulary = muster_vocabulary_new (game);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  Sorter self = { game, vocabulary, players, g_ptr_array_new_with_free_func (arrival_free) };

  for (guint i = 0; i < mails->len && muster_progress_report (progress, (double) i / mails->len);
       i++)
    sort_mail (&self, mails->pdata[i]);
  g_ptr_array_sort (self.arrivals, compare_dates);

  return self.arrivals;
}
