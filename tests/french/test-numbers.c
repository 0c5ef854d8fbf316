/* SPDX-License-Identifier: MIT */

/* What programs read is the same where people write 1.234,5 or 1 234,5. */

#include "config.h"

#include <locale.h>

#include "saving.h"

static char *
run_cli (const char *folder, const char *locale, const char *arguments)
{
  g_autofree char *cli = g_test_build_filename (G_TEST_BUILT, "../src/cli/muster-cli", NULL);
  g_autofree char *quoted = g_shell_quote (cli);
  g_autofree char *line = g_strconcat (quoted, " ", arguments, NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "LC_ALL", locale, TRUE);
  g_auto (GStrv) argv = NULL;
  char *output;
  int status;

  environment = g_environ_setenv (environment, "LANGUAGE", "en", TRUE);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_assert_true (g_spawn_sync (folder, argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &output,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  return output;
}

static char *
read_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

/* Every output and file of a few months' play under @locale. */
static GPtrArray *
list_results (const char *locale)
{
  static const char *const commands[] = {
    "show game.muster characters --json",
    "export game.muster",
    "odds duel --json --first attack=8,defence=3,strength=11,endurance=176 "
    "--second attack=5,defence=5,strength=10,endurance=100",
    "battle scenario.xml --trials 3 --seed 1 --json",
  };
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) scenario = g_file_new_for_path (
    g_test_get_filename (G_TEST_DIST, "..", "data", "scenarios", "mill-at-corbie.xml", NULL));
  g_autoptr (GFile) copy = g_file_new_build_filename (folder, "scenario.xml", NULL);
  g_autofree char *page = NULL;
  GPtrArray *results = g_ptr_array_new_with_free_func (g_free);

  g_assert_true (g_file_copy (scenario, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  g_free (run_cli (folder, locale, "simulate game.muster --players 12 --months 6 --seed 1"));
  g_free (run_cli (folder, locale, "run game.muster"));
  g_free (run_cli (folder, locale, "report game.muster army --output army.html"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_ptr_array_add (results, run_cli (folder, locale, commands[i]));

  g_ptr_array_add (results, read_file (folder, "game.muster"));

  /* A page is not compared whole, since its font kerns each language in its own way. */
  page = read_file (folder, "army.html");
  g_assert_true (g_regex_match_simple ("=\"\\d+\\.\\d+\"", page, 0, 0));
  g_assert_false (g_regex_match_simple ("\\d,\\d+(\"|%|px|pt|em)", page, 0, 0));

  saving_remove_folder (folder);

  return results;
}

static void
test_locale (gconstpointer locale)
{
  g_autoptr (GPtrArray) plain = list_results ("C.UTF-8");
  g_autoptr (GPtrArray) local = list_results (locale);

  g_assert_nonnull (setlocale (LC_NUMERIC, locale));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  setlocale (LC_NUMERIC, "C");

  for (guint i = 0; i < plain->len; i++)
    g_assert_cmpstr (local->pdata[i], ==, plain->pdata[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/numbers/french", "fr_FR.UTF-8", test_locale);
  g_test_add_data_func ("/numbers/german", "de_DE.UTF-8", test_locale);

  return g_test_run ();
}
