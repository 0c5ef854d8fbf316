/* SPDX-License-Identifier: MIT */

/* Shaping the army in the window, and looking back at it. */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-chart-view.h"
#include "muster-game-file.h"
#include "muster-prices.h"
#include "muster-sample.h"
#include "muster-shell.h"

#define ARMY "#army_tree >> "
#define PARIS "#paris_tree >> "
#define INSPECTOR "#inspector >> "

/* KM, PM and DG are in the 1st Brigade; 13th, GR and CPC in the 2nd. */
static MusterGame *
show_game (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_game ();

  muster_game_forget_undo (game);
  driver_show_game (window, game, "army");

  return muster_window_get_game (window);
}

static void
assert_brigade (MusterGame *game, const char *regiment, const char *brigade)
{
  DRIVER_WAIT_UNTIL (
    muster_same (fixture_unit (game, regiment)->brigade[MUSTER_SEASON_THIS], brigade));
}

static void
test_formation (MusterWindow *window)
{
  MusterGame *game = show_game (window);
  const MusterUnitData *swiss;

  driver_click (ARMY "#division-1");
  driver_click ("#formation_button");
  driver_fill ("#name_entry", "1st Brigade");
  driver_click ("#raise_button");
  driver_find ("The name “1st Brigade” is taken");
  driver_fill ("#name_entry", "Swiss <Brigade>");
  driver_click ("#standing_check");
  driver_screenshot ("formation-form");
  driver_click ("#raise_button");
  driver_find (ARMY "#brigade-9 >> Swiss <Brigade>");
  swiss = fixture_unit (game, "brigade-9");
  g_assert_true (swiss->is_standing);
  g_assert_cmpstr (swiss->parent, ==, "division-1");
  driver_screenshot_all (window, "formation");

  driver_drag (driver_find (ARMY "#brigade-9"), driver_find (ARMY "#division-2"));
  g_assert_cmpstr (swiss->parent, ==, "division-2");

  driver_click (INSPECTOR "Disband");
  driver_wait_until_gone (ARMY "#brigade-9");
  driver_click ("#undo_button");
  driver_find (ARMY "#brigade-9");
}

static void
test_several (MusterWindow *window)
{
  MusterGame *game = show_game (window);

  driver_click (PARIS "#RFG");
  driver_ctrl_click (driver_find (PARIS "#CG"), 0.5, 0.5);
  driver_ctrl_click (driver_find (ARMY "#KM"), 0.5, 0.5);
  driver_find ("#move_all_button");

  driver_drag_begin (driver_find (PARIS "#CG"));
  driver_drag_over (driver_find (ARMY "#brigade-3"), 0.5, 0.5);
  driver_find ("#hint >> ~The 3rd Brigade would have");
  driver_screenshot ("several");
  driver_drop ();
  assert_brigade (game, "RFG", "brigade-3");
  assert_brigade (game, "CG", "brigade-3");
  assert_brigade (game, "KM", "brigade-3");

  driver_press ("ctrl+m");
  driver_find ("@MusterPicker");
  driver_type ("4th brigade\n");
  assert_brigade (game, "RFG", "brigade-4");
  assert_brigade (game, "KM", "brigade-4");

  g_assert_true (muster_game_undo (game) && muster_game_undo (game));
  assert_brigade (game, "KM", "brigade-1");
  g_assert_false (muster_game_undo (game));
}

/* As fractions of the chart's size. A formation is aimed at by its heading. */
static graphene_point_t
find_on_chart (MusterGame *game, const char *id)
{
  GtkWidget *chart = driver_find ("@MusterChartView");
  graphene_rect_t area;

  driver_settle ();
  g_assert_true (
    muster_chart_view_locate (MUSTER_CHART_VIEW (chart), fixture_unit (game, id), &area));

  return GRAPHENE_POINT_INIT (
    (area.origin.x + area.size.width / 3) / (float) gtk_widget_get_width (chart),
    (area.origin.y + MIN (area.size.height / 2, 10)) / (float) gtk_widget_get_height (chart));
}

static void
drag_on_chart (MusterGame *game, const char *what, const char *where)
{
  graphene_point_t from = find_on_chart (game, what), to = find_on_chart (game, where);

  driver_drag_begin_at (driver_find ("@MusterChartView"), from.x, from.y);
  driver_drag_over (driver_find ("@MusterChartView"), to.x, to.y);
}

static void
test_chart (MusterWindow *window)
{
  MusterGame *game = show_game (window);
  graphene_point_t point;

  driver_click ("Chart");
  drag_on_chart (game, "KM", "brigade-2");
  driver_find ("#hint >> ~The 2nd Brigade would have");
  driver_screenshot ("chart-drag");
  driver_drop ();
  assert_brigade (game, "KM", "brigade-2");
  driver_find (INSPECTOR "King's Musketeers");

  drag_on_chart (game, "division-1", "brigade-3");
  driver_find ("#hint >> A formation goes only under a larger one");
  driver_drop ();
  drag_on_chart (game, "brigade-3", "division-1");
  driver_drop ();
  DRIVER_WAIT_UNTIL (muster_same (fixture_unit (game, "brigade-3")->parent, "division-1"));

  point = find_on_chart (game, "PM");
  driver_click_at (driver_find ("@MusterChartView"), point.x, point.y);
  point = find_on_chart (game, "GR");
  driver_ctrl_click (driver_find ("@MusterChartView"), point.x, point.y);
  drag_on_chart (game, "GR", "brigade-3");
  driver_drop ();
  assert_brigade (game, "PM", "brigade-3");
  assert_brigade (game, "GR", "brigade-3");
  driver_screenshot_all (window, "chart-moved");
}

static void
test_prices (MusterWindow *window)
{
  MusterGame *game = show_game (window);
  const MusterUnitData *navarre = muster_edit_add_regiment (game, "RdN", "Navarre", "PM", NULL);
  int before =
    muster_prices_get_rank (muster_game_get_rules (game), navarre, MUSTER_RANK_COLONEL, FALSE);
  g_autofree char *cell = g_strdup_printf ("@GtkPopover >> %d", before);

  muster_shell_show_page (GTK_WIDGET (window), "army", "RdN");
  driver_click ("#prices");
  driver_fill (cell, "999\n");
  driver_screenshot ("regiment-prices");
  g_assert_cmpint (
    muster_prices_get_rank (muster_game_get_rules (game), navarre, MUSTER_RANK_COLONEL, FALSE), ==,
    999);
  g_assert_cmpint (muster_prices_get_rank (muster_game_get_rules (game), fixture_unit (game, "PM"),
                                           MUSTER_RANK_COLONEL, FALSE),
                   ==, before);
  driver_press ("Escape");

  g_assert_true (muster_edit_field (game, fixture_unit (game, "PM"), "name", "Picards", NULL));
  muster_shell_show_page (GTK_WIDGET (window), "rules", "rank-price");
  driver_find ("Picards");
  driver_find ("Navarre");
  g_assert_null (driver_lookup (NULL, "Picardy Musketeers"));
}

static void
test_seasons (MusterWindow *window)
{
  MusterGame *game = show_game (window);

  driver_click ("War");
  driver_click ("@GtkCheckButton >> Winter");
  g_assert_false (muster_army_campaigns_in (game, MUSTER_MONTH (1631, 1)));
  driver_screenshot ("seasons");
  driver_click ("#undo_button");
  g_assert_true (muster_army_campaigns_in (game, MUSTER_MONTH (1631, 1)));
}

static void
test_past (MusterWindow *window)
{
  MusterGame *game = show_game (window);

  fixture_run_months (game, 1);
  fixture_move (game, fixture_unit (game, "RM"), fixture_unit (game, "brigade-2"));
  fixture_run_months (game, 1);
  fixture_move (game, fixture_unit (game, "RM"), NULL);

  driver_click ("#earlier_button");
  driver_find ("#month_button >> April 1630");
  driver_find ("#change_list >> Joined the 2nd Brigade");
  g_assert_true (gtk_widget_has_css_class (driver_find (ARMY "#RM"), "changed"));
  driver_screenshot_all (window, "army-past");

  driver_drag (driver_find (ARMY "#KM"), driver_find (ARMY "#brigade-2"));
  assert_brigade (game, "KM", "brigade-1");

  driver_click ("Chart");
  driver_screenshot ("chart-past");
  driver_click ("Trees");
  driver_click ("#earlier_button");
  driver_find (PARIS "#RM");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("#earlier_button")));

  driver_click ("#this_button");
  driver_wait_until_gone ("#change_list");
  driver_find (INSPECTOR "@GtkLabel");
}

static void
test_past_before_the_upgrade (MusterWindow *window)
{
  g_autoptr (GFile) file = g_file_new_for_path (
    g_test_get_filename (G_TEST_DIST, "data", "format-1-long.muster.gz", NULL));
  g_autoptr (MusterGame) game = muster_game_load (file, NULL, NULL);

  driver_show_game (window, game, "army");
  driver_click ("#earlier_button");
  driver_find ("This Month Was Not Kept");
}

static void
assert_nothing_cut (void)
{
  g_autoptr (GPtrArray) labels = NULL;

  driver_settle ();
  labels = driver_list (driver_find ("@MusterArmyPage"), "@GtkLabel");
  g_assert_cmpuint (labels->len, >, 20);
  for (guint i = 0; i < labels->len; i++)
    if (pango_layout_is_ellipsized (gtk_label_get_layout (labels->pdata[i])))
      g_test_fail_printf ("“%s” is cut short", gtk_label_get_text (labels->pdata[i]));
}

static void
test_nothing_is_cut_short (MusterWindow *window)
{
  static const char *const subjects[] = { "brigade-1", "PLLD", "ALC", "KM-A", "AdT", "army-2" };
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);

  fixture_run_months (game, 2);
  driver_show_game (window, game, "army");
  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++) {
    muster_shell_show_page (GTK_WIDGET (window), "army", subjects[i]);
    assert_nothing_cut ();
  }
  driver_screenshot ("army-whole");

  driver_click ("#next_button");
  assert_nothing_cut ();
  driver_click ("#earlier_button");
  assert_nothing_cut ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/own-army/formation", test_formation);
  driver_add ("/own-army/several", test_several);
  driver_add ("/own-army/chart", test_chart);
  driver_add ("/own-army/prices", test_prices);
  driver_add ("/own-army/seasons", test_seasons);
  driver_add ("/own-army/past", test_past);
  driver_add ("/own-army/past-before-the-upgrade", test_past_before_the_upgrade);
  driver_add ("/own-army/nothing-is-cut-short", test_nothing_is_cut_short);

  return driver_run ();
}
