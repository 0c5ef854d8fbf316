/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-odds-table.h"

#include <glib/gi18n.h>

#include "muster-front-odds.h"
#include "muster-result-pill.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

#define N_RESULTS 6

enum {
  COLUMN_RESULT,
  COLUMN_TARGET,
  COLUMN_DEAD,
  COLUMN_CAPTURED,
  COLUMN_MENTION,
  COLUMN_PROMOTION,
  COLUMN_LOOT,
  N_COLUMNS
};

/* clang-format off */
static const struct {
  const char *title;
  const char *meaning;
} columns[] = {
  [COLUMN_RESULT] = { N_("Result"), N_("The Battle Result of his unit") },
  [COLUMN_TARGET] = { N_("Death"), N_("His death target, after any bravery or poltroonery") },
  [COLUMN_DEAD] = { N_("Killed"), N_("The chance that he is killed") },
  [COLUMN_CAPTURED] = { N_("Taken"), N_("The chance that he is captured") },
  [COLUMN_MENTION] = { N_("Mention"), N_("The chance of a mention or a medal") },
  /* Translators: short for "promotion". */
  [COLUMN_PROMOTION] = { N_("Prom."), N_("His promotion target") },
  [COLUMN_LOOT] = { N_("Loot"), N_("His mean loot, in crowns") },
};
/* clang-format on */

struct _MusterOddsTable {
  GtkBox parent_instance;

  GtkLabel *subtitle_label;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (MusterOddsTable, muster_odds_table, GTK_TYPE_BOX)

/* Takes @text. */
static void
set_cell (MusterOddsTable *self, int column, int result, char *text)
{
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (self->grid, column, result)), text);
  g_free (text);
}

static char *
dup_percent (double chance)
{
  /* Translators: a chance in percent. */
  return g_strdup_printf (_ ("%.1f%%"), 100 * chance);
}

static void
muster_odds_table_class_init (MusterOddsTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-odds-table.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOddsTable, subtitle_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOddsTable, grid);
}

static GtkWidget *
create_cell (int column, int result)
{
  GtkWidget *label;

  if (result > 0 && column == COLUMN_RESULT)
    return muster_result_pill_new (result);

  label = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", column != COLUMN_RESULT, NULL);
  muster_widget_update_tooltip (label, _ (columns[column].meaning));
  if (result == 0)
    gtk_label_set_text (GTK_LABEL (label), _ (columns[column].title));
  gtk_widget_add_css_class (label, result == 0 ? "dim-label" : "numeric");

  return label;
}

static void
muster_odds_table_init (MusterOddsTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int result = 0; result <= N_RESULTS; result++)
    for (int column = 0; column < N_COLUMNS; column++)
      gtk_grid_attach (self->grid, create_cell (column, result), column, result, 1, 1);
}

void
muster_odds_table_show (MusterOddsTable *self, MusterGame *game, const MusterSheet *man)
{
  MusterFactors factors;
  gboolean serves = muster_front_get_factors (game, man, &factors);

  gtk_widget_set_visible (GTK_WIDGET (self), serves);
  if (!serves)
    return;

  gtk_label_set_text (self->subtitle_label,
                      muster_service_get_status (game, man) == MUSTER_STATUS_FRONT
                        ? muster_term_get_label (muster_deployment_terms[factors.deployment])
                        : _ ("If he were there"));

  for (int result = 1; result <= N_RESULTS; result++) {
    MusterFrontOdds odds;

    factors.result = result;
    odds = muster_front_get_odds (muster_game_get_rules (game), &factors);
    set_cell (self, COLUMN_TARGET, result,
              g_strdup_printf ("%d", odds.targets[MUSTER_TARGET_DEATH]));
    set_cell (self, COLUMN_DEAD, result, dup_percent (odds.dead));
    set_cell (self, COLUMN_CAPTURED, result, dup_percent (odds.captured));
    set_cell (self, COLUMN_MENTION, result, dup_percent (odds.mention));
    set_cell (self, COLUMN_PROMOTION, result,
              g_strdup_printf ("%d", odds.targets[MUSTER_TARGET_PROMOTION]));
    set_cell (self, COLUMN_LOOT, result, g_strdup_printf ("%.0f", odds.loot));
  }
}
