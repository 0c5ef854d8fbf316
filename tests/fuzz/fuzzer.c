/* SPDX-License-Identifier: MIT */

/* What libFuzzer calls. MUSTER_FUZZ_TARGET names the reader. */

#include "config.h"

#include <locale.h>

#include "fuzz.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);
gsize LLVMFuzzerCustomMutator (guint8 *data, gsize size, gsize max_size, guint seed);
gsize LLVMFuzzerMutate (guint8 *data, gsize size, gsize max_size);

static const FuzzTarget *target;

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  char *arguments[] = { (*argv)[0], NULL };

  /* For the paths of test data, and to make warnings fatal. The options are libFuzzer's. */
  g_test_init (&(int){ 1 }, &(char **){ arguments }, NULL);
  setlocale (LC_ALL, "C.UTF-8");

  for (target = fuzz_targets; !muster_same (target->name, g_getenv ("MUSTER_FUZZ_TARGET"));
       target++)
    g_assert_nonnull (target->name);

  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  /* By the input alone, so that a failure comes again. */
  target->run (input, g_bytes_hash (input) % target->play_interval == 0);

  return 0;
}

gsize
LLVMFuzzerCustomMutator (guint8 *data, gsize size, gsize max_size, guint seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) input = g_string_new_len ((const char *) data, (gssize) size);

  if (target->mutate == NULL || g_rand_int_range (rand, 0, 3) == 0)
    return LLVMFuzzerMutate (data, size, max_size);

  target->mutate (input, rand);
  if (input->len > max_size)
    return LLVMFuzzerMutate (data, size, max_size);

  memcpy (data, input->str, input->len);

  return input->len;
}
