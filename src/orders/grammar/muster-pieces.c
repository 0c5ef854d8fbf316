/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-handler.h"
#include "muster-pieces-private.h"

static gboolean
refuse_unclear (const Assembly *self)
{
  return refuse (self, _ ("it is not clear what the condition governs; put “if” and the condition "
                          "before its order"));
}

/* Conditions */

static gboolean
guard_extra (Assembly *self, Unit *unit, const Guard *guard)
{
  if (unit->extras_guard.length > 0 && unit->extras_guard.conditions[0] != guard->conditions[0])
    return refuse_unclear (self);

  unit->extras_guard = *guard;
  unit->guarded_extras |= 1U << (unit->n_extras - 1);

  return TRUE;
}

static gboolean
looks_back (const Assembly *self, const Guard *guard)
{
  for (int i = 0; i < guard->length; i++)
    if (get_info (self, guard->conditions[i])->looks_back && guard->conditions[i]->number == 0)
      return TRUE;

  return FALSE;
}

/* "rest if wounded" */
static gboolean
attach_trailing (Assembly *self, gboolean precedes_else)
{
  Guard guard = self->waiting;
  guint n_units = self->units->len - self->first_unit;
  Unit *unit;

  self->waiting.length = 0;
  self->waiting.flipped = 0;
  if (self->last == NULL || self->loose.n_extras > 0)
    return refuse (self, _ ("the line ends where an order should follow"));
  if (self->last->match.is_nothing ||
      (self->last->match.after != NULL && self->last->joint != MUSTER_JOINT_NONE))
    return refuse_unclear (self);

  if (self->last->match.info->section == MUSTER_SECTION_EXTRA && !(precedes_else && n_units == 1))
    return self->last->joint == MUSTER_JOINT_COMMA || self->last->joint >= MUSTER_JOINT_SEMICOLON
             ? guard_extra (self, get_unit (self, self->action), &guard)
             : refuse_unclear (self);

  unit = get_unit (self, self->units->len - 1);
  if (n_units == 0 || (n_units > 1 && unit->joint == MUSTER_JOINT_AND))
    return refuse_unclear (self);

  /* "practise, or rest if wounded" */
  if (is_action (self, unit) && unit->is_twin && self->is_twin && !looks_back (self, &guard))
    unit->is_exception = self->units->len == 2 && get_unit (self, 0)->guard.length == 0;

  return guard_extend (self, &unit->guard, &guard) &&
         (n_units > 1 || guard_extend (self, &self->governing, &guard));
}

/* Says of the waiting conditions whether they lead the order that @piece is. */
static gboolean
place_waiting (Assembly *self, const MusterPiece *piece)
{
  if (self->waiting.length == 0)
    return TRUE;

  if (self->last != NULL && self->waiting_joint == MUSTER_JOINT_NONE) {
    if (!attach_trailing (self, FALSE))
      return FALSE;
    self->governing = (Guard){ 0 };
    return piece->joint != MUSTER_JOINT_NONE || refuse_unclear (self);
  }

  if (self->last != NULL &&
      (piece->joint == MUSTER_JOINT_AND ||
       (self->governing.length > 0 && self->waiting_joint != MUSTER_JOINT_AND)))
    return refuse_unclear (self);

  self->governing = self->waiting;
  self->waiting = (Guard){ 0 };

  return TRUE;
}

/* Extras */

static gboolean
add_extra (Assembly *self, Unit *unit, const MusterPiece *piece)
{
  for (int i = 0; i < unit->n_extras; i++)
    if (unit->extras[i]->match.info == piece->match.info &&
        (!piece->match.info->repeats ||
         unit->extras[i]->match.is_nothing != piece->match.is_nothing))
      return (unit->extras[i]->match.is_nothing == piece->match.is_nothing &&
              muster_record_equal (&unit->extras[i]->match.order, &piece->match.order)) ||
             refuse (self, _ ("this says two different things of one matter"));

  if (unit->n_extras == MAX_EXTRAS)
    return refuse (self, _ ("there are too many orders on one line"));
  unit->extras[unit->n_extras++] = piece;

  return TRUE;
}

static gboolean
take_extra (Assembly *self, const MusterPiece *piece)
{
  Unit *unit = self->action >= 0 ? get_unit (self, self->action) : &self->loose;
  int n_before = unit->n_extras;

  /* "All welcome accept JdV" may be a slip for "except". */
  if (n_before > 0 && piece->joint == MUSTER_JOINT_NONE &&
      piece->match.order.kind == MUSTER_ORDER_INVITE &&
      unit->extras[n_before - 1]->match.order.kind == MUSTER_ORDER_INVITE_ALL)
    return FALSE;
  if ((piece->match.is_nothing && self->action >= 0 && !unit->is_written) ||
      !add_extra (self, unit, piece))
    return FALSE;
  if (unit == &self->loose)
    return TRUE;

  /* "Hunter's, and if I have 200 crowns bet 50" */
  if (self->governing.length > 0 && unit->n_extras > n_before &&
      (unit->guard.length == 0 || unit->guard.conditions[unit->guard.length - 1] !=
                                    self->governing.conditions[self->governing.length - 1]))
    return unit->is_written ? guard_extra (self, unit, &self->governing) : refuse_unclear (self);

  return TRUE;
}

/* Orders */

/* Gives @unit the arguments of @match that it lacks. Fails if they differ in any. */
static gboolean
merge (Unit *unit, const MusterOrderInfo *info, const MusterOrder *order, guint given)
{
  for (int i = 0; i < MUSTER_MAX_ARGUMENTS; i++) {
    const MusterField *field =
      given & (1U << i) ? muster_argument_get_field (&info->arguments[i]) : NULL;

    if (field != NULL && (unit->given & (1U << i)) &&
        !muster_field_equal (field, &unit->order, order))
      return FALSE;
    if (field != NULL)
      muster_field_copy (field, &unit->order, order);
  }
  unit->given |= given;

  return TRUE;
}

/* Gives @unit what it needs of the arguments that @earlier has under the same names. */
static void
inherit (const Assembly *self, Unit *unit, const Unit *earlier)
{
  const MusterOrderInfo *info = get_info (self, &unit->order);

  for (int i = 0; i < muster_order_info_count_arguments (info); i++) {
    const MusterField *field = muster_argument_get_field (&info->arguments[i]);

    if (!(unit->given & (1U << i)) && !muster_field_is_default (field, &earlier->order))
      merge (unit, info, &earlier->order, 1U << i);
  }
}

static Unit *
find_last (const Assembly *self, const char *id)
{
  for (guint i = self->units->len; i > 0; i--)
    if (muster_same (get_info (self, &get_unit (self, i - 1)->order)->id, id))
      return get_unit (self, i - 1);

  return NULL;
}

/* "Join the Marines, else the 53rd. Buy Subaltern." */
static gboolean
take_sequel (Assembly *self, const MusterPiece *piece)
{
  const MusterMatch *match = &piece->match;
  Unit *last = find_last (self, match->after);

  if (last == NULL || !last->is_written || self->is_else ||
      (self->governing.length > 0 && last->guard.length == 0) ||
      !merge (last, match->info, &match->order, match->given))
    return FALSE;

  for (guint i = 0; i < self->units->len && piece->joint >= MUSTER_JOINT_SEMICOLON; i++)
    if (get_unit (self, i)->order.kind == match->order.kind &&
        is_action (self, get_unit (self, i)) && !(get_unit (self, i)->given & match->given))
      merge (get_unit (self, i), match->info, &match->order, match->given);

  return TRUE;
}

/* "Go to Hunter's and toady to AdT" is one action. */
static gboolean
refine_action (Assembly *self, const Unit *unit)
{
  Unit *earlier = self->action >= 0 ? get_unit (self, self->action) : NULL;
  Unit refined = *unit;

  if (earlier == NULL || !earlier->is_written || unit->guard.length != earlier->guard.length ||
      (unit->guard.length > 0 && unit->guard.conditions[0] != earlier->guard.conditions[0]))
    return FALSE;

  /* He may say one thing twice over. */
  if (earlier->order.kind == unit->order.kind)
    return merge (earlier, get_info (self, &unit->order), &unit->order, unit->given);
  if (!muster_same (get_info (self, &unit->order)->refines, get_info (self, &earlier->order)->id) ||
      earlier->order.who != NULL ||
      (unit->order.word != NULL && earlier->order.word != NULL &&
       !muster_same (unit->order.word, earlier->order.word)))
    return FALSE;

  inherit (self, &refined, earlier);
  earlier->order = refined.order;
  earlier->given = refined.given;

  return TRUE;
}

static gboolean
place_action (Assembly *self, Unit *unit)
{
  gboolean follows_plain = FALSE;

  if (!self->context->in_week)
    return refuse (self, _ ("this order needs a week, such as “Week 1:”, before it"));
  if (self->is_else && self->action < 0 && self->has_action)
    return TRUE;
  if (self->is_else && self->action < 0)
    return self->is_otherwise_known ? guard_extend (self, &unit->guard, &self->otherwise)
                                    : refuse (self, _ ("“else” has no order before it"));
  if (!self->has_action)
    return TRUE;

  for (guint i = 0; i < self->units->len; i++)
    follows_plain |= is_action (self, get_unit (self, i)) && get_unit (self, i)->guard.length == 0;
  unit->is_exception = follows_plain;

  return (unit->guard.length > 0 && !(follows_plain && looks_back (self, &unit->guard)) &&
          get_unit (self, self->action)->is_written &&
          get_unit (self, self->action)->guard.conditions[0] != unit->guard.conditions[0]) ||
         refuse (self, _ ("this week has its action already; a second choice starts with “else”"));
}

/* A prisoner tries the first way out that he can, in the order of the table. */
static gboolean
is_next_way_out (const Assembly *self, const Unit *unit)
{
  const Unit *previous = self->units->len > 0 ? get_unit (self, self->units->len - 1) : NULL;

  return previous != NULL && previous->order.kind < unit->order.kind &&
         get_info (self, &unit->order)->section == MUSTER_SECTION_CAPTIVITY &&
         get_info (self, &previous->order)->section == MUSTER_SECTION_CAPTIVITY;
}

/* "Challenge AdT, to the death" is about the one duel. With several men named, it is about all. */
static void
limit_to_opponent (const Assembly *self, Unit *unit)
{
  const Unit *duel = NULL;

  for (guint i = self->first_unit; i < self->units->len; i++) {
    const Unit *earlier = get_unit (self, i);

    if (earlier->order.who == NULL ||
        get_info (self, &earlier->order)->section != MUSTER_SECTION_DUELS)
      continue;
    if (earlier->order.kind == MUSTER_ORDER_REFUSE_CHALLENGE ||
        (duel != NULL && !muster_same (duel->order.who, earlier->order.who)))
      return;
    duel = earlier;
  }

  if (duel != NULL && unit->order.who == NULL &&
      muster_words_contain ("surrender quarter", get_info (self, &unit->order)->place))
    unit->order.who = duel->order.who;
}

static gboolean
take_order (Assembly *self, const MusterPiece *piece)
{
  const MusterMatch *match = &piece->match;
  Unit unit = { match->order, match->given, piece->joint, self->governing, .is_written = TRUE };

  if (match->after != NULL)
    inherit (self, &unit, find_last (self, match->after));
  if (!muster_order_info_is_complete (match->info, unit.given) && match->cost < MUSTER_COST_BROKEN)
    return FALSE;

  if (!is_action (self, &unit)) {
    if (!match->is_about_all)
      limit_to_opponent (self, &unit);
    if (self->is_else && !is_next_way_out (self, &unit) &&
        !(self->is_otherwise_known
            ? guard_extend (self, &unit.guard, &self->otherwise)
            : refuse (self,
                      _ ("outside the weeks, “else” needs an “if” with one condition before it"))))
      return FALSE;
  } else if (refine_action (self, &unit)) {
    return TRUE;
  } else if (place_action (self, &unit)) {
    unit.is_twin = self->is_else && (self->is_twin || piece->is_twin);
    unit.n_extras = self->loose.n_extras;
    memcpy ((gpointer) unit.extras, (gconstpointer) self->loose.extras, sizeof unit.extras);
    self->loose.n_extras = 0;
    self->action = (int) self->units->len;
    self->has_action = TRUE;
  } else {
    return FALSE;
  }

  g_array_append_val (self->units, unit);

  return TRUE;
}

static gboolean
take (Assembly *self, const MusterPiece *piece)
{
  const MusterMatch *match = &piece->match;

  if (!place_waiting (self, piece) ||
      (match->after != NULL && find_last (self, match->after) == NULL))
    return FALSE;

  /* After an "if", an "else" is for when that does not hold, and names no second choice. */
  if (match->has_else &&
      (self->governing.length > 0 ||
       (match->after != NULL && find_last (self, match->after)->guard.length > 0)))
    return FALSE;

  self->last = piece;
  if (match->is_promise)
    return TRUE;
  if (match->info->section == MUSTER_SECTION_EXTRA)
    return take_extra (self, piece);
  if (match->is_nothing)
    return TRUE;

  return muster_same (match->after, match->info->id) ? take_sequel (self, piece)
                                                     : take_order (self, piece);
}

/* Statements */

/* Most orders need the crowns in hand anyway. For the others it becomes a condition on his cash. */
static gboolean
require_means (Assembly *self, Unit *unit)
{
  const MusterOrderHandler *handler = get_info (self, &unit->order)->handler;
  MusterOrder cash = { &muster_order_type, .kind = MUSTER_ORDER_IF_CASH, .word = "reaches" };

  if (handler == NULL || handler->credit == NULL)
    return TRUE;

  cash.number = handler->credit (muster_game_names_get_game (self->grammar->game_names),
                                 self->grammar->writer, &unit->order);

  return guard_add (self, &unit->guard, muster_pool_copy (self->grammar->pool, &cash, sizeof cash),
                    FALSE);
}

/* "Join Red Phillips and carouse" */
static gboolean
place_loose_extras (Assembly *self)
{
  const Unit *last = self->units->len > 0 ? get_unit (self, self->units->len - 1) : NULL;
  const MusterOrderInfo *info =
    last ? muster_order_info_lookup (get_info (self, &last->order)->leads_to) : NULL;
  MusterPiece action = { .match = { info, { &muster_order_type } } };

  if (info == NULL || self->is_else)
    return muster_fail (
      self->error, MUSTER_ERROR_NOT_FOUND,
      _ ("this does not say where; start with “visit my club” or “visit the bawdyhouse”"));

  action.match.order.kind = info - muster_order_table.entries;

  return take_order (self, &action);
}

static gboolean
end_statement (Assembly *self, gboolean precedes_else)
{
  if ((self->waiting.length > 0 && !attach_trailing (self, precedes_else)) ||
      (self->loose.n_extras > 0 && !place_loose_extras (self)))
    return FALSE;
  if ((self->is_else || self->must_afford) && self->last == NULL)
    return refuse (self, _ ("the line ends where an order should follow"));

  for (guint i = self->first_unit; i < self->units->len && self->must_afford; i++)
    if (!require_means (self, get_unit (self, i)))
      return FALSE;

  self->is_otherwise_known = precedes_else && self->governing.length == 1 && !self->must_afford &&
                             (self->is_otherwise_known || !self->is_else) &&
                             self->otherwise.length < MUSTER_MAX_CONDITIONS;
  if (self->is_otherwise_known)
    guard_add (self, &self->otherwise, self->governing.conditions[0], TRUE);
  else
    self->otherwise = (Guard){ 0 };

  self->first_unit = self->units->len;
  self->governing = (Guard){ 0 };
  self->last = NULL;
  self->must_afford = FALSE;
  self->is_else = precedes_else;
  if (precedes_else)
    self->action = -1;

  return TRUE;
}

static gboolean
add_piece (Assembly *self, const MusterPiece *piece)
{
  if (piece->kind == MUSTER_PIECE_ELSE)
    self->is_twin = piece->is_twin;
  if (piece->kind == MUSTER_PIECE_ELSE)
    return self->units->len > 0 || self->last != NULL
             ? end_statement (self, TRUE)
             : refuse (self, _ ("“else” has no order before it"));
  if (piece->joint == MUSTER_JOINT_SEMICOLON && piece->kind == MUSTER_PIECE_ORDER &&
      self->governing.length > 0 && self->waiting.length == 0 &&
      piece->match.info->section != MUSTER_SECTION_EXTRA &&
      !is_implied (self, self->governing.conditions[0], piece->match.info))
    return refuse_unclear (self);
  if (piece->joint >= MUSTER_JOINT_SEMICOLON && !end_statement (self, FALSE))
    return FALSE;

  if (piece->kind == MUSTER_PIECE_ORDER)
    return take (self, piece);
  if (piece->kind != MUSTER_PIECE_CONDITION) {
    self->must_afford |= piece->kind == MUSTER_PIECE_AFFORD;
    return TRUE;
  }

  if (self->waiting.length == 0)
    self->waiting_joint = piece->joint;

  return guard_add (self, &self->waiting, &piece->match.order, FALSE);
}

static gboolean
keeps_promises (const MusterPiece *pieces, int n_pieces)
{
  const MusterOrderInfo *owed = NULL;

  for (const MusterPiece *piece = pieces; piece < pieces + n_pieces; piece++) {
    if (piece->match.is_promise && owed != NULL && owed != piece->match.info)
      return FALSE;
    if (piece->match.is_promise || (piece->match.info == owed && !piece->match.is_nothing))
      owed = piece->match.is_promise ? piece->match.info : NULL;
  }

  return owed == NULL;
}

gboolean
muster_pieces_assemble (const MusterPiece *pieces,
                        int n_pieces,
                        MusterGrammar *grammar,
                        const MusterLineContext *context,
                        GArray *orders,
                        GError **error)
{
  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (Unit));
  Assembly self = { grammar, context, error, units, .action = -1 };

  if (context->previous != NULL) {
    g_array_append_vals (units, &(Unit){ *context->previous }, 1);
    self.action = 0;
    self.has_action = TRUE;
    self.first_unit = 1;
  }

  for (int i = 0; i < n_pieces; i++)
    if (!add_piece (&self, &pieces[i]))
      return FALSE;

  if (orders == NULL)
    return TRUE;
  if (!keeps_promises (pieces, n_pieces) || !end_statement (&self, FALSE))
    return FALSE;

  return muster_assembly_write (&self, orders);
}
