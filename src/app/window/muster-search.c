/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-search.h"

#include <glib/gi18n.h>

#include "muster-picker.h"
#include "muster-service.h"
#include "muster-society.h"
#include "muster-terms.h"
#include "muster-window.h"

static MusterGame *
get_game (GtkWidget *widget)
{
  return muster_window_get_game (MUSTER_WINDOW (gtk_widget_get_root (widget)));
}

static void
add_man (MusterPicker *picker, MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_post_lookup (game, man->post);
  g_autofree char *place =
    post ? muster_post_dup_title (game, post) : muster_sheet_dup_rank_label (man);
  const char *status =
    muster_term_get_label (muster_status_terms[muster_service_get_status (game, man)]);
  g_autofree char *detail =
    g_strjoin (" · ", place, status, man->is_npc ? NULL : man->id, man->player, NULL);

  muster_picker_add (picker, man, man->name, detail, FALSE);
}

static void
add_named (MusterPicker *picker, MusterGame *game, const MusterRecordType *type, const char *detail)
{
  g_autoptr (GPtrArray) records = muster_game_list_current (game, type);

  MUSTER_FOR_EACH (MusterNamed, record, records)
    muster_picker_add (picker, record, muster_named_get_name (record), detail, FALSE);
}

/* Players' characters, living or dead, and then the NPCs who are still in play. */
static void
fill_cb (MusterPicker *picker)
{
  MusterGame *game = get_game (GTK_WIDGET (picker));
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc)
      add_man (picker, game, man);
  }

  for (MusterLevel level = MUSTER_LEVEL_ARMY; level <= MUSTER_LEVEL_COMPANY; level++) {
    g_autoptr (GPtrArray) units = muster_army_list_level (game, level);

    MUSTER_FOR_EACH (MusterUnitData, unit, units) {
      g_autofree char *name = muster_army_dup_full_name (game, unit);
      g_autofree char *detail =
        g_strjoin (" · ", muster_term_get_label (muster_level_terms[level]), unit->id, NULL);

      muster_picker_add (picker, unit, name, detail, FALSE);
    }
  }

  if (muster_society_is_on (game)) {
    add_named (picker, game, &muster_club_type, _ ("Club"));
    add_named (picker, game, &muster_lady_type, _ ("Lady"));
  }

  MUSTER_FOR_EACH (MusterTable, table,
                   muster_ruleset_get_tables (muster_game_get_built_in_rules (game))) {
    g_autofree char *source = muster_table_dup_source (table);
    g_autofree char *detail = g_strjoin (" · ", muster_table_get_group (table), source, NULL);

    muster_picker_add (picker, table, muster_table_get_title (table), detail, FALSE);
  }

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->is_npc && muster_sheet_is_active (man))
      add_man (picker, game, man);
  }
}

static void
picked_cb (GtkWidget *picker, gconstpointer value)
{
  const GPtrArray *tables =
    muster_ruleset_get_tables (muster_game_get_built_in_rules (get_game (picker)));
  const MusterRecord *record = value;

  if (g_ptr_array_find ((GPtrArray *) tables, value, NULL))
    muster_shell_show_page (picker, "rules", ((const MusterTable *) value)->id);
  else if (record->type == &muster_sheet_type)
    muster_shell_show_character (picker, record->id);
  else if (record->type == &muster_unit_data_type)
    muster_shell_show_unit (picker, record->id);
  else
    muster_shell_show_page (picker, "paris", muster_game_refer_to (get_game (picker), record));
}

GtkWidget *
muster_search_new (gpointer unused)
{
  GtkWidget *picker = muster_picker_new (_ ("Character, unit or rule table"));

  g_signal_connect (picker, "fill", G_CALLBACK (fill_cb), NULL);
  g_signal_connect (picker, "picked", G_CALLBACK (picked_cb), NULL);

  return picker;
}
