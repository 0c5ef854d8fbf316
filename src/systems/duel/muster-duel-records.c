/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duel-records.h"

#include "muster-order-table.h"

static const char *const stages[] = { "offence",  "meeting",   "challenged",
                                      "accepted", "held-over", NULL };
static const char *const endings[] = { "none",       "surrender", "unhit",     "death",
                                       "both-yield", "both-fall", "stalemate", NULL };

const char *const muster_stroke_terms[] = { "stand-off",  "parry",           "riposte",
                                            "graze",      "touch",           "solid-hit",
                                            "deep-wound", "crippling-wound", NULL };
G_STATIC_ASSERT (G_N_ELEMENTS (muster_stroke_terms) == MUSTER_N_STROKES + 1);

/* clang-format off */
#define A_MAN MUSTER_FIELD_REQUIRED, .refers_to = "character"
#define A_COUNT .max = MUSTER_MAX_AMOUNT
#define AN_ENDURANCE .min = 1, .max = MUSTER_MAX_ENDURANCE
#define AFFAIR(kind, name, ...) MUSTER_FIELD (kind, name, MusterAffair, __VA_ARGS__)
#define DUEL(kind, name, ...) MUSTER_FIELD (kind, name, MusterDuel, __VA_ARGS__)
#define ROUND(kind, name, ...) MUSTER_FIELD (kind, name, MusterDuelRound, __VA_ARGS__)

#define DUELLIST(name, i) \
  DUEL (WORD, name, men[i].who, A_MAN), \
  DUEL (CHOICE, name "-weapon", men[i].weapon, .choices = muster_weapon_terms), \
  DUEL (NUMBER, name "-attack", men[i].attack, .min = 1, .max = MUSTER_MAX_RATING), \
  DUEL (NUMBER, name "-defence", men[i].defence, .min = 1, .max = MUSTER_MAX_RATING), \
  DUEL (NUMBER, name "-strength", men[i].strength, .min = 1, .max = MUSTER_MAX_RATING), \
  DUEL (NUMBER, name "-endurance", men[i].endurance, AN_ENDURANCE), \
  DUEL (NUMBER, name "-full-endurance", men[i].max_endurance, AN_ENDURANCE), \
  DUEL (NUMBER, name "-yield", men[i].yield, .max = 100), \
  DUEL (NUMBER, name "-yield-points", men[i].yield_points, .max = MUSTER_MAX_ENDURANCE), \
  DUEL (FLAG, name "-merciless", men[i].merciless)

#define DIE(name, die) \
  ROUND (NUMBER, name "-sides", rolls[die].sides, .max = MUSTER_MAX_SIDES), \
  ROUND (NUMBER, name, rolls[die].face, .max = MUSTER_MAX_SIDES), \
  ROUND (FLAG, name "-overruled", rolls[die].overruled)
/* clang-format on */

static const MusterField affair_fields[] = {
  AFFAIR (WORD, "first", men[0], A_MAN),
  AFFAIR (WORD, "second", men[1], A_MAN),
  AFFAIR (CHOICE, "stage", stage, .choices = stages),
  AFFAIR (FLAG, "has-cause", has_cause),
  AFFAIR (TEXT, "grievance", grievance),
  AFFAIR (WORD, "lady", lady, .refers_to = "lady"),
  AFFAIR (TEXT, "ground", ground),
  AFFAIR (MONTH, "due", due, MUSTER_FIELD_REQUIRED),
  AFFAIR (NUMBER, "week", week, .max = MUSTER_N_WEEKS),
};

static const MusterField duel_fields[] = {
  DUEL (MONTH, "month", month, MUSTER_FIELD_REQUIRED),
  DUEL (NUMBER, "week", week, .min = 1, .max = MUSTER_N_WEEKS),
  DUEL (WORD, "step", step, MUSTER_FIELD_REQUIRED),
  DUELLIST ("first", 0),
  DUELLIST ("second", 1),
  DUEL (CHOICE, "ending", ending, .choices = endings),
  DUEL (NUMBER, "winner", winner, .min = MUSTER_NEITHER_MAN, .max = 1),
};

static const MusterField round_fields[] = {
  ROUND (NUMBER, "number", number, .min = 1, .max = MUSTER_MAX_DUEL_ROUNDS),
  ROUND (NUMBER, "attacker", attacker, .max = 1),
  ROUND (NUMBER, "share", share, .max = MUSTER_MAX_SIDES),
  DIE ("initiative", MUSTER_DUEL_DIE_INITIATIVE),
  DIE ("attack", MUSTER_DUEL_DIE_ATTACK),
  DIE ("defence", MUSTER_DUEL_DIE_DEFENCE),
  ROUND (CHOICE, "stroke", stroke, .choices = muster_stroke_terms),
  ROUND (FLAG, "keeps", keeps),
  ROUND (NUMBER, "boost", boost, A_COUNT),
  ROUND (NUMBER, "first-bled", bled[0], A_COUNT),
  ROUND (NUMBER, "second-bled", bled[1], A_COUNT),
  ROUND (NUMBER, "first", endurance[0], MUSTER_ANY_AMOUNT),
  ROUND (NUMBER, "second", endurance[1], MUSTER_ANY_AMOUNT),
};

MUSTER_DEFINE_RECORD_TYPE (muster_affair_type, "affair", MusterAffair, affair_fields);
MUSTER_DEFINE_RECORD_TYPE (muster_duel_type, "duel", MusterDuel, duel_fields);
MUSTER_DEFINE_RECORD_TYPE (muster_duel_round_type, "duel-round", MusterDuelRound, round_fields);

static char *
dup_affair_id (const char *one, const char *another)
{
  gboolean in_order = strcmp (one, another) < 0;

  return g_strjoin ("|", in_order ? one : another, in_order ? another : one, NULL);
}

const MusterAffair *
muster_affair_lookup (MusterGame *game, const char *one, const char *another)
{
  g_autofree char *id = dup_affair_id (one, another);

  return muster_game_lookup (game, &muster_affair_type, id);
}

MusterAffair *
muster_affair_add (MusterGame *game, const char *offended, const char *offender)
{
  g_autofree char *id = dup_affair_id (offended, offender);
  MusterAffair *self = muster_game_add (game, &muster_affair_type, id);

  self->men[0] = offended;
  self->men[1] = offender;

  return self;
}

GPtrArray *
muster_duel_list_rounds (MusterGame *game, const MusterDuel *self)
{
  g_autofree char *prefix = g_strconcat (self->id, "|", NULL);

  return muster_game_list (game, &muster_duel_round_type, prefix);
}

static void
add_copy (MusterGame *game, const MusterRecordType *type, const char *id, gconstpointer model)
{
  gpointer record = muster_game_add (game, type, id);

  for (guint i = 0; i < type->n_fields; i++)
    muster_field_copy (&type->fields[i], record, model);
}

void
muster_duel_keep (MusterGame *game, const MusterDuel *self, const GPtrArray *rounds)
{
  g_autofree char *id = g_strdup_printf ("%s|%d|%s|%s", muster_month_get_code (self->month).text,
                                         self->week, self->men[0].who, self->men[1].who);

  add_copy (game, &muster_duel_type, id, self);

  MUSTER_FOR_EACH (MusterDuelRound, round, rounds) {
    g_autofree char *round_id = g_strdup_printf ("%s|%04d", id, round->number);

    add_copy (game, &muster_duel_round_type, round_id, round);
  }
}
