/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roll-text.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"
#include "muster-sum.h"
#include "muster-terms.h"

static char *
dup_number (int number)
{
  return g_strdup_printf ("%s%d", number < 0 ? "−" : "", ABS (number));
}

char *
muster_amount_dup_signed (int amount)
{
  return amount > 0 ? g_strdup_printf ("+%d", amount) : dup_number (amount);
}

char *
muster_roll_dup_dice (const MusterEvent *roll)
{
  MusterThrow throw = muster_event_get_throw (roll);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < throw.n_dice; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? " + " : "", throw.faces[i]);
  if (throw.n_dice > 1)
    g_string_append_printf (text, " = %d", muster_throw_get_total (&throw));

  return g_string_free (text, FALSE);
}

/* The parts of a bonus are all signed. A target's first part is what the others modify. */
static char *
dup_sum (const char *label, const char *text, gboolean is_bonus)
{
  MusterSum sum = { 0 };
  g_auto (GStrv) storage = muster_sum_parse (&sum, text);
  g_autoptr (GString) parts = g_string_new (NULL);
  g_autofree char *total =
    (is_bonus ? muster_amount_dup_signed : dup_number) (muster_sum_get_total (&sum));

  for (int i = 0; i < sum.n_parts; i++) {
    g_autofree char *value =
      (is_bonus || i > 0 ? muster_amount_dup_signed : dup_number) (sum.parts[i].value);

    g_string_append_printf (parts, "%s%s\u00a0%s", i > 0 ? ", " : "",
                            muster_term_get_label_or_word (sum.parts[i].term), value);
  }

  /* Translators: "Target 9: From the table 10, Regiment −1." */
  return g_strdup_printf (C_ ("sum", "%1$s %2$s: %3$s."), label, total, parts->str);
}

char *
muster_roll_dup_modifiers (const MusterEvent *roll)
{
  const char *term = muster_event_kind_get_info (roll->kind)->target_term;
  g_autofree char *target =
    roll->target ? dup_sum (muster_term_get_label (term ? term : "target"), roll->target, FALSE)
                 : NULL;
  g_autofree char *bonus =
    roll->bonus ? dup_sum (_ ("Added to the dice"), roll->bonus, TRUE) : NULL;

  if (target != NULL && bonus != NULL)
    return g_strjoin (" ", target, bonus, NULL);

  return g_strdup (target ? target : bonus);
}

char *
muster_roll_dup_outcome (const MusterEvent *roll)
{
  const char *label = muster_term_get_label_or_word (roll->outcome);

  if (!roll->overruled || !muster_event_is_roll (roll))
    return g_strdup (label);

  /* Translators: %s is the outcome of a roll whose dice the GM chose. */
  return roll->outcome ? g_strdup_printf (_ ("%s (overruled)"), label) : g_strdup (_ ("Overruled"));
}

char *
muster_event_dup_explanation (MusterGame *game, const MusterEvent *event)
{
  g_autofree char *text = muster_event_dup_text (game, event);
  g_autofree char *dice = muster_event_is_roll (event) ? muster_roll_dup_dice (event) : NULL;
  g_autofree char *outcome = muster_roll_dup_outcome (event);
  g_autofree char *modifiers = muster_roll_dup_modifiers (event);
  const char *parts[] = { dice, outcome, modifiers };
  GString *line = g_string_new (text);

  if (dice != NULL || muster_event_is_decision (event))
    for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
      if (parts[i] != NULL && *parts[i] != '\0')
        g_string_append_printf (line, " · %s", parts[i]);

  return g_string_free (line, FALSE);
}
