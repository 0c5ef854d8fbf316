/* SPDX-License-Identifier: MIT */

/* Replays the fuzzers' seeds, and the inputs that once found a fault. */

#include "config.h"

#include "fuzz.h"

static void
test_inputs (gconstpointer data)
{
  const FuzzTarget *target = data;
  const char *path = g_test_get_filename (G_TEST_DIST, "fuzz", "inputs", target->name, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;
  int n_inputs = 0;

  for (; (name = g_dir_read_name (folder)) != NULL; n_inputs++) {
    g_autoptr (GFile) file = g_file_new_build_filename (path, name, NULL);
    g_autoptr (GBytes) input = g_file_load_bytes (file, NULL, NULL, NULL);

    g_test_message ("%s", name);
    g_assert_cmpint (target->run (input, TRUE), ==, !g_str_has_prefix (name, "refused-"));
  }

  g_assert_cmpint (n_inputs, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++) {
    g_autofree char *path = g_strconcat ("/fuzz-inputs/", target->name, NULL);

    g_test_add_data_func (path, target, test_inputs);
  }

  return g_test_run ();
}
