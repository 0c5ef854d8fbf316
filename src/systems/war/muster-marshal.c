/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-marshal.h"

#include "muster-allotment.h"
#include "muster-forces.h"
#include "muster-hostility.h"
#include "muster-influence.h"
#include "muster-setup.h"
#include "muster-volunteers.h"
#include "muster-wishes.h"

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
  GPtrArray *regiments;
  GPtrArray *wishes; /* a player's */
  MusterForces forces;
} Marshal;

static int
compare_claims (gconstpointer a, gconstpointer b)
{
  const Claim *first = a, *second = b;

  return first->criterion != second->criterion ? first->criterion - second->criterion
                                               : first->lot - second->lot;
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

static GPtrArray *
list_by_claim (GArray *claims)
{
  GPtrArray *units = g_ptr_array_new ();

  g_array_sort (claims, compare_claims);
  for (guint i = 0; i < claims->len; i++)
    g_ptr_array_add (units, (gpointer) g_array_index (claims, Claim, i).unit);

  return units;
}

static GPtrArray *
rank_formations (MusterTurn *turn, GPtrArray *wishes, gboolean heeds_favours)
{
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));

  for (MusterLevel level = MUSTER_LEVEL_ARMY; level <= MUSTER_LEVEL_BRIGADE; level++) {
    g_autoptr (GPtrArray) formations = muster_army_list_level (turn->game, level);

    MUSTER_FOR_EACH (MusterUnitData, formation, formations) {
      Claim claim = weigh (turn, formation,
                           heeds_favours ? hear_favours (turn, formation)
                                         : muster_wishes_weigh (turn->game, wishes, formation),
                           muster_volunteers_has_formation (turn->game, formation),
                           muster_forces_is_committed (turn->game, formation, MUSTER_SEASON_THIS));

      g_array_append_val (claims, claim);
    }
  }
  return list_by_claim (claims);
}

/* Those of standing brigades are not his to dispose of. */
static GPtrArray *
rank_regiments (MusterTurn *turn)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (turn->game, MUSTER_LEVEL_REGIMENT);
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    gboolean volunteered = muster_volunteers_has_regiment (turn->game, regiment);
    /* The Frontier has its own work, and is called on last. */
    int reluctance = regiment->frontier && !volunteered ? 1 + regiment->is_padding : 0;
    Claim claim = weigh (turn, regiment, -reluctance, volunteered,
                         muster_army_is_in_field (turn->game, regiment));

    if (!muster_army_stands (turn->game, regiment, MUSTER_SEASON_NEXT))
      g_array_append_val (claims, claim);
  }

  return list_by_claim (claims);
}

static int
count_penalised (Marshal *self, const int *forces)
{
  g_autofree int *brigades = g_new0 (int, self->regiments->len + 1);
  MusterAllotment allotment = { 0 };

  for (int i = 0; i < self->forces.n_forces; i++)
    for (int n = 0; n < self->forces.shapes[i]; n++)
      allotment.deployments[allotment.n_brigades++] =
        muster_army_get_force (self->turn->game, forces[i])->deployment[MUSTER_SEASON_NEXT];

  muster_allotment_solve (&allotment, self->turn->rules, self->regiments, brigades);

  return allotment.n_penalised;
}

/* Takes as heads those that he has named for the @forces, if they are of the right size. Returns
 * how many are. */
static int
take_heads (Marshal *self, const int *forces)
{
  int n_taken = 0;

  for (int i = 0; i < self->forces.n_forces; i++) {
    const MusterUnitData *head = muster_wishes_get_head (self->turn->game, self->wishes, forces[i]);

    self->forces.heads[i] =
      head && muster_forces_suits (self->turn->game, head, self->forces.shapes[i]) ? head : NULL;
    n_taken += self->forces.heads[i] != NULL;
  }

  return n_taken;
}

/* Any shape may take any force's number. He follows his own orders as far as he can, and for the
 * rest matches them to stretch his cavalry (4.6.5). */
static void
form_forces (Marshal *self)
{
  static const int numberings[][MUSTER_N_FORCES] = { { 1, 2, 3 }, { 2, 1, 3 }, { 1, 3, 2 },
                                                     { 2, 3, 1 }, { 3, 1, 2 }, { 3, 2, 1 } };
  /* The first rows are all the numberings of fewer forces. */
  int n_numberings = self->forces.n_forces == MUSTER_N_FORCES ? (int) G_N_ELEMENTS (numberings)
                                                              : self->forces.n_forces;
  int best = 0;

  for (int i = 1; i < n_numberings; i++) {
    int gain = take_heads (self, numberings[i]) - take_heads (self, numberings[best]);

    if (gain > 0 || (gain == 0 && count_penalised (self, numberings[i]) <
                                    count_penalised (self, numberings[best])))
      best = i;
  }

  take_heads (self, numberings[best]);
  muster_forces_form (&self->forces, numberings[best]);
}

/* 4.6.2: in place of three divisions, he may send an army and two brigades. */
static void
choose_shapes (Marshal *self)
{
  static const int divisions[MUSTER_N_FORCES] = { BRIGADES_IN_DIVISION, BRIGADES_IN_DIVISION,
                                                  BRIGADES_IN_DIVISION };
  static const int army_and_brigades[MUSTER_N_FORCES] = { BRIGADES_IN_ARMY, 1, 1 };
  MusterGame *game = self->turn->game;

  self->forces.n_forces = muster_mobilisation_get_wanted (game, self->forces.shapes);
  if (self->forces.n_forces != MUSTER_N_FORCES ||
      memcmp (self->forces.shapes, divisions, sizeof divisions) != 0)
    return;

  MUSTER_FOR_EACH (MusterOrder, order, self->wishes) {
    const MusterUnitData *named = order->number > 0
                                    ? muster_wishes_get_head (game, self->wishes, order->number)
                                    : muster_army_lookup (game, order->unit);

    if (named->level == MUSTER_LEVEL_ARMY)
      memcpy (self->forces.shapes, army_and_brigades, sizeof army_and_brigades);
  }
}

static void
assign (MusterGame *game, const MusterUnitData *regiment, const MusterUnitData *brigade)
{
  MUSTER_EDIT (game, regiment)->brigade[MUSTER_SEASON_NEXT] = brigade ? brigade->id : NULL;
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
    MusterMix given = muster_mix_of_brigade (game, brigade, MUSTER_SEASON_NEXT);

    /* One to which he has given enough regiments himself stays as he made it. */
    if (brigade->force[MUSTER_SEASON_NEXT] != 0 && !brigade->is_standing &&
        muster_mix_get_size (&given) <
          muster_ruleset_get_figure (self->turn->rules, "army", "brigade-fewest")) {
      g_ptr_array_add (brigades, (gpointer) brigade);
      allotment.given[allotment.n_brigades] = given;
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
    if (places[i] < 0 && muster_volunteers_has_regiment (game, self->regiments->pdata[i]))
      place_spare_volunteer (self->turn, self->regiments->pdata[i], brigades);
}

void
muster_marshal_draw_up (MusterTurn *turn, gboolean heeds_favours)
{
  g_autoptr (GPtrArray) wishes = muster_wishes_list (turn->game);
  g_autoptr (GPtrArray) formations = rank_formations (turn, wishes, heeds_favours);
  g_autoptr (GPtrArray) regiments = rank_regiments (turn);
  Marshal self = { turn, regiments, wishes, { turn->game, formations } };

  choose_shapes (&self);
  muster_forces_fit (&self.forces);
  form_forces (&self);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
    assign (turn->game, regiment, NULL);
  muster_wishes_place_regiments (turn->game, wishes, regiments);
  fill_brigades (&self);
}
