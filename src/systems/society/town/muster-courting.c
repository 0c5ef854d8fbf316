/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-courting.h"

#include "muster-affairs.h"
#include "muster-ladies.h"
#include "muster-meetings.h"
#include "muster-toadying.h"

static const MusterLady *
get_lady (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterLady *lady = order->word ? muster_game_lookup (game, &muster_lady_type, order->word)
                                       : muster_lady_of (game, man);

  return lady && !lady->removed ? lady : NULL;
}

const char *
muster_courting_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterLady *lady = get_lady (game, man, order);

  if (lady == NULL)
    return "no-such-lady";

  return lady->sl - man->sl > muster_society_get_figure (game, "ladies", "reach") &&
             lady != muster_lady_of (game, man)
           ? "lady-too-high"
           : NULL;
}

/* To court his own mistress is to visit her. */
int
muster_courting_get_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterLady *lady = get_lady (game, man, order);

  return lady && lady != muster_lady_of (game, man) ? muster_lady_get_price (game, lady) : 0;
}

const char *
muster_mistress_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  if (muster_lady_of (game, man) == NULL)
    return "has-no-mistress";

  return get_lady (game, man, order) == muster_lady_of (game, man) ? NULL : "not-his-mistress";
}

gboolean
muster_mistress_is_his (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_mistress_judge (game, man, order) == NULL;
}

const char *
muster_mistress_judge_gift (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const char *bar = muster_mistress_judge (game, man, order);

  return bar == NULL && muster_lady_of (game, man)->is_wealthy ? "takes-no-gifts" : bar;
}

gboolean
muster_mistress_give (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const MusterLady *lady = muster_lady_of (turn->game, man);

  MUSTER_EDIT (turn->game, lady)->gifts += order->number;
  MUSTER_TELL (turn->game, LADY_GIVEN, .who = man->id,
               .record = muster_game_refer_to (turn->game, lady), .crowns = -order->number);

  return TRUE;
}

gboolean
muster_mistress_leave (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  muster_ladies_part (turn->game, man, MUSTER_EVENT_LADY_DISMISSED);

  return TRUE;
}

/* Everyone who comes to one lady in a week. */
typedef struct {
  MusterGame *game;
  const MusterLady *lady;
  const char *record;
  const MusterOuting *lover; /* if he is visiting */
  gboolean is_out;
  GPtrArray *everyone;
  GPtrArray *suitors;
} Door;

static void
door_free (gpointer data)
{
  Door *self = data;

  g_ptr_array_unref (self->everyone);
  g_ptr_array_unref (self->suitors);
  g_free (self);
}

/* Returns the number of his gifts. */
static int
pay_call (const Door *self, const MusterOuting *suitor)
{
  const MusterOrder *spending = muster_outing_find (suitor, MUSTER_ORDER_SPENDING);
  int price = muster_lady_get_price (self->game, self->lady);
  const MusterOrder *gifts = muster_outing_find (suitor, MUSTER_ORDER_GIFTS);
  int offered =
    spending ? spending->number : price * (1 + (gifts ? CLAMP (gifts->number, 0, G_MAXINT8) : 0));
  int n_sums = self->lady->is_wealthy ? 1 : MAX (MIN (offered, suitor->man->cash) / price, 1);
  MUSTER_UNDER_OUTING (suitor);

  MUSTER_TELL_OF_OUTING (suitor, SUIT_PAID, .record = self->record, .crowns = -n_sums * price);

  return n_sums - 1;
}

static MusterAffair *
give_cause (const Door *self,
            MusterEventKind kind,
            const char *offended,
            const MusterOuting *offender)
{
  return muster_affair_give_cause (self->game,
                                   &(MusterEvent){ .kind = kind,
                                                   .who = offended,
                                                   .other = offender->man->id,
                                                   .record = self->record,
                                                   .number = offender->week },
                                   kind == MUSTER_EVENT_RIVALS_MET);
}

static void
make_rivals (const Door *self, const MusterOuting *one, const MusterOuting *another)
{
  const MusterAffair *affair = give_cause (self, MUSTER_EVENT_RIVALS_MET, one->man->id, another);

  /* A quarrel that they had already is now over her too. */
  MUSTER_EDIT (self->game,
               affair ? affair : muster_affair_lookup (self->game, one->man->id, another->man->id))
    ->lady = self->lady->id;
}

/* Leaves in `suitors` those who stay. */
static void
withdraw (Door *self)
{
  g_autoptr (GPtrArray) all = g_steal_pointer (&self->suitors);
  const MusterOuting *lowest = NULL;

  self->suitors = g_ptr_array_new ();
  MUSTER_FOR_EACH (MusterOuting, suitor, all) {
    if (muster_outing_find (suitor, MUSTER_ORDER_WITHDRAW) == NULL) {
      g_ptr_array_add (self->suitors, (gpointer) suitor);
      lowest = suitor;
    }
  }

  MUSTER_FOR_EACH (MusterOuting, suitor, all) {
    MUSTER_UNDER_OUTING (suitor);

    if (muster_outing_find (suitor, MUSTER_ORDER_WITHDRAW) == NULL) {
      MUSTER_TELL_OF_OUTING (suitor, SUIT_PRESSED, .record = self->record);
      continue;
    }

    MUSTER_TELL_OF_OUTING (suitor, SUIT_WITHDRAWN, .record = self->record);
    if (lowest != NULL && suitor->man->sl > lowest->man->sl)
      MUSTER_TELL_OF_OUTING (suitor, WITHDRAWAL_PAID, .other = lowest->man->id,
                             .sp = lowest->man->sl - suitor->man->sl);
  }
}

static void
win (const Door *self, const MusterOuting *suitor)
{
  const char *lover = self->lady->lover;

  if (muster_lady_of (self->game, suitor->man) != NULL)
    muster_ladies_part (self->game, suitor->man, MUSTER_EVENT_LADY_DISMISSED);

  muster_ladies_pair (self->game, self->lady, suitor->man);
  muster_outing_give_company (suitor);
  MUSTER_TELL_OF_OUTING (suitor, LADY_WON, .record = self->record);
  if (lover != NULL) {
    MUSTER_TELL (self->game, LADY_LEFT, .who = lover, .record = self->record,
                 .number = suitor->week);
    give_cause (self, MUSTER_EVENT_LOVER_WRONGED, lover, suitor);
  }
  muster_ladies_grant_favours (self->game, suitor->man);
}

static void
fail (const Door *self, const MusterOuting *suitor, const char *which)
{
  MusterSum target =
    muster_sum_from_table (muster_society_get_figure (self->game, "ladies", "indiscretion"));
  gboolean has_mistress = muster_lady_of (self->game, suitor->man) != NULL;

  MUSTER_TELL_OF_OUTING (suitor, SUIT_FAILED, .record = self->record);
  if ((self->lady->lover == NULL && !has_mistress) ||
      !muster_turn_test (suitor->turn,
                         MUSTER_ABOUT (INDISCRETION_ROLL, .who = suitor->man->id,
                                       .record = self->record, .which = which),
                         1, &target, NULL, "stays-secret", "becomes-known"))
    return;

  MUSTER_TELL_OF_OUTING (suitor, SUIT_DISCOVERED, .record = self->record);
  if (self->lady->lover != NULL)
    give_cause (self, MUSTER_EVENT_LOVER_WRONGED, self->lady->lover, suitor);
  if (has_mistress)
    muster_ladies_part (self->game, suitor->man, MUSTER_EVENT_LADY_LEFT);
}

/* What a month with her would add to a month with the mistress that he has. */
static void
foresee (const Door *self, const MusterOuting *suitor)
{
  const MusterLady *ladies[] = { muster_lady_of (self->game, suitor->man), self->lady };
  int crowns[2] = { 0 }, sp[2] = { 0 };
  MusterChance chance;

  for (int i = ladies[0] == NULL; i < 2; i++) {
    crowns[i] = muster_lady_get_bounty (self->game, ladies[i], suitor->man) -
                muster_lady_get_support (self->game, ladies[i]);
    sp[i] = muster_lady_get_sp (self->game, ladies[i]);
  }

  chance = muster_chance_of ("chance-suit", suitor->week, crowns[1] - crowns[0], sp[1] - sp[0]);
  chance.brings_company = TRUE;
  muster_turn_note_chance (suitor->turn, &chance);
}

static void
court (const Door *self, const MusterOuting *suitor, int n_gifts)
{
  const MusterLady *lady = self->lady;
  g_autofree char *which = g_strdup_printf ("%d", suitor->week);
  int as_equals = muster_ladies_get_target (self->game, 0);
  MusterSum target = { 1, { { "as-equals", as_equals } } };
  MusterSum bonus = { 1, { { "suitors-gifts", n_gifts } } };
  MUSTER_UNDER_OUTING (suitor);

  muster_sum_add (&target, "social-gap",
                  muster_ladies_get_target (self->game, suitor->man->sl - lady->sl) - as_equals);
  muster_sum_add (&bonus, "rivals-beaten", muster_suit_take_bonus (self->game, lady, suitor->man));
  muster_sum_add (&bonus, "her-attachment",
                  lady->is_wealthy ? 0 : -lady->gifts / muster_lady_get_price (self->game, lady));
  foresee (self, suitor);

  if (muster_turn_attempt (suitor->turn,
                           MUSTER_ABOUT (COURTING_ROLL, .who = suitor->man->id,
                                         .record = self->record, .which = which),
                           &target, &bonus, "suit-refused", "suit-accepted"))
    win (self, suitor);
  else
    fail (self, suitor, which);
}

static void
find_her_out (const Door *self)
{
  MUSTER_FOR_EACH (MusterOuting, suitor, self->suitors) {
    MUSTER_UNDER_OUTING (suitor);

    MUSTER_TELL_OF_OUTING (suitor, LADY_OUT, .record = self->record);
  }
}

static void
find_her_lover (const Door *self)
{
  MUSTER_FOR_EACH (MusterOuting, suitor, self->suitors) {
    MUSTER_UNDER_OUTING (suitor);

    MUSTER_TELL_OF_OUTING (suitor, SUIT_INTERRUPTED, .other = self->lover->man->id,
                           .record = self->record);
    give_cause (self, MUSTER_EVENT_LOVER_WRONGED, self->lover->man->id, suitor);
  }
}

static void
receive (Door *self)
{
  g_autoptr (GHashTable) gifts = g_hash_table_new (NULL, NULL);

  MUSTER_FOR_EACH (MusterOuting, suitor, self->suitors)
    g_hash_table_insert (gifts, (gpointer) suitor, GINT_TO_POINTER (pay_call (self, suitor)));

  if (self->lover != NULL) {
    find_her_lover (self);
    return;
  }

  if (self->suitors->len > 1)
    withdraw (self);
  if (self->suitors->len == 1)
    court (self, self->suitors->pdata[0],
           GPOINTER_TO_INT (g_hash_table_lookup (gifts, self->suitors->pdata[0])));

  MUSTER_FOR_EACH (MusterOuting, suitor, self->suitors) {
    for (guint i = suitor_index + 1; i < self->suitors->len; i++)
      make_rivals (self, suitor, self->suitors->pdata[i]);
  }
}

static void
call (const MusterOuting *caller, GPtrArray *doors, GHashTable *by_lady)
{
  MusterGame *game = caller->turn->game;
  const MusterLady *lady = get_lady (game, caller->man, caller->order);
  Door *door = g_hash_table_lookup (by_lady, lady);

  if (door == NULL) {
    door = g_new (Door, 1);
    *door = (Door){ game, lady, muster_game_refer_to (game, lady), .everyone = g_ptr_array_new (),
                    .suitors = g_ptr_array_new () };
    g_ptr_array_add (doors, door);
    g_hash_table_insert (by_lady, (gpointer) lady, door);
  }

  g_ptr_array_add (door->everyone, (gpointer) caller);
  if (lady == muster_lady_of (game, caller->man)) {
    MUSTER_UNDER_OUTING (caller);

    door->lover = caller;
    muster_outing_give_company (caller);
    MUSTER_TELL_OF_OUTING (caller, LADY_VISITED, .record = door->record);
  } else {
    g_ptr_array_add (door->suitors, (gpointer) caller);
  }
}

void
muster_courting_resolve (GPtrArray *callers, GPtrArray *revellers)
{
  g_autoptr (GPtrArray) doors = g_ptr_array_new_with_free_func (door_free);
  g_autoptr (GHashTable) by_lady = g_hash_table_new (NULL, NULL);

  MUSTER_FOR_EACH (MusterOuting, caller, callers)
    call (caller, doors, by_lady);

  MUSTER_FOR_EACH (MusterOuting, reveller, revellers) {
    Door *door =
      g_hash_table_lookup (by_lady, muster_lady_of (reveller->turn->game, reveller->man));

    if (door != NULL)
      door->is_out = muster_toadying_escorts (reveller);
  }

  for (guint i = 0; i < doors->len; i++) {
    Door *door = doors->pdata[i];

    if (door->is_out)
      find_her_out (door);
    else
      receive (door);
    muster_meetings_hold (door->everyone);
  }
}
