/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "muster-paced-list.h"
#include "muster-shell.h"

#define SEED 1630
#define N_MOVES 3000
#define ROWS_A_FRAME 4

/* What a view would hold, knowing only the signals. */
static void
mirror_cb (GListModel *paced, guint position, guint n_removed, guint n_added, GPtrArray *mirror)
{
  g_ptr_array_remove_range (mirror, position, n_removed);
  for (guint i = position; i < position + n_added; i++)
    g_ptr_array_insert (mirror, (int) i, g_list_model_get_item (paced, i));
}

static void
splice (GListStore *store, guint position, guint n_removed, guint n_added)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_full (1, g_object_unref);

  while (added->len < n_added)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  g_list_store_splice (store, position, n_removed, added->pdata, n_added);
}

static void
assert_mirrors_the_top (GPtrArray *mirror, GListModel *paced, GListModel *whole)
{
  g_assert_cmpuint (mirror->len, ==, g_list_model_get_n_items (paced));

  for (guint i = 0; i < mirror->len; i++) {
    g_autoptr (GObject) item = g_list_model_get_item (whole, i);

    g_assert_true (mirror->pdata[i] == item);
  }
}

static MusterPacedList *
attach (GtkWidget *view, GListStore *store)
{
  g_autoptr (GtkNoSelection) whole = gtk_no_selection_new (g_object_ref (G_LIST_MODEL (store)));

  return muster_paced_list_attach (view, GTK_SELECTION_MODEL (whole), ROWS_A_FRAME);
}

static void
test_is_the_top_of_the_whole (MusterWindow *window)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autoptr (GPtrArray) mirror = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GListStore) store = g_list_store_new (G_TYPE_OBJECT);
  g_autoptr (GtkWidget) view = g_object_ref_sink (gtk_list_view_new (NULL, NULL));
  MusterPacedList *paced = attach (view, store);
  guint limit = G_MAXUINT;

  g_signal_connect (paced, "items-changed", G_CALLBACK (mirror_cb), mirror);

  for (int i = 0; i < N_MOVES; i++) {
    int n_items = (int) g_list_model_get_n_items (G_LIST_MODEL (store));
    int position = g_rand_int_range (rand, 0, n_items + 1);

    if (g_rand_int_range (rand, 0, 5) == 0) {
      limit = g_rand_int_range (rand, 1, 20);
      muster_paced_list_restart_with (paced, limit);
    } else {
      splice (store, position, g_rand_int_range (rand, 0, n_items - position + 1),
              g_rand_int_range (rand, 0, 8));
    }

    assert_mirrors_the_top (mirror, G_LIST_MODEL (paced), G_LIST_MODEL (store));
    g_assert_cmpuint (mirror->len, ==,
                      MIN (limit, g_list_model_get_n_items (G_LIST_MODEL (store))));
  }

  g_signal_handlers_disconnect_by_data (paced, mirror);
}

static void
note_change_cb (GListModel *paced, guint position, guint n_removed, guint n_added, GString *changes)
{
  g_string_append_printf (changes, "%u-%u+%u ", position, n_removed, n_added);
}

static void
test_lets_all_in_and_then_passes_changes_on (MusterWindow *window)
{
  g_autoptr (GString) changes = g_string_new (NULL);
  g_autoptr (GListStore) store = g_list_store_new (G_TYPE_OBJECT);
  GtkWidget *view = gtk_list_view_new (NULL, NULL);
  MusterPacedList *paced = attach (view, store);

  muster_shell_float (GTK_WIDGET (window), view);
  g_signal_connect (paced, "items-changed", G_CALLBACK (note_change_cb), changes);

  muster_paced_list_restart (paced);
  splice (store, 0, 0, 10);
  DRIVER_WAIT_UNTIL (g_list_model_get_n_items (G_LIST_MODEL (paced)) == 10);
  splice (store, 2, 1, 3);
  g_assert_cmpstr (changes->str, ==, "0-0+4 4-0+4 8-0+2 2-1+3 ");

  g_signal_handlers_disconnect_by_data (paced, changes);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/paced-list/is-the-top-of-the-whole", test_is_the_top_of_the_whole);
  driver_add ("/paced-list/lets-all-in", test_lets_all_in_and_then_passes_changes_on);

  return driver_run ();
}
