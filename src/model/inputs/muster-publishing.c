/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-publishing.h"

#include <glib/gi18n-lib.h>

#include "muster-address.h"

#define DIGEST_DIGITS 16

/* clang-format off */
static const MusterField publishing_fields[] = {
  MUSTER_FIELD (TEXT, "address", MusterPublishing, address),
  MUSTER_FIELD (WORD, "public-fields", MusterPublishing, public_fields),
  MUSTER_FIELD (FLAG, "verifiable", MusterPublishing, is_verifiable),
  MUSTER_FIELD (TEXT, "gazette", MusterPublishing, gazette),
  MUSTER_FIELD (NUMBER, "numbers-before", MusterPublishing, numbers_before, .max = MUSTER_MAX_GAZETTE_NUMBER - 1),
};

static const MusterField edition_fields[] = {
  MUSTER_FIELD (TEXT, "deadline", MusterEdition, deadline),
  MUSTER_FIELD (TEXT, "editorial", MusterEdition, editorial),
  MUSTER_FIELD (WORD, "published", MusterEdition, published),
  MUSTER_FIELD (WORD, "corrected", MusterEdition, corrected),
  MUSTER_FIELD (NUMBER, "corrections", MusterEdition, n_corrections, .max = 99999),
};

static const MusterField rewording_fields[] = {
  MUSTER_FIELD (WORD, "original", MusterRewording, original),
  MUSTER_FIELD (TEXT, "text", MusterRewording, text),
  MUSTER_FIELD (FLAG, "hidden", MusterRewording, is_hidden),
};

MUSTER_DEFINE_RECORD_TYPE (muster_publishing_type, "publishing", MusterPublishing,
                           publishing_fields, .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_edition_type, "edition", MusterEdition,
                           edition_fields, .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_rewording_type, "rewording", MusterRewording,
                           rewording_fields, .is_input = TRUE);

const char *const muster_publishing_field_terms[] = {
  "player", "sl", "sp", "cash", "allowance", "horses", "ma", "strength", "constitution",
  "sheet-endurance", "sheet-expertise", NULL,
};
/* clang-format on */

static const MusterPublishing default_publishing = { &muster_publishing_type, MUSTER_STATE_ID,
                                                     .public_fields = "sl" };
static const MusterEdition default_edition = { &muster_edition_type };

/* Makes @wanted the record of its type and id. */
static gboolean
store (MusterGame *game, gconstpointer wanted, const char *name, GError **error)
{
  const MusterRecord *head = wanted;
  gconstpointer live = muster_game_lookup (game, head->type, head->id);
  gpointer record;

  muster_game_begin_edit (game, name);
  record = live ? muster_game_edit (game, live) : muster_game_add (game, head->type, head->id);
  for (guint i = 0; i < head->type->n_fields; i++)
    muster_field_copy (&head->type->fields[i], record, wanted);

  return muster_game_commit (game, error);
}

/* What was typed, without the space around it. NULL if that leaves nothing. */
static const char *
intern_typed (MusterGame *game, const char *text)
{
  g_autofree char *clean = g_strstrip (muster_text_clean (text ? text : ""));

  return *clean != '\0' ? muster_game_intern (game, clean) : NULL;
}

const MusterPublishing *
muster_publishing_get (MusterGame *game)
{
  const MusterPublishing *self =
    muster_game_lookup (game, &muster_publishing_type, MUSTER_STATE_ID);

  return self ? self : &default_publishing;
}

gboolean
muster_publishing_shows (MusterGame *game, const char *field)
{
  return muster_words_contain (muster_publishing_get (game)->public_fields, field);
}

gboolean
muster_publishing_tells (MusterGame *game, const MusterEvent *event, const char *reader)
{
  gboolean gives_level = event->kind == MUSTER_EVENT_SL_ROSE ||
                         event->kind == MUSTER_EVENT_SL_FELL ||
                         event->kind == MUSTER_EVENT_SL_FORFEITED;

  return muster_event_is_visible_to (event, reader) &&
         (!gives_level || muster_same (event->who, reader) || muster_publishing_shows (game, "sl"));
}

const char *
muster_publishing_get_title (MusterGame *game)
{
  const char *title = muster_publishing_get (game)->gazette;

  return title ? title : _ ("The Paris Gazette");
}

int
muster_publishing_get_number (MusterGame *game, MusterMonth month)
{
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (game));

  return muster_publishing_get (game)->numbers_before + 1 +
         (first != MUSTER_MONTH_NONE ? month - first : 0);
}

gboolean
muster_publishing_set_masthead (MusterGame *game,
                                const char *title,
                                int first_number,
                                GError **error)
{
  MusterPublishing wanted = *muster_publishing_get (game);

  if (first_number < 1 || first_number > MUSTER_MAX_GAZETTE_NUMBER)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("The gazette’s first number can be from 1 to %d"),
                        MUSTER_MAX_GAZETTE_NUMBER);

  wanted.gazette = intern_typed (game, title);
  wanted.numbers_before = first_number - 1;

  return muster_record_equal (&wanted, muster_publishing_get (game)) ||
         store (game, &wanted, _ ("Change the Gazette’s Masthead"), error);
}

gboolean
muster_publishing_set_address (MusterGame *game, const char *address, GError **error)
{
  MusterPublishing wanted = *muster_publishing_get (game);
  const char *typed = intern_typed (game, address);
  g_autofree char *bare = muster_address_dup_bare (typed);

  if (muster_same (wanted.address, typed))
    return TRUE;

  if (typed != NULL && bare == NULL) {
    g_autofree char *shown = muster_text_excerpt (typed);

    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("“%s” is not an address such as gm@example.org"), shown);
  }

  wanted.address = typed;

  return store (game, &wanted, _ ("Set the GM’s Address"), error);
}

gboolean
muster_publishing_set_shown (MusterGame *game, const char *field, gboolean shown, GError **error)
{
  MusterPublishing wanted = *muster_publishing_get (game);

  g_return_val_if_fail (g_strv_contains (muster_publishing_field_terms, field), FALSE);

  if (!shown == !muster_publishing_shows (game, field))
    return TRUE;

  wanted.public_fields = muster_game_intern_take (
    game, (shown ? muster_words_append : muster_words_remove) (wanted.public_fields, field));

  return store (game, &wanted, shown ? _ ("Make a Field Public") : _ ("Make a Field Private"),
                error);
}

gboolean
muster_publishing_set_verifiable (MusterGame *game, gboolean verifiable, GError **error)
{
  MusterPublishing wanted = *muster_publishing_get (game);

  if (!wanted.is_verifiable == !verifiable)
    return TRUE;

  wanted.is_verifiable = !!verifiable;

  return store (game, &wanted, _ ("Switch Verifiable Dice"), error);
}

const MusterEdition *
muster_edition_get (MusterGame *game, MusterMonth month)
{
  const MusterEdition *self =
    muster_game_lookup (game, &muster_edition_type, muster_month_get_code (month).text);

  return self ? self : &default_edition;
}

static MusterEdition
copy_edition (MusterGame *game, MusterMonth month)
{
  MusterEdition copy = *muster_edition_get (game, month);

  copy.id = muster_game_intern (game, muster_month_get_code (month).text);

  return copy;
}

gboolean
muster_edition_set_deadline (MusterGame *game, MusterMonth month, const char *text, GError **error)
{
  MusterEdition wanted = copy_edition (game, month);

  wanted.deadline = intern_typed (game, text);

  return muster_same (wanted.deadline, muster_edition_get (game, month)->deadline) ||
         store (game, &wanted, _ ("Set the Deadline"), error);
}

gboolean
muster_edition_set_editorial (MusterGame *game, MusterMonth month, const char *text, GError **error)
{
  MusterEdition wanted = copy_edition (game, month);

  wanted.editorial = intern_typed (game, text);

  return muster_same (wanted.editorial, muster_edition_get (game, month)->editorial) ||
         store (game, &wanted, _ ("Write in the Gazette"), error);
}

int
muster_edition_count_corrections (const MusterEdition *self, const char *fingerprint)
{
  return self->n_corrections +
         (self->published != NULL && !muster_same (self->published, fingerprint));
}

gboolean
muster_edition_set_published (MusterGame *game,
                              MusterMonth month,
                              const char *fingerprint,
                              GError **error)
{
  MusterEdition wanted = copy_edition (game, month);

  if (muster_same (wanted.published, fingerprint))
    return TRUE;

  wanted.n_corrections = muster_edition_count_corrections (&wanted, fingerprint);
  wanted.corrected = wanted.published;
  wanted.published = fingerprint;

  return store (game, &wanted, _ ("Mark the Month as Published"), error);
}

GPtrArray *
muster_results_list (MusterGame *game, MusterMonth month)
{
  g_autoptr (GPtrArray) events = muster_journal_list_month (muster_game_get_journal (game), month);
  GPtrArray *results = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->step != NULL)
      g_ptr_array_add (results, (gpointer) event);
  }

  return results;
}

GPtrArray *
muster_results_list_from_log (const GSList *sets, MusterMonth month)
{
  GPtrArray *results = g_ptr_array_new ();

  for (; sets != NULL; sets = sets->next) {
    const MusterChangeSet *set = sets->data;

    for (guint i = 0; set->is_step && set->month == month && i < set->n_changes; i++)
      if (muster_change_is_event (&set->changes[i]) && set->changes[i].after != NULL)
        g_ptr_array_add (results, (gpointer) set->changes[i].after);
  }

  return results;
}

char *
muster_event_dup_contents (const MusterEvent *event)
{
  GString *text = g_string_new (NULL);
  MusterEvent said = *event;

  /* Neither its stamp nor a decision's unspoken facts are any part of what it says. */
  said.orders = NULL;
  if (muster_event_is_decision (event))
    said.other_text = NULL;

  for (guint i = 0; i < muster_event_type.n_fields; i++) {
    const MusterField *field = &muster_event_type.fields[i];
    MusterFieldScratch scratch;

    /* No clean text holds a unit separator. */
    if (!muster_field_is_default (field, &said))
      g_string_append_printf (text, "%s=%s\x1f", field->name,
                              muster_field_format (field, &said, &scratch));
  }

  return g_string_free (text, FALSE);
}

char *
muster_results_dup_fingerprint (GPtrArray *events)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *contents = muster_event_dup_contents (event);

    g_checksum_update (checksum, (const guchar *) contents, (gssize) strlen (contents) + 1);
  }

  return g_strdup (g_checksum_get_string (checksum));
}

char *
muster_edition_dup_fingerprint (MusterGame *game, MusterMonth month)
{
  g_autoptr (GPtrArray) results = muster_results_list (game, month);

  return muster_results_dup_fingerprint (results);
}

MusterMonth
muster_edition_find_uncorrected (MusterGame *game)
{
  const GSList *replaced = muster_game_get_log (game)->replaced;
  MusterMonth month =
    replaced ? ((const MusterChangeSet *) replaced->data)->month : MUSTER_MONTH_NONE;
  g_autofree char *fingerprint = NULL;

  if (replaced == NULL || month >= muster_game_get_month (game) ||
      muster_edition_get (game, month)->published == NULL)
    return MUSTER_MONTH_NONE;

  fingerprint = muster_edition_dup_fingerprint (game, month);

  return muster_same (muster_edition_get (game, month)->published, fingerprint) ? MUSTER_MONTH_NONE
                                                                                : month;
}

char *
muster_digest_new (const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strndup (digest, DIGEST_DIGITS);
}

gboolean
muster_rewording_is_of (const MusterRewording *self, const char *line)
{
  g_autofree char *digest = muster_digest_new (line);

  return muster_same (self->original, digest);
}

static char *
dup_rewording_id (MusterMonth month, const char *key)
{
  return g_strjoin ("|", muster_month_get_code (month).text, key, NULL);
}

const MusterRewording *
muster_rewording_lookup (MusterGame *game, MusterMonth month, const char *key)
{
  g_autofree char *id = dup_rewording_id (month, key);

  return muster_game_lookup (game, &muster_rewording_type, id);
}

static MusterRewording
copy_rewording (MusterGame *game, MusterMonth month, const char *key)
{
  const MusterRewording *self = muster_rewording_lookup (game, month, key);

  return self ? *self
              : (MusterRewording){ &muster_rewording_type,
                                   muster_game_intern_take (game, dup_rewording_id (month, key)) };
}

/* A rewording that changes nothing is not kept. */
static gboolean
store_rewording (MusterGame *game, const MusterRewording *wanted, const char *name, GError **error)
{
  gconstpointer live = muster_game_lookup (game, &muster_rewording_type, wanted->id);

  if (live != NULL && muster_record_equal (live, wanted))
    return TRUE;
  if (wanted->text != NULL || wanted->is_hidden)
    return store (game, wanted, name, error);
  if (live == NULL)
    return TRUE;

  muster_game_begin_edit (game, _ ("Restore a Line"));
  muster_game_remove (game, live);

  return muster_game_commit (game, error);
}

gboolean
muster_rewording_set_text (MusterGame *game,
                           MusterMonth month,
                           const char *key,
                           const char *original,
                           const char *text,
                           GError **error)
{
  MusterRewording wanted = copy_rewording (game, month, key);

  wanted.text = intern_typed (game, text);
  if (muster_same (wanted.text, intern_typed (game, original)))
    wanted.text = NULL;
  wanted.original = wanted.text || wanted.is_hidden
                      ? muster_game_intern_take (game, muster_digest_new (original))
                      : NULL;

  return store_rewording (game, &wanted, _ ("Reword a Line"), error);
}

gboolean
muster_rewording_set_hidden (MusterGame *game,
                             MusterMonth month,
                             const char *key,
                             const char *original,
                             gboolean hidden,
                             GError **error)
{
  MusterRewording wanted = copy_rewording (game, month, key);

  wanted.is_hidden = !!hidden;
  if (wanted.text == NULL)
    wanted.original = hidden ? muster_game_intern_take (game, muster_digest_new (original)) : NULL;

  return store_rewording (game, &wanted, hidden ? _ ("Hide a Line") : _ ("Show a Line"), error);
}
