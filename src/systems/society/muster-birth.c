/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-birth.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-error.h"
#include "muster-tell.h"
#include "muster-terms.h"

MusterBirth
muster_birth_roll (MusterGame *game, const char *key)
{
  MusterSeed seed =
    muster_game_get_seed (game, muster_game_get_month (game), MUSTER_AUDIENCE_GM, NULL);
  g_autofree char *own = g_strconcat (key, "|birth|", NULL);
  MusterThrow throw = { MUSTER_N_BIRTH_DICE, 6 };
  MusterBirth self = { 0 };

  muster_dice_throw (&seed, own, &throw);
  memcpy (self.dice, throw.faces, sizeof self.dice);
  muster_birth_read (&self, game);

  return self;
}

gboolean
muster_birth_uses_die (const MusterBirth *self, MusterBirthDie die)
{
  if (die == MUSTER_BIRTH_ORPHAN)
    return muster_same (self->rank, "first-son");

  return die != MUSTER_BIRTH_TITLE || muster_same (self->birth_class, "noble");
}

static const char *
get_outcome (const MusterTable *table, int die)
{
  return muster_table_get_word (table, muster_table_row_for (table, die), "outcome");
}

static int
get_int (const MusterTable *table, int die, const char *column)
{
  return muster_table_get_int (table, muster_table_row_for (table, die), column);
}

static void
read_title (MusterBirth *self, MusterGame *game)
{
  g_autoptr (GPtrArray) titles = muster_society_list (game, &muster_title_type);
  int die = self->dice[MUSTER_BIRTH_TITLE];

  self->title = titles->len > 0 ? titles->pdata[CLAMP (die, 1, (int) titles->len) - 1] : NULL;
  self->sl += die + (self->is_orphan ? muster_society_get_figure (game, "birth", "heir") : 0);
}

void
muster_birth_read (MusterBirth *self, MusterGame *game)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  const char *birth_class =
    get_outcome (muster_ruleset_get_table (rules, "birth-class"), self->dice[MUSTER_BIRTH_CLASS]);
  g_autofree char *fathers_id = g_strconcat (birth_class, "-fathers", NULL);
  const MusterTable *fathers = muster_ruleset_get_table (rules, fathers_id);
  const MusterTable *ranks = muster_ruleset_get_table (rules, "birth-rank");
  int father = self->dice[MUSTER_BIRTH_FATHER], rank = self->dice[MUSTER_BIRTH_RANK];
  int percent = 100 + get_int (ranks, rank, "money");
  int estate = get_int (fathers, father, "inheritance");
  gboolean is_first;

  self->birth_class = birth_class;
  self->rank = get_outcome (ranks, rank);
  self->father = get_outcome (fathers, father);
  is_first = muster_birth_uses_die (self, MUSTER_BIRTH_ORPHAN);
  self->is_orphan = is_first && self->dice[MUSTER_BIRTH_ORPHAN] <=
                                  muster_society_get_figure (game, "birth", "orphan");

  self->cash = self->is_orphan ? estate : get_int (fathers, father, "funds") * percent / 100;
  self->allowance = self->is_orphan ? 0 : get_int (fathers, father, "allowance") * percent / 100;
  self->inheritance = is_first && !self->is_orphan ? estate : 0;

  self->sl = get_int (fathers, father, "sl") + get_int (ranks, rank, "sl");
  self->title = NULL;
  if (muster_birth_uses_die (self, MUSTER_BIRTH_TITLE))
    read_title (self, game);
  self->sl = MAX (self->sl, 1);
}

const char *
muster_birth_describe_die (const MusterBirth *self, MusterBirthDie die)
{
  switch (die) {
  case MUSTER_BIRTH_CLASS:
    return muster_term_get_label_or_word (self->birth_class);
  case MUSTER_BIRTH_RANK:
    return muster_term_get_label_or_word (self->rank);
  case MUSTER_BIRTH_ORPHAN:
    return self->is_orphan ? _ ("His father is dead") : _ ("His father lives");
  case MUSTER_BIRTH_FATHER:
    return muster_term_get_label_or_word (self->father);
  default:
    return self->title ? muster_named_get_name (self->title) : muster_term_get_label ("none");
  }
}

void
muster_birth_endow (const MusterBirth *self, MusterSheet *model)
{
  model->sl = self->sl;
  model->cash = self->cash;
  model->allowance = self->allowance;
}

const MusterSheet *
muster_birth_add_character (const MusterBirth *self,
                            MusterGame *game,
                            const MusterSheet *model,
                            GError **error)
{
  const MusterSheet *man;
  MusterStanding *standing;

  muster_game_begin_printf (game, _ ("Add %s"), model->name ? model->name : "");
  man = muster_edit_add_character (game, model, error);
  if (man == NULL) {
    muster_game_rollback (game);
    return NULL;
  }

  standing = MUSTER_EDIT (game, muster_standing_get (game, man));
  standing->birth_class = self->birth_class;
  standing->birth_rank = self->rank;
  standing->father = self->father;
  standing->is_orphan = self->is_orphan;
  standing->inheritance = self->inheritance;
  standing->fathers_title = self->title ? self->title->id : NULL;
  standing->title = self->is_orphan ? standing->fathers_title : NULL;

  return muster_game_commit (game, error) ? man : NULL;
}

gboolean
muster_birth_is_heir (MusterGame *game, const MusterSheet *man)
{
  const MusterStanding *standing = muster_standing_get (game, man);

  return muster_sheet_is_active (man) && !standing->is_orphan &&
         (muster_same (standing->birth_rank, "first-son") || standing->inheritance > 0);
}

gboolean
muster_birth_inherit (MusterGame *game, const MusterSheet *man, GError **error)
{
  const MusterStanding *standing = muster_standing_get (game, man);
  const MusterTitle *title = muster_game_lookup (game, &muster_title_type, standing->fathers_title);
  const MusterTitle *own = muster_title_of (game, man);

  if (!muster_birth_is_heir (game, man))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("%s is not a first son whose father lives"),
                        man->name);

  muster_game_begin_printf (game, _ ("Bury the Father of %s"), man->name);
  MUSTER_TELL (game, FATHER_DIED, .who = man->id);
  if (standing->inheritance > 0)
    MUSTER_TELL (game, INHERITED, .who = man->id, .crowns = standing->inheritance);
  if (title != NULL && !title->removed &&
      (own == NULL || muster_society_get_int (game, own, "standing") <
                        muster_society_get_int (game, title, "standing"))) {
    MUSTER_EDIT (game, standing)->title = title->id;
    MUSTER_TELL (game, TITLE_INHERITED, .who = man->id,
                 .record = muster_game_refer_to (game, title));
  }
  MUSTER_EDIT (game, standing)->is_orphan = TRUE;
  MUSTER_EDIT (game, standing)->inheritance = 0;
  MUSTER_EDIT (game, man)->allowance = 0;

  return muster_game_commit (game, error);
}

char *
muster_birth_to_string (const MusterBirth *self)
{
  /* Translators: his place in the family; his father's class or title; his father's means. */
  return g_strdup_printf (
    self->is_orphan ? _ ("%1$s. Late father: %2$s (%3$s)") : _ ("%1$s. Father: %2$s (%3$s)"),
    muster_birth_describe_die (self, MUSTER_BIRTH_RANK),
    muster_birth_describe_die (self, self->title ? MUSTER_BIRTH_TITLE : MUSTER_BIRTH_CLASS),
    muster_birth_describe_die (self, MUSTER_BIRTH_FATHER));
}

char *
muster_birth_dup_summary (MusterGame *game, const MusterSheet *man)
{
  const MusterStanding *standing = muster_standing_get (game, man);
  MusterBirth birth = {
    .birth_class = standing->birth_class,
    .rank = standing->birth_rank,
    .father = standing->father,
    .is_orphan = standing->is_orphan,
    .title = muster_game_lookup (game, &muster_title_type, standing->fathers_title),
  };

  return birth.birth_class ? muster_birth_to_string (&birth) : NULL;
}
