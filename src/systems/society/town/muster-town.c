/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-town.h"

#include "muster-bawdyhouse.h"
#include "muster-courting.h"
#include "muster-silence.h"
#include "muster-toadying.h"
#include "muster-weeks.h"

typedef enum {
  AT_DOORS,
  AT_CLUBS,
  AT_BAWDYHOUSE,
  N_HAUNTS,
} Haunt;

static Haunt
get_haunt (const MusterOrder *order)
{
  switch (order->kind) {
  case MUSTER_ORDER_COURT:
  case MUSTER_ORDER_VISIT_MISTRESS:
    return AT_DOORS;
  case MUSTER_ORDER_VISIT_CLUB:
  case MUSTER_ORDER_TOADY:
  case MUSTER_ORDER_PARTY:
    return AT_CLUBS;
  case MUSTER_ORDER_BAWDYHOUSE:
    return AT_BAWDYHOUSE;
  default:
    return N_HAUNTS;
  }
}

static int
compare_choices (gconstpointer a, gconstpointer b)
{
  return muster_society_compare (((const MusterWeekChoice *) a)->man,
                                 ((const MusterWeekChoice *) b)->man);
}

static void
set_out (MusterTurn *turn, int week, const MusterWeekChoice *choice, GPtrArray **haunts)
{
  const MusterStanding *standing = muster_standing_get (turn->game, choice->man);
  const MusterOrder *order = choice->order;
  MusterOrder unordered;

  if (!standing->was_in_town)
    MUSTER_EDIT (turn->game, standing)->was_in_town = TRUE;

  if (choice->is_idle && muster_silence_choose (turn->game, choice->man, week, &unordered)) {
    order = &unordered;
    if (get_haunt (order) == N_HAUNTS)
      muster_order_get_handler (order)->perform (turn, choice->man, order);
  } else if (choice->is_idle) {
    MUSTER_TELL (turn->game, WEEK_IDLED, .who = choice->man->id, .number = week);
  }

  if (order != NULL && get_haunt (order) != N_HAUNTS)
    g_ptr_array_add (haunts[get_haunt (order)], muster_outing_new (turn, choice->man, order));
}

void
muster_town_go_out (MusterTurn *turn, int week, GArray *choices)
{
  GPtrArray *haunts[N_HAUNTS];

  for (Haunt haunt = 0; haunt < N_HAUNTS; haunt++)
    haunts[haunt] = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_outing_free);

  g_array_sort (choices, compare_choices);
  for (guint i = 0; i < choices->len; i++)
    set_out (turn, week, &g_array_index (choices, MusterWeekChoice, i), haunts);

  muster_courting_resolve (haunts[AT_DOORS], haunts[AT_CLUBS]);
  muster_toadying_resolve (haunts[AT_CLUBS]);
  muster_bawdyhouse_resolve (haunts[AT_BAWDYHOUSE]);

  for (Haunt haunt = 0; haunt < N_HAUNTS; haunt++)
    g_ptr_array_unref (haunts[haunt]);
}
