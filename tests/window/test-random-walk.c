/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-page-table.h"
#include "muster-sample.h"
#include "saving.h"
#include "walk-moves.h"

/* A restless GM: any control, in any order, with any text. Every move is logged. */

#define DEFAULT_SEED 1
#define DEFAULT_LENGTH 105
#define MOVES_ON_A_PAGE 15
#define MOVES_BETWEEN_SAVES 100

static guint32
get_setting (const char *variable, guint32 fallback)
{
  g_autoptr (GError) error = NULL;
  guint64 value = fallback;

  if (g_getenv (variable) != NULL)
    g_ascii_string_to_unsigned (g_getenv (variable), 10, 0, G_MAXINT32, &value, &error);
  g_assert_no_error (error);

  return value;
}

static void
activate (MusterWindow *window, const char *action, const char *id)
{
  g_test_message ("%s %s", action, id != NULL ? id : "");
  gtk_widget_activate_action (GTK_WIDGET (window), action, id != NULL ? "s" : NULL, id);
}

/* The dead and the disbanded are drawn too, since old events link to them. */
static const char *
draw_id (MusterGame *game, const MusterRecordType *type, GRand *dice)
{
  g_autoptr (GPtrArray) records = muster_game_list (game, type, NULL);

  return ((const MusterRecord *) records->pdata[g_rand_int_range (dice, 0, (int) records->len)])
    ->id;
}

/* As a script or another page might, behind the back of whatever shows the man. */
static void
kill_somebody_on_screen (MusterGame *game, GRand *dice)
{
  g_autoptr (GPtrArray) men = muster_game_list_current (game, &muster_sheet_type);
  g_autoptr (GPtrArray) labels = driver_list (NULL, "@GtkLabel");
  g_autoptr (GHashTable) shown = g_hash_table_new (g_str_hash, g_str_equal);
  guint start = g_rand_int_range (dice, 0, (int) men->len);

  for (guint i = 0; i < labels->len; i++)
    g_hash_table_add (shown, (gpointer) gtk_label_get_text (labels->pdata[i]));

  for (guint i = 0; i < men->len; i++) {
    const MusterSheet *man = men->pdata[(start + i) % men->len];

    if (g_hash_table_contains (shown, man->name)) {
      g_test_message ("kill %s", man->id);
      g_assert_true (muster_edit_field (game, man, "fate", "dead", NULL));
      return;
    }
  }
}

static void
make_a_move (MusterWindow *window, const char *page, GRand *dice)
{
  MusterGame *game = muster_window_get_game (window);
  AdwViewStack *pages = ADW_VIEW_STACK (driver_find_in (GTK_WIDGET (window), "@AdwViewStack"));
  int percent = walk_is_in_window () ? g_rand_int_range (dice, 0, 100) : 100;

  if (percent < 30 && g_strcmp0 (adw_view_stack_get_visible_child_name (pages), page) != 0)
    activate (window, "win.show-page", page);
  else if (percent < 6)
    activate (window, "win.undo", NULL);
  else if (percent < 9)
    activate (window, "win.redo", NULL);
  else if (percent < 10)
    activate (window, "win.show-character", draw_id (game, &muster_sheet_type, dice));
  else if (percent < 11)
    activate (window, "win.show-unit", draw_id (game, &muster_unit_data_type, dice));
  else if (percent < 14)
    kill_somebody_on_screen (game, dice);
  else
    walk_work_a_control (dice);
}

static void
assert_sound (MusterGame *game)
{
  g_autoptr (GError) error = NULL;

  muster_game_check (game, &error);
  g_assert_no_error (error);
}

static void
assert_reopens (MusterGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = saving_write (game);
  g_autoptr (MusterGame) reopened = saving_read (text, &error);

  g_assert_no_error (error);
  saving_assert_is (reopened, text);
  muster_game_check_journal (reopened, &error);
  g_assert_no_error (error);
}

static const char *
get_page (guint turn)
{
  guint n_pages = 1;

  while (muster_page_table[n_pages].name != NULL)
    n_pages++;

  return muster_page_table[turn % n_pages].name;
}

static void
test_random_walk (MusterWindow *window)
{
  guint32 seed = get_setting ("MUSTER_WALK_SEED", DEFAULT_SEED);
  guint32 length = get_setting ("MUSTER_WALK_LENGTH", DEFAULT_LENGTH);
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);
  g_autofree char *first = saving_write (game);
  int n_changes = 0;

  driver_show_game (window, game, NULL);

  for (guint32 i = 0; i < length; i++) {
    /* Each move has dice of its own, so that none depends on how many the others threw. */
    g_autoptr (GRand) dice = g_rand_new_with_seed_array ((guint32[]){ seed, i }, 2);
    const char *page = get_page (seed + i / MOVES_ON_A_PAGE);

    if (i % MOVES_ON_A_PAGE == 0) {
      g_test_message ("Seed %u, move %u", seed, i);
      walk_dismiss_all ();
      activate (window, "win.show-page", page);
    } else {
      make_a_move (window, page, dice);
    }

    driver_settle ();
    assert_sound (game);
    if (i % MOVES_BETWEEN_SAVES == MOVES_BETWEEN_SAVES - 1)
      assert_reopens (game);
  }

  walk_dismiss_all ();
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  driver_settle ();
  assert_reopens (game);

  while (muster_game_undo (game))
    n_changes++;
  g_test_message ("%u moves left %d changes to undo", length, n_changes);
  g_assert_cmpint (n_changes, >, 0);
  saving_assert_is (game, first);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/random-walk", test_random_walk);

  return driver_run ();
}
