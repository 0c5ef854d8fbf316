/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-affairs-private.h"

#include <glib/gi18n-lib.h>

#include "muster-service.h"
#include "muster-society.h"

void
muster_affair_tell (MusterGame *game,
                    const MusterAffair *self,
                    int man,
                    MusterEventKind kind,
                    int number)
{
  muster_game_tell (
    game, &(MusterEvent){
            .kind = kind, .who = self->men[man], .other = self->men[!man], .number = number });
}

void
muster_affair_pay (MusterGame *game,
                   const MusterAffair *self,
                   int man,
                   MusterEventKind kind,
                   int sp)
{
  if (sp != 0 && !muster_affair_get_man (game, self, man)->is_npc)
    muster_game_tell (
      game,
      &(MusterEvent){ .kind = kind, .who = self->men[man], .other = self->men[!man], .sp = sp });
}

int
muster_affair_get_fine (const MusterRuleset *rules, const MusterSheet *man, const char *figure)
{
  /* Rounded up, so that it always costs something. */
  return (man->sl * muster_ruleset_get_figure (rules, "duel", figure) + 99) / 100;
}

void
muster_affair_fine (MusterTurn *turn,
                    const MusterAffair *self,
                    int man,
                    MusterEventKind kind,
                    const char *figure)
{
  muster_affair_pay (
    turn->game, self, man, kind,
    -muster_affair_get_fine (turn->rules, muster_affair_get_man (turn->game, self, man), figure));
}

void
muster_affair_punish_refusal (MusterTurn *turn, const MusterAffair *self, int man)
{
  muster_affair_fine (turn, self, man, MUSTER_EVENT_DISHONOUR_PAID, "dishonour");
  if (man == 1 && muster_society_is_on (turn->game))
    muster_affair_pay (turn->game, self, 0, MUSTER_EVENT_REFUSAL_PAID,
                       muster_ruleset_get_figure (turn->rules, "honour", "refused"));
}

gboolean
muster_affair_lapse (MusterGame *game, const MusterAffair *self)
{
  if (muster_sheet_is_active (muster_affair_get_man (game, self, 0)) &&
      muster_sheet_is_active (muster_affair_get_man (game, self, 1)))
    return FALSE;

  muster_affair_tell (game, self, 0, MUSTER_EVENT_AFFAIR_ENDED, 0);
  muster_game_remove (game, self);

  return TRUE;
}

gboolean
muster_affair_is_present (MusterGame *game, const MusterAffair *self, int man, int week)
{
  const MusterSheet *sheet = muster_affair_get_man (game, self, man);

  return week == 1 ? muster_service_starts_in_paris (game, sheet)
                   : muster_service_get_status (game, sheet) == MUSTER_STATUS_PARIS;
}

gboolean
muster_affair_record_offence (MusterGame *game,
                              const MusterSheet *offended,
                              const MusterSheet *offender,
                              gboolean has_cause,
                              const char *grievance,
                              GError **error)
{
  gboolean are_enemies = muster_duellists_are_enemies (game, offended, offender);
  MusterAffair *self;

  if (offended == offender)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("A quarrel takes two men"));
  if (!muster_sheet_is_active (offended) || !muster_sheet_is_active (offender))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("The dead and the retired have no quarrels"));
  if (muster_affair_lookup (game, offended->id, offender->id) != NULL)
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("%1$s and %2$s have an open affair already"), offended->name,
                        offender->name);

  muster_game_begin_edit (game, are_enemies ? _ ("Record a Meeting") : _ ("Record an Offence"));
  self = muster_affair_add (game, offended->id, offender->id);
  self->stage = are_enemies ? MUSTER_AFFAIR_MEETING : MUSTER_AFFAIR_OFFENCE;
  self->has_cause = has_cause || are_enemies;
  self->due = muster_game_get_month (game) + 1;
  muster_affair_tell (game, self, 0, are_enemies ? MUSTER_EVENT_ENEMIES_MET : MUSTER_EVENT_OFFENCE,
                      0);

  if (grievance != NULL && *grievance != '\0') {
    self->grievance = muster_game_intern (game, grievance);
    MUSTER_TELL (game, GRIEVANCE, .who = offended->id, .other = offender->id, .text = grievance);
  }

  return muster_game_commit (game, error);
}

MusterAffair *
muster_affair_give_cause (MusterGame *game, const MusterEvent *cause, gboolean is_mutual)
{
  const MusterSheet *offended = muster_sheet_lookup (game, cause->who);
  const MusterSheet *offender = muster_sheet_lookup (game, cause->other);
  const MusterAffair *earlier = muster_affair_lookup (game, offended->id, offender->id);
  gboolean had_cause = earlier != NULL && earlier->has_cause;
  MusterAffair *self;

  if (earlier != NULL && (!muster_affair_awaits_challenge (earlier) ||
                          (muster_affair_is_offended (earlier, offended) &&
                           (!is_mutual || muster_affair_is_offended (earlier, offender)))))
    return NULL;

  /* If the other man had cause already, now both have. */
  self =
    had_cause ? MUSTER_EDIT (game, earlier) : muster_affair_add (game, offended->id, offender->id);
  self->stage = is_mutual || had_cause ? MUSTER_AFFAIR_MEETING : MUSTER_AFFAIR_OFFENCE;
  self->has_cause = TRUE;
  self->due = muster_game_get_month (game) + 1;
  muster_game_tell (game, cause);

  return self;
}

gboolean
muster_affair_is_offended (const MusterAffair *self, const MusterSheet *man)
{
  return muster_affair_awaits_challenge (self) && self->has_cause &&
         (muster_same (self->men[0], man->id) ||
          (self->stage == MUSTER_AFFAIR_MEETING && muster_same (self->men[1], man->id)));
}

gboolean
muster_affair_drop (MusterGame *game, const MusterAffair *self, GError **error)
{
  muster_game_begin_edit (game, _ ("Drop an Affair"));
  muster_affair_tell (game, self, 0, MUSTER_EVENT_AFFAIR_ENDED, 0);
  muster_game_remove (game, self);

  return muster_game_commit (game, error);
}

GPtrArray *
muster_affair_list_for (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) affairs = muster_game_list (game, &muster_affair_type, NULL);
  GPtrArray *own = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterAffair, affair, affairs) {
    if (muster_same (affair->men[0], man->id) || muster_same (affair->men[1], man->id))
      g_ptr_array_add (own, (gpointer) affair);
  }

  return own;
}

char *
muster_affair_dup_status (MusterGame *game, const MusterAffair *self)
{
  const char *names[] = { muster_affair_get_man (game, self, 0)->name,
                          muster_affair_get_man (game, self, 1)->name };
  g_autofree char *month = muster_month_dup_label (self->due);

  for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
    if (!muster_sheet_is_active (muster_affair_get_man (game, self, man)))
      return g_strdup_printf (_ ("About to lapse, now that %s is gone."), names[man]);
    if (self->stage == MUSTER_AFFAIR_HELD_OVER &&
        !muster_affair_is_present (game, self, man, MUSTER_N_WEEKS))
      return g_strdup_printf (_ ("Held over until %s is back in Paris."), names[man]);
  }

  switch (self->stage) {
  case MUSTER_AFFAIR_OFFENCE:
    return self->has_cause
             ? g_strdup_printf (_ ("%1$s must challenge by %2$s, or lose status."), names[0], month)
             : g_strdup_printf (_ ("%1$s may challenge by %2$s, though he has no cause."), names[0],
                                month);
  case MUSTER_AFFAIR_MEETING:
    return g_strdup_printf (_ ("One of them must challenge by %s, or both lose status."), month);
  case MUSTER_AFFAIR_CHALLENGED:
    return g_strdup_printf (_ ("Waits for the reply of %1$s, for week %2$d of %3$s."), names[1],
                            self->week, month);
  case MUSTER_AFFAIR_ACCEPTED:
    return g_strdup_printf (_ ("To be fought in week %1$d of %2$s."), self->week, month);
  default:
    return g_strdup (_ ("To be fought as the next week opens."));
  }
}
