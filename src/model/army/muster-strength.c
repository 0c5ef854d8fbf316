/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-strength.h"

#include <glib/gi18n-lib.h>

static int
get_choice (const MusterTable *table, int row, const char *column, const char *const *choices)
{
  return muster_choice_lookup (choices, muster_table_get_word (table, row, column));
}

void
muster_strength_set_usual (const MusterRuleset *rules, MusterUnitData *regiment)
{
  const MusterTable *table = muster_ruleset_get_table (rules, "regiment-troops");
  int row = muster_table_get_row (table, muster_arm_terms[regiment->arm]);

  regiment->establishment = muster_table_get_int (table, row, "establishment");
  regiment->troop_class = get_choice (table, row, "class", muster_class_terms);
  regiment->grade = get_choice (table, row, "grade", muster_grade_terms);
  regiment->training = get_choice (table, row, "training", muster_training_terms);
}

int
muster_strength_get_invalids (const MusterUnitData *regiment)
{
  int men = 0;

  for (int months = 0; months <= MUSTER_MAX_INVALID_MONTHS; months++)
    men += regiment->invalids[months];

  return men;
}

int
muster_strength_get_present (const MusterUnitData *regiment)
{
  return MAX (regiment->establishment - regiment->wanting - regiment->wounded -
                muster_strength_get_invalids (regiment),
              0);
}

char *
muster_strength_dup_label (const MusterUnitData *regiment)
{
  int present = muster_strength_get_present (regiment);

  if (present == regiment->establishment)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d man", "%d men", present), present);

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%1$d of %2$d man", "%1$d of %2$d men", regiment->establishment),
    present, regiment->establishment);
}
