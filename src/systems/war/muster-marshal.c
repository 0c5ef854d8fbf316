/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-marshal.h"

#include "muster-allotment.h"
#include "muster-hostility.h"
#include "muster-influence.h"
#include "muster-setup.h"
#include "muster-volunteers.h"

#define N_LOTS 1000000
#define BRIGADES_IN_DIVISION 2
#define BRIGADES_IN_ARMY 4

/* A unit's claim to be sent. The lowest goes first. */
typedef struct {
  const MusterUnitData *unit;
  int criterion;
  int lot;
} Claim;

typedef struct {
  MusterTurn *turn;
  GArray *formations; /* Claims, best first */
  GPtrArray *regiments;
  int n_forces;
  int shapes[MUSTER_N_FORCES];
} Marshal;

static int
compare_claims (gconstpointer a, gconstpointer b)
{
  const Claim *first = a, *second = b;

  return first->criterion != second->criterion ? first->criterion - second->criterion
                                               : first->lot - second->lot;
}

/* Whether @formation or any part of it is in a field force. */
static gboolean
is_committed (MusterGame *game, const MusterUnitData *formation, MusterSeason season)
{
  g_autoptr (GPtrArray) children = NULL;

  if (formation->force[season] != 0 || formation->level == MUSTER_LEVEL_BRIGADE)
    return formation->force[season] != 0;

  children = muster_army_list_children (game, formation, season);
  MUSTER_FOR_EACH (MusterUnitData, child, children) {
    if (is_committed (game, child, season))
      return TRUE;
  }

  return FALSE;
}

/* The roll that speaks for sending @formation, the negative of one against, or 0. */
static int
hear_favours (MusterTurn *turn, const MusterUnitData *formation)
{
  static const char *const wishes[] = { "for", "against" };
  MusterContender sides[G_N_ELEMENTS (wishes)];
  int winner;

  for (gsize i = 0; i < G_N_ELEMENTS (wishes); i++)
    sides[i] = (MusterContender){
      { .kind = MUSTER_EVENT_FORMATION_INFLUENCE_ROLL,
        .unit = formation->id,
        .post = "france-commander",
        .what = wishes[i],
        .which = wishes[i] },
      muster_influence_spend (turn,
                              &(MusterOrder){ .kind = MUSTER_ORDER_FAVOUR_FORMATION,
                                              .word = wishes[i],
                                              .unit = formation->id },
                              NULL, "field-marshal"),
    };

  winner = muster_influence_contest (turn, sides, G_N_ELEMENTS (sides));

  return winner < 0 ? 0 : winner == 0 ? sides[0].total : -sides[1].total;
}

/* 4.6.4: influence; then volunteers before others; and of each, those at home first. */
static Claim
weigh (MusterTurn *turn,
       const MusterUnitData *unit,
       int influence,
       gboolean volunteered,
       gboolean at_front)
{
  const int n_plain_criteria = 4;
  int criterion = influence > 0   ? -influence
                  : influence < 0 ? n_plain_criteria - influence
                                  : 2 * !volunteered + at_front;

  return (Claim){ unit, criterion, muster_turn_pick (turn, unit->id, "muster", N_LOTS) };
}

static GArray *
rank_formations (MusterTurn *turn, gboolean heeds_favours)
{
  GArray *claims = g_array_new (FALSE, FALSE, sizeof (Claim));

  for (MusterLevel level = MUSTER_LEVEL_ARMY; level <= MUSTER_LEVEL_BRIGADE; level++) {
    g_autoptr (GPtrArray) formations = muster_army_list_level (turn->game, level);

    MUSTER_FOR_EACH (MusterUnitData, formation, formations) {
      Claim claim = weigh (turn, formation, heeds_favours ? hear_favours (turn, formation) : 0,
                           muster_volunteers_has_formation (turn->game, formation),
                           is_committed (turn->game, formation, MUSTER_SEASON_THIS));

      g_array_append_val (claims, claim);
    }
  }
  g_array_sort (claims, compare_claims);

  return claims;
}

static GPtrArray *
rank_regiments (MusterTurn *turn)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (turn->game, MUSTER_LEVEL_REGIMENT);
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    gboolean volunteered = muster_volunteers_get_battalions (turn->game, regiment) > 0;
    /* The Frontier has its own work, and is called on last. */
    int reluctance = regiment->frontier && !volunteered ? 1 + regiment->is_padding : 0;
    Claim claim = weigh (turn, regiment, -reluctance, volunteered,
                         muster_army_is_in_field (turn->game, regiment));

    g_array_append_val (claims, claim);
  }

  g_array_sort (claims, compare_claims);
  for (guint i = 0; i < claims->len; i++)
    regiments->pdata[i] = (gpointer) g_array_index (claims, Claim, i).unit;

  return g_steal_pointer (&regiments);
}

static void
send (MusterGame *game, const MusterUnitData *formation, int force)
{
  g_autoptr (GPtrArray) children = NULL;

  MUSTER_EDIT (game, formation)->force[MUSTER_SEASON_NEXT] = force;
  if (formation->level == MUSTER_LEVEL_BRIGADE)
    return;

  children = muster_army_list_children (game, formation, MUSTER_SEASON_NEXT);
  MUSTER_FOR_EACH (MusterUnitData, child, children)
    send (game, child, force);
}

/* The best free formation of @level, within @army if that is given. */
static const MusterUnitData *
choose (Marshal *self, MusterLevel level, const MusterUnitData *army)
{
  MusterGame *game = self->turn->game;

  for (guint i = 0; i < self->formations->len; i++) {
    const MusterUnitData *unit = g_array_index (self->formations, Claim, i).unit;

    if (unit->level == level && !is_committed (game, unit, MUSTER_SEASON_NEXT) &&
        (army == NULL || muster_army_get_ancestor (game, unit, MUSTER_LEVEL_ARMY) == army))
      return unit;
  }

  g_assert_not_reached ();
}

static void
form_force (Marshal *self, int n_brigades, int force)
{
  MusterGame *game = self->turn->game;
  const MusterUnitData *head = choose (self,
                                       n_brigades > BRIGADES_IN_DIVISION    ? MUSTER_LEVEL_ARMY
                                       : n_brigades == BRIGADES_IN_DIVISION ? MUSTER_LEVEL_DIVISION
                                                                            : MUSTER_LEVEL_BRIGADE,
                                       NULL);

  if (n_brigades != BRIGADES_IN_ARMY - 1) {
    send (game, head, force);
    return;
  }

  send (game, choose (self, MUSTER_LEVEL_DIVISION, head), force);
  send (game, choose (self, MUSTER_LEVEL_BRIGADE, head), force);
  MUSTER_EDIT (game, head)->force[MUSTER_SEASON_NEXT] = force;
}

static int
count_penalised (Marshal *self, const int *forces)
{
  g_autofree int *brigades = g_new0 (int, self->regiments->len + 1);
  MusterAllotment allotment = { 0 };

  for (int i = 0; i < self->n_forces; i++)
    for (int n = 0; n < self->shapes[i]; n++)
      allotment.deployments[allotment.n_brigades++] =
        muster_army_get_force (self->turn->game, forces[i])->deployment[MUSTER_SEASON_NEXT];

  muster_allotment_solve (&allotment, self->turn->rules, self->regiments, brigades);

  return allotment.n_penalised;
}

/* Any shape may take any force's number, so he matches them to stretch his cavalry (4.6.5). */
static void
form_forces (Marshal *self)
{
  static const int numberings[][MUSTER_N_FORCES] = { { 1, 2, 3 }, { 2, 1, 3 }, { 1, 3, 2 },
                                                     { 2, 3, 1 }, { 3, 1, 2 }, { 3, 2, 1 } };
  /* The first rows are all the numberings of fewer forces. */
  int n_numberings =
    self->n_forces == MUSTER_N_FORCES ? (int) G_N_ELEMENTS (numberings) : self->n_forces;
  int best = 0;

  for (int i = 1; i < n_numberings; i++)
    if (count_penalised (self, numberings[i]) < count_penalised (self, numberings[best]))
      best = i;

  for (int i = 0; i < self->n_forces; i++)
    form_force (self, self->shapes[i], numberings[best][i]);
}

static void
assign (MusterGame *game, const MusterUnitData *regiment, const MusterUnitData *brigade)
{
  int battalions = brigade ? muster_volunteers_get_battalions (game, regiment) : 0;

  MUSTER_EDIT (game, regiment)->brigade[MUSTER_SEASON_NEXT] = brigade ? brigade->id : NULL;
  MUSTER_EDIT (game, regiment)->next_battalions_home =
    battalions > 0 ? MUSTER_N_BATTALIONS - battalions : 0;
}

/* A volunteer that no mix needed still goes if a brigade has room. */
static void
place_spare_volunteer (MusterTurn *turn, const MusterUnitData *regiment, GPtrArray *brigades)
{
  MUSTER_FOR_EACH (MusterUnitData, brigade, brigades) {
    MusterMix mix = muster_mix_of_brigade (turn->game, brigade, MUSTER_SEASON_NEXT);

    if (muster_mix_get_size (&mix) <
        muster_ruleset_get_figure (turn->rules, "army", "brigade-most")) {
      assign (turn->game, regiment, brigade);
      return;
    }
  }
}

static void
fill_brigades (Marshal *self)
{
  MusterGame *game = self->turn->game;
  g_autoptr (GPtrArray) all = muster_army_list_level (game, MUSTER_LEVEL_BRIGADE);
  g_autoptr (GPtrArray) brigades = g_ptr_array_new ();
  g_autofree int *places = g_new0 (int, self->regiments->len + 1);
  MusterAllotment allotment = { 0 };

  MUSTER_FOR_EACH (MusterUnitData, brigade, all) {
    if (brigade->force[MUSTER_SEASON_NEXT] != 0) {
      g_ptr_array_add (brigades, (gpointer) brigade);
      allotment.deployments[allotment.n_brigades++] =
        muster_army_get_deployment (game, brigade, MUSTER_SEASON_NEXT);
    }
  }

  muster_allotment_solve (&allotment, self->turn->rules, self->regiments, places);
  for (guint i = 0; i < self->regiments->len; i++)
    assign (game, self->regiments->pdata[i], places[i] >= 0 ? brigades->pdata[places[i]] : NULL);

  for (int i = 0; i < allotment.n_brigades; i++) {
    for (int n = 0; n < allotment.padding[i]; n++) {
      const MusterUnitData *regiment = muster_setup_raise_padding (game);

      MUSTER_TELL (game, PADDING_RAISED, .unit = regiment->id);
      assign (game, regiment, brigades->pdata[i]);
    }
  }

  for (guint i = 0; i < self->regiments->len; i++)
    if (places[i] < 0 && muster_volunteers_get_battalions (game, self->regiments->pdata[i]) > 0)
      place_spare_volunteer (self->turn, self->regiments->pdata[i], brigades);
}

void
muster_marshal_draw_up (MusterTurn *turn, gboolean heeds_favours)
{
  g_autoptr (GArray) formations = rank_formations (turn, heeds_favours);
  g_autoptr (GPtrArray) regiments = rank_regiments (turn);
  Marshal self = { turn, formations, regiments };

  for (guint i = 0; i < formations->len; i++)
    MUSTER_EDIT (turn->game, g_array_index (formations, Claim, i).unit)->force[MUSTER_SEASON_NEXT] =
      0;

  self.n_forces = muster_mobilisation_get_wanted (turn->game, self.shapes);
  form_forces (&self);
  fill_brigades (&self);
}
