/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-edit.h"
#include "muster-roster.h"
#include "muster-sample.h"
#include "muster-shell.h"
#include "muster-society-edit.h"

#define ARMY "#army_tree >> "
#define PARIS "#paris_tree >> "
#define INSPECTOR "#inspector >> "

/* KM, PM and DG are in the 1st Brigade; 13th, GR and CPC in the 2nd. */
static MusterGame *
start_game (MusterWindow *window)
{
  g_autoptr (GFile) roster = g_file_new_for_path (
    g_test_get_filename (G_TEST_DIST, "..", "data", "samples", "roster.csv", NULL));
  g_autoptr (GError) error = NULL;
  MusterSeed secret = muster_secret_from_number (1);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);

  muster_import_result_free (muster_roster_import_file (game, roster, NULL, &error));
  g_assert_no_error (error);
  muster_game_forget_undo (game);
  driver_show_game (window, game, "army");

  return muster_window_get_game (window);
}

static const char *
get_brigade (MusterGame *game, const char *regiment)
{
  return muster_army_lookup (game, regiment)->brigade[MUSTER_SEASON_THIS];
}

static void
drag (const char *from, const char *to)
{
  driver_drag (driver_find (from), driver_find (to));
}

/* During a drag, every row that is not lit is dimmed. */
static gboolean
is_lit (const char *selector)
{
  return gtk_widget_get_opacity (driver_find (selector)) == 1;
}

static gboolean
is_drag_over (void)
{
  g_autoptr (GPtrArray) rows = driver_list (NULL, "@MusterArmyRow");

  for (guint i = 0; i < rows->len; i++)
    if (gtk_widget_get_opacity (rows->pdata[i]) < 1)
      return FALSE;

  return rows->len > 0;
}

static gboolean
is_selected (const char *row)
{
  return (gtk_widget_get_state_flags (gtk_widget_get_parent (driver_find (row))) &
          GTK_STATE_FLAG_SELECTED) != 0;
}

static void
test_paris_to_brigade_and_back (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_drag_begin (driver_find (PARIS "#CG"));
  driver_drag_over (driver_find (ARMY "#brigade-1"), 0.5, 0.5);
  driver_find ("#hint >> The 1st Brigade would have 3 foot, 0 horse and 1 of either");
  g_assert_true (is_lit (ARMY "#brigade-2"));
  g_assert_false (is_lit (ARMY "#division-1"));
  g_assert_cmpfloat (gtk_widget_get_opacity (driver_find (ARMY "#division-1")), <, 1);
  driver_screenshot ("army-drag");
  driver_drop ();
  driver_find (ARMY "#CG");
  g_assert_cmpstr (get_brigade (game, "CG"), ==, "brigade-1");
  g_assert_true (is_selected (ARMY "#CG"));
  g_assert_true (is_drag_over ());

  driver_click ("@AdwToastWidget >> Undo");
  g_assert_true (is_selected (PARIS "#CG"));
  g_assert_null (get_brigade (game, "CG"));

  drag (ARMY "#PM", PARIS "#regiments");
  driver_find (PARIS "#PM");
  g_assert_null (get_brigade (game, "PM"));
}

static void
test_whole_row_is_a_target (MusterWindow *window)
{
  static const graphene_point_t corners[] = { { 0.01F, 0.05F }, { 0.97F, 0.98F } };
  MusterGame *game = start_game (window);

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++) {
    driver_drag_begin (driver_find (PARIS "#CG"));
    driver_drag_over (driver_find (ARMY "#brigade-2"), corners[i].x, corners[i].y);
    driver_drop ();
    driver_find (ARMY "#CG");
    g_assert_cmpstr (get_brigade (game, "CG"), ==, "brigade-2");
    muster_game_undo (game);
  }
}

static void
test_swap_keeps_rows_open (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_click (ARMY "#KM >> #expander");
  drag (ARMY "#KM", ARMY "#GR");
  driver_find ("@AdwToastWidget >> Swap the King's Musketeers and the Gascon Regiment");
  g_assert_cmpstr (get_brigade (game, "KM"), ==, "brigade-2");
  g_assert_cmpstr (get_brigade (game, "GR"), ==, "brigade-1");
  driver_find (ARMY "#KM-1");

  driver_press ("ctrl+z");
  g_assert_cmpstr (get_brigade (game, "KM"), ==, "brigade-1");
  g_assert_cmpstr (get_brigade (game, "GR"), ==, "brigade-2");
  driver_find (ARMY "#KM-1");
  g_assert_true (is_selected (ARMY "#KM"));
}

static void
test_refusal_and_warning (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_drag_begin (driver_find (PARIS "#CG"));
  driver_drag_over (driver_find (ARMY "#division-1"), 0.5, 0.5);
  driver_find ("#hint >> ~A regiment goes to a brigade");
  driver_find (ARMY "#division-1 >> .aim-impossible");
  driver_drop ();
  driver_find ("@AdwToastWidget >> ~A regiment goes to a brigade");
  g_assert_null (muster_game_get_undo_name (game));

  driver_drag_begin (driver_find (PARIS "#CG"));
  driver_drag_over (driver_find (ARMY "#brigade-3"), 0.5, 0.5);
  driver_find ("#hint >> ~is in no field force");
  driver_screenshot ("army-drag-irregular");
  driver_drop ();
  driver_find (ARMY "#brigade-3 >> ~is in no field force");
  driver_choose ("#warnings_button", "~The 3rd Brigade");
  driver_find (INSPECTOR "#warnings_box >> ~is in no field force");
}

static void
test_man_to_post (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const MusterSheet *man = muster_sheet_lookup (game, "AdT");

  muster_shell_show_unit (GTK_WIDGET (window), "AdT");
  driver_screenshot ("army-man");
  driver_drag_begin (driver_find (ARMY "#AdT"));

  /* A closed regiment opens under the pointer. */
  driver_drag_over (driver_find (ARMY "#DG"), 0.5, 0.5);
  driver_drag_over (driver_find (ARMY "#DG-2"), 0.5, 0.5);
  driver_find ("#hint >> ~should be a Major");
  driver_drop ();
  DRIVER_WAIT_UNTIL (muster_same (man->post, "DG-2-commander"));
  driver_find (ARMY "#DG-2 >> Armand de Trévières");
  driver_find (ARMY "#KM-A >> Vacant");

  muster_shell_show_unit (GTK_WIDGET (window), "brigade-1");
  drag (ARMY "#AdT", INSPECTOR "#brigade-1-adjutant");
  DRIVER_WAIT_UNTIL (muster_same (man->post, "brigade-1-adjutant"));
}

static void
test_edge_scrolls (MusterWindow *window)
{
  GtkWidget *scroller;
  GtkAdjustment *adjustment;

  start_game (window);
  scroller = driver_find (PARIS "#scroller");
  adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));

  driver_drag_begin (driver_find (ARMY "#KM"));
  driver_drag_over (scroller, 0.5, 0.99);
  DRIVER_WAIT_UNTIL (gtk_adjustment_get_value (adjustment) > 100);
  driver_drag_over (scroller, 0.5, 0.01);
  DRIVER_WAIT_UNTIL (gtk_adjustment_get_value (adjustment) == 0);
  driver_drag_over (driver_find ("#hint"), 0.5, 0.5);
  driver_drop ();
  DRIVER_WAIT_UNTIL (is_drag_over ());
  driver_find (ARMY "#KM");
}

static void
test_menu_and_keyboard (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_right_click (driver_find (PARIS "#CG"));
  driver_click ("@GtkPopover >> Move to…");
  driver_find ("@MusterPicker >> 2nd Brigade");
  driver_screenshot ("army-move-to");
  driver_type ("2nd\n");
  g_assert_cmpstr (get_brigade (game, "CG"), ==, "brigade-2");

  /* The focus has followed the regiment into the other tree. */
  driver_press ("ctrl+shift+m");
  driver_type ("picardy\n");
  g_assert_cmpstr (get_brigade (game, "CG"), ==, "brigade-1");
  g_assert_cmpstr (get_brigade (game, "PM"), ==, "brigade-2");

  driver_press ("Right Down Down Down");
  g_assert_true (is_selected (ARMY "#CG-1"));
  driver_press ("Left Left");
  driver_wait_until_gone (ARMY "#CG-1");

  driver_press ("shift+F10");
  driver_click ("@GtkPopover >> Move to…");
  driver_type ("paris\n");
  g_assert_null (get_brigade (game, "CG"));

  muster_shell_show_unit (GTK_WIDGET (window), "YK");
  driver_press ("ctrl+m");
  driver_type ("b company of the gascon\n");
  g_assert_cmpstr (muster_sheet_lookup (game, "YK")->company, ==, "GR-B");
}

static void
test_inspect_regiment (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const MusterUnitData *regiment = muster_army_lookup (game, "KM");

  driver_click (ARMY "#KM");
  driver_screenshot ("army-regiment");
  driver_fill (INSPECTOR "#name", "Greys & <Blacks>\n");
  driver_find (ARMY "#KM >> Greys & <Blacks>");

  driver_fill (INSPECTOR "#loot-shift", "4\n");
  g_assert_cmpint (
    muster_army_get_modifier (muster_game_get_rules (game), regiment, MUSTER_TARGET_LOOT), ==, 4);

  driver_click (INSPECTOR "#KM-commander");
  driver_type ("castelnoir\n");
  g_assert_cmpstr (muster_post_lookup (game, "KM-commander")->holder, ==, "HdC");
  driver_screenshot ("army-officers");
  driver_choose (INSPECTOR "#KM-commander >> #menu_button", "Leave Vacant");
  driver_find (ARMY "#KM >> Vacant");

  /* What is half typed goes to the regiment that it was typed for. */
  driver_fill (INSPECTOR "#name", "Greys");
  driver_click (ARMY "#PM");
  g_assert_cmpstr (regiment->name, ==, "Greys");
  driver_find (INSPECTOR "#title_label >> Picardy Musketeers");

  driver_click (INSPECTOR "Disband");
  driver_find (INSPECTOR "Nothing Selected");
  driver_wait_until_gone (ARMY "#PM");
  driver_click ("@AdwToastWidget >> Undo");
  driver_find (ARMY "#PM");
}

/* Nothing between a change and its check runs the main loop. */
static void
test_no_row_is_stale (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  GtkWidget *page = driver_find ("@MusterArmyPage");
  guint n_out_of_sight = 0;

  driver_resize (window, 1024, 640);
  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    g_autofree char *name = g_strconcat ("New ", regiment->id, NULL);

    g_assert_true (muster_edit_field (game, regiment, "name", name, NULL));
    g_assert_cmpuint (driver_count_built (page, name), >, 0);
    n_out_of_sight += driver_lookup (page, name) == NULL;
  }

  g_assert_cmpuint (n_out_of_sight, >, 0);
}

static void
test_inspector_is_never_stale (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  GtkWidget *inspector;

  driver_show_game (window, game, "army");
  inspector = driver_find ("#inspector");

  /* The form is begun for one regiment, and finished for another. */
  muster_shell_show_unit (inspector, "KM");
  muster_shell_show_unit (inspector, "brigade-1");
  muster_shell_show_unit (inspector, "KM");
  muster_shell_show_unit (inspector, "PM");
  driver_find ("#inspector >> #PM-commander");
  g_assert_cmpuint (driver_count_built (inspector, "Disband"), ==, 1);
  g_assert_cmpuint (driver_count_built (inspector, "#KM-commander"), ==, 0);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    g_autoptr (GPtrArray) posts = muster_post_list_in_regiment (game, regiment);

    muster_shell_show_unit (inspector, regiment->id);
    g_assert_nonnull (driver_lookup (inspector, "Disband"));
    g_assert_nonnull (driver_lookup (driver_lookup (inspector, "#name"), regiment->name));
    g_assert_cmpuint (driver_count_built (inspector, "@MusterPostRow"), ==, posts->len);
    MUSTER_FOR_EACH (MusterPost, post, posts) {
      g_autofree char *row = g_strconcat ("#", post->id, NULL);

      g_assert_nonnull (driver_lookup (inspector, row));
    }
  }

  muster_shell_show_unit (inspector, "KM");
  g_assert_true (muster_edit_field (game, muster_army_lookup (game, "KM"), "name", "Greys", NULL));
  g_assert_nonnull (driver_lookup (inspector, ".fact >> ~Greys"));
  g_assert_null (driver_lookup (inspector, ".fact >> ~Musketeers"));
}

static void
test_choose_colour (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  MusterFieldScratch scratch;
  const MusterField *coat = muster_record_type_lookup_field (&muster_unit_data_type, "coat");
  const GdkRGBA red = { 1, 0, 0, 1 };

  driver_click (ARMY "#KM");
  driver_click (INSPECTOR "#coat >> .swatch");
  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (driver_find ("@GtkColorChooserDialog")), &red);
  driver_click ("Cancel");
  driver_wait_until_gone ("@GtkColorChooserDialog");
  g_assert_null (muster_game_get_undo_name (game));

  driver_click (INSPECTOR "#coat >> .swatch");
  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (driver_find ("@GtkColorChooserDialog")), &red);
  driver_click ("Select");
  driver_wait_until_gone ("@GtkColorChooserDialog");
  g_assert_cmpstr (muster_field_format (coat, muster_army_lookup (game, "KM"), &scratch), ==,
                   "#ff0000");
}

static void
test_inspect_formation (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_click (ARMY "#brigade-3");
  driver_choose (INSPECTOR "Field force", "Force 2");
  driver_choose (INSPECTOR "Deployment", "Siege");
  driver_find (ARMY "#brigade-3 >> Force 2 · Siege");
  g_assert_cmpint (muster_army_get_force (game, 2)->deployment[MUSTER_SEASON_THIS], ==,
                   MUSTER_DEPLOYMENT_SIEGE);

  muster_game_undo (game);
  muster_game_undo (game);
  driver_find (INSPECTOR "At home");
  g_assert_null (muster_game_get_undo_name (game));

  drag (ARMY "#brigade-2", PARIS "#regiments");
  DRIVER_WAIT_UNTIL (muster_army_lookup (game, "brigade-2")->force[MUSTER_SEASON_THIS] == 0);
}

static void
test_add_regiment (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_click ("#add_button");
  driver_fill ("#name_entry", "Swiss Guards");
  driver_fill ("#id_entry", "km\n");
  driver_find ("The id “km” is taken");
  driver_screenshot ("army-add");
  driver_fill ("#id_entry", "SG\n");
  g_assert_true (is_selected (PARIS "#SG"));
  driver_find (INSPECTOR "#title_label >> Swiss Guards");

  muster_game_undo (game);
  driver_find (INSPECTOR "Nothing Selected");
  driver_wait_until_gone (PARIS "#SG");
}

static void
test_ways_out (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_drag_begin (driver_find (PARIS "#CG"));
  driver_drag_over (driver_find (ARMY "#brigade-1"), 0.5, 0.5);
  driver_drag_over (driver_find ("#hint"), 0.5, 0.5);
  driver_find ("#hint >> Drop on a lit place, or here to cancel");
  driver_drop ();
  DRIVER_WAIT_UNTIL (is_drag_over ());
  g_assert_null (muster_game_get_undo_name (game));

  driver_click (ARMY "#KM");
  driver_press ("Tab");
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)),
                                         driver_find ("#paris_tree")));
  driver_press ("F9");
  driver_wait_until_gone ("#inspector");
  driver_press ("F9");

  muster_shell_show_unit (GTK_WIDGET (window), "AdT");
  driver_click (INSPECTOR "Open His Dossier");
  driver_find ("@MusterCharactersPage >> Armand de Trévières");
}

static void
test_absent_officers (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const MusterSheet *colonel = muster_sheet_lookup (game, "HdC");
  const MusterPost *post = muster_post_lookup (game, "DG-commander");

  muster_shell_show_unit (GTK_WIDGET (window), "HdC");
  muster_game_begin (game, "Volunteer");
  muster_service_go_to_frontier (game, colonel, muster_army_lookup (game, MUSTER_FRONTIER), NULL);
  g_assert_true (muster_game_commit (game, NULL));
  driver_find (ARMY "#DG >> HdC · away");

  muster_game_begin (game, "Stand in");
  muster_service_set_acting (game, post, muster_sheet_lookup (game, "ZdN"));
  g_assert_true (muster_game_commit (game, NULL));
  driver_find (ARMY "#DG >> ZdN · acting");

  muster_shell_show_unit (GTK_WIDGET (window), "HdC");
  g_assert_true (is_selected (PARIS "#HdC"));
  g_assert_true (muster_edit_field (game, colonel, "fate", "dead", NULL));
  driver_find (INSPECTOR "Nothing Selected");
  driver_wait_until_gone (PARIS "#HdC");
}

static void
test_close_while_typing (MusterWindow *window)
{
  g_autoptr (MusterGame) game = g_object_ref (start_game (window));
  GtkWidget *page = driver_find ("@MusterArmyPage");

  g_object_add_weak_pointer (G_OBJECT (page), (gpointer *) &page);
  driver_fill (INSPECTOR "#name", "Vanguard");
  muster_window_set_game (window, NULL, NULL);
  DRIVER_WAIT_UNTIL (page == NULL);
  g_assert_cmpstr (muster_army_lookup (game, "division-1")->name, ==, "Vanguard");
}

static void
test_sample_and_chart (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);

  driver_show_game (window, game, "army");
  driver_find (ARMY "#brigade-1 >> ~Battle Result");
  driver_find (ARMY "#brigade-1 >> ~Effective MA");
  driver_screenshot_all (window, "army");

  driver_resize (window, 1024, 640);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1024);
  driver_wait_until_gone (ARMY "#commander_heading");
  driver_find (PARIS "#regiments");
  driver_click ("#inspector_button");
  driver_wait_until_gone ("#inspector");

  driver_click ("#chart_button");
  DRIVER_WAIT_UNTIL (gtk_widget_get_height (driver_find ("#chart_view")) > 100);
  driver_screenshot ("army-chart");
}

static void
test_aides (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "AB", "KM", MUSTER_RANK_LT_COLONEL);
  const char *post = man->post;

  driver_show_game (window, game, "army");
  muster_shell_show_unit (GTK_WIDGET (window), "brigade-1");
  driver_click (INSPECTOR "#brigade-1-aide >> Vacant");
  driver_type ("AB\n");
  driver_find (ARMY "Lt Colonel, aide");
  g_assert_cmpstr (man->aide, ==, "brigade-1-aide");
  g_assert_cmpstr (man->post, ==, post);
  driver_screenshot ("army-aide");

  muster_shell_show_page (GTK_WIDGET (window), "army", "AB");
  driver_find (INSPECTOR "#brigade-1-aide >> AB");
  driver_click (INSPECTOR "#move_button");
  driver_type ("Aide to the Field\n");
  driver_find (INSPECTOR "#france-aide >> AB");
  driver_wait_until_gone (ARMY "Lt Colonel, aide");
  g_assert_cmpstr (man->post, ==, post);

  muster_shell_show_page (GTK_WIDGET (window), "army", "france-aide");
  driver_find (PARIS "Aide to the Field Marshal");
  g_assert_true (muster_society_remove (game, fixture_post (game, "france-aide"), NULL));
  driver_wait_until_gone (PARIS "Aide to the Field Marshal");
  g_assert_null (man->aide);
}

static void
test_abolished_offices (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  driver_show_game (window, game, "army");
  muster_shell_show_page (GTK_WIDGET (window), "army", "chancellor");
  driver_find (PARIS "Chancellor of the Exchequer");
  g_assert_true (muster_society_remove (game, fixture_post (game, "chancellor"), NULL));
  driver_wait_until_gone ("Chancellor of the Exchequer");

  g_assert_true (muster_society_remove (game, fixture_post (game, "minister-of-war"), NULL));
  muster_shell_show_page (GTK_WIDGET (window), "army", "minister-of-war");
  driver_find (PARIS "abolished");
  driver_find (INSPECTOR "abolished");
  driver_screenshot ("army-abolished");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/army/sample-and-chart", test_sample_and_chart);
  driver_add ("/army/paris-to-brigade-and-back", test_paris_to_brigade_and_back);
  driver_add ("/army/whole-row-is-a-target", test_whole_row_is_a_target);
  driver_add ("/army/swap-keeps-rows-open", test_swap_keeps_rows_open);
  driver_add ("/army/refusal-and-warning", test_refusal_and_warning);
  driver_add ("/army/man-to-post", test_man_to_post);
  driver_add ("/army/edge-scrolls", test_edge_scrolls);
  driver_add ("/army/menu-and-keyboard", test_menu_and_keyboard);
  driver_add ("/army/inspect-regiment", test_inspect_regiment);
  driver_add ("/army/no-row-is-stale", test_no_row_is_stale);
  driver_add ("/army/inspector-is-never-stale", test_inspector_is_never_stale);
  driver_add ("/army/choose-colour", test_choose_colour);
  driver_add ("/army/inspect-formation", test_inspect_formation);
  driver_add ("/army/add-regiment", test_add_regiment);
  driver_add ("/army/ways-out", test_ways_out);
  driver_add ("/army/absent-officers", test_absent_officers);
  driver_add ("/army/aides", test_aides);
  driver_add ("/army/abolished-offices", test_abolished_offices);
  driver_add ("/army/close-while-typing", test_close_while_typing);

  return driver_run ();
}
