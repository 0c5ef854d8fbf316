/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-mend-source.h"
#include "muster-name-list.h"

/* One unread line, and the ways to settle it: see docs/mending.md.
 *
 * Each way is a new text for the line's source, in which the player's words stay, struck out. It is
 * read before it is offered, so what the GM sees is what he gets. */

typedef struct {
  char *text;   /* the whole source, mended */
  char *line;   /* what stands for the unread line; NULL if no order does */
  char *words;  /* the same after its label, if it stands in the same place under the same one */
  char *orders; /* that it gives, as they are printed, one to a line; or NULL */
  int n_freed;  /* other unread lines that it lets be read */
} MusterRemedy;

void muster_remedy_free (MusterRemedy *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRemedy, muster_remedy_free)

/* It holds only until the game next changes. */
typedef struct {
  MusterGame *game;
  MusterSource *source;
  MusterReading *reading; /* of the source */
  int first;              /* the line, from 0 */
  int last;               /* that a mailer wrapped it onto */
  char *label;            /* "Week 2:", or empty */
  char *words;            /* the rest */

  /*< private >*/
  const char *remnant; /* the label, if it stays when the rest goes, to head the lines below */
  GStrv lines;
  MusterNameList *headings;
} MusterMend;

/* For the unread @line of @man, or NULL if he has none such. */
MusterMend *muster_mend_new (MusterGame *game, const MusterSheet *man, const char *line);

/* For the first unread line of a @message that waits because of such lines, or else NULL. */
MusterMend *muster_mend_new_for_message (MusterGame *game, const MusterMessage *message);

void muster_mend_free (MusterMend *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterMend, muster_mend_free)

/* Moves on to the next line if this one is unread only because that is, as above "only if…". */
void muster_mend_go_to_cause (MusterMend *self);

gboolean muster_mend_is_in_week (const MusterMend *self);

/* Why it is unread, or NULL. */
const char *muster_mend_get_reason (const MusterMend *self);

/* Of MusterRemedy: the likely readings, the likeliest first. */
GPtrArray *muster_mend_list_guesses (const MusterMend *self);

/* Reads @words in its place, under its label unless they have their own. What cannot stand there
 * goes to the head of the orders, and a week's action with no week to the first that is free. NULL
 * if they do not read. */
MusterRemedy *muster_mend_try (const MusterMend *self, const char *words);

/* As an "other:", which is NULL if no week is free; as a note; and as no order at all. */
MusterRemedy *muster_mend_try_other (const MusterMend *self);
MusterRemedy *muster_mend_try_note (const MusterMend *self);
MusterRemedy *muster_mend_try_striking (const MusterMend *self);

/* One transaction. */
gboolean muster_mend_apply (const MusterMend *self, const MusterRemedy *remedy, GError **error);
