/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-training.h"

#include "muster-career-records.h"
#include "muster-duty.h"
#include "muster-influence.h"
#include "muster-prices.h"

/* The weapon that he names, or else his regiment's. */
static MusterWeapon
get_weapon (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);
  int named = muster_choice_lookup (muster_weapon_terms, order->word);

  if (named >= 0)
    return named;

  return regiment ? regiment->weapon : MUSTER_WEAPON_RAPIER;
}

static gboolean
is_regimental_weapon (MusterGame *game, const MusterSheet *man, MusterWeapon weapon)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);

  return regiment != NULL && regiment->weapon == weapon;
}

int
muster_practice_get_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  if (is_regimental_weapon (game, man, get_weapon (game, man, order)))
    return 0;

  return man->sl * muster_career_get_figure (muster_game_get_rules (game), "practice");
}

void
muster_practice_refuse (MusterGame *game,
                        const MusterSheet *man,
                        const MusterOrder *order,
                        const char *bar)
{
  MUSTER_TELL_OF_WEEK (game, man, order, PRACTICE_BARRED, .what = bar);
}

static void
improve (MusterTurn *turn, const MusterSheet *man, MusterWeapon weapon)
{
  MusterCareer *career = MUSTER_EDIT (turn->game, muster_career_get (turn->game, man));

  if (++career->practice[weapon] < muster_career_get_figure (turn->rules, "practice-weeks"))
    return;

  career->practice[weapon] = 0;
  if (man->expertise[weapon] >=
      muster_record_type_lookup_field (&muster_sheet_type, muster_weapon_terms[weapon])->max)
    return;

  MUSTER_EDIT (turn->game, man)->expertise[weapon]++;
  MUSTER_TELL (turn->game, PRACTICE_REWARDED, .who = man->id, .what = muster_weapon_terms[weapon],
               .number = man->expertise[weapon]);
}

/* The regiment's own weapon is free, and counts as duty. */
gboolean
muster_practice_do (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  MusterWeapon weapon = get_weapon (game, man, order);

  if (is_regimental_weapon (game, man, weapon)) {
    muster_duty_credit (game, man);
    MUSTER_TELL_OF_WEEK (game, man, order, DRILLED, .what = muster_weapon_terms[weapon]);
  } else {
    MUSTER_TELL_OF_WEEK (game, man, order, PRACTISED, .what = muster_weapon_terms[weapon],
                         .crowns = -muster_practice_get_cost (game, man, order));
  }
  improve (turn, man, weapon);

  return TRUE;
}

const char *
muster_academy_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  if (man->rank < MUSTER_RANK_CAPTAIN)
    return "captains-and-above";

  return man->ma >= muster_ruleset_get_figure (muster_game_get_rules (game), "army", "ma-most")
           ? "nothing-to-learn"
           : NULL;
}

int
muster_academy_get_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return man->ma * muster_career_get_figure (muster_game_get_rules (game), "lesson");
}

void
muster_academy_refuse (MusterGame *game,
                       const MusterSheet *man,
                       const MusterOrder *order,
                       const char *bar)
{
  MUSTER_TELL_OF_WEEK (game, man, order, LESSON_BARRED, .what = bar);
}

static gboolean
passes_exam (MusterTurn *turn, const MusterSheet *man, int week)
{
  g_autofree char *which = g_strdup_printf ("%d", week);
  int influence = muster_influence_spend (turn, &(MusterOrder){ .kind = MUSTER_ORDER_FAVOUR_EXAM },
                                          man, "academy");
  MusterSum target = { 1, { { "ma", man->ma } } };
  MusterSum bonus = { 1, { { "influence", influence } } };

  return muster_turn_test (turn, MUSTER_ABOUT (EXAM_ROLL, .who = man->id, .which = which), 1,
                           &target, influence > 0 ? &bonus : NULL, "fails", "succeeds");
}

gboolean
muster_academy_study (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  MusterCareer *career = MUSTER_EDIT (game, muster_career_get (game, man));
  int course = muster_career_get_figure (turn->rules, "lessons");

  career->lessons = MIN (career->lessons + 1, course);
  MUSTER_TELL (game, LESSON_TAKEN, .who = man->id, .number = career->lessons,
               .crowns = -muster_academy_get_cost (game, man, order));
  if (career->lessons < course)
    return TRUE;

  career->lessons = 0;
  if (passes_exam (turn, man, order->week)) {
    MUSTER_EDIT (game, man)->ma++;
    career->ma_gained = turn->month;
    MUSTER_TELL (game, EXAM_PASSED, .who = man->id, .number = man->ma);
  } else {
    MUSTER_TELL (game, EXAM_FAILED, .who = man->id);
  }

  return TRUE;
}
