/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-career-series.h"
#include "muster-publishing.h"
#include "muster-society-text.h"
#include "muster-terms.h"

/* A player's man, as he stood at the end of the report's month. */
typedef struct {
  const MusterSheet *man;
  const char *regiment;
  MusterRank rank;
  int sl;
  int rise; /* negative for a fall */
} Gentleman;

static int
sum_level_shifts (MusterReport *self, const MusterSheet *man)
{
  int sum = 0;

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (muster_same (event->who, man->id))
      sum += muster_event_get_level_shift (event);
  }

  return sum;
}

/* Returns FALSE if he was not in play in that month. */
static gboolean
read_level (MusterReport *self, Gentleman *gentleman)
{
  g_autoptr (GArray) series =
    muster_career_list_series (self->game, gentleman->man, MUSTER_SERIES_SL);
  const MusterSeriesPoint *points = &g_array_index (series, MusterSeriesPoint, 0);

  for (guint i = 0; i < series->len; i++) {
    if (points[i].month != self->month)
      continue;

    gentleman->sl = points[i].value;
    /* A newcomer has no earlier month to be compared with. */
    gentleman->rise =
      i > 0 ? points[i].value - points[i - 1].value : sum_level_shifts (self, gentleman->man);
    return TRUE;
  }

  return FALSE;
}

static GArray *
list_gentlemen (MusterReport *self)
{
  g_autoptr (GPtrArray) men = muster_game_list (self->game, &muster_sheet_type, NULL);
  GArray *gentlemen = g_array_new (FALSE, FALSE, sizeof (Gentleman));
  gboolean is_past = muster_report_is_past (self);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    Gentleman gentleman = { .man = man, .regiment = man->regiment, .rank = man->rank };
    MusterTrace then;

    if (man->is_npc || muster_gazette_is_of_other_times (self, man) ||
        !read_level (self, &gentleman))
      continue;

    then = muster_gazette_trace (self, man);
    if (then.gone != MUSTER_MONTH_NONE)
      continue;

    if (is_past) {
      int rank = muster_choice_lookup (muster_rank_terms, then.rank);

      gentleman.regiment = then.regiment;
      gentleman.rank = rank >= 0 ? (MusterRank) rank : MUSTER_RANK_CIVILIAN;
    }
    g_array_append_val (gentlemen, gentleman);
  }

  return gentlemen;
}

static GArray *
dup_gentlemen (MusterReport *self)
{
  if (self->gentlemen == NULL)
    self->gentlemen = list_gentlemen (self);

  return g_array_copy (self->gentlemen);
}

static int
compare_levels (gconstpointer a, gconstpointer b)
{
  return ((const Gentleman *) b)->sl - ((const Gentleman *) a)->sl;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (int) ((const Gentleman *) b)->rank - (int) ((const Gentleman *) a)->rank;
}

static char *
dup_rise_label (int rise)
{
  if (rise == 0)
    return NULL;

  /* Translators: by how many social levels a man has risen or fallen. */
  return rise > 0 ? g_strdup_printf (_ ("Up %d"), rise) : g_strdup_printf (_ ("Down %d"), -rise);
}

/* The columns of the standings. */
enum {
  NAME,
  LEVEL,
  RISE,
  TITLE,
  CLUB,
  MISTRESS,
  N_COLUMNS,
};

static gboolean
has_column (MusterReport *self, int column)
{
  if (column == LEVEL || column == RISE)
    return muster_publishing_shows (self->game, "sl");

  return column == NAME || muster_report_shows_society (self);
}

static MusterBlock *
add_standings_table (MusterReport *self)
{
  const MusterBlockColumn all[N_COLUMNS] = {
    [NAME] = { _ ("Gentleman") },
    [LEVEL] = { _ ("SL"), MUSTER_ALIGNMENT_END },
    [RISE] = { _ ("This month") },
    [TITLE] = { muster_term_get_label ("title") },
    [CLUB] = { muster_term_get_label ("club") },
    [MISTRESS] = { _ ("Mistress") },
  };
  MusterBlockColumn columns[N_COLUMNS + 1] = { { NULL } };

  for (int column = 0, n_shown = 0; column < N_COLUMNS; column++)
    if (has_column (self, column))
      columns[n_shown++] = all[column];

  return muster_document_add_table (self->document, columns);
}

static void
add_standing (MusterReport *self, MusterBlock *table, const Gentleman *gentleman)
{
  const MusterSheet *man = gentleman->man;
  g_autofree char *sl = g_strdup_printf ("%d", gentleman->sl);
  g_autofree char *rise = dup_rise_label (gentleman->rise);
  const char *cells[N_COLUMNS] = {
    [NAME] = man->name,
    [LEVEL] = sl,
    [RISE] = rise,
    [TITLE] = muster_report_get_name (muster_title_of (self->game, man)),
    [CLUB] = muster_society_is_disgraced (self->game, man)
               ? muster_term_get_label ("in-disgrace")
               : muster_report_get_name (muster_club_of (self->game, man)),
    [MISTRESS] = muster_report_get_name (muster_lady_of (self->game, man)),
  };

  for (int column = 0, n_shown = 0; column < N_COLUMNS; column++)
    if (has_column (self, column))
      cells[n_shown++] = cells[column];

  muster_block_add_row (table, cells);
}

void
muster_gazette_write_standings (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GArray) gentlemen = dup_gentlemen (self);
  MusterBlock *table;

  if (gentlemen->len == 0 || !(has_column (self, LEVEL) || has_column (self, TITLE)))
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Standing in Society"));
  table = add_standings_table (self);

  /* Their order would give away levels that are private. */
  if (has_column (self, LEVEL))
    g_array_sort (gentlemen, compare_levels);
  for (guint i = 0; i < gentlemen->len; i++)
    add_standing (self, table, &g_array_index (gentlemen, Gentleman, i));
}

/* Empty if none of @gentlemen is on the roll of @regiment. */
static char *
dup_members (GArray *gentlemen, const MusterUnitData *regiment)
{
  GString *members = g_string_new (NULL);

  for (guint i = 0; i < gentlemen->len; i++) {
    const Gentleman *gentleman = &g_array_index (gentlemen, Gentleman, i);
    g_autofree char *name = NULL;

    if (!muster_same (gentleman->regiment, regiment->id))
      continue;

    name = muster_report_dup_ranked_name (muster_rank_terms[gentleman->rank], gentleman->man->name);
    g_string_append_printf (members, "%s%s", members->len > 0 ? "; " : "", name);
  }

  return g_string_free (members, FALSE);
}

void
muster_gazette_write_regiments (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GArray) gentlemen = dup_gentlemen (self);
  g_autoptr (GPtrArray) regiments = muster_army_list_level (self->game, MUSTER_LEVEL_REGIMENT);
  const MusterBlockColumn columns[] = { { _ ("Regiment") }, { _ ("Gentlemen") }, { NULL } };
  MusterBlock *table = NULL;

  g_array_sort (gentlemen, compare_ranks);
  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    g_autofree char *members = dup_members (gentlemen, regiment);
    g_autofree char *name = muster_report_dup_unit_name (self, regiment->id);

    if (members[0] == '\0')
      continue;

    if (table == NULL) {
      muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The Regimental Lists"));
      table = muster_document_add_table (self->document, columns);
    }
    muster_block_add_row (table, (const char *[]){ name, members });
  }
}
