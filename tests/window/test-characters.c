/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-character-table.h"
#include "muster-character.h"
#include "muster-dossier-part.h"
#include "muster-front-records.h"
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
  g_autoptr (MusterImportResult) import = muster_roster_import (game, bytes, "roster.csv", NULL);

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
  driver_find ("1 thing to settle first");
  driver_find ("~high");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("#import_button")));
  driver_click ("Cancel");
  g_assert_null (muster_sheet_lookup (game, "AdT"));

  driver_click ("Import Roster…");
  driver_choose_file (write_roster (ROSTER));
  driver_click ("#import_button");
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
  driver_click ("#import_button");
  DRIVER_WAIT_UNTIL (muster_sheet_lookup (game, "EdR") != NULL);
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
  DRIVER_WAIT_UNTIL (muster_front_service_get (game, muster_sheet_lookup (game, "BB"))->spy);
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
  driver_press ("alt+7");
  driver_find ("@MusterReportsPage");
  driver_find ("“Social level” must be a whole number from 1 to 99");
  g_assert_cmpint (muster_sheet_lookup (game, "AdT")->sl, ==, level);

  driver_press ("alt+2");
  driver_fill ("#sl >> @GtkText", "120\n");
  gtk_widget_grab_focus (driver_find ("@AdwToastWidget >> @GtkButton"));
  driver_press ("alt+1");
  driver_find ("@MusterArmyPage");
}

static MusterGame *
show_ten_years (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);

  muster_game_begin (game, "Ten years");
  for (int month = 1; month <= 120; month++) {
    fixture_skip_to (game, MUSTER_MONTH (1630, 3) + month);
    fixture_set (game, muster_sheet_lookup (game, "AdT"), "sl", 9 + month / 11);
    for (int i = 0; i < 25; i++)
      MUSTER_TELL (game, LOOTED, .who = "AdT", .crowns = month % 17 - 6);
  }
  g_assert_true (muster_game_commit (game, NULL));
  driver_find ("#timeline >> March 1640");

  return game;
}

static gboolean
scroll_down_to (GtkWidget *list, const char *selector)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));

  if (driver_lookup (list, selector) != NULL)
    return TRUE;

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));

  return FALSE;
}

static void
test_long_history (MusterWindow *window)
{
  GtkWidget *timeline;

  show_ten_years (window);
  timeline = driver_find ("#timeline");
  driver_settle ();
  g_assert_cmpuint (driver_count_built (timeline, "@MusterTimelineRow"), <=, 60);
  DRIVER_WAIT_UNTIL (scroll_down_to (timeline, "March 1630"));

  muster_shell_show_character (GTK_WIDGET (window), "BB");
  muster_shell_show_character (GTK_WIDGET (window), "AdT");
  driver_click ("#timeline >> March 1640");
  driver_press ("End");
  driver_find ("#timeline >> March 1630");

  driver_click ("Charts");
  driver_screenshot ("characters-decade");
}

static void
test_record_fills_a_tall_window (MusterWindow *window)
{
  GtkAdjustment *scroll;

  show_ten_years (window);
  driver_resize (window, 1900, 1180);
  scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (driver_find ("#timeline")));
  DRIVER_WAIT_UNTIL (gtk_adjustment_get_upper (scroll) > gtk_adjustment_get_page_size (scroll));
}

static int
get_top (const char *selector)
{
  graphene_rect_t bounds;

  driver_settle ();
  g_assert_true (
    gtk_widget_compute_bounds (driver_find (selector), driver_find ("#dossier"), &bounds));

  return (int) bounds.origin.y;
}

static void
test_record_keeps_its_place (MusterWindow *window)
{
  MusterGame *game = show_ten_years (window);
  GtkAdjustment *scroll =
    gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (driver_find ("#timeline")));
  int top;

  while (driver_lookup (NULL, "#timeline >> February 1640") == NULL) {
    gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + 100);
    driver_settle ();
  }
  top = get_top ("#timeline >> February 1640");

  muster_game_begin (game, "Another month");
  fixture_skip_to (game, MUSTER_MONTH (1640, 4));
  for (int i = 0; i < 5; i++)
    MUSTER_TELL (game, LOOTED, .who = "AdT", .crowns = 7);
  g_assert_true (muster_game_commit (game, NULL));
  g_assert_cmpint (get_top ("#timeline >> February 1640"), ==, top);

  muster_game_undo (game);
  g_assert_cmpint (get_top ("#timeline >> February 1640"), ==, top);
}

/* Nothing between a change and its check runs the main loop. */
static void
test_no_tab_shows_the_previous_man (MusterWindow *window)
{
  static const struct {
    const char *title;
    const char *type;
    const char *first_only;
  } tabs[] = {
    { "Record", "@MusterDossierRecord", "~Armand" },
    { "Sheet", "@MusterDossierSheet", "Ann" },
    { "Charts", "@MusterDossierCharts", NULL },
    { "Ledger", "@MusterDossierLedger", "~Armand" },
    { "Notes", "@MusterDossierNotes", "Remove Note" },
  };
  MusterGame *game = show_ten_years (window);

  driver_click ("Notes");
  driver_click ("#note_text");
  driver_type ("Left-handed");
  driver_click ("Add Note");

  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++) {
    GtkWidget *tab;

    driver_click (tabs[i].title);
    tab = driver_find (tabs[i].type);
    muster_shell_show_character (GTK_WIDGET (window), "BB");
    g_assert_true (muster_dossier_part_get_man (MUSTER_DOSSIER_PART (tab)) ==
                   muster_sheet_lookup (game, "BB"));
    if (tabs[i].first_only != NULL)
      g_assert_cmpuint (driver_count_built (tab, tabs[i].first_only), ==, 0);

    muster_shell_show_character (GTK_WIDGET (window), "AdT");
    if (tabs[i].first_only != NULL)
      g_assert_cmpuint (driver_count_built (tab, tabs[i].first_only), >, 0);
  }
}

static void
test_no_line_is_stale (MusterWindow *window)
{
  MusterGame *game = show_ten_years (window);
  GtkWidget *timeline = driver_find ("#timeline");

  DRIVER_WAIT_UNTIL (scroll_down_to (timeline, "March 1630"));
  g_object_set (muster_game_lookup_character (game, "AdT"), "name", "Aaron Renamed", NULL);
  g_assert_cmpuint (driver_count_built (timeline, "~Armand"), ==, 0);
  g_assert_cmpuint (driver_count_built (timeline, "~Aaron"), >, 100);
  g_assert_cmpuint (driver_count_built (driver_find ("#table"), "Aaron Renamed"), ==, 1);
}

static void
test_sheet_changes_man_half_built (MusterWindow *window)
{
  MusterGame *game = show_three_men (window);
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  const MusterSheet *other = men->pdata[men->len - 1];

  g_object_set (muster_game_lookup_character (game, other->id), "cash", 777, NULL);
  gtk_toggle_button_set_active (
    GTK_TOGGLE_BUTTON (gtk_widget_get_ancestor (driver_find ("Sheet"), GTK_TYPE_TOGGLE_BUTTON)),
    TRUE);
  g_assert_nonnull (driver_lookup (NULL, "#dossier >> #name >> Armand de Trévières"));

  muster_shell_show_character (GTK_WIDGET (window), other->id);
  driver_find ("#dossier >> #MM >> Award");
  driver_find_in (driver_find ("#dossier >> #name"), other->name);
  driver_find_in (driver_find ("#dossier >> #cash"), "777");
}

static void
test_reveal_scrolls_the_table (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);
  const MusterSheet *colonel = fixture_holder (game, "GR-commander");
  GtkWidget *table;
  graphene_rect_t bounds;

  driver_show_game (window, game, "army");
  g_object_set (muster_game_lookup_character (game, colonel->id), "name", "Zzz Last", NULL);
  muster_shell_show_character (GTK_WIDGET (window), colonel->id);
  driver_settle ();
  table = driver_find ("#table");
  g_assert_true (gtk_widget_compute_bounds (driver_find_in (table, "Zzz Last"), table, &bounds));
  g_assert_cmpfloat (bounds.origin.y, <, gtk_widget_get_height (table));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/characters/history", test_history);
  driver_add ("/characters/long-history", test_long_history);
  driver_add ("/characters/record-fills-a-tall-window", test_record_fills_a_tall_window);
  driver_add ("/characters/record-keeps-its-place", test_record_keeps_its_place);
  driver_add ("/characters/no-tab-shows-the-previous-man", test_no_tab_shows_the_previous_man);
  driver_add ("/characters/no-line-is-stale", test_no_line_is_stale);
  driver_add ("/characters/sheet-changes-man-half-built", test_sheet_changes_man_half_built);
  driver_add ("/characters/reveal-scrolls-the-table", test_reveal_scrolls_the_table);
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
