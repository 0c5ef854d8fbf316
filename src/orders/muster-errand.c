/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-errand.h"

#include <glib/gi18n-lib.h>

#include "muster-dry-run.h"
#include "muster-move-private.h"
#include "muster-reading.h"
#include "muster-terms.h"
#include "muster-toadying.h"
#include "muster-week.h"

static gboolean
takes_extra (const MusterOrder *action, MusterOrderKind extra)
{
  return muster_words_contain (muster_order_kind_get_info (action->kind)->extras,
                               muster_order_kind_get_info (extra)->id);
}

/* Of the week's alternatives, the last that he gets as far as. */
static const MusterOrder *
find_action (MusterGame *game, const MusterBoardEntry *entry)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, entry->man);
  const MusterOrder *action = NULL;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    g_autoptr (GPtrArray) effects = NULL;

    if (order->week != entry->week ||
        muster_order_kind_get_info (order->kind)->section != MUSTER_SECTION_WEEK)
      continue;

    effects = muster_order_list_effects (game, order, entry->events);
    if (effects->len > 0)
      action = order;
  }

  return action;
}

/* Listing */

typedef struct {
  MusterTurn *turn;
  const GPtrArray *board;
  const MusterBoardEntry *entry;
  GPtrArray *errands;
} Survey;

static void
errand_free (gpointer data)
{
  muster_judgement_clear (&((MusterErrand *) data)->judgement);
  g_free (data);
}

static gboolean
is_same_spot (const MusterSpot *a, const MusterSpot *b)
{
  return a->haunt == b->haunt && a->place == b->place && a->host == b->host;
}

static MusterJudgement
judge (const Survey *self, const MusterErrand *errand)
{
  MusterGame *game = self->turn->game;
  const MusterBoardEntry *entry = self->entry;
  const char *bar = muster_order_judge (game, entry->man, &errand->order);
  g_autofree char *text = NULL;

  /* There is more than one thing to do at the barracks and at home. */
  if (entry->mismatch == NULL && entry->haunt != MUSTER_HAUNT_BARRACKS &&
      entry->haunt != MUSTER_HAUNT_HOME &&
      is_same_spot (&errand->spot, &(MusterSpot){ entry->haunt, entry->place, entry->host }))
    return muster_judgement_refuse (_ ("%s is there already"), entry->man->name);
  if (bar != NULL)
    return muster_judgement_refuse ("%s", muster_term_get_label (bar));

  text = muster_order_print (&errand->order, game);

  /* Translators: a character, a week, and an order as players write it. */
  return muster_judgement_allow (
    g_strdup_printf (_ ("%1$s, week %2$d: “%3$s”"), entry->man->name, entry->week, text), NULL);
}

static MusterErrand *
offer (Survey *self, MusterSpot spot, MusterOrderKind kind, const char *word)
{
  MusterErrand *errand = g_new0 (MusterErrand, 1);

  errand->man = self->entry->man;
  errand->spot = spot;
  errand->order = (MusterOrder){
    .kind = kind, .week = self->entry->week, .word = word, .who = spot.host ? spot.host->id : NULL
  };
  errand->judgement = judge (self, errand);
  g_ptr_array_add (self->errands, errand);

  return errand;
}

static gboolean
excludes (const MusterOuting *host, const MusterSheet *guest)
{
  MUSTER_FOR_EACH (MusterOrder, extra, host->extras) {
    if (extra->kind == MUSTER_ORDER_EXCLUDE && muster_same (extra->who, guest->id))
      return TRUE;
  }

  return FALSE;
}

/* A bar that the host has written stands, and shows as a mismatch afterwards. */
static void
offer_host (Survey *self, const MusterBoardEntry *host)
{
  const MusterOrder *action = find_action (self->turn->game, host);
  MusterErrand *errand;
  MusterOuting *outing;

  if (action == NULL || !takes_extra (action, MUSTER_ORDER_INVITE))
    return;

  errand = offer (self, (MusterSpot){ MUSTER_HAUNT_CLUB, host->place, host->man },
                  MUSTER_ORDER_TOADY, NULL);
  if (errand->judgement.verdict == MUSTER_VERDICT_IMPOSSIBLE)
    return;

  outing = muster_outing_new (self->turn, host->man, action);
  outing->club = host->place;
  if (excludes (outing, errand->man)) {
    errand->judgement.verdict = MUSTER_VERDICT_IRREGULAR;
    errand->judgement.reason =
      g_strdup_printf (_ ("%s has barred him, and will not receive him"), host->man->name);
  } else if (!muster_toadying_accepts (outing, errand->man)) {
    errand->needs_invitation = action;
    errand->judgement.verdict = MUSTER_VERDICT_IRREGULAR;
    errand->judgement.reason =
      g_strdup_printf (_ ("%s has not invited him, and will be made to"), host->man->name);
  }
  muster_outing_free (outing);
}

static void
offer_club (Survey *self, const MusterClub *club)
{
  offer (self, (MusterSpot){ MUSTER_HAUNT_CLUB, club }, MUSTER_ORDER_VISIT_CLUB, club->id);

  MUSTER_FOR_EACH (MusterBoardEntry, other, self->board) {
    if (other->week == self->entry->week && other != self->entry && other->place == club &&
        other->host == NULL && muster_club_of (self->turn->game, other->man) == club)
      offer_host (self, other);
  }
}

static void
survey_cb (MusterTurn *turn, gpointer data)
{
  Survey *self = data;
  const MusterSheet *man = self->entry->man;
  const MusterLady *mistress = muster_lady_of (turn->game, man);
  g_autoptr (GPtrArray) clubs = muster_society_list (turn->game, &muster_club_type);
  g_autoptr (GPtrArray) ladies = muster_game_list_current (turn->game, &muster_lady_type);

  self->turn = turn;
  MUSTER_FOR_EACH (MusterClub, club, clubs)
    offer_club (self, club);

  offer (self, (MusterSpot){ MUSTER_HAUNT_BAWDYHOUSE }, MUSTER_ORDER_BAWDYHOUSE, NULL);
  offer (self, (MusterSpot){ MUSTER_HAUNT_BARRACKS }, MUSTER_ORDER_DUTY, NULL);
  if (man->regiment != NULL)
    offer (self, (MusterSpot){ MUSTER_HAUNT_BARRACKS }, MUSTER_ORDER_PRACTISE, NULL);
  offer (self, (MusterSpot){ MUSTER_HAUNT_ACADEMY }, MUSTER_ORDER_ACADEMY, NULL);
  offer (self, (MusterSpot){ MUSTER_HAUNT_HOME }, MUSTER_ORDER_REST, NULL);

  if (mistress != NULL)
    offer (self, (MusterSpot){ MUSTER_HAUNT_DOOR, mistress }, MUSTER_ORDER_VISIT_MISTRESS, NULL);
  MUSTER_FOR_EACH (MusterLady, lady, ladies) {
    if (lady != mistress)
      offer (self, (MusterSpot){ MUSTER_HAUNT_DOOR, lady }, MUSTER_ORDER_COURT, lady->id);
  }
}

GPtrArray *
muster_errands_list (MusterGame *game, const GPtrArray *board, const MusterBoardEntry *entry)
{
  g_autofree char *week = g_strdup_printf ("week-%d", entry->week);
  g_autofree char *earlier = g_strdup (MUSTER_STEPS_IN_TOWN);
  Survey self = { NULL, board, entry, g_ptr_array_new_with_free_func (errand_free) };

  g_return_val_if_fail (entry->is_expected, self.errands);

  *strstr (earlier, week) = '\0';
  g_ptr_array_unref (muster_dry_run (game, g_strchomp (earlier), NULL, NULL, survey_cb, &self));

  return self.errands;
}

const MusterErrand *
muster_errands_lookup (const GPtrArray *errands, const MusterSpot *spot)
{
  MUSTER_FOR_EACH (MusterErrand, errand, errands) {
    if (is_same_spot (&errand->spot, spot))
      return errand;
  }

  return NULL;
}

/* Rewriting */

/* His month's own orders, to be written anew. They will displace his fallback orders, so those
 * that he follows become his own; and so do his standing orders for @week. */
static GPtrArray *
list_own_orders (MusterGame *game, const MusterSheet *man, int week)
{
  GPtrArray *orders = muster_orders_list (game, man);
  g_autoptr (GPtrArray) standing =
    muster_dispatch_list_orders (game, muster_dispatch_lookup (game, man, MUSTER_SCOPE_STANDING));

  MUSTER_FOR_EACH (MusterOrder, order, standing) {
    if (order->week != week)
      g_ptr_array_remove (orders, (gpointer) order);
  }

  return orders;
}

/* His press, notes and unread lines, without any orders. */
static MusterReading *
start_reading (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (MusterReading) stored = muster_reading_new_stored (game, man);
  MusterReading *reading = muster_reading_new (game, man->id);

  reading->press = muster_pool_intern (reading->pool, stored->press);
  reading->held = muster_pool_intern (reading->pool, stored->held);
  reading->notes = muster_pool_intern (reading->pool, stored->notes);
  for (guint i = 0; i < stored->unread->len; i++) {
    const MusterUnreadLine *line = &g_array_index (stored->unread, MusterUnreadLine, i);

    muster_reading_add_unread (reading, line->scope, line->places, line->text);
  }

  return reading;
}

/* What the rules have a silent man do with that week, unless it is duty, which needs no order. */
static gboolean
find_default (const MusterBoardEntry *entry, MusterOrderKind *kind)
{
  static const struct {
    MusterEventKind event;
    MusterOrderKind order;
  } defaults[] = {
    { MUSTER_EVENT_AT_BAWDYHOUSE, MUSTER_ORDER_BAWDYHOUSE },
    { MUSTER_EVENT_LADY_VISITED, MUSTER_ORDER_VISIT_MISTRESS },
    { MUSTER_EVENT_DRILLED, MUSTER_ORDER_PRACTISE },
    { MUSTER_EVENT_PRACTISED, MUSTER_ORDER_PRACTISE },
    { MUSTER_EVENT_RESTED, MUSTER_ORDER_REST },
  };

  MUSTER_FOR_EACH (MusterEvent, event, entry->events) {
    for (gsize i = 0; event->orders == NULL && i < G_N_ELEMENTS (defaults); i++) {
      if (event->kind == defaults[i].event) {
        *kind = defaults[i].order;
        return TRUE;
      }
    }
  }

  return FALSE;
}

/* Any order ends his silence, so its other weeks are written out. */
static void
keep_defaults (MusterReading *reading, const GPtrArray *board, const MusterBoardEntry *moved)
{
  for (int week = 1; week <= MUSTER_N_WEEKS; week++) {
    const MusterBoardEntry *entry = muster_board_lookup (board, moved->man, week);
    MusterOrder order = { .week = week };

    if (entry != NULL && entry != moved && entry->is_expected && find_default (entry, &order.kind))
      muster_reading_add (reading, MUSTER_SCOPE_MONTH, &order);
  }
}

static MusterReading *
rewrite_week (const MusterErrand *self, MusterGame *game, const GPtrArray *board)
{
  const MusterBoardEntry *entry = muster_board_lookup (board, self->man, self->order.week);
  g_autoptr (GPtrArray) orders = list_own_orders (game, self->man, entry->week);
  g_autoptr (GPtrArray) extras =
    muster_week_list_extras (game, self->man, find_action (game, entry));
  MusterReading *reading = start_reading (game, self->man);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->week != entry->week)
      muster_reading_add (reading, MUSTER_SCOPE_MONTH, order);
  }

  muster_reading_add (reading, MUSTER_SCOPE_MONTH, &self->order);
  MUSTER_FOR_EACH (MusterOrder, extra, extras) {
    if (takes_extra (&self->order, extra->kind))
      muster_reading_add (reading, MUSTER_SCOPE_MONTH, extra);
  }
  keep_defaults (reading, board, entry);

  return reading;
}

static MusterReading *
add_invitation (const MusterErrand *self, MusterGame *game, const GPtrArray *board)
{
  const MusterSheet *host = self->spot.host;
  int week = self->order.week;
  g_autoptr (GPtrArray) orders = list_own_orders (game, host, week);
  MusterReading *reading = start_reading (game, host);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    muster_reading_add (reading, MUSTER_SCOPE_MONTH, order);
    if (order == self->needs_invitation)
      muster_reading_add (
        reading, MUSTER_SCOPE_MONTH,
        &(MusterOrder){ .kind = MUSTER_ORDER_INVITE, .week = week, .who = self->man->id });
  }
  keep_defaults (reading, board, muster_board_lookup (board, host, week));

  return reading;
}

static gboolean
store (const MusterReading *reading, MusterGame *game, GError **error)
{
  if (reading->orders[MUSTER_SCOPE_MONTH]->len > MUSTER_MAX_ORDERS)
    return muster_fail (error, MUSTER_ERROR_LIMIT, _ ("%s has as many orders as he can be given"),
                        muster_sheet_lookup (game, reading->who)->name);

  return muster_reading_store (reading, game, error);
}

gboolean
muster_errand_give (const MusterErrand *self,
                    MusterGame *game,
                    const GPtrArray *board,
                    GError **error)
{
  g_autoptr (MusterReading) own = NULL;
  g_autoptr (MusterReading) hosts = NULL;

  if (self->judgement.verdict == MUSTER_VERDICT_IMPOSSIBLE)
    return muster_fail (error, MUSTER_ERROR_REFUSED, "%s", self->judgement.reason);

  own = rewrite_week (self, game, board);
  hosts = self->needs_invitation ? add_invitation (self, game, board) : NULL;

  /* Translators: an entry in the undo menu. %1$s is a character's name. */
  muster_game_begin_printf (game, _ ("Move %1$s in Week %2$d"), self->man->name, self->order.week);

  return muster_game_finish (
    game, store (own, game, error) && (hosts == NULL || store (hosts, game, error)), error);
}
