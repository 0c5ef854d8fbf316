/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-tell.h"

/* The one table of orders, gathered from the rule systems. It drives the form, the reader, the
 * printer and the month. */

#define MUSTER_N_WEEKS 4
#define MUSTER_MAX_ARGUMENTS 4
#define MUSTER_MAX_PHRASES 16

typedef enum {
#define MUSTER_ORDER(NAME, ...) MUSTER_ORDER_##NAME,
#include "muster-all-orders.h"
  MUSTER_N_ORDER_KINDS,
} MusterOrderKind;

/* In the order in which they are printed. */
typedef enum {
  MUSTER_SECTION_BEFORE,
  MUSTER_SECTION_WEEK,
  MUSTER_SECTION_FRONT,
  MUSTER_SECTION_CAPTIVITY,
  MUSTER_SECTION_COLONEL,
  MUSTER_SECTION_GENERAL,
  MUSTER_SECTION_DUELS,
  MUSTER_N_SECTIONS,
  /* An entry that is no order, but can follow "if". */
  MUSTER_SECTION_CONDITION,
  /* One that adds to the week's action before it, as "and carouse" does. */
  MUSTER_SECTION_EXTRA,
} MusterOrderSection;

typedef enum {
  MUSTER_ARGUMENT_CHARACTER, /* these five are ids */
  MUSTER_ARGUMENT_REGIMENT,
  MUSTER_ARGUMENT_FRONTIER_REGIMENT,
  MUSTER_ARGUMENT_FORMATION,
  MUSTER_ARGUMENT_POST,
  MUSTER_ARGUMENT_RECORD, /* the id of any record of `type` */
  MUSTER_ARGUMENT_RANK,   /* a term */
  MUSTER_ARGUMENT_CHOICE, /* one of `words` */
  MUSTER_ARGUMENT_LIST,   /* a word list of some of `words`, each once */
  MUSTER_ARGUMENT_NUMBER, /* from `min` to `max`; 0 when left out */
  MUSTER_ARGUMENT_SPLIT,  /* "8/3", each part from `min` to `max` */
  MUSTER_ARGUMENT_TEXT,   /* the rest of the line, so it ends its phrase */
} MusterArgumentKind;

typedef struct {
  const char *name; /* the field of MusterOrder that holds it */
  MusterArgumentKind kind;
  const char *label; /* for the form, untranslated */
  gboolean optional;
  const char *words;    /* a word list of terms */
  const char *synonyms; /* a word list of "term=other|another" */
  int min;
  int max;
  gboolean is_count;  /* a number that "2nd" does not give */
  gboolean is_times;  /* one that may be "twice", and is left out when it is 1 */
  gboolean is_week;   /* one that the line's own week gives, if he names none */
  gboolean is_public; /* a text that the gazette prints */
  const MusterRecordType *type;
} MusterArgument;

/* The half of an entry that holds rules: see muster-order-handler.h. */
typedef struct _MusterOrderHandler MusterOrderHandler;

typedef struct {
  const char *id;
  MusterOrderSection section;
  const char *title; /* for the form, untranslated */
  const char *rule;  /* the section of the rules */
  /* The ways to write it, in English and in the first person. "{name}" is an argument, "[a|b]" may
   * be left out, one of "(a|b)" is needed, and "[a|b]*" takes any in any order. muster-phrase.h has
   * the rest of what braces can hold. Articles, punctuation, inflections, courtesies, asides and
   * conditions come from the grammar. It is printed in the first way that has just its arguments.
   */
  const char *phrases[MUSTER_MAX_PHRASES];
  MusterArgument arguments[MUSTER_MAX_ARGUMENTS];
  gboolean repeats; /* one man may give it several times */

  /* Kinds with the same place exclude one another; those that repeat do so for one `who`. */
  const char *place;
  gboolean comes_in_parts; /* two lines may each give some of its arguments */

  /* For a week's action: a word list of the ids of its extras. */
  const char *extras;
  const char *refines;  /* the id of an action that it replaces when both are on one line */
  const char *leads_to; /* and of the action that extras after it imply */

  gboolean looks_back;           /* a condition on what the earlier weeks brought */
  MusterOrderSection implied_by; /* for one that holds wherever that section's orders count */
  gboolean needs_society;

  const MusterOrderHandler *handler;
} MusterOrderInfo;

/* An order's kind is its place in a table. */
typedef struct {
  const MusterOrderInfo *entries;
  int n_entries;
} MusterOrderTable;

extern const MusterOrderTable muster_order_table;

const MusterOrderInfo *muster_order_kind_get_info (MusterOrderKind kind);

/* NULL if @id is NULL or unknown. */
const MusterOrderInfo *muster_order_info_lookup (const char *id);

int muster_order_info_count_arguments (const MusterOrderInfo *self);

/* Whether @given, a bit for each argument, has all that are not optional. */
gboolean muster_order_info_is_complete (const MusterOrderInfo *self, guint given);

/* Whether one of its arguments is a week. */
gboolean muster_order_info_has_week (const MusterOrderInfo *self);

/* Its text, if the gazette prints that, or NULL. */
const MusterArgument *muster_order_info_lookup_public_text (const MusterOrderInfo *self);

/* The place of the argument, or -1. */
int muster_order_info_lookup_argument (const MusterOrderInfo *self, const char *name);

/* Its heading, as orders are written. */
const char *muster_order_section_get_heading (MusterOrderSection section);

/* The same, translated. */
const char *muster_order_section_get_title (MusterOrderSection section);

static inline gboolean
muster_order_section_is_weekly (MusterOrderSection section)
{
  return section == MUSTER_SECTION_WEEK || section == MUSTER_SECTION_CONDITION ||
         section == MUSTER_SECTION_EXTRA;
}

/* Whether @table has any order for @section. */
gboolean muster_order_table_covers (const MusterOrderTable *table, MusterOrderSection section);
