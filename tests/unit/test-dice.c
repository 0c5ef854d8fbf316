/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dice.h"
#include "muster-sum.h"

/* The expected values come from Python's hashlib, following docs/dice.md. */
static void
test_follows_the_documented_function (void)
{
  MusterSeed secret = muster_secret_from_number (1);
  MusterSeed seed = muster_seed_derive (secret.hex, MUSTER_MONTH (1630, 3), "everyone");
  MusterThrow throw = { .n_dice = 10, .sides = 6 };
  g_autofree char *faces = NULL;

  g_assert_cmpstr (seed.hex, ==,
                   "00da04bd1146d97508f232f8c628c8c791fb8778878b539461994217b489f0af");

  muster_dice_throw (&seed, "KM|battle-result|", &throw);
  faces = muster_throw_to_string (&throw);
  g_assert_cmpstr (faces, ==, "6 4 5 6 6 4 2 3 2 4");
}

static void
test_is_unbiased (void)
{
  MusterSeed seed = muster_secret_from_number (2);
  const int n_throws = 18000;
  const double expected = n_throws / 36.0;
  int counts[36] = { 0 };
  double chi_squared = 0;

  for (int i = 0; i < n_throws; i++) {
    g_autofree char *key = g_strdup_printf ("man-%d|death|", i);
    MusterThrow throw = { .n_dice = 2, .sides = 6 };

    muster_dice_throw (&seed, key, &throw);
    counts[(throw.faces[0] - 1) * 6 + throw.faces[1] - 1]++;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    chi_squared += (counts[i] - expected) * (counts[i] - expected) / expected;

  /* The 99.9th percentile for 35 degrees of freedom. */
  g_assert_cmpfloat (chi_squared, <, 66.6);
}

static void
test_secrets_differ (void)
{
  MusterSeed first, second;

  g_assert_true (muster_secret_generate (&first, NULL));
  g_assert_true (muster_secret_generate (&second, NULL));
  g_assert_cmpuint (strlen (first.hex), ==, 64);
  g_assert_cmpstr (first.hex, !=, second.hex);
}

static void
test_reads_typed_dice (void)
{
  static const char *const bad[] = { "", "0", "7", "3 x", "-1", "99999999999999" };
  MusterThrow throw;

  g_assert_true (muster_throw_parse (&throw, " 3, 4+6", 6));
  g_assert_cmpint (throw.n_dice, ==, 3);
  g_assert_cmpint (muster_throw_get_total (&throw), ==, 13);

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (muster_throw_parse (&throw, bad[i], 6));
}

static void
test_bands_survive_as_text (void)
{
  MusterBands bands = muster_bands_for_target (12, "safe", "casualty");
  g_autofree char *text = NULL;
  g_auto (GStrv) terms = NULL;
  int low, high;

  muster_bands_add (&bands, 13, "killed");
  text = muster_bands_to_string (&bands);
  g_assert_cmpstr (text, ==, "safe casualty=12 killed=13");

  terms = muster_bands_parse (&bands, text);
  g_assert_cmpstr (muster_bands_get_outcome (&bands, 11), ==, "safe");
  g_assert_cmpstr (muster_bands_get_outcome (&bands, 12), ==, "casualty");
  g_assert_true (muster_bands_get_range (&bands, 0, 2, 6, &low, &high));
  g_assert_cmpint (low, ==, 2);
  g_assert_cmpint (high, ==, 11);
  g_assert_false (muster_bands_get_range (&bands, 2, 2, 6, &low, &high));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dice/documented-function", test_follows_the_documented_function);
  g_test_add_func ("/dice/unbiased", test_is_unbiased);
  g_test_add_func ("/dice/secrets", test_secrets_differ);
  g_test_add_func ("/dice/typed", test_reads_typed_dice);
  g_test_add_func ("/dice/bands", test_bands_survive_as_text);

  return g_test_run ();
}
