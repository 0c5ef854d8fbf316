/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-character-table.h"
#include "muster-inputs.h"
#include "muster-roster.h"
#include "muster-sample.h"

#define ROSTER                                                      \
  "Id,Name,Player,SL,Cash,MA,Strength,Constitution,Regiment,Rank\n" \
  "AdT,Armand de Trévières,Ann,9,640,4,11,16,KM,Captain\n"        \
  "BB,Bertrand <b>&Co,Bob,3,20,2,10,10,,\n"                         \
  "EdR,Étienne de Roc,Cy,6,90,5,12,9,PM,Private\n"

static MusterGame *
show_empty_game (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_game ();

  driver_show_game (window, game, "characters");

  return game;
}

static const char *
write_roster (const char *text)
{
  const char *path = driver_get_path ("roster.csv");

  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  return path;
}

static MusterGame *
show_three_men (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (ROSTER, strlen (ROSTER));
  g_autoptr (MusterRosterImport) import = muster_roster_import (game, bytes, "roster.csv", NULL);

  g_assert_nonnull (import);
  muster_game_forget_undo (game);
  driver_show_game (window, game, "characters");
  driver_find ("#dossier >> Armand de Trévières");

  return game;
}

static gboolean
lists (const char *ids)
{
  GListModel *model = G_LIST_MODEL (
    muster_character_table_get_selection (MUSTER_CHARACTER_TABLE (driver_find ("#table"))));
  g_autoptr (GString) listed = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (model); i++) {
    g_autoptr (MusterEntity) man = g_list_model_get_item (model, i);

    g_string_append_printf (listed, "%s%s", i > 0 ? " " : "", muster_entity_get_id (man));
  }

  return g_str_equal (listed->str, ids);
}

static void
test_import_and_export (MusterWindow *window)
{
  MusterGame *game = show_empty_game (window);
  g_autofree char *exported = NULL;

  driver_find ("No Players Yet");
  driver_screenshot_all (window, "characters-empty");
  driver_click ("Import Roster…");
  driver_choose_file (write_roster (ROSTER "ZZ,Zed,Di,high,1,1,1,1,,\n"));
  driver_find ("Could Not Import the Roster");
  driver_find ("~high");
  driver_click ("Close");
  g_assert_null (muster_sheet_lookup (game, "AdT"));

  driver_click ("Import Roster…");
  driver_choose_file (write_roster (ROSTER));
  driver_find ("Roster Imported");
  driver_click ("Close");
  DRIVER_WAIT_UNTIL (lists ("AdT BB EdR"));

  driver_choose ("#roster_button", "Export…");
  driver_choose_file (driver_get_path ("out.csv"));
  driver_find ("Roster exported");
  g_assert_true (g_file_get_contents (driver_get_path ("out.csv"), &exported, NULL, NULL));
  g_assert_nonnull (strstr (exported, "Étienne de Roc"));

  driver_click ("#undo_button");
  driver_find ("No Players Yet");
  g_assert_null (driver_lookup (NULL, "#dossier"));
}

static void
test_drop_roster (MusterWindow *window)
{
  MusterGame *game = show_empty_game (window);
  g_autoptr (GFile) file = g_file_new_for_path (write_roster (ROSTER));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkWidget *handle = gtk_label_new ("roster.csv");

  gtk_widget_add_controller (handle, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  muster_shell_float (GTK_WIDGET (window), handle);
  driver_drag (driver_find ("roster.csv"), driver_find ("No Players Yet"));
  DRIVER_WAIT_UNTIL (muster_sheet_lookup (game, "EdR") != NULL);
  driver_click ("Close");
}

static void
test_sort_search_filter (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);

  driver_click ("#table >> SL");
  DRIVER_WAIT_UNTIL (lists ("BB EdR AdT"));
  fixture_set (game, muster_sheet_lookup (game, "BB"), "sl", 42);
  DRIVER_WAIT_UNTIL (lists ("EdR AdT BB"));
  driver_find ("#table >> 42");

  driver_press ("ctrl+f");
  driver_type ("etienne picardy");
  DRIVER_WAIT_UNTIL (lists ("EdR"));
  driver_press ("Return");
  driver_find ("#dossier >> Étienne de Roc");
  driver_type ("x");
  driver_find ("Nobody Found");
  driver_press ("Escape");
  DRIVER_WAIT_UNTIL (lists ("EdR AdT BB"));

  driver_choose ("#filter_button", "In Paris");
  DRIVER_WAIT_UNTIL (lists ("BB"));
  driver_choose ("#filter_button", "Anywhere");
  g_assert_true (muster_edit_field (game, muster_sheet_lookup (game, "EdR"), "fate", "dead", NULL));
  DRIVER_WAIT_UNTIL (lists ("AdT BB"));
  driver_find ("#dossier >> Dead");
  driver_choose ("#filter_button", "The Dead and Retired");
  driver_find ("#table >> Étienne de Roc");
}

static void
test_reveal_npc (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);
  const MusterSheet *colonel = fixture_holder (game, "GR-commander");

  driver_fill ("#search_entry", "Armand");
  DRIVER_WAIT_UNTIL (lists ("AdT"));
  muster_shell_show_character (GTK_WIDGET (window), colonel->id);
  driver_find_in (driver_find ("#dossier"), colonel->name);
  driver_find_in (driver_find ("#table"), colonel->name);
  driver_screenshot ("characters-npcs");
}

static void
test_edit_sheet (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);
  const MusterSheet *armand = muster_sheet_lookup (game, "AdT");

  driver_click ("Sheet");
  driver_screenshot_all (window, "characters-sheet");
  driver_fill ("#sl >> @GtkText", "12\n");
  DRIVER_WAIT_UNTIL (armand->sl == 12);
  driver_click ("#undo_button");
  driver_find ("#sl >> 9");
  g_assert_null (muster_game_get_undo_name (game));

  driver_fill ("#sl >> @GtkText", "120\n");
  driver_find ("“Social level” must be a whole number from 1 to 99");
  driver_find ("#sl >> 120");
  driver_press ("Escape");
  driver_find ("#sl >> 9");

  /* Half-typed text outlasts a change to the game, and goes to the man whom it was typed for. */
  driver_fill ("#player >> @GtkText", "Annabel");
  fixture_set (game, armand, "cash", 1);
  driver_find ("#player >> Annabel");
  g_assert_cmpstr (armand->player, ==, "Ann");
  muster_shell_show_character (GTK_WIDGET (window), "BB");
  driver_find ("#player >> Bob");
  g_assert_cmpstr (armand->player, ==, "Annabel");

  driver_choose ("#rank", "Subaltern");
  driver_find ("The rank of Subaltern needs a regiment");
  driver_find ("#rank >> Civilian");
  driver_choose ("#regiment", "Dragoon Guards");
  driver_find ("#header >> Private, Dragoon Guards");

  driver_click ("#spy >> @GtkSwitch");
  DRIVER_WAIT_UNTIL (muster_sheet_lookup (game, "BB")->spy);
  driver_click ("#MM >> Award");
  driver_find ("#header >> Bertrand <b>&Co, MM");
}

static void
test_bulk_edit (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);

  driver_click ("#table >> Étienne de Roc");
  driver_press ("ctrl+a");
  driver_find ("3 Characters");
  driver_choose ("#mode_row", "Raise by");
  driver_fill ("#bulk_editor >> #cash >> @GtkText", "100");
  driver_screenshot_all (window, "characters-bulk");
  driver_click ("Apply to All");
  driver_find ("#table >> 740");
  driver_find ("#table >> 190");
  driver_click ("#undo_button");
  driver_find ("#table >> 640");
  g_assert_null (muster_game_get_undo_name (game));

  driver_choose ("#field_row", "Rank");
  driver_choose ("#bulk_editor >> #rank", "Subaltern");
  driver_click ("Apply to All");
  driver_find ("Bertrand <b>&Co: The rank of Subaltern needs a regiment");
  driver_click ("Close");
  g_assert_cmpint (muster_sheet_lookup (game, "AdT")->rank, ==, MUSTER_RANK_CAPTAIN);
}

static char *
dup_abilities (void)
{
  g_autoptr (GPtrArray) entries = driver_list (driver_find ("#ability_rows"), "@GtkEntry");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    g_string_append_printf (text, "%s ", gtk_editable_get_text (entries->pdata[i]));

  return g_string_free (text, FALSE);
}

static void
test_roll_up (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);
  g_autofree char *first = NULL, *second = NULL, *added = NULL;
  const MusterSheet *man;

  driver_click ("#roll_up_button");
  first = dup_abilities ();
  driver_screenshot_all (window, "characters-roll-up");
  driver_fill ("#roll_up >> #name >> @GtkText", "Aramis de Tours");
  driver_find ("#id_row >> AdT2");
  driver_click ("Roll Again");
  second = dup_abilities ();
  g_assert_cmpstr (first, !=, second);

  /* A look at another man loses nothing. */
  driver_click ("#table >> Étienne de Roc");
  driver_find ("#dossier");
  driver_click ("#roll_up_button");
  driver_fill ("#id_row >> @GtkText", "BB");
  driver_click ("#roll_up >> Add");
  driver_find ("~already belongs to");
  g_assert_null (muster_game_get_undo_name (game));

  driver_fill ("#id_row >> @GtkText", "Ara");
  driver_fill ("#roll_up >> #cash >> @GtkText", "333");
  driver_click ("#roll_up >> Add");
  driver_find ("#dossier >> Aramis de Tours");
  man = muster_sheet_lookup (game, "Ara");
  added = g_strdup_printf ("%d %d %d %d ", man->ma, man->strength, man->constitution,
                           man->expertise[MUSTER_WEAPON_RAPIER]);
  g_assert_cmpstr (added, ==, second);
  g_assert_cmpint (man->cash, ==, 333);
}

static gboolean
has_notes (MusterGame *game, const char *id, const char *texts)
{
  g_autoptr (GPtrArray) notes = muster_note_list (game, muster_sheet_lookup (game, id));
  g_autoptr (GString) all = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterNote, note, notes) {
    g_string_append_printf (all, "[%s]", note->text);
  }

  return g_str_equal (all->str, texts);
}

static void
test_notes (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);

  driver_click ("Notes");
  driver_click ("#note_text");
  driver_type ("Owes the Cardinal");
  driver_click ("Add Note");
  DRIVER_WAIT_UNTIL (has_notes (game, "AdT", "[Owes the Cardinal]"));
  driver_type (" a favour");
  driver_click ("#note_text");
  driver_type ("Left-handed");
  driver_screenshot_all (window, "characters-notes");
  muster_shell_show_character (GTK_WIDGET (window), "BB");
  g_assert_true (has_notes (game, "AdT", "[Owes the Cardinal a favour][Left-handed]"));
  g_assert_true (has_notes (game, "BB", ""));
  driver_wait_until_gone ("Remove Note");

  driver_click ("#table >> Armand de Trévières");
  driver_click ("Remove Note");
  DRIVER_WAIT_UNTIL (has_notes (game, "AdT", "[Owes the Cardinal a favour]"));
  driver_click ("#undo_button");
  DRIVER_WAIT_UNTIL (has_notes (game, "AdT", "[Owes the Cardinal a favour][Left-handed]"));
}

static void
test_history (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);
  const MusterSheet *armand = muster_sheet_lookup (game, "AdT");
  g_autofree char *change = g_strdup_printf ("#ledger >> %+d", 555 - armand->cash);

  g_assert_true (muster_edit_field (game, armand, "medals", "LH SF MM XG XG KX WX", NULL));
  fixture_set (game, armand, "mentions", 3);
  fixture_set (game, armand, "damage", 50);
  fixture_set (game, armand, "cash", 555);
  driver_show_game (window, game, "characters");
  muster_shell_show_character (GTK_WIDGET (window), "AdT");
  driver_find ("#header >> XG ×2");
  driver_find ("#header >> 3 mentions in dispatches");
  driver_find ("#header >> Endurance 126 of 176");
  driver_screenshot_all (window, "characters");

  driver_choose ("#topic_list", "Casualties");
  driver_wait_until_gone ("#timeline >> ~The GM sets the purse");
  driver_click ("#timeline >> ~Death roll for");
  driver_find ("#timeline >> @MusterRollView");
  driver_screenshot_all (window, "characters-roll");
  driver_click ("Show the rolls");
  driver_wait_until_gone ("#dossier >> ~Death roll for");

  driver_click ("Ledger");
  driver_find (change);
  driver_find ("#ledger >> 555");
  driver_screenshot_all (window, "characters-ledger");
  driver_click ("Charts");
  driver_find ("@MusterPlot");
  driver_screenshot_all (window, "characters-charts");
}

static void
test_ledger_line (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);
  const MusterSheet *armand = muster_sheet_lookup (game, "AdT");

  driver_click ("Ledger");
  driver_fill ("#line_crowns", "ten");
  driver_press ("Return");
  driver_find ("~must be a whole number");
  driver_fill ("#line_crowns", "-40");
  driver_fill ("#line_sp", "+2");
  driver_click ("#add_line_button");
  driver_find ("Say what the ledger line is for");
  g_assert_cmpint (armand->cash, ==, 640);

  driver_fill ("#line_text", "A <b>ball");
  driver_press ("Return");
  driver_find ("#ledger >> Entered by the GM: A <b>ball");
  driver_find ("#ledger >> 600");
  g_assert_cmpint (armand->sp, ==, 2);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (driver_find ("#line_crowns"))), ==, "");
  driver_screenshot_all (window, "characters-ledger-line");

  driver_click ("#undo_button");
  DRIVER_WAIT_UNTIL (armand->cash == 640 && armand->sp == 0);
}

/* Leaving the field refuses it again, which replaces the toast that the focus is moving to. */
static void
test_leave_refused_field (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);
  int level = muster_sheet_lookup (game, "AdT")->sl;

  driver_click ("Sheet");
  driver_fill ("#sl >> @GtkText", "120");
  driver_press ("alt+6");
  driver_find ("@MusterReportsPage");
  driver_find ("“Social level” must be a whole number from 1 to 99");
  g_assert_cmpint (muster_sheet_lookup (game, "AdT")->sl, ==, level);

  driver_press ("alt+2");
  driver_fill ("#sl >> @GtkText", "120\n");
  gtk_widget_grab_focus (driver_find ("@AdwToastWidget >> @GtkButton"));
  driver_press ("alt+1");
  driver_find ("@MusterArmyPage");
}

static guint
count_widgets (GtkWidget *widget, const char *type)
{
  guint count = g_str_equal (G_OBJECT_TYPE_NAME (widget), type);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_widgets (child, type);

  return count;
}

static void
test_long_history (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);
  GListModel *lines;

  muster_game_begin (game, "Ten years");
  for (int month = 1; month <= 120; month++) {
    fixture_skip_to (game, MUSTER_MONTH (1630, 3) + month);
    fixture_set (game, muster_sheet_lookup (game, "AdT"), "sl", 9 + month / 11);
    for (int i = 0; i < 25; i++)
      MUSTER_RECORD (game, LOOTED, .who = "AdT", .crowns = month % 17 - 6);
  }
  g_assert_true (muster_game_commit (game, NULL));

  driver_find ("#timeline >> March 1640");
  muster_shell_show_character (GTK_WIDGET (window), "BB");
  muster_shell_show_character (GTK_WIDGET (window), "AdT");
  lines = G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (driver_find ("#timeline"))));
  DRIVER_WAIT_UNTIL (g_list_model_get_n_items (lines) > 120 * 25);
  g_assert_cmpuint (count_widgets (driver_find ("#timeline"), "MusterTimelineRow"), <, 500);
  driver_click ("Charts");
  driver_screenshot ("characters-decade");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/characters/history", test_history);
  driver_add ("/characters/long-history", test_long_history);
  driver_add ("/characters/sort-search-filter", test_sort_search_filter);
  driver_add ("/characters/reveal-npc", test_reveal_npc);
  driver_add ("/characters/edit-sheet", test_edit_sheet);
  driver_add ("/characters/bulk-edit", test_bulk_edit);
  driver_add ("/characters/roll-up", test_roll_up);
  driver_add ("/characters/ledger-line", test_ledger_line);
  driver_add ("/characters/leave-refused-field", test_leave_refused_field);
  driver_add ("/characters/notes", test_notes);
  driver_add ("/characters/import-and-export", test_import_and_export);
  driver_add ("/characters/drop-roster", test_drop_roster);

  return driver_run ();
}
