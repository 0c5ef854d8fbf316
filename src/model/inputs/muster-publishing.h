/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-tell.h"

/* What the GM decides about the reports. All of it is input: it can be undone, outlasts a rewind
 * and leaves the journal alone. Each setter is one transaction, and does nothing if nothing would
 * change. */

#define MUSTER_MAX_GAZETTE_NUMBER 99999

/* The choices that hold for the whole game. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *address;       /* the GM's, for orders and as the sender of the players' mail */
  const char *public_fields; /* a word list from muster_publishing_field_terms */
  gboolean is_verifiable;    /* reports reveal their seeds */
  const char *gazette;       /* its title, or NULL for the usual one */
  int numbers_before;        /* of the gazette, before this game's first month */
} MusterPublishing;

/* One month's publication. Its id is the month's code. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *deadline;  /* for the next month's orders, in the GM's words */
  const char *editorial; /* the GM's own paragraphs */

  /* Fingerprints of the results last published, and of those that they corrected. */
  const char *published;
  const char *corrected;
  int n_corrections;
} MusterEdition;

/* The GM's change to one line of a gazette. Its id is "1630-03|" and the line's key. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *original; /* a digest of the line as it read when the GM reworded or hid it */
  const char *text;
  gboolean is_hidden;
} MusterRewording;

extern const MusterRecordType muster_publishing_type;
extern const MusterRecordType muster_edition_type;
extern const MusterRecordType muster_rewording_type;

/* The parts of a sheet that a game may make public, NULL-terminated. Rank, posts and honours are
 * not among them, since public events tell of those anyway. */
extern const char *const muster_publishing_field_terms[];

/* Neither is ever NULL. Until something is set they give the defaults, so do not keep them. */
const MusterPublishing *muster_publishing_get (MusterGame *game);
const MusterEdition *muster_edition_get (MusterGame *game, MusterMonth month);

gboolean muster_publishing_shows (MusterGame *game, const char *field);

/* As muster_event_is_visible_to(), but news of a field that the game keeps private is for its
 * man's player alone. */
gboolean muster_publishing_tells (MusterGame *game, const MusterEvent *event, const char *reader);

const char *muster_publishing_get_title (MusterGame *game);
int muster_publishing_get_number (MusterGame *game, MusterMonth month);

/* An empty @title is the usual one. */
gboolean muster_publishing_set_masthead (MusterGame *game,
                                         const char *title,
                                         int first_number,
                                         GError **error);
gboolean muster_publishing_set_address (MusterGame *game, const char *address, GError **error);
gboolean
muster_publishing_set_shown (MusterGame *game, const char *field, gboolean shown, GError **error);
gboolean muster_publishing_set_verifiable (MusterGame *game, gboolean verifiable, GError **error);

gboolean
muster_edition_set_deadline (MusterGame *game, MusterMonth month, const char *text, GError **error);
gboolean muster_edition_set_editorial (MusterGame *game,
                                       MusterMonth month,
                                       const char *text,
                                       GError **error);

/* The fingerprint of @month's results as they now stand. */
char *muster_edition_dup_fingerprint (MusterGame *game, MusterMonth month);

/* Notes that the results with @fingerprint have gone out. */
gboolean muster_edition_set_published (MusterGame *game,
                                       MusterMonth month,
                                       const char *fingerprint,
                                       GError **error);

/* The month that has been rerun with other results since it was published, or MUSTER_MONTH_NONE. */
MusterMonth muster_edition_find_uncorrected (MusterGame *game);

/* How many corrections there will have been once the results with @fingerprint are out. */
int muster_edition_count_corrections (const MusterEdition *self, const char *fingerprint);

/* The events that @month's steps recorded: as the journal now has them, or as a list of the log
 * does, which must be oldest first. */
GPtrArray *muster_results_list (MusterGame *game, MusterMonth month);
GPtrArray *muster_results_list_from_log (const GSList *sets, MusterMonth month);

/* Each is the same for events that say the same, and otherwise different. */
char *muster_event_dup_contents (const MusterEvent *event);
char *muster_results_dup_fingerprint (GPtrArray *events);

/* A short digest, by which a text can be known again without keeping it. */
char *muster_digest_new (const char *text);

/* Whether the GM was looking at @line. */
gboolean muster_rewording_is_of (const MusterRewording *self, const char *line);

/* NULL if the GM has left the line alone. */
const MusterRewording *
muster_rewording_lookup (MusterGame *game, MusterMonth month, const char *key);

/* An empty @text, or one that equals @original, gives the line its own words back. */
gboolean muster_rewording_set_text (MusterGame *game,
                                    MusterMonth month,
                                    const char *key,
                                    const char *original,
                                    const char *text,
                                    GError **error);
gboolean muster_rewording_set_hidden (MusterGame *game,
                                      MusterMonth month,
                                      const char *key,
                                      const char *original,
                                      gboolean hidden,
                                      GError **error);
