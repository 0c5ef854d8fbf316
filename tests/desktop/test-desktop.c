/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

static char *
dup_built_path (const char *name)
{
  return g_test_build_filename (G_TEST_BUILT, "..", "data", name, NULL);
}

static void
test_settings (void)
{
  g_autofree char *folder = dup_built_path (".");
  g_autoptr (GError) error = NULL;
  g_autoptr (GSettingsSchemaSource) source =
    g_settings_schema_source_new_from_directory (folder, NULL, FALSE, &error);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) paper = NULL;
  g_autoptr (GVariant) letter = g_variant_ref_sink (g_variant_new_string ("letter"));
  g_autoptr (GVariant) foolscap = g_variant_ref_sink (g_variant_new_string ("foolscap"));

  g_assert_no_error (error);
  schema = g_settings_schema_source_lookup (source, APP_ID, FALSE);
  g_assert_nonnull (schema);

  paper = g_settings_schema_get_key (schema, "paper-size");
  g_assert_true (g_settings_schema_key_range_check (paper, letter));
  g_assert_false (g_settings_schema_key_range_check (paper, foolscap));
}

static void
test_launcher_opens_games (void)
{
  g_autofree char *desktop_path = dup_built_path (APP_ID ".desktop");
  g_autofree char *mime_path = dup_built_path (APP_ID ".xml");
  g_autofree char *packages =
    g_test_build_filename (G_TEST_BUILT, "desktop", "mime", "packages", NULL);
  g_autofree char *database = g_path_get_dirname (packages);
  g_autoptr (GFile) built = g_file_new_for_path (mime_path);
  g_autoptr (GFile) package = g_file_new_build_filename (packages, "muster.xml", NULL);
  g_autoptr (GKeyFile) launcher = g_key_file_new ();
  g_autoptr (GSubprocess) update = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *globs_path = g_build_filename (database, "globs", NULL);
  g_autofree char *globs = NULL;
  g_autofree char *expected_glob = NULL;
  g_auto (GStrv) opened_types = NULL;

  g_assert_no_errno (g_mkdir_with_parents (packages, 0700));
  g_file_copy (built, package, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  update = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "update-mime-database",
                             database, NULL);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_wait_check (update, NULL, NULL));
  g_file_get_contents (globs_path, &globs, NULL, &error);
  g_assert_no_error (error);

  g_key_file_load_from_file (launcher, desktop_path, G_KEY_FILE_NONE, &error);
  g_assert_no_error (error);
  opened_types = g_key_file_get_string_list (launcher, G_KEY_FILE_DESKTOP_GROUP,
                                             G_KEY_FILE_DESKTOP_KEY_MIME_TYPE, NULL, &error);
  g_assert_no_error (error);
  expected_glob = g_strdup_printf ("\n%s:*.muster\n", opened_types[0]);
  g_assert_nonnull (strstr (globs, expected_glob));
}

static JsonObject *
load_manifest (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "flatpak", "muster.json", NULL);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) error = NULL;

  json_parser_load_from_file (parser, path, &error);
  g_assert_no_error (error);

  return json_node_dup_object (json_parser_get_root (parser));
}

static void
test_flatpak_id (void)
{
  g_autoptr (JsonObject) manifest = load_manifest ();

  g_assert_cmpstr (json_object_get_string_member (manifest, "id"), ==, APP_ID);
}

/* Files and printers are reached through portals, so the sandbox stays shut. */
static void
test_flatpak_permissions (void)
{
  const char *const needed[] = { "--device=dri", "--share=ipc", "--socket=fallback-x11",
                                 "--socket=wayland" };
  g_autoptr (JsonObject) manifest = load_manifest ();
  JsonArray *granted = json_object_get_array_member (manifest, "finish-args");

  g_assert_cmpuint (json_array_get_length (granted), ==, G_N_ELEMENTS (needed));
  for (guint i = 0; i < G_N_ELEMENTS (needed); i++)
    g_assert_cmpstr (json_array_get_string_element (granted, i), ==, needed[i]);
}

/* flatpak-builder only warns about a key that it does not know. */
static void
test_flatpak_manifest_is_understood (void)
{
  const char *argv[] = { "flatpak-builder", "--show-manifest",
                         g_test_get_filename (G_TEST_DIST, "..", "flatpak", "muster.json", NULL),
                         NULL };
  g_autofree char *builder = g_find_program_in_path (argv[0]);
  g_autofree char *warnings = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  if (builder == NULL) {
    g_test_skip ("flatpak-builder is not installed");
    return;
  }

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                NULL, NULL, &warnings, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (warnings, ==, "");
  g_assert_true (g_spawn_check_wait_status (status, NULL));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/desktop/settings", test_settings);
  g_test_add_func ("/desktop/launcher-opens-games", test_launcher_opens_games);
  g_test_add_func ("/desktop/flatpak/id", test_flatpak_id);
  g_test_add_func ("/desktop/flatpak/permissions", test_flatpak_permissions);
  g_test_add_func ("/desktop/flatpak/manifest-is-understood", test_flatpak_manifest_is_understood);

  return g_test_run ();
}
