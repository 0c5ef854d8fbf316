/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-error.h"
#include "muster-limits.h"
#include "muster-user-text.h"

#define TEXT "Id,Name\nÉdB,Étienne d’Aubecourt\n"

static char *
decode (const char *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  return muster_user_text_decode (bytes, "a.txt", MUSTER_USER_TEXT_ORDERS, error);
}

static void
assert_decodes (const char *data, gsize size, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = decode (data, size, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_encodings (void)
{
  static const char *const cases[][2] = {
    { "UTF-8", TEXT },
    { "UTF-8", "\uFEFF" TEXT },
    { "UTF-16LE", "\uFEFF" TEXT },
    { "UTF-16BE", "\uFEFF" TEXT },
    { "WINDOWS-1252", TEXT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    gsize size;
    g_autofree char *data = g_convert (cases[i][1], -1, cases[i][0], "UTF-8", NULL, &size, NULL);

    assert_decodes (data, size, TEXT);
  }
}

static void
test_tidies (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "a\r\nb\rc\r\r\nd\u2028e\x1A", "a\nb\nc\nd\ne" },
    { "a\n\uFEFFb\u200Bc\u00ADd", "a\nbcd" },
    { "E\u0301tienne", "Étienne" },
    { "1\u202F850\u00A0crowns\tnow", "1 850 crowns\tnow" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_decodes (cases[i][0], strlen (cases[i][0]), cases[i][1]);
}

static void
test_names_what_is_not_text (void)
{
  static const struct {
    const char *data;
    gsize size;
    const char *message;
  } cases[] = {
    { "PK\x03\x04\0\0", 6, "a.txt: This is not plain text*" },
    { "%PDF-1.7\n\0", 10, "*PDF*" },
    { "a\0b\0c\0", 6, "*UTF-8*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *text = decode (cases[i].data, cases[i].size, &error);

    g_assert_null (text);
    g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
    g_assert_true (g_pattern_match_simple (cases[i].message, error->message));
  }
}

static void
test_limit (void)
{
  g_autofree char *longest = g_strnfill (MUSTER_MAX_ORDERS_BYTES, 'x');
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = muster_user_text_load (endless, MUSTER_USER_TEXT_ROSTER, NULL, &error);

  g_assert_null (text);
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "10 MB"));

  assert_decodes (longest, MUSTER_MAX_ORDERS_BYTES, longest);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/user-text/encodings", test_encodings);
  g_test_add_func ("/user-text/tidies", test_tidies);
  g_test_add_func ("/user-text/names-what-is-not-text", test_names_what_is_not_text);
  g_test_add_func ("/user-text/limit", test_limit);

  return g_test_run ();
}
