/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "muster-edit.h"
#include "muster-game-file.h"
#include "muster-game-format.h"
#include "muster-game-schema.h"
#include "muster-message.h"
#include "muster-runner.h"
#include "muster-store.h"
#include "muster-xml-reader.h"
#include "saving.h"

/* A game that has been saved once, and renamed since. */
typedef struct {
  char *folder;
  char *path;
  GFile *file;
  MusterGame *game;
  char *saved;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = g_dir_make_tmp ("muster-XXXXXX", NULL);
  self->path = g_build_filename (self->folder, "game.muster", NULL);
  self->file = g_file_new_for_path (self->path);
  self->game = saving_new_game (1);
  self->saved = saving_write (self->game);

  g_assert_true (muster_game_save (self->game, self->file, NULL, NULL));
  g_assert_false (muster_game_get_modified (self->game));
  g_object_set (self->game, "name", "Renamed", NULL);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  saving_remove_folder (self->folder);
  g_free (self->folder);
  g_free (self->path);
  g_free (self->saved);
  g_object_unref (self->file);
  g_object_unref (self->game);
}

static void
assert_saved (Fixture *self)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (self->path, &text, NULL, NULL));
  saving_assert_is (self->game, text);
  g_assert_false (muster_game_get_modified (self->game));
}

static void
assert_untouched (Fixture *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (self->path, &text, NULL, NULL));
  g_assert_true (g_str_equal (text, self->saved));
  g_assert_true (muster_game_get_modified (self->game));
  g_assert_cmpstr (g_dir_read_name (folder), ==, "game.muster");
  g_assert_null (g_dir_read_name (folder));
}

static void
test_load (Fixture *self, gconstpointer data)
{
  g_autoptr (MusterGame) game = muster_game_load (self->file, NULL, NULL);

  saving_assert_is (game, self->saved);
  g_assert_false (muster_game_get_modified (game));
  g_assert_null (muster_game_get_undo_name (game));
  g_assert_cmpstr (muster_sheet_lookup (game, "AdT")->name, ==, "Armand de Trévières");
}

static void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static void
wait_for (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_async (Fixture *self, gconstpointer data)
{
  g_autoptr (GAsyncResult) saving = NULL;
  g_autoptr (GAsyncResult) loading = NULL;
  g_autoptr (MusterGame) loaded = NULL;

  muster_game_save_async (self->game, self->file, NULL, keep_result_cb, &saving);
  g_object_set (self->game, "name", "Changed while saving", NULL);
  wait_for (&saving);
  g_assert_true (muster_game_save_finish (self->game, saving, NULL));
  g_assert_true (muster_game_get_modified (self->game));

  muster_game_undo (self->game);
  assert_saved (self);

  muster_game_load_async (self->file, NULL, keep_result_cb, &loading);
  wait_for (&loading);
  loaded = muster_game_load_finish (loading, NULL);
  g_assert_cmpstr (muster_game_get_state (loaded)->name, ==, "Renamed");
}

static void
test_cancelled (Fixture *self, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  muster_game_save_async (self->game, self->file, cancellable, keep_result_cb, &result);
  wait_for (&result);

  g_assert_false (muster_game_save_finish (self->game, result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_untouched (self);
}

/* A limit on the size of files stands in for a full disk. */
static void
test_failed_write (Fixture *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual;
  gboolean saved;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (
    setrlimit (RLIMIT_FSIZE, &(struct rlimit){ strlen (self->saved) / 2, usual.rlim_max }));
  saved = muster_game_save (self->game, self->file, NULL, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_false (saved);
  g_assert_nonnull (error);
  assert_untouched (self);
}

static void
test_no_place (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->folder);
  g_autoptr (GFile) lost = g_file_new_build_filename (self->folder, "no", "game.muster", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_game_save (self->game, folder, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_clear_error (&error);
  g_assert_false (muster_game_save (self->game, lost, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  assert_untouched (self);
}

static void
test_link_and_permissions (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) link = g_file_new_build_filename (self->folder, "link.muster", NULL);
  GStatBuf status;

  g_assert_true (g_file_make_symbolic_link (link, "game.muster", NULL, NULL));
  g_assert_no_errno (g_chmod (self->path, 0660));
  g_assert_true (muster_game_save (self->game, link, NULL, NULL));

  assert_saved (self);
  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (self->path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0660);
}

static void
test_too_large (Fixture *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (truncate (self->path, MUSTER_MAX_GAME_BYTES + 1));
  g_assert_null (muster_game_load (self->file, NULL, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
}

static void
assert_fits_schema (MusterGame *game)
{
  g_autofree char *schema = muster_game_schema_dup ();
  g_autofree char *text = saving_write (game);
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (text, (gssize) strlen (text), NULL);
  g_autoptr (GError) error = NULL;

  muster_xml_validate (stream, "test.muster", schema, &error);
  g_assert_no_error (error);
}

/* Escaping makes these six times as long, and one element holds all three. */
static void
test_longest_texts (void)
{
  g_autoptr (MusterGame) game = saving_new_game (1);
  g_autoptr (MusterGame) reopened = NULL;
  g_autofree char *text = g_strnfill (MUSTER_MAX_TEXT_BYTES, '"');
  const MusterSheet *man = muster_sheet_lookup (game, "AdT");

  g_assert_true (muster_edit_field (game, man, "name", text, NULL));
  g_assert_true (muster_edit_field (game, man, "player", text, NULL));
  g_assert_true (muster_edit_field (game, man, "email", text, NULL));

  reopened = saving_reopen (game);
  g_assert_true (muster_record_equal (muster_sheet_lookup (reopened, "AdT"), man));
}

static int
count_texts (const MusterRecordType *type)
{
  int n_texts = 0;

  for (guint i = 0; i < type->n_fields; i++)
    n_texts += type->fields[i].kind == MUSTER_FIELD_TEXT;

  return n_texts;
}

/* It is several times what libxml2 takes unasked, in reading and in validating. */
static void
test_longest_element (void)
{
  const MusterRecordType *type = &muster_message_type;
  g_autoptr (MusterGame) game = saving_new_game (1);
  g_autoptr (MusterGame) reopened = NULL;
  g_autofree char *text = g_strnfill (MUSTER_MAX_TEXT_BYTES, '"');
  MusterMessage *message;

  for (int i = 0; muster_record_types[i] != NULL; i++)
    g_assert_cmpint (count_texts (muster_record_types[i]), <=, count_texts (type));

  muster_game_begin (game, "Test");
  message = muster_game_add (game, type, "1");
  message->received = muster_game_get_month (game);
  for (guint i = 0; i < type->n_fields; i++)
    if (type->fields[i].kind == MUSTER_FIELD_TEXT)
      G_STRUCT_MEMBER (const char *, message, type->fields[i].offset) = text;
  g_assert_true (muster_game_commit (game, NULL));

  reopened = saving_reopen (game);
  g_assert_true (muster_record_equal (muster_message_lookup (reopened, "1"), message));
  assert_fits_schema (game);
}

/* Each has every member set, so the comparison does not depend on the table of fields. */
static void
test_every_kind_of_event (void)
{
  g_autoptr (MusterGame) game = saving_new_game (1);
  g_autoptr (MusterGame) reopened = NULL;
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (game));
  guint first = events->len;

  muster_game_begin (game, "Test");
  for (int kind = 0; kind < MUSTER_N_EVENT_KINDS; kind++)
    muster_game_tell (game, &(MusterEvent){ .kind = kind,
                                            .audience = kind % 4,
                                            .who = "AdT",
                                            .other = "JdV",
                                            .unit = "KM",
                                            .other_unit = "13th",
                                            .post = "KM-commander",
                                            .rank = "major",
                                            .what = "sabre",
                                            .text = "<a>\n&",
                                            .other_text = "\"b\"",
                                            .number = -kind,
                                            .crowns = 2,
                                            .sp = 3,
                                            .sides = 6,
                                            .which = "w",
                                            .dice = "4 5",
                                            .target = "ma=7",
                                            .bonus = "table=-1",
                                            .bands = "no yes=7",
                                            .choices = "no yes",
                                            .outcome = "yes",
                                            .overruled = TRUE });
  g_assert_true (muster_game_commit (game, NULL));
  assert_fits_schema (game);

  reopened = saving_reopen (game);
  events = muster_journal_get_events (muster_game_get_journal (reopened));
  g_assert_cmpuint (events->len, ==, first + MUSTER_N_EVENT_KINDS);

  for (int kind = 0; kind < MUSTER_N_EVENT_KINDS; kind++) {
    const MusterEvent *e = events->pdata[first + kind];
    g_autofree char *words =
      g_strjoin ("|", e->who, e->other, e->unit, e->other_unit, e->post, e->rank, e->what, e->text,
                 e->other_text, e->which, e->dice, e->target, e->bonus, e->bands, e->choices,
                 e->outcome, NULL);
    const int numbers[] = { e->kind,   e->audience, e->month, e->number,
                            e->crowns, e->sp,       e->sides, e->overruled };
    const int expected[] = { kind, kind % 4, MUSTER_MONTH (1630, 3), -kind, 2, 3, 6, TRUE };

    g_assert_cmpstr (words, ==,
                     "AdT|JdV|KM|13th|KM-commander|major|sabre|<a>\n&|\"b\"|w|4 5|ma=7|table=-1|"
                     "no yes=7|no yes|yes");
    g_assert_cmpmem (numbers, sizeof numbers, expected, sizeof expected);
  }
}

static void
test_rewind_after_reopening (void)
{
  g_autoptr (MusterGame) game = saving_new_game (1);
  g_autoptr (MusterGame) run = NULL;
  g_autoptr (MusterGame) rewound = NULL;

  muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, NULL);
  g_assert_true (
    muster_edit_field (game, muster_sheet_lookup (game, "JdV"), "player", "A\t<b>\n& c", NULL));
  assert_fits_schema (game);

  run = saving_reopen (game);
  g_assert_true (muster_runner_rewind (run, NULL));
  g_assert_cmpint (muster_game_get_month (run), ==, MUSTER_MONTH (1630, 3));
  g_assert_cmpstr (muster_sheet_lookup (run, "JdV")->player, ==, "Player 2");
  assert_fits_schema (run);

  rewound = saving_reopen (run);
  g_assert_nonnull (muster_game_get_log (rewound)->replaced);
  muster_runner_run_month (rewound, MUSTER_DECISIONS_DEFAULT, NULL);
  g_assert_cmpstr (muster_sheet_lookup (rewound, "JdV")->player, ==, "A\t<b>\n& c");
}

static void
test_schema_refuses (void)
{
  static const char *const texts[] = {
    "<muster version='2'>\n<state id='game' hostility='11'/>\n<journal/></muster>",
    "<muster version='2'>\n<farce/>\n<journal/></muster>",
    "\n<muster version='2'>\n</muster>",
    "<muster version='2'><journal><events month='1630-03'>\n<event sides='x'/>\n</events></journal></muster>",
  };
  g_autofree char *schema = muster_game_schema_dup ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (texts[i], (gssize) strlen (texts[i]), NULL);
    g_autoptr (GError) error = NULL;

    g_assert_false (muster_xml_validate (stream, "test.muster", schema, &error));
    g_test_message ("%s", error->message);
    g_assert_true (
      g_str_has_prefix (error->message, "test.muster, line 2: The file breaks the schema"));
  }
}

/* As Notepad and its like save it. */
static void
test_saved_by_an_editor (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  g_autoptr (MusterGame) game = saving_new_game (1);
  g_autofree char *saved = saving_write (game);
  g_autoptr (GString) text = g_string_prepend (g_string_new (saved), "\uFEFF");

  g_string_replace (text, "\n", "\r\n", 0);
  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize size;
    g_autofree char *data = g_convert (text->str, -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
    g_autoptr (MusterGame) reopened = muster_game_read (stream, "test.muster", NULL, NULL);

    g_assert_nonnull (reopened);
    saving_assert_is (reopened, saved);
  }
}

static void
test_schema_is_current (void)
{
  g_autofree char *schema = muster_game_schema_dup ();
  g_autofree char *committed = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "..", "data", "schemas", "game.rng", NULL), &committed, NULL,
    NULL));
  if (!g_str_equal (schema, committed))
    g_test_fail_printf ("Stale: run _build/tests/tools/write-schema > data/schemas/game.rng");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/game-file/load", Fixture, NULL, set_up, test_load, tear_down);
  g_test_add ("/game-file/async", Fixture, NULL, set_up, test_async, tear_down);
  g_test_add ("/game-file/cancelled", Fixture, NULL, set_up, test_cancelled, tear_down);
  g_test_add ("/game-file/failed-write", Fixture, NULL, set_up, test_failed_write, tear_down);
  g_test_add ("/game-file/no-place", Fixture, NULL, set_up, test_no_place, tear_down);
  g_test_add ("/game-file/link", Fixture, NULL, set_up, test_link_and_permissions, tear_down);
  g_test_add ("/game-file/too-large", Fixture, NULL, set_up, test_too_large, tear_down);
  g_test_add_func ("/game-file/longest-texts", test_longest_texts);
  g_test_add_func ("/game-file/longest-element", test_longest_element);
  g_test_add_func ("/game-file/every-kind-of-event", test_every_kind_of_event);
  g_test_add_func ("/game-file/rewind-after-reopening", test_rewind_after_reopening);
  g_test_add_func ("/game-file/saved-by-an-editor", test_saved_by_an_editor);
  g_test_add_func ("/game-file/schema/refuses", test_schema_refuses);
  g_test_add_func ("/game-file/schema/is-current", test_schema_is_current);

  return g_test_run ();
}
