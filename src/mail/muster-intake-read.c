/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-address.h"
#include "muster-intake.h"
#include "muster-publishing.h"
#include "muster-quotation.h"
#include "muster-subject.h"

#define ID_DIGITS 24
#define MAX_COVER_BYTES 20000
#define MAX_FORWARDINGS 8

/* How likely a text is to be what its mail was sent for. */
typedef enum {
  WORTH_BLANK,
  WORTH_CHATTER,
  WORTH_FAULT,
  WORTH_PROSE,
  WORTH_ORDERS,
} Worth;

typedef struct {
  MusterGame *game;
  MusterGameNames *game_names;
  GPtrArray *players;
  GPtrArray *arrivals;

  const MusterMail *mail; /* being sorted */
  GPtrArray *found;       /* the arrivals that it may hold */
} Sorter;

/* Who sent one text, and how. */
typedef struct {
  const char *from;
  const char *via;
  const char *subject;
  const char *date;
  const char *written;
  MusterDoubt doubt;
  MusterIgnored ignored;
  gboolean is_from_gm;
  int n_forwardings;
} Envelope;

static void
arrival_free (gpointer data)
{
  MusterArrival *self = data;

  muster_reading_free (self->reading);
  g_free (self);
}

/* How many men in play have @address. @who is set to the man if there is just one. */
static int
count_owners (Sorter *self, const char *address, const char **who)
{
  const char *last = NULL;
  int count = 0;

  MUSTER_FOR_EACH (MusterSheet, man, self->players) {
    if (muster_sheet_has_address (man, address)) {
      last = man->id;
      count++;
    }
  }

  if (who != NULL)
    *who = count == 1 ? last : NULL;

  return count;
}

/* Mailers add headers to a message as it is read and filed, so only its substance counts. A text
 * with no date is new each month, since a man may well send the same orders again. A copy that is
 * deleted or forged must not pass for the true one. */
static char *
dup_id (Sorter *self, const Envelope *envelope, const MusterMailPart *part)
{
  MusterMonthCode code = muster_month_get_code (muster_game_get_month (self->game));
  const char *substance[] = { envelope->written ? envelope->written : code.text, envelope->from,
                              envelope->subject, part->text,
                              part->text || envelope->written ? NULL : self->mail->source };
  const guchar flaws[] = { envelope->doubt, envelope->ignored };
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);

  for (gsize i = 0; i < G_N_ELEMENTS (substance); i++) {
    g_autofree char *trimmed = g_strstrip (g_strdup (substance[i] ? substance[i] : ""));

    g_checksum_update (digest, (const guchar *) trimmed, (gssize) strlen (trimmed) + 1);
  }
  if (envelope->doubt != MUSTER_DOUBT_NONE || envelope->ignored != MUSTER_IGNORED_NONE)
    g_checksum_update (digest, flaws, sizeof flaws);

  return g_strndup (g_checksum_get_string (digest), ID_DIGITS);
}

static MusterArrival *
add_arrival (Sorter *self, const Envelope *envelope, const MusterMailPart *part)
{
  MusterArrival *arrival = g_new0 (MusterArrival, 1);
  g_autofree char *id = dup_id (self, envelope, part);
  MusterReading *reading = NULL;
  MusterAssumptions assumed;
  const char *sender;

  count_owners (self, envelope->from, &sender);
  assumed = muster_subject_read (self->game, self->game_names, envelope->subject, sender);
  if (part->text != NULL && envelope->ignored == MUSTER_IGNORED_NONE)
    reading = muster_reading_parse_assuming (self->game, part->text, &assumed, NULL);
  if (reading == NULL)
    reading = muster_reading_new (self->game, assumed.who);
  reading->names_month |= assumed.month != MUSTER_MONTH_NONE;

  arrival->reading = reading;
  arrival->is_mime = self->mail->is_mime;
  arrival->message = (MusterMessage){
    .type = &muster_message_type,
    .id = muster_pool_intern (reading->pool, id),
    .doubt = envelope->doubt,
    .ignored = envelope->ignored,
    .who = reading->who,
    .month = reading->month,
    .last_month = reading->next ? muster_reading_get_last_month (reading) : MUSTER_MONTH_NONE,
    .content = assumed.content,
    .source = muster_pool_intern (reading->pool, self->mail->source),
    .from = muster_pool_intern (reading->pool, envelope->from),
    .via = muster_pool_intern (reading->pool, envelope->via),
    .subject = muster_pool_intern (reading->pool, envelope->subject),
    .date = muster_pool_intern (reading->pool, envelope->date),
    .text = muster_pool_intern (reading->pool, part->text),
    .fault = muster_pool_intern (reading->pool, part->fault),
  };
  g_ptr_array_add (self->found, arrival);

  return arrival;
}

/* Senders */

static gboolean
is_from_gm (Sorter *self, const MusterMail *mail)
{
  const char *address = muster_publishing_get (self->game)->address;

  if (mail->doubt != MUSTER_DOUBT_NONE)
    return FALSE;
  if (address != NULL)
    return muster_addresses_contain (address, mail->from);

  /* Until he has said what his address is, it is that of the mailbox. */
  return count_owners (self, mail->from, NULL) == 0 &&
         (mail->delivered_to
            ? muster_addresses_contain (mail->delivered_to, mail->from)
            : !mail->was_received && muster_addresses_contain (mail->to, mail->from));
}

static gboolean
was_sent_by_gm (Sorter *self, const MusterMail *mail)
{
  g_auto (GStrv) recipients = muster_addresses_split (mail->to);
  const char *address = muster_publishing_get (self->game)->address;

  if (mail->from == NULL || count_owners (self, mail->from, NULL) > 0 ||
      count_owners (self, recipients[0], NULL) == 0)
    return FALSE;

  return address != NULL ? is_from_gm (self, mail)
                         : !mail->was_received && mail->delivered_to == NULL;
}

/* Anybody can type a header, so only the GM or the writer himself vouches for a forward. */
static Envelope
get_inner_envelope (Sorter *self, const Envelope *outer, const char *from, const char *subject)
{
  Envelope inner = *outer;

  inner.from = from;
  inner.via = outer->via ? outer->via : outer->from;
  inner.subject = subject ? subject : outer->subject;
  inner.is_from_gm = FALSE;
  inner.n_forwardings++;
  if (!outer->is_from_gm && self->mail->is_mime && !muster_addresses_contain (outer->from, from))
    inner.doubt = MUSTER_DOUBT_FORWARDED;

  return inner;
}

/* Texts */

static gboolean
has_content_for (Sorter *self, guint end, const char *who)
{
  for (guint i = 0; i < end; i++) {
    const MusterArrival *arrival = self->found->pdata[i];

    if (muster_same (arrival->message.who, who) && muster_reading_has_substance (arrival->reading))
      return TRUE;
  }

  return FALSE;
}

/* Of what was forwarded, keeps the orders that the covering words do not already give. */
static void
sift_forwarded (Sorter *self, guint first)
{
  for (guint i = self->found->len; i > first; i--) {
    MusterArrival *arrival = self->found->pdata[i - 1];

    if (arrival->message.fault == NULL && (!muster_reading_has_substance (arrival->reading) ||
                                           has_content_for (self, first, arrival->message.who)))
      arrival_free (g_ptr_array_steal_index (self->found, i - 1));
  }
}

static void
add_text (Sorter *self, const Envelope *envelope, const MusterMailPart *part)
{
  g_autoptr (MusterQuotation) quotation = part->text ? muster_quotation_find (part->text) : NULL;
  Envelope inner;
  guint first;

  add_arrival (self, envelope, part);
  if (quotation == NULL || envelope->n_forwardings >= MAX_FORWARDINGS ||
      !(quotation->is_forward ||
        (envelope->n_forwardings == 0 && muster_subject_is_forward (envelope->subject)) ||
        (!self->mail->is_mime && *quotation->around == '\0' && quotation->from != NULL)))
    return;

  first = self->found->len;
  inner = get_inner_envelope (self, envelope, quotation->from, quotation->subject);
  add_text (self, &inner, &(MusterMailPart){ .text = quotation->text });
  sift_forwarded (self, first);
}

static void
add_mail (Sorter *self, const Envelope *envelope, const MusterMail *mail)
{
  MUSTER_FOR_EACH (MusterMailPart, part, mail->parts) {
    add_text (self, envelope, part);
  }

  MUSTER_FOR_EACH (MusterMail, enclosed, mail->enclosed) {
    Envelope inner = get_inner_envelope (self, envelope, enclosed->from, enclosed->subject);
    guint first = self->found->len;

    if (enclosed->ignored != MUSTER_IGNORED_NONE)
      continue;

    inner.date = enclosed->date ? enclosed->date : inner.date;
    inner.written = enclosed->written ? enclosed->written : inner.written;
    inner.doubt = inner.doubt != MUSTER_DOUBT_NONE ? inner.doubt : enclosed->doubt;
    add_mail (self, &inner, enclosed);
    sift_forwarded (self, first);
  }
}

static Worth
get_worth (const MusterArrival *self)
{
  const char *text = self->message.text;

  if (muster_reading_has_substance (self->reading) || self->reading->has_clash)
    return WORTH_ORDERS;
  if (self->message.fault != NULL)
    return WORTH_FAULT;
  if (self->reading->notes || self->reading->who_line > 0)
    return WORTH_PROSE;

  return text != NULL && text[strspn (text, " \t\n")] != '\0' ? WORTH_CHATTER : WORTH_BLANK;
}

static void
add_to_cover (GString *cover, const MusterMessage *message)
{
  g_autoptr (MusterQuotation) quotation =
    message->text ? muster_quotation_find (message->text) : NULL;
  const char *text = quotation != NULL ? quotation->around : message->text;
  g_autofree char *words = g_strdup (message->fault ? message->fault : text);
  g_autofree char *excerpt = muster_text_excerpt (g_strstrip (words));

  if (cover->len < MAX_COVER_BYTES && *words != '\0')
    g_string_append_printf (cover, "%s\n\n", strlen (words) < MAX_COVER_BYTES ? words : excerpt);
}

/* Each text with orders arrives, or else the likeliest one. The rest go with it as its cover. */
static void
choose_arrivals (Sorter *self)
{
  g_autoptr (GString) cover = g_string_new (NULL);
  MusterArrival *best = self->found->pdata[0];

  for (guint i = 1; i < self->found->len; i++)
    if (get_worth (self->found->pdata[i]) > get_worth (best))
      best = self->found->pdata[i];

  for (guint i = 0; i < self->found->len; i++) {
    MusterArrival *arrival = self->found->pdata[i];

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

/* A bounce is about the man whose letter came back. */
static void
add_bounce (Sorter *self, const Envelope *envelope, const MusterMail *mail)
{
  g_auto (GStrv) addresses = muster_addresses_split (mail->undelivered);
  MusterArrival *arrival = add_arrival (self, envelope, mail->parts->pdata[0]);
  const char *who = NULL;

  for (char **address = addresses; *address != NULL && who == NULL; address++) {
    MUSTER_FOR_EACH (MusterSheet, man, self->players) {
      if (who == NULL && muster_sheet_has_address (man, *address))
        who = man->id;
    }
  }

  arrival->message.who = muster_pool_intern (arrival->reading->pool, who);
}

static void
sort_mail (Sorter *self, const MusterMail *mail)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  Envelope envelope = {
    .from = mail->from,
    .subject = mail->subject,
    .date = mail->date,
    .written = mail->written,
    .doubt = mail->doubt,
    .ignored = mail->ignored,
    .is_from_gm = is_from_gm (self, mail),
  };

  self->mail = mail;
  self->found = found;
  if (envelope.ignored == MUSTER_IGNORED_NONE && was_sent_by_gm (self, mail))
    envelope.ignored = MUSTER_IGNORED_SENT;

  if (envelope.ignored == MUSTER_IGNORED_BOUNCE)
    add_bounce (self, &envelope, mail);
  else if (envelope.ignored != MUSTER_IGNORED_NONE)
    add_arrival (self, &envelope, mail->parts->pdata[0]);
  else
    add_mail (self, &envelope, mail);

  choose_arrivals (self);
  self->found = NULL;
}

/* The GM's own texts come first, so that mail which came with them finds them there. */
static int
compare_arrivals (gconstpointer a, gconstpointer b)
{
  const MusterArrival *first = *(MusterArrival *const *) a, *second = *(MusterArrival *const *) b;

  if (!first->is_mime || !second->is_mime)
    return first->is_mime - second->is_mime;

  return first->message.date && second->message.date
           ? strcmp (first->message.date, second->message.date)
           : (first->message.date == NULL) - (second->message.date == NULL);
}

GPtrArray *
muster_intake_read (MusterGame *game, const GPtrArray *mails, const MusterProgress *progress)
{
  g_autoptr (MusterGameNames) game_names = muster_game_names_new (game);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  Sorter self = { game, game_names, players, g_ptr_array_new_with_free_func (arrival_free) };

  for (guint i = 0; i < mails->len && muster_progress_report (progress, (double) i / mails->len);
       i++)
    sort_mail (&self, mails->pdata[i]);
  g_ptr_array_sort (self.arrivals, compare_arrivals);

  return self.arrivals;
}

MusterReading *
muster_message_read (MusterGame *game, const MusterMessage *self, const char *text)
{
  MusterAssumptions assumed = { self->who, self->month, self->content };
  MusterReading *reading = muster_reading_parse_assuming (game, text, &assumed, NULL);

  return reading != NULL ? reading : muster_reading_new (game, self->who);
}

char *
muster_message_dup_quotation (const MusterMessage *self)
{
  g_autoptr (MusterQuotation) quotation = muster_quotation_find (muster_message_get_text (self));

  return quotation != NULL ? g_steal_pointer (&quotation->text) : NULL;
}
