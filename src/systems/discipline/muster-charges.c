/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-charges.h"

#include "muster-chain-of-command.h"

static const MusterSheet *
get_office_holder (MusterGame *game, const char *office)
{
  return muster_sheet_lookup (game, muster_post_lookup (game, office)->holder);
}

/* 4.4: in the field, the formation that it is attached to. A field force is the Field Marshal's. */
static const MusterUnitData *
get_unit_above (MusterGame *game, const MusterUnitData *unit)
{
  const MusterUnitData *above = muster_army_get_superior (game, unit);

  if (muster_army_get_force_number (game, unit, MUSTER_SEASON_THIS) == 0)
    return muster_army_get_parent (game, unit, MUSTER_SEASON_THIS);

  return above ? above : muster_army_lookup (game, MUSTER_FRANCE);
}

/* The commander of @unit or, if that is @man himself or nobody, the next one up. */
static const MusterSheet *
find_superior (MusterGame *game, const MusterSheet *man, const MusterUnitData *unit)
{
  for (; unit != NULL; unit = get_unit_above (game, unit)) {
    const MusterSheet *chief = muster_command_get_chief (game, unit);

    if (chief != NULL && chief != man)
      return chief;
  }

  return NULL;
}

const MusterSheet *
muster_charges_get_auditor (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *unit = muster_service_get_unit (game, man);
  const MusterUnitData *regiment = muster_service_get_regiment (game, man);
  const MusterSheet *auditor;

  if (regiment != NULL &&
      (!muster_army_is_in_field (game, unit) || muster_service_is_on_leave (game, man)))
    auditor = get_office_holder (game, regiment->arm == MUSTER_ARM_INFANTRY ? "inspector-of-foot"
                                                                            : "inspector-of-horse");
  else
    auditor = find_superior (game, man, regiment ? regiment : unit);

  if (auditor == NULL || auditor == man)
    auditor = get_office_holder (game, "judge-advocate");

  return auditor == NULL || auditor == man ? get_office_holder (game, "minister-of-war") : auditor;
}

static const char *
add_offence (MusterGame *game, const char *offences, const char *offence)
{
  return muster_words_contain (offences, offence)
           ? offences
           : muster_game_intern_take (game, muster_words_append (offences, offence));
}

static void
charge (MusterTurn *turn, const MusterSheet *man, const MusterSheet *accuser, const char *offence)
{
  MusterDiscipline *edited = MUSTER_EDIT (turn->game, muster_discipline_get (turn->game, man));

  /* A new charge does not put off a trial that is already due. */
  if (edited->charges == NULL)
    edited->charged = turn->month;
  edited->charges = add_offence (turn->game, edited->charges, offence);
  if (accuser != NULL && !accuser->is_npc)
    edited->accuser = accuser->id;
  muster_game_tell (turn->game, &(MusterEvent){ .kind = accuser ? MUSTER_EVENT_CHARGED
                                                                : MUSTER_EVENT_CHARGED_BY_CROWN,
                                                .who = man->id,
                                                .other = accuser ? accuser->id : NULL,
                                                .unit = man->regiment,
                                                .what = offence });
}

void
muster_charges_report (MusterTurn *turn, const MusterSheet *man, const char *offence)
{
  MusterGame *game = turn->game;
  const MusterSheet *authority =
    muster_same (offence, "embezzlement")
      ? muster_charges_get_auditor (game, man)
      : find_superior (game, man, muster_army_lookup (game, man->regiment));
  const MusterDiscipline *file = muster_discipline_get (game, man);

  if (authority == NULL || authority->is_npc) {
    charge (turn, man, authority, offence);
    return;
  }

  /* Whoever has the first report of a month deals with them all. */
  if (file->reported_to == NULL)
    MUSTER_EDIT (game, file)->reported_to = authority->id;
  MUSTER_EDIT (game, file)->reported = add_offence (game, file->reported, offence);
  MUSTER_TELL (game, OFFENCE_REPORTED, .who = man->id, .other = file->reported_to, .what = offence);
  MUSTER_TELL (game, REPORT_RECEIVED, .who = file->reported_to, .other = man->id, .what = offence);
}

static void
close_report (MusterTurn *turn, const MusterSheet *man, gboolean charges)
{
  const MusterDiscipline *file = muster_discipline_get (turn->game, man);
  g_auto (GStrv) offences = muster_words_split (file->reported);
  const MusterSheet *authority = muster_sheet_lookup (turn->game, file->reported_to);
  MusterDiscipline *edited = MUSTER_EDIT (turn->game, file);

  edited->reported = edited->reported_to = NULL;
  for (int i = 0; charges && offences[i] != NULL; i++)
    charge (turn, man, authority, offences[i]);
  if (!muster_words_contain (edited->charges, "embezzlement"))
    edited->embezzled = 0;
}

static void
overlook (MusterTurn *turn, const MusterSheet *man)
{
  MUSTER_TELL (turn->game, OVERLOOKED, .who = man->id,
               .other = muster_discipline_get (turn->game, man)->reported_to);
  close_report (turn, man, FALSE);
}

void
muster_charges_add_duty (MusterTurn *turn, const MusterSheet *man, int weeks)
{
  const MusterDiscipline *file = muster_discipline_get (turn->game, man);
  int room =
    muster_ruleset_get_figure (turn->rules, "court-martial", "most-duty") - file->extra_duty;

  MUSTER_EDIT (turn->game, file)->new_duty = MIN (file->new_duty + weeks, MAX (room, 0));
}

static gboolean
has_report (MusterGame *game, const MusterSheet *superior, const MusterSheet *man)
{
  return man != NULL && muster_sheet_is_active (man) &&
         muster_same (muster_discipline_get (game, man)->reported_to, superior->id);
}

const char *
muster_charges_judge_superior (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *other = muster_sheet_lookup (game, order->who);

  if (!muster_command_is_colonel (game, man, muster_army_lookup (game, man->regiment)) &&
      !muster_command_is_colonel (game, man, muster_service_get_regiment (game, man)))
    return "needs-colonelcy";
  if (other == NULL || other->is_npc || other == man || !muster_sheet_is_active (other) ||
      other->rank > MUSTER_RANK_COLONEL)
    return "needs-own-man";

  return muster_command_is_colonel (game, man, muster_army_lookup (game, other->regiment))
           ? NULL
           : "needs-own-man";
}

const char *
muster_charges_judge_report (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return has_report (game, man, muster_sheet_lookup (game, order->who)) ? NULL : "needs-report";
}

const char *
muster_charges_judge_accuser (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_charges_judge_report (game, man, order) == NULL
           ? NULL
           : muster_charges_judge_superior (game, man, order);
}

gboolean
muster_charges_overlook (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  overlook (turn, muster_sheet_lookup (turn->game, order->who));

  return TRUE;
}

gboolean
muster_charges_punish (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *offender = muster_sheet_lookup (turn->game, order->who);

  muster_charges_add_duty (turn, offender, order->number);
  MUSTER_TELL (turn->game, PUNISHED, .who = offender->id, .other = man->id,
               .unit = offender->regiment, .number = order->number);
  if (has_report (turn->game, man, offender))
    close_report (turn, offender, FALSE);

  return TRUE;
}

gboolean
muster_charges_bring (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *offender = muster_sheet_lookup (turn->game, order->who);

  if (has_report (turn->game, man, offender))
    close_report (turn, offender, TRUE);
  else
    charge (turn, offender, man, order->word ? order->word : "insubordination");

  return TRUE;
}

void
muster_charges_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  muster_orders_attempt_all (turn, MUSTER_PHASE_PUNISHMENTS);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    const MusterDiscipline *file = muster_discipline_get (turn->game, man);
    MusterEvent question = { .kind = MUSTER_EVENT_REPORT_DECISION,
                             .who = man->id,
                             .other = file->reported_to,
                             .other_text = file->reported };

    if (file->reported_to == NULL)
      continue;

    if (muster_same (muster_turn_decide (turn, &question, "charge overlook", "charge").choice,
                     "charge"))
      close_report (turn, man, TRUE);
    else
      overlook (turn, man);
  }
}
