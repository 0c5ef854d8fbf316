/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-allotment.h"

typedef enum {
  FOOT = 1 << 0,
  HORSE = 1 << 1,
  EITHER = 1 << 2,
} Arms;

typedef struct {
  const MusterRuleset *rules;
  const GPtrArray *regiments;
  int *brigades;
} Depot;

static Arms
get_arm (const Depot *depot, guint index)
{
  MusterMix mix = { 0 };

  muster_mix_add (&mix, depot->rules, depot->regiments->pdata[index], 1);

  return mix.either ? EITHER : mix.cavalry ? HORSE : FOOT;
}

/* Sends the first free regiment of one of @arms to @brigade. Returns its arm, or 0. */
static Arms
draw (Depot *depot, guint arms, int brigade)
{
  for (guint i = 0; i < depot->regiments->len; i++) {
    if (depot->brigades[i] < 0 && (get_arm (depot, i) & arms)) {
      depot->brigades[i] = brigade;
      return get_arm (depot, i);
    }
  }

  return 0;
}

static int
get_figure (const Depot *depot, const MusterAllotment *self, int brigade, const char *arm)
{
  return muster_ruleset_get_int (depot->rules, "brigade-mix",
                                 muster_deployment_terms[self->deployments[brigade]], arm);
}

/* The regiments that it still needs. */
static int
get_size (const Depot *depot, const MusterAllotment *self, int brigade)
{
  int size = MAX (get_figure (depot, self, brigade, "infantry") +
                    get_figure (depot, self, brigade, "cavalry"),
                  muster_ruleset_get_figure (depot->rules, "army", "brigade-fewest"));

  return MAX (size - muster_mix_get_size (&self->given[brigade]), 0);
}

/* How many of those should be horse. */
static int
get_horse (const Depot *depot, const MusterAllotment *self, int brigade)
{
  const MusterMix *given = &self->given[brigade];

  return CLAMP (get_figure (depot, self, brigade, "cavalry") - given->cavalry - given->either, 0,
                get_size (depot, self, brigade));
}

/* Infantry can always be raised, so horse is all that runs short, and serving the brigades that
 * need least of it first satisfies the most. Returns the horse that they take. */
static int
choose_satisfied (const Depot *depot, MusterAllotment *self, int supply, gboolean *satisfied)
{
  int taken = 0;

  self->n_penalised = self->n_brigades;
  for (int round = 0; round < self->n_brigades; round++) {
    int least = -1;

    for (int i = 0; i < self->n_brigades; i++)
      if (!satisfied[i] &&
          (least < 0 || get_horse (depot, self, i) < get_horse (depot, self, least)))
        least = i;

    if (taken + get_horse (depot, self, least) > supply)
      break;

    taken += get_horse (depot, self, least);
    satisfied[least] = TRUE;
    self->n_penalised--;
  }

  return taken;
}

void
muster_allotment_solve (MusterAllotment *self,
                        const MusterRuleset *rules,
                        const GPtrArray *regiments,
                        int *brigades)
{
  Depot depot = { rules, regiments, brigades };
  gboolean satisfied[MUSTER_N_BRIGADES] = { FALSE };
  int horse[MUSTER_N_BRIGADES];
  MusterMix supply = { 0 };
  int horse_wanted, places = 0, spare_dragoons;

  for (guint i = 0; i < regiments->len; i++) {
    muster_mix_add (&supply, rules, regiments->pdata[i], 1);
    brigades[i] = -1;
  }

  horse_wanted = choose_satisfied (&depot, self, supply.cavalry + supply.either, satisfied);
  for (int i = 0; i < self->n_brigades; i++) {
    horse[i] = satisfied[i] ? get_horse (&depot, self, i) : 0;
    places += get_size (&depot, self, i);
  }

  /* Dragoons ride only as far as the cavalry falls short, or the infantry can spare them. */
  spare_dragoons =
    MAX (horse_wanted - supply.cavalry, supply.infantry + supply.either - (places - horse_wanted));
  for (int i = 0; i < self->n_brigades; i++)
    for (int n = 0; n < horse[i]; n++)
      spare_dragoons -= draw (&depot, spare_dragoons > 0 ? HORSE | EITHER : HORSE, i) == EITHER;

  for (int i = 0; i < self->n_brigades; i++) {
    self->padding[i] = 0;
    for (int n = horse[i]; n < get_size (&depot, self, i); n++)
      self->padding[i] +=
        !((!satisfied[i] && draw (&depot, HORSE, i)) || draw (&depot, FOOT | EITHER, i));
  }
}
