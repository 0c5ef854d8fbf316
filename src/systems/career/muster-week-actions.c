/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-week-private.h"

#include "muster-influence.h"
#include "muster-purse.h"
#include "muster-tariff.h"

static void
credit_duty (const MusterWeek *week)
{
  MUSTER_EDIT (week->game, week->man)->duty_done = MIN (week->man->duty_done + 1, MUSTER_N_WEEKS);
}

gboolean
muster_week_do_duty (MusterWeek *self)
{
  if (self->man->rank == MUSTER_RANK_CIVILIAN) {
    MUSTER_WEEK_RECORD (self, DUTY_BARRED);
    return FALSE;
  }

  credit_duty (self);
  MUSTER_WEEK_RECORD (self, DUTY_DONE);

  return TRUE;
}

static void
improve (const MusterWeek *week, MusterWeapon weapon)
{
  MusterSheet *man = MUSTER_EDIT (week->game, week->man);

  if (++man->practice[weapon] < muster_tariff_get_figure (week->turn->rules, "practice-weeks"))
    return;

  man->practice[weapon] = 0;
  if (man->expertise[weapon] >=
      muster_record_type_lookup_field (&muster_sheet_type, muster_weapon_terms[weapon])->max)
    return;

  man->expertise[weapon]++;
  MUSTER_RECORD (week->game, PRACTICE_REWARDED, .who = man->id, .what = muster_weapon_terms[weapon],
                 .number = man->expertise[weapon]);
}

/* 4.2.6: the regiment's own weapon is free, and counts as duty. */
gboolean
muster_week_practise (MusterWeek *self, const MusterOrder *order)
{
  const char *obstacle = muster_paris_judge_order (self->game, self->man, order);
  MusterWeapon weapon = muster_paris_get_weapon (self->game, self->man, order);

  if (obstacle != NULL) {
    MUSTER_WEEK_RECORD (self, PRACTICE_BARRED, .what = obstacle);
    return FALSE;
  }

  if (muster_paris_is_regimental_weapon (self->game, self->man, weapon)) {
    credit_duty (self);
    MUSTER_WEEK_RECORD (self, DRILLED, .what = muster_weapon_terms[weapon]);
  } else {
    MUSTER_WEEK_RECORD (self, PRACTISED, .what = muster_weapon_terms[weapon],
                        .crowns = -muster_paris_get_cost (self->game, self->man, order));
  }
  improve (self, weapon);

  return TRUE;
}

static void
sit_exam (const MusterWeek *week)
{
  const MusterSheet *man = week->man;
  int influence = muster_influence_spend (
    week->turn, &(MusterOrder){ .kind = MUSTER_ORDER_FAVOUR_EXAM }, man, "academy");
  MusterSum target = { 1, { { "ma", man->ma } } };
  MusterSum bonus = { 1, { { "influence", influence } } };

  MUSTER_EDIT (week->game, man)->lessons = 0;

  if (muster_turn_test (week->turn, MUSTER_ABOUT (EXAM_ROLL, .who = man->id, .which = week->which),
                        1, &target, influence > 0 ? &bonus : NULL, "fails", "succeeds")) {
    MUSTER_EDIT (week->game, man)->ma++;
    MUSTER_EDIT (week->game, man)->ma_gained = week->turn->month;
    MUSTER_RECORD (week->game, EXAM_PASSED, .who = man->id, .number = man->ma);
  } else {
    MUSTER_RECORD (week->game, EXAM_FAILED, .who = man->id);
  }
}

/* 4.1.1 */
gboolean
muster_week_study (MusterWeek *self, const MusterOrder *order)
{
  const MusterSheet *man = self->man;
  const char *obstacle = muster_paris_judge_order (self->game, man, order);

  if (obstacle != NULL) {
    MUSTER_WEEK_RECORD (self, LESSON_BARRED, .what = obstacle);
    return FALSE;
  }

  MUSTER_EDIT (self->game, man)->lessons =
    MIN (man->lessons + 1, muster_tariff_get_figure (self->turn->rules, "lessons"));
  MUSTER_RECORD (self->game, LESSON_TAKEN, .who = man->id, .number = man->lessons,
                 .crowns = -muster_paris_get_cost (self->game, man, order));
  if (man->lessons >= muster_tariff_get_figure (self->turn->rules, "lessons"))
    sit_exam (self);

  return TRUE;
}

gboolean
muster_week_do_other (MusterWeek *self, const MusterOrder *order)
{
  MusterEvent event = { .kind = MUSTER_EVENT_OTHER_ASKED,
                        .who = self->man->id,
                        .number = self->number,
                        .text = order->text,
                        .which = self->which };
  MusterAnswer answer =
    muster_turn_decide (self->turn, &event, "tell-player tell-paris", "tell-player");

  event.kind = MUSTER_EVENT_OTHER_DONE;
  event.which = NULL;
  event.crowns = answer.crowns;
  event.sp = answer.sp;
  muster_purse_charge (self->game, &event);

  if (answer.text != NULL)
    MUSTER_RECORD (self->game, STORY_TOLD, .who = self->man->id, .text = answer.text,
                   .audience = muster_same (answer.choice, "tell-paris") ? MUSTER_AUDIENCE_OF_KIND
                                                                         : MUSTER_AUDIENCE_PLAYER);

  return TRUE;
}
