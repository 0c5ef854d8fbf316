/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-backups.h"
#include "muster-commands.h"
#include "muster-output.h"

static void
print_text (GPtrArray *backups)
{
  g_autoptr (MusterColumns) columns = muster_columns_new ();

  MUSTER_FOR_EACH (MusterBackup, backup, backups) {
    g_autofree char *description = muster_backup_describe (backup);
    g_autofree char *path = g_file_get_parse_name (backup->file);

    muster_columns_add (columns, muster_month_get_code (backup->month).text, description, path,
                        NULL);
  }

  muster_columns_print (columns);
}

static void
print_json (GPtrArray *backups)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_array (json);
  MUSTER_FOR_EACH (MusterBackup, backup, backups) {
    g_autofree char *time = g_date_time_format_iso8601 (backup->made);
    g_autofree char *path = g_file_get_parse_name (backup->file);

    json_builder_begin_object (json);
    muster_json_add_string (json, "month", muster_month_get_code (backup->month).text);
    muster_json_add_string (json, "time", time);
    muster_json_add_string (json, "path", path);
    muster_json_add_string (json, "kind", muster_backup_kind_ids[backup->kind]);
    muster_json_add_string (json, "former_name", backup->former_name);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);

  muster_json_print (json);
}

static gboolean
run_backups (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GError) unopened = NULL;
  g_autoptr (GPtrArray) backups = NULL;
  g_autoptr (GFile) file = NULL;
  gboolean as_json = FALSE;
  const GOptionEntry options[] = {
    MUSTER_SWITCH ("json", &as_json, N_ ("Print JSON")),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error))
    return FALSE;

  /* Backups are most wanted when the game does not open. */
  game = muster_call_load (call, &unopened);
  file = muster_file_new_for_argument (call->arguments[0]);
  backups = muster_backups_list (game, file);
  if (game == NULL && backups->len == 0) {
    g_propagate_error (error, g_steal_pointer (&unopened));
    return FALSE;
  }

  if (as_json)
    print_json (backups);
  else if (backups->len > 0)
    print_text (backups);
  else
    muster_say ("%s", _ ("No backups yet. One is kept before each month is run"));

  return TRUE;
}

const MusterCommand muster_command_backups = {
  .name = "backups",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("List a game’s backups, the latest month first"),
  .run = run_backups,
  .min_arguments = 1,
  .max_arguments = 1,
};
