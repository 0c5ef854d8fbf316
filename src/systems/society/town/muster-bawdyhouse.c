/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-bawdyhouse.h"

#include "muster-gambling.h"
#include "muster-ladies.h"
#include "muster-meetings.h"
#include "muster-week.h"

static gboolean
wants_company (GPtrArray *extras)
{
  MUSTER_FOR_EACH (MusterOrder, extra, extras) {
    if (extra->kind == MUSTER_ORDER_NO_COMPANY)
      return FALSE;
  }

  return TRUE;
}

int
muster_bawdyhouse_get_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) extras = muster_week_list_extras (game, man, order);

  return wants_company (extras) ? man->sl * muster_society_get_figure (game, "town", "company") : 0;
}

static int
get_purse (const MusterOuting *self, int company)
{
  const MusterOrder *taking = muster_outing_find (self, MUSTER_ORDER_TAKING);
  int needed =
    company + muster_gambling_get_stakes (self) +
    (muster_outing_find (self, MUSTER_ORDER_CAROUSE) ? muster_outing_get_bill (self) : 0);

  return CLAMP (taking ? taking->number : needed, 0, MAX (self->man->cash, 0));
}

static gboolean
befalls (const MusterOuting *self,
         MusterEventKind kind,
         const char *row,
         const char *spared,
         const char *struck)
{
  g_autofree char *which = g_strdup_printf ("%d", self->week);
  MusterSum target = muster_sum_from_table (muster_outing_get_figure (self, row));

  return muster_turn_test (self->turn,
                           &(MusterEvent){ .kind = kind, .who = self->man->id, .which = which }, 1,
                           &target, NULL, spared, struck);
}

static void
walk_home (const MusterOuting *self, int purse)
{
  MusterChance robbery = muster_chance_of ("chance-footpads", self->week, -purse, 0);

  if (!self->turn->only && muster_ban_holds (self->turn->game, "footpads", "watch"))
    return;
  if (purse > 0)
    muster_turn_note_chance (self->turn, &robbery);
  if (!befalls (self, MUSTER_EVENT_FOOTPADS_ROLL, "footpads", "home-safe", "set-upon"))
    return;

  if (purse > 0) {
    MUSTER_TELL_OF_OUTING (self, ROBBED);
    MUSTER_TELL (self->turn->game, PURSE_LOST, .who = self->man->id, .crowns = -purse);
  } else {
    MUSTER_TELL_OF_OUTING (self, PURSE_EMPTY);
  }
}

static void
visit (const MusterOuting *self)
{
  MusterGame *game = self->turn->game;
  int price = muster_bawdyhouse_get_cost (game, self->man, self->order);
  int purse = get_purse (self, price);
  gboolean has_company = wants_company (self->extras) && price <= purse;
  MUSTER_UNDER_OUTING (self);

  MUSTER_TELL_OF_OUTING (self, AT_BAWDYHOUSE);
  if (has_company) {
    MUSTER_TELL_OF_OUTING (self, COMPANY_BOUGHT, .crowns = -price);
    muster_outing_give_company (self);
    purse -= price;
  } else if (wants_company (self->extras)) {
    MUSTER_TELL_OF_OUTING (self, COMPANY_BEYOND_PURSE);
  }

  purse -= muster_outing_carouse (self, muster_outing_find (self, MUSTER_ORDER_CAROUSE), purse);
  purse += muster_gambling_play (self, purse);
  walk_home (self, purse);

  if (has_company && muster_lady_of (game, self->man) != NULL) {
    const MusterLady *lady = muster_lady_of (game, self->man);
    MusterChance loss = muster_chance_of ("chance-gossip", self->week,
                                          muster_lady_get_support (game, lady) -
                                            muster_lady_get_bounty (game, lady, self->man),
                                          -muster_lady_get_sp (game, lady));

    muster_turn_note_chance (self->turn, &loss);
    if (befalls (self, MUSTER_EVENT_GOSSIP_ROLL, "gossip", "hears-nothing", "hears-of-it"))
      muster_ladies_part (game, self->man, MUSTER_EVENT_LADY_LEFT);
  }
}

void
muster_bawdyhouse_resolve (GPtrArray *outings)
{
  MUSTER_FOR_EACH (MusterOuting, self, outings)
    visit (self);
  muster_meetings_hold (outings);
}

void
muster_company_review (MusterGame *game, const MusterSheet *man)
{
  MusterStanding *standing = MUSTER_EDIT (game, muster_standing_get (game, man));

  if (standing->had_company) {
    standing->lonely = 0;
  } else if (standing->was_in_town && muster_society_is_in_paris (game, man)) {
    standing->lonely = MIN (standing->lonely + 1, 9999);
    MUSTER_TELL (game, COMPANY_LACKED, .who = man->id, .number = standing->lonely,
                 .sp = -standing->lonely * muster_society_get_figure (game, "town", "lonely"));
  }

  standing->had_company = standing->was_in_town = FALSE;
}
