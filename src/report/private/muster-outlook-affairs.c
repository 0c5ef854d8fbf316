/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-outlook.h"

#include <glib/gi18n-lib.h>

#include "muster-affairs.h"
#include "muster-reading.h"
#include "muster-reply.h"

/* A man's open affairs of honour. Nothing here reads his opponent's orders or wounds, or tells him
 * how the GM has judged his opponent's cause. */

typedef struct {
  MusterGame *game;
  const MusterAffair *affair;
  int side;
  const MusterSheet *man;
  const MusterSheet *opponent;
  int fine; /* the SP that dishonour would cost him */
  GPtrArray *sentences;
} View;

G_GNUC_PRINTF (2, 3)
static void
say (const View *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (self->sentences, g_strdup_vprintf (format, args));
  va_end (args);
}

/* Orders are in English in every locale, and an id is the shortest name that is always read. */
static char *
dup_order (const View *self, const char *verb)
{
  return g_strjoin (" ", verb, self->opponent->id, NULL);
}

static void
tell_reply_to_come (const View *self)
{
  const MusterAffair challenge = { .men = { self->opponent->id, self->man->id },
                                   .stage = MUSTER_AFFAIR_CHALLENGED };

  if (muster_reply_get (self->game, &challenge, 1) == MUSTER_REPLY_REFUSE)
    say (self, _ ("If a challenge comes, his orders as they stand refuse it."));
  else
    say (self, _ ("If a challenge comes and he says nothing, he accepts it."));
}

static void
tell_quarrel (const View *self, const char *month)
{
  const char *name = self->opponent->name;
  g_autofree char *order = dup_order (self, "challenge");

  if (self->affair->stage == MUSTER_AFFAIR_MEETING)
    say (
      self,
      _ (
        "He has crossed paths with %1$s, of the enemy regiment. If neither has challenged the other by the end of %2$s, he loses %3$d SP."),
      name, month, self->fine);
  else if (self->side == 1)
    say (self, _ ("%1$s has taken offence at him, and has until the end of %2$s to challenge him."),
         name, month);
  else if (self->affair->has_cause)
    say (
      self,
      _ (
        "He has cause against %1$s. If he has not challenged him by the end of %2$s, he loses %3$d SP."),
      name, month, self->fine);
  else
    say (
      self,
      _ (
        "He has taken offence at %1$s, without cause. A challenge by the end of %2$s costs him %3$d SP; if he says nothing, the matter drops."),
      name, month,
      muster_ruleset_get_figure (muster_game_get_rules (self->game), "duel", "imagined"));

  if (self->affair->stage == MUSTER_AFFAIR_MEETING || self->side == 0)
    say (self, _ ("To call him out, he writes “%s”."), order);
  if (self->affair->stage == MUSTER_AFFAIR_MEETING || self->side == 1)
    tell_reply_to_come (self);
}

static void
tell_date (const View *self, const char *month)
{
  const MusterAffair *affair = self->affair;
  const char *name = self->opponent->name;

  if (affair->stage == MUSTER_AFFAIR_HELD_OVER)
    say (
      self,
      _ ("His duel with %s is held over, to be fought in the first week that finds both in Paris."),
      name);
  else if (affair->stage == MUSTER_AFFAIR_ACCEPTED)
    say (self, _ ("He is to fight a duel with %1$s in week %2$d of %3$s."), name, affair->week,
         month);
  else if (self->side == 0)
    say (self, _ ("He has challenged %1$s to a duel in week %2$d of %3$s, and awaits the reply."),
         name, affair->week, month);
  else
    say (self, _ ("%1$s has challenged him to a duel in week %2$d of %3$s."), name, affair->week,
         month);

  if (affair->stage != MUSTER_AFFAIR_HELD_OVER &&
      !muster_affair_is_present (self->game, affair, self->side, affair->week))
    say (self, _ ("While he is away from Paris, the meeting must wait."));
}

static void
tell_choices (const View *self)
{
  MusterReply reply = muster_reply_get (self->game, self->affair, self->side);
  g_autofree char *accept = dup_order (self, "accept");
  g_autofree char *refuse = dup_order (self, "refuse");

  if (reply == MUSTER_REPLY_REFUSE && self->side == 1)
    say (self, _ ("As his orders stand, he refuses. To fight, he writes “%s”."), accept);
  else if (reply == MUSTER_REPLY_REFUSE)
    say (self, _ ("As his orders stand, he withdraws his challenge."));
  else if (self->side == 0)
    say (self, _ ("If he says nothing, his challenge stands. To withdraw it, he writes “%s”."),
         refuse);
  else if (self->affair->stage == MUSTER_AFFAIR_CHALLENGED)
    say (self, _ ("If he says nothing, he accepts. He may write “%1$s” or “%2$s”."), accept,
         refuse);
  else
    say (self, _ ("If he says nothing, he fights. To back out, he writes “%s”."), refuse);
}

static void
tell_price (const View *self)
{
  if (muster_duellist_is_injured (self->game, self->man))
    say (self, _ ("He is hurt badly enough to decline at no cost."));
  else if (self->side == 1 && !muster_duellists_are_enemies (self->game, self->man, self->opponent))
    say (self, _ ("If the challenger has cause, not fighting costs him %d SP."), self->fine);
  else if (self->affair->has_cause)
    say (self, _ ("Not fighting costs him %d SP."), self->fine);
  else
    say (self, _ ("Not fighting costs him nothing."));
}

static MusterOrder
get_surrender (const MusterDuellist *guard)
{
  if (guard->yield_points > 0)
    return (MusterOrder){ .kind = MUSTER_ORDER_SURRENDER_POINTS,
                          .word = "below",
                          .number = guard->yield_points };

  return (MusterOrder){ .kind =
                          guard->yield > 0 ? MUSTER_ORDER_SURRENDER : MUSTER_ORDER_NEVER_SURRENDER,
                        .number = guard->yield };
}

static void
tell_guard (const View *self)
{
  MusterDuellist guard = muster_duellist_take_guard (self->game, self->man, self->opponent);
  g_autofree char *split = g_strdup_printf ("%d/%d", guard.attack, guard.defence);
  const MusterOrder orders[] = {
    { .kind = MUSTER_ORDER_FIGHT_WITH,
      .word = muster_weapon_terms[guard.weapon],
      .other_word = split },
    get_surrender (&guard),
    { .kind = guard.merciless ? MUSTER_ORDER_NO_QUARTER : MUSTER_ORDER_GIVE_QUARTER },
  };
  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *list = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    g_ptr_array_add (words, muster_order_print (&orders[i], self->game));
  list = g_strjoinv ("; ", (char **) words->pdata);
  /* Translators: %s is a list of orders, in English. */
  say (self, _ ("Unless he orders otherwise, he fights by these: %s."), list);

  if (muster_duellist_is_injured (self->game, self->man) &&
      muster_orders_find (self->game, self->man, MUSTER_ORDER_FIGHT_INJURED) == NULL)
    /* Translators: the order stays in English. */
    say (self, _ ("His wounds excuse him on the day, unless he writes “fight even if injured”."));
}

static void
add_affair (MusterReport *report, const MusterAffair *affair, int side)
{
  MusterGame *game = report->game;
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *month = muster_month_dup_label (affair->due);
  g_autofree char *text = NULL;
  const View self = {
    .game = game,
    .affair = affair,
    .side = side,
    .man = report->man,
    .opponent = muster_affair_get_man (game, affair, !side),
    .fine = muster_affair_get_fine (muster_game_get_rules (game), report->man, "dishonour"),
    .sentences = sentences,
  };

  if (!muster_sheet_is_active (self.opponent)) {
    say (&self, _ ("His affair with %s lapses, at no cost to him."), self.opponent->name);
  } else if (muster_affair_awaits_challenge (affair)) {
    tell_quarrel (&self, month);
  } else {
    tell_date (&self, month);
    tell_choices (&self);
    tell_price (&self);
    tell_guard (&self);
  }

  text = g_strjoinv (" ", (char **) sentences->pdata);
  muster_report_add (report, MUSTER_BLOCK_ITEM, text);
}

void
muster_outlook_add_affairs (MusterReport *self)
{
  g_autoptr (GPtrArray) affairs = muster_affair_list_for (self->game, self->man);

  MUSTER_FOR_EACH (MusterAffair, affair, affairs)
    add_affair (self, affair, muster_same (affair->men[1], self->man->id));
}
