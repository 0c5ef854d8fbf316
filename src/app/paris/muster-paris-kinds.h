/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-society.h"

/* What differs between the lists beside the board. A *thing* is one item of any of them. */
typedef struct {
  const MusterRecordType *type;

  /* These are untranslated. */
  const char *title;
  const char *empty;     /* what the list says when it has nothing */
  const char *adding;    /* asks for a new one */
  const char *removing;  /* the button that removes one */
  const char *men_title; /* over the men who have it; NULL if they cannot be changed */
  const char *giving;    /* the button that gives it to a man */

  GPtrArray *(*list) (MusterGame *game);
  char *(*dup_detail) (MusterGame *game, gconstpointer thing);
} MusterParisKind;

#define MUSTER_N_PARIS_KINDS 5

extern const MusterParisKind muster_paris_kinds[MUSTER_N_PARIS_KINDS];

/* NULL for a record of any other type. */
const MusterParisKind *muster_paris_kind_of (gconstpointer thing);

char *muster_paris_thing_dup_name (MusterGame *game, gconstpointer thing);

/* Whether it is still in its list. It may be a record that has been undone. */
gboolean muster_paris_thing_is_listed (MusterGame *game, gconstpointer thing);

/* Its members, its lover or its holders. */
GPtrArray *muster_paris_thing_list_men (MusterGame *game, gconstpointer thing);
