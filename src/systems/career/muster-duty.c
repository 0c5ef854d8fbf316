/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duty.h"

#include "muster-career-records.h"
#include "muster-charges.h"
#include "muster-service.h"

const char *
muster_duty_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return man->rank == MUSTER_RANK_CIVILIAN ? "not-in-army" : NULL;
}

void
muster_duty_refuse (MusterGame *game,
                    const MusterSheet *man,
                    const MusterOrder *order,
                    const char *bar)
{
  MUSTER_TELL_OF_WEEK (game, man, order, DUTY_BARRED);
}

void
muster_duty_credit (MusterGame *game, const MusterSheet *man)
{
  MusterCareer *career = MUSTER_EDIT (game, muster_career_get (game, man));

  career->duty_done = MIN (career->duty_done + 1, MUSTER_N_WEEKS);
}

gboolean
muster_duty_do (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  muster_duty_credit (turn->game, man);
  MUSTER_TELL_OF_WEEK (turn->game, man, order, DUTY_DONE);

  return TRUE;
}

/* A recruit owes no more weeks than the month has left. */
static int
count_weeks (MusterGame *game, const MusterSheet *man, int n_extra)
{
  if (man->rank == MUSTER_RANK_CIVILIAN ||
      muster_service_get_status (game, man) != MUSTER_STATUS_PARIS)
    return 0;

  return MIN (muster_ruleset_lookup_int (muster_game_get_rules (game), "barracks-duty",
                                         muster_rank_terms[man->rank], "value") +
                n_extra,
              MUSTER_N_WEEKS - muster_career_get (game, man)->joined_week);
}

int
muster_duty_count_owed (MusterGame *game, const MusterSheet *man)
{
  return count_weeks (game, man, muster_discipline_get (game, man)->extra_duty);
}

/* 4.2.2.1, 4.2.1: his rank's duty comes first, and any more works off a punishment. */
void
muster_duty_call_roll (MusterTurn *turn, const MusterSheet *man)
{
  MusterGame *game = turn->game;
  MusterCareer *career = MUSTER_EDIT (game, muster_career_get (game, man));
  MusterDiscipline *file = MUSTER_EDIT (game, muster_discipline_get (game, man));
  int regular = count_weeks (game, man, 0);
  int shirked = muster_duty_count_owed (game, man) - MAX (career->duty_done, regular);

  if (career->duty_done < regular) {
    MUSTER_TELL (game, DUTY_NEGLECTED, .who = man->id, .number = regular - career->duty_done);
    muster_charges_report (turn, man, "missed-duty");
  }
  if (shirked > 0) {
    MUSTER_TELL (game, PUNISHMENT_SHIRKED, .who = man->id, .number = shirked);
    muster_charges_report (turn, man, "insubordination");
  }

  file->extra_duty -= CLAMP (career->duty_done - regular, 0, file->extra_duty);
  file->extra_duty += file->new_duty;
  file->new_duty = 0;
  career->duty_done = 0;
  career->joined_week = 0;
}
