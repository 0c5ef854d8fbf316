/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duel-odds.h"

#include <glib/gi18n-lib.h>

/* A fight is a Markov chain over each man's losses, his bleeding and the tempo. Losses and
 * bleeding only grow, so one sweep in that order carries all the probability to the endings.
 * Rounds that hurt nobody would loop; they are summed beforehand as a series. */

#define MAX_MOVES (MUSTER_N_DUELLISTS * MUSTER_MAX_BLOWS)
#define MAX_TEMPOS (MAX_MOVES + 1)
#define MAX_BYTES (512 << 20)

/* The series is summed to 2^32 rounds. */
#define DOUBLINGS 32

/* A state this unlikely cannot show in a double beside the rest. */
#define NEGLIGIBLE 1e-22

typedef double Matrix[MAX_TEMPOS][MAX_TEMPOS];

/* One man's blow. */
typedef struct {
  int loss[MUSTER_N_DUELLISTS];
  int bleeding[MUSTER_N_DUELLISTS];
  int tempo;
  gboolean hurts;
} Move;

/* For each tempo: the chance that each move comes next, and the rounds until it has. */
typedef struct {
  double chance[MAX_TEMPOS][MAX_MOVES];
  double rounds[MAX_TEMPOS];
} Steps;

/* The states with one rate of bleeding: rows[loss of man 0][loss of man 1][tempo]. A row is made
 * when it is first reached. */
typedef struct {
  int bleeding[MUSTER_N_DUELLISTS];
  double **rows;
} Layer;

typedef struct {
  const MusterFencing *fencing;
  MusterDuelOdds odds;

  MusterTempo tempos[MAX_TEMPOS];
  gboolean is_stalemate[MAX_TEMPOS];
  int n_tempos;
  Move moves[MAX_MOVES];
  int n_moves;
  Steps one_round;
  Steps until_hurt;

  GTree *layers;
  gsize row_size;
  gsize n_rows;
} Chain;

static int
add_tempo (Chain *self, MusterTempo tempo)
{
  for (int i = 0; i < self->n_tempos; i++)
    if (memcmp (&self->tempos[i], &tempo, sizeof tempo) == 0)
      return i;

  self->tempos[self->n_tempos] = tempo;
  self->is_stalemate[self->n_tempos] = muster_fencing_is_stalemate (self->fencing, tempo);

  return self->n_tempos++;
}

static void
list_moves (Chain *self)
{
  add_tempo (self, MUSTER_TEMPO_OPEN);

  for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
    for (int i = 0; i < self->fencing->n_blows[man]; i++) {
      const MusterBlow *blow = &self->fencing->blows[man][i];
      Move *move = &self->moves[self->n_moves++];

      move->loss[man] = blow->riposte;
      move->loss[!man] = blow->wound;
      move->bleeding[!man] = blow->bleeding;
      move->tempo = add_tempo (self, muster_blow_get_tempo (blow, man));
      move->hurts = muster_blow_hurts (blow);
    }
}

static void
weigh_round (const MusterFencing *fencing, MusterTempo tempo, double *chances)
{
  int shares[] = { muster_fencing_get_share (fencing, tempo, 0),
                   muster_fencing_get_share (fencing, tempo, 1) };

  for (int man = 0; man < MUSTER_N_DUELLISTS; chances += fencing->n_blows[man++]) {
    int attack_sides = muster_fencing_get_attack_sides (fencing, tempo, man);
    int defence_sides = fencing->men[!man].defence;
    double each = (double) shares[man] / (shares[0] + shares[1]) / attack_sides / defence_sides;

    for (int attack = 1; attack <= attack_sides; attack++)
      for (int defence = 1; defence <= defence_sides; defence++)
        chances[muster_fencing_get_blow (fencing, man, attack - defence) - fencing->blows[man]] +=
          each;
  }
}

/* Makes @b the product of @a and @b, or with @adds, adds that product to it. */
static void
multiply (int n, Matrix a, Matrix b, gboolean adds)
{
  Matrix product;

  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      product[i][j] = adds ? b[i][j] : 0;
      for (int k = 0; k < n; k++)
        product[i][j] += a[i][k] * b[k][j];
    }

  for (int i = 0; i < n; i++)
    memcpy (b[i], product[i], n * sizeof (double));
}

static gboolean
is_idle (const Chain *self, const Move *move)
{
  return !move->hurts && !self->is_stalemate[move->tempo];
}

static void
weigh_moves (Chain *self)
{
  Matrix idle = { 0 }, visits = { 0 };

  for (int from = 0; from < self->n_tempos; from++) {
    weigh_round (self->fencing, self->tempos[from], self->one_round.chance[from]);
    self->one_round.rounds[from] = visits[from][from] = 1;
    for (int i = 0; i < self->n_moves; i++)
      if (is_idle (self, &self->moves[i]))
        idle[from][self->moves[i].tempo] += self->one_round.chance[from][i];
  }

  for (int i = 0; i < DOUBLINGS; i++) {
    multiply (self->n_tempos, idle, visits, TRUE);
    multiply (self->n_tempos, idle, idle, FALSE);
  }

  for (int from = 0; from < self->n_tempos; from++)
    for (int via = 0; via < self->n_tempos; via++) {
      self->until_hurt.rounds[from] += visits[from][via];
      for (int i = 0; i < self->n_moves; i++)
        if (!is_idle (self, &self->moves[i]))
          self->until_hurt.chance[from][i] += visits[from][via] * self->one_round.chance[via][i];
    }
}

static int
compare_layers (gconstpointer a, gconstpointer b, gpointer data)
{
  const int *one = ((const Layer *) a)->bleeding, *another = ((const Layer *) b)->bleeding;

  return one[0] != another[0] ? one[0] - another[0] : one[1] - another[1];
}

static Layer *
get_layer (Chain *self, int first_bleeding, int second_bleeding)
{
  Layer wanted = { { first_bleeding, second_bleeding } };
  Layer *layer = g_tree_lookup (self->layers, &wanted);

  if (layer == NULL) {
    wanted.rows = g_new0 (double *, self->fencing->men[0].endurance);
    layer = g_memdup2 (&wanted, sizeof wanted);
    g_tree_insert (self->layers, layer, layer);
  }

  return layer;
}

static gboolean
is_bleeding (const Layer *layer)
{
  return layer->bleeding[0] + layer->bleeding[1] > 0;
}

static void
make_move (Chain *self, Layer *layer, const int *lost, const Move *move, double chance)
{
  const MusterDuellist *men = self->fencing->men;
  int loss[] = { lost[0] + move->loss[0] + layer->bleeding[0],
                 lost[1] + move->loss[1] + layer->bleeding[1] };
  int endurance[] = { men[0].endurance - loss[0], men[1].endurance - loss[1] };
  gboolean opens_vein = move->bleeding[0] + move->bleeding[1] > 0;
  int winner;

  if (muster_fencing_judge (self->fencing, endurance, &winner) != MUSTER_ENDING_NONE ||
      (self->is_stalemate[move->tempo] && !opens_vein && !is_bleeding (layer))) {
    *(winner == MUSTER_NEITHER_MAN ? &self->odds.draw : &self->odds.wins[winner]) += chance;
    for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
      self->odds.dies[man] += endurance[man] <= 0 ? chance : 0;
    return;
  }

  if (opens_vein)
    layer = get_layer (self, layer->bleeding[0] + move->bleeding[0],
                       layer->bleeding[1] + move->bleeding[1]);
  if (layer->rows[loss[0]] == NULL) {
    layer->rows[loss[0]] = g_malloc0 (self->row_size);
    self->n_rows++;
  }
  layer->rows[loss[0]][loss[1] * self->n_tempos + move->tempo] += chance;
}

/* Passes on @mass, the chance of each tempo in one state. */
static void
spread (Chain *self, Layer *layer, const int *lost, const double *mass, const Steps *steps)
{
  double chances[MAX_MOVES];
  gboolean is_reached = FALSE;

  for (int tempo = 0; tempo < self->n_tempos; tempo++) {
    if (mass[tempo] < NEGLIGIBLE)
      continue;

    if (!is_reached)
      memset (chances, 0, sizeof chances);
    is_reached = TRUE;
    self->odds.rounds += mass[tempo] * steps->rounds[tempo];
    for (int i = 0; i < self->n_moves; i++)
      chances[i] += mass[tempo] * steps->chance[tempo][i];
  }

  for (int i = 0; is_reached && i < self->n_moves; i++)
    if (chances[i] >= NEGLIGIBLE)
      make_move (self, layer, lost, &self->moves[i], chances[i]);
}

static gboolean
may_go_on (const Chain *self, GCancellable *cancellable, GError **error)
{
  if (self->n_rows * self->row_size > MAX_BYTES)
    return muster_fail (
      error, MUSTER_ERROR_LIMIT,
      _ ("These men have too much endurance for their strength to work out exact odds"));

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

/* Empties and frees every layer. After a failure it only frees them. */
static gboolean
sweep (Chain *self, GCancellable *cancellable, GError **error)
{
  const MusterDuellist *men = self->fencing->men;
  gboolean ok = TRUE;

  while (g_tree_nnodes (self->layers) > 0) {
    Layer *layer = g_tree_node_key (g_tree_node_first (self->layers));
    const Steps *steps = is_bleeding (layer) ? &self->one_round : &self->until_hurt;

    for (int first = 0; first < men[0].endurance; first++) {
      const double *mass = layer->rows[first];

      if (mass == NULL)
        continue;

      ok = ok && may_go_on (self, cancellable, error);
      for (int second = 0; ok && second < men[1].endurance; second++, mass += self->n_tempos)
        spread (self, layer, (int[]){ first, second }, mass, steps);
      g_free (layer->rows[first]);
      self->n_rows--;
    }

    g_free (layer->rows);
    g_tree_remove (self->layers, layer);
  }

  return ok;
}

gboolean
muster_duel_get_odds (const MusterFencing *fencing,
                      MusterDuelOdds *odds,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autofree Chain *self = g_new0 (Chain, 1);
  g_autoptr (GTree) layers = g_tree_new_full (compare_layers, NULL, g_free, NULL);
  const double opening[MAX_TEMPOS] = { 1 };

  self->fencing = fencing;
  self->layers = layers;
  list_moves (self);
  weigh_moves (self);
  self->row_size = sizeof (double) * self->n_tempos * fencing->men[1].endurance;

  /* The first round goes alone: a man who arrives hurt may yield after it, though untouched. */
  spread (self, get_layer (self, 0, 0), (int[]){ 0, 0 }, opening, &self->one_round);
  if (!sweep (self, cancellable, error))
    return FALSE;

  *odds = self->odds;

  return TRUE;
}
