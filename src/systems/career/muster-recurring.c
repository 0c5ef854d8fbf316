/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-recurring.h"

#include <glib/gi18n-lib.h>

#include "muster-error.h"
#include "muster-purse.h"
#include "muster-tell.h"

#define MAX_CROWNS 999999
#define MAX_SP 9999

#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterRecurring, __VA_ARGS__)

static const MusterField fields[] = {
  FIELD (WORD, "who", who, MUSTER_FIELD_REQUIRED, .refers_to = "character"),
  FIELD (TEXT, "text", text, MUSTER_FIELD_REQUIRED),
  FIELD (NUMBER, "crowns", crowns, .min = -MAX_CROWNS, .max = MAX_CROWNS),
  FIELD (NUMBER, "sp", sp, .min = -MAX_SP, .max = MAX_SP),
  FIELD (MONTH, "until", until),
};

MUSTER_DEFINE_RECORD_TYPE (muster_recurring_type, "recurring", MusterRecurring, fields);

GPtrArray *
muster_recurring_list (MusterGame *game, const MusterSheet *man)
{
  g_autofree char *prefix = g_strconcat (man->id, "|", NULL);

  return muster_game_list (game, &muster_recurring_type, prefix);
}

static char *
dup_free_id (MusterGame *game, const MusterSheet *man)
{
  for (int number = 1;; number++) {
    g_autofree char *id = g_strdup_printf ("%s|%03d", man->id, number);

    if (muster_game_lookup (game, &muster_recurring_type, id) == NULL)
      return g_steal_pointer (&id);
  }
}

gboolean
muster_recurring_set (MusterGame *game,
                      const MusterSheet *man,
                      const MusterRecurring *former,
                      const MusterRecurring *model,
                      GError **error)
{
  g_autofree char *id = former ? g_strdup (former->id) : dup_free_id (game, man);
  MusterRecurring wanted = *model;

  wanted.who = man->id;
  wanted.text =
    muster_game_intern_take (game, g_strstrip (muster_text_clean (model->text ? model->text : "")));

  if (man->is_npc)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("An NPC keeps no ledger"));
  if (wanted.crowns == 0 && wanted.sp == 0)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("A ledger line needs crowns or status points"));
  if (wanted.text == NULL || *wanted.text == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Say what the ledger line is for"));
  if (wanted.until != MUSTER_MONTH_NONE && wanted.until < muster_game_get_month (game))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("That month is over"));
  if (wanted.crowns < -MAX_CROWNS || wanted.crowns > MAX_CROWNS)
    return muster_fail (error, MUSTER_ERROR_LIMIT, _ ("An amount can be at most %d"), MAX_CROWNS);
  if (wanted.sp < -MAX_SP || wanted.sp > MAX_SP)
    return muster_fail (error, MUSTER_ERROR_LIMIT, _ ("An amount can be at most %d"), MAX_SP);

  muster_game_begin_printf (game, _ ("Set a Repeating Line for %s"), man->name);
  former = muster_game_add (game, &muster_recurring_type, id);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    muster_field_copy (&fields[i], muster_game_edit (game, former), &wanted);
  MUSTER_TELL (game, RECURRING_SET, .who = man->id, .text = wanted.text);

  return muster_game_commit (game, error);
}

gboolean
muster_recurring_remove (MusterGame *game, const MusterRecurring *self, GError **error)
{
  muster_game_begin_edit (game, _ ("End a Repeating Line"));
  MUSTER_TELL (game, RECURRING_ENDED, .who = self->who, .text = self->text);
  muster_game_remove (game, self);

  return muster_game_commit (game, error);
}

void
muster_recurring_enter (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) lines = muster_recurring_list (game, man);
  MusterMonth month = muster_game_get_month (game);

  MUSTER_FOR_EACH (MusterRecurring, line, lines) {
    if (line->until == MUSTER_MONTH_NONE || line->until >= month)
      muster_purse_charge (game, &(MusterEvent){ .kind = MUSTER_EVENT_RECURRING_ENTERED,
                                                 .who = man->id,
                                                 .text = line->text,
                                                 .crowns = line->crowns,
                                                 .sp = line->sp });
    if (line->until != MUSTER_MONTH_NONE && line->until <= month)
      muster_game_remove (game, line);
  }
}
