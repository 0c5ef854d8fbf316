/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "battle-fixture.h"

#include "muster-combat.h"
#include "muster-zone-battle.h"

#define MOST_ACTIONS 200000

static void
throw_cb (MusterBattleDice *dice, MusterEvent *roll, MusterThrow *throw)
{
  FixtureScript *self = (FixtureScript *) dice;

  for (int i = 0; i < throw->n_dice; i++) {
    if (self->faces[self->n_used] == NULL)
      g_error ("The script has no die for %s", muster_event_kind_get_info (roll->kind)->id);

    g_assert_true (muster_text_parse_int (self->faces[self->n_used++], &throw->faces[i]));
    g_assert_cmpint (throw->faces[i], >=, 1);
    g_assert_cmpint (throw->faces[i], <=, throw->sides);
  }
}

static void
record_cb (MusterBattleDice *dice, const MusterEvent *event)
{
  FixtureScript *self = (FixtureScript *) dice;
  MusterEvent kept = *event;

  kept.type = &muster_battle_event_type;
  g_assert_true (muster_record_settle (&kept, NULL, self->pool, NULL));
  g_array_append_val (self->events, kept);
}

FixtureScript *
fixture_script_new (const char *faces)
{
  FixtureScript *self = g_new0 (FixtureScript, 1);

  self->dice = (MusterBattleDice){ throw_cb, record_cb };
  self->faces = muster_words_split (faces);
  self->events = g_array_new (FALSE, FALSE, sizeof (MusterEvent));
  self->pool = muster_pool_new (NULL);

  return self;
}

void
fixture_script_free (FixtureScript *self)
{
  g_assert_cmpstr (self->faces[self->n_used], ==, NULL);

  g_strfreev (self->faces);
  g_array_unref (self->events);
  muster_pool_unref (self->pool);
  g_free (self);
}

const MusterEvent *
fixture_script_find (FixtureScript *self, MusterEventKind kind, int n)
{
  for (guint i = 0; i < self->events->len; i++)
    if (g_array_index (self->events, MusterEvent, i).kind == kind && n-- == 0)
      return &g_array_index (self->events, MusterEvent, i);

  return NULL;
}

static void
check_men (const MusterBattle *battle, const MusterTally *at_outset)
{
  MusterTally now = muster_battle_count_side (battle, at_outset->side);
  int counted = now.standing;

  g_assert_cmpint (now.standing, >=, 0);
  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++) {
    g_assert_cmpint (now.losses[loss], >=, 0);
    counted += now.losses[loss];
  }

  g_assert_cmpint (now.men, ==, at_outset->men);
  g_assert_cmpint (counted, ==, at_outset->men);
}

static void
add_orders (GArray *actions, GArray *orders)
{
  g_array_append_vals (actions, orders->data, orders->len);
  g_array_unref (orders);
}

/* What the side to act may do now, withdrawal aside. */
static GArray *
list_actions (const MusterBattle *battle)
{
  GArray *actions = g_array_new (FALSE, FALSE, sizeof (MusterBattleAction));
  MusterSide side = muster_battle_get_side_to_act (battle);
  MusterBattleAction last = { .side = side };

  if (battle->system == &muster_zone_system) {
    MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
      if (unit->side == side)
        add_orders (actions,
                    muster_zone_list_orders (battle, muster_zone_get_index (battle, unit)));
    }
    last.verb = side == MUSTER_SIDE_NEITHER ? MUSTER_ZONE_VERB_NEXT : MUSTER_ZONE_VERB_READY;
  } else {
    MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
      if (muster_combat_awaits_order (battle, unit))
        add_orders (actions, muster_combat_list_orders (battle, unit));
    }
    last.verb = side == MUSTER_SIDE_NEITHER ? MUSTER_COMBAT_VERB_NEXT : MUSTER_COMBAT_VERB_DONE;
  }

  return g_array_append_val (actions, last);
}

static void
act_at_random (MusterBattle *battle, GRand *rand, MusterBattleDice *dice)
{
  g_autoptr (GArray) actions = list_actions (battle);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (actions->len, >, 0);
  muster_battle_act (
    battle,
    &g_array_index (actions, MusterBattleAction, g_rand_int_range (rand, 0, (int) actions->len)),
    dice, &error);
  g_assert_no_error (error);
}

MusterOutcome
fixture_battle_play (const MusterBattle *scenario, guint random_sides, guint32 seed)
{
  g_autoptr (MusterBattle) battle = muster_battle_copy (scenario);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GError) error = NULL;
  MusterBattleDice dice = muster_battle_dice_silent (seed, 0);
  MusterTally attacker = muster_battle_count_side (scenario, MUSTER_SIDE_ATTACKER);
  MusterTally defender = muster_battle_count_side (scenario, MUSTER_SIDE_DEFENDER);

  muster_battle_start (battle, &dice, &error);
  g_assert_no_error (error);

  for (int n = 0; !muster_battle_is_over (battle); n++) {
    g_assert_cmpint (n, <, MOST_ACTIONS);

    if (random_sides & 1U << muster_battle_get_side_to_act (battle))
      act_at_random (battle, rand, &dice);
    else
      muster_battle_command (battle, &dice);

    muster_battle_check (battle, NULL, &error);
    g_assert_no_error (error);
    check_men (battle, &attacker);
    check_men (battle, &defender);
  }

  return battle->head.outcome;
}
