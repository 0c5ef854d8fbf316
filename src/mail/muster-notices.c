/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-notices.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const char *reason;
  const char *notice; /* NULL where it takes more than a fixed sentence */
} Wording;

static const Wording holds[MUSTER_N_HOLDS] = {
  [MUSTER_HOLD_UNREADABLE] = { N_ ("Could not be read") },
  [MUSTER_HOLD_NO_ORDERS] = { N_ ("No orders found"), N_ ("No orders were found in it.") },
  [MUSTER_HOLD_NOBODY] = { N_ ("Unknown character"),
                           N_ ("Muster cannot tell whose orders these are.") },
  [MUSTER_HOLD_OUT_OF_PLAY] = { N_ ("No longer in play"),
                                N_ ("Its character is no longer in play.") },
  [MUSTER_HOLD_OTHER_MONTH] = { N_ ("For another month") },
  [MUSTER_HOLD_QUOTED] = { N_ ("Only quoted orders"),
                           N_ (
                             "Its only orders are in a quotation, which may be of earlier mail.") },
  [MUSTER_HOLD_CLASH] = { N_ ("Two orders for one place"),
                          N_ (
                            "It has orders that cannot both hold. Delete the one that is not meant.") },
  [MUSTER_HOLD_TIE] = { N_ ("Two messages at once"),
                        N_ ("Another message with the same time gives him other orders.") },
  [MUSTER_HOLD_FUTURE] = { N_ ("Dated in the future"),
                           N_ (
                             "It is dated in the future, so its place among his messages is unknown.") },
  [MUSTER_HOLD_OVERTAKEN] = { N_ ("Older than your own text"),
                              N_ ("It was sent before you last entered or changed his orders.") },
};

/* Each notice takes an address. */
static const Wording doubts[] = {
  [MUSTER_DOUBT_ADDRESS] = { N_ ("Unknown address"),
                             N_ ("It came from %s, which is not the player’s address.") },
  [MUSTER_DOUBT_FORWARDED] = { N_ ("Forwarded by another"),
                               N_ ("It was forwarded by %s, who could have changed it.") },
  [MUSTER_DOUBT_LIST] = { N_ ("Through a list"),
                          N_ (
                            "A mailing list says that it is from %s, and that cannot be checked.") },
  [MUSTER_DOUBT_UNVERIFIED] = { N_ ("May be forged"),
                                N_ ("Your mail server could not confirm that it is from %s.") },
  [MUSTER_DOUBT_GENERATED] = { N_ ("Sent by a program"),
                               N_ ("A program sent it in the name of %s.") },
};

static const Wording ignorings[] = {
  [MUSTER_IGNORED_NONE] = { N_ ("Replaced"),
                            N_ (
                              "It does not count: later orders replaced it, or it was withdrawn.") },
  [MUSTER_IGNORED_SET_ASIDE] = { N_ ("Set aside"), N_ ("It does not count: you set it aside.") },
  [MUSTER_IGNORED_SENT] = { N_ ("Your own mail"), N_ ("It is ignored: you or Muster sent it.") },
  [MUSTER_IGNORED_BOUNCE] = { N_ ("Letter not delivered"),
                              N_ ("It is a bounce: some mail of yours was not delivered.") },
  [MUSTER_IGNORED_AUTOMATIC] = { N_ ("Automatic reply"),
                                 N_ ("It is ignored: it is an automatic reply.") },
  [MUSTER_IGNORED_DELETED] = { N_ ("Deleted"),
                               N_ ("It is ignored: your mail program marks it as deleted.") },
  [MUSTER_IGNORED_EMPTY] = { N_ ("Nothing new"),
                             N_ ("It is ignored: it holds only greetings or quoted mail.") },
};

/* A file may say that a message waits for its sender, and not why. */
static const Wording *
get_doubt (const MusterMessage *self)
{
  return &doubts[MAX (self->doubt, MUSTER_DOUBT_ADDRESS)];
}

const char *
muster_message_get_reason (MusterGame *game, const MusterMessage *self)
{
  switch (muster_message_get_state (game, self)) {
  case MUSTER_MESSAGE_WAITS:
    return _ (self->hold == MUSTER_HOLD_SENDER ? get_doubt (self)->reason
                                               : holds[self->hold].reason);
  case MUSTER_MESSAGE_IGNORED:
    return _ (ignorings[self->ignored].reason);
  default:
    return self->month > muster_game_get_month (game) ? _ ("Kept for its month") : _ ("Counts");
  }
}

static char *
dup_month_notice (MusterGame *game, const MusterMessage *self)
{
  MusterMonth now = muster_game_get_month (game);
  g_autofree char *month = muster_month_dup_label (self->month);

  if (self->month == MUSTER_MONTH_NONE)
    return g_strdup (_ ("Its month is not understood."));
  if (self->month < now)
    return g_strdup_printf (_ ("It is for %s, which is over."), month);
  if (self->month > now)
    return g_strdup_printf (_ ("It is for %s, which is more than a year away."), month);

  return g_strdup (_ ("Its month is in doubt: it may be older than his orders for last month."));
}

static void
add_waiting_notices (GPtrArray *notices, MusterGame *game, const MusterMessage *self)
{
  const char *address = self->doubt == MUSTER_DOUBT_FORWARDED ? self->via : self->from;

  if (self->hold == MUSTER_HOLD_OTHER_MONTH)
    g_ptr_array_add (notices, dup_month_notice (game, self));
  else if (holds[self->hold].notice != NULL)
    g_ptr_array_add (notices, g_strdup (_ (holds[self->hold].notice)));
  else if (self->fault != NULL)
    g_ptr_array_add (notices, g_strdup (self->fault));

  if (self->doubt != MUSTER_DOUBT_NONE)
    g_ptr_array_add (notices, address != NULL
                                ? g_strdup_printf (_ (get_doubt (self)->notice), address)
                                : g_strdup (_ ("It does not say who sent it.")));
}

static void
add_counting_notices (GPtrArray *notices, MusterGame *game, const MusterMessage *self)
{
  const MusterDispatch *dispatch = muster_message_get_dispatch (game, self);
  g_autofree char *month = muster_month_dup_label (self->month);
  gboolean is_latest = muster_dispatch_get_message (game, dispatch) == self;

  if (self->month > muster_game_get_month (game))
    g_ptr_array_add (notices,
                     g_strdup_printf (_ ("It is for %s, and will wait until then."), month));

  if (!is_latest)
    g_ptr_array_add (notices, g_strdup (_ ("A later message amends it.")));
  else if (dispatch->mail != NULL &&
           (muster_words_count (dispatch->sources) > 1 || (dispatch->base && !dispatch->text)))
    g_ptr_array_add (notices, g_strdup (_ ("It amends the orders that he sent earlier.")));
  else if (self->replaces || dispatch->base != NULL || muster_words_count (dispatch->mail) > 1)
    g_ptr_array_add (notices, g_strdup (_ ("It replaces the orders that he sent earlier.")));
}

GStrv
muster_message_list_notices (MusterGame *game, const MusterMessage *self)
{
  GPtrArray *notices = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  MusterMessageState state = muster_message_get_state (game, self);
  const MusterSheet *man = muster_sheet_lookup (game, self->who);

  if (state == MUSTER_MESSAGE_WAITS)
    add_waiting_notices (notices, game, self);
  else if (state == MUSTER_MESSAGE_COUNTS)
    add_counting_notices (notices, game, self);
  else if (self->ignored == MUSTER_IGNORED_BOUNCE && man != NULL)
    g_ptr_array_add (notices,
                     g_strdup_printf (_ ("It is a bounce: %1$s (%2$s) did not get his letter."),
                                      man->name, man->id));
  else
    g_ptr_array_add (notices, g_strdup (_ (ignorings[self->ignored].notice)));

  return (GStrv) g_ptr_array_free (notices, FALSE);
}
