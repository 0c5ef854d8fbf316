/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-page.h"

#include <glib/gi18n.h>

#include "muster-army-inspector.h"
#include "muster-army-tree.h"
#include "muster-chart-view.h"
#include "muster-formation-form.h"
#include "muster-menu-button.h"
#include "muster-past-view.h"
#include "muster-picker.h"
#include "muster-plan.h"
#include "muster-regiment-form.h"
#include "muster-season-bar.h"
#include "muster-style.h"
#include "muster-war-view.h"
#include "muster-warnings.h"

struct _MusterArmyPage {
  MusterPage parent_instance;

  GtkToggleButton *trees_button;
  GtkToggleButton *war_button;
  GtkWidget *hint;
  GtkImage *hint_icon;
  GtkLabel *hint_label;
  GtkLabel *reason_label;
  GtkMenuButton *warnings_button;
  GtkLabel *warnings_label;
  GtkMenuButton *formation_button;
  GtkMenuButton *add_button;
  GtkWidget *inspector_button;
  MusterSeasonBar *season_bar;
  AdwBin *past_bin;
  AdwBin *war_bin;
  GtkWidget *no_plan_page;
  GtkWidget *suggest_button;
  AdwFlap *flap;
  GtkStack *views;
  MusterArmyTree *army_tree;
  MusterArmyTree *paris_tree;
  MusterChartView *chart_view;
  MusterArmyInspector *inspector;

  MusterArmyBoard *board;
  MusterSeason season;  /* the one that the page last showed */
  gboolean is_drafting; /* the GM has asked for the trees of an empty plan */
};

G_DEFINE_FINAL_TYPE (MusterArmyPage, muster_army_page, MUSTER_TYPE_PAGE)

static void
show_hint_cb (MusterArmyPage *self)
{
  static const struct {
    const char *icon;
    const char *style;
  } looks[] = {
    [MUSTER_VERDICT_FINE] = { "object-select-symbolic", "success" },
    [MUSTER_VERDICT_IRREGULAR] = { "dialog-warning-symbolic", "warning" },
    [MUSTER_VERDICT_IMPOSSIBLE] = { "action-unavailable-symbolic", "error" },
  };
  const MusterJudgement *aim = muster_army_board_get_aim (self->board);
  const char *text = _ ("Drag a unit or a man. Hold Ctrl to select several.");

  if (aim != NULL)
    text = aim->effect ? aim->effect : aim->reason;
  else if (muster_army_board_get_dragged (self->board) != NULL)
    text = _ ("Drop on a lit place, or here to cancel");
  else if (gtk_toggle_button_get_active (self->war_button))
    text = _ ("Who decides what, and how the war has gone");
  else if (adw_bin_get_child (self->past_bin) != NULL)
    text = _ ("A finished month can be looked at, but not changed here");
  else if (gtk_widget_get_visible (self->no_plan_page))
    text = NULL;

  muster_label_update (self->hint_label, text);
  muster_label_show (self->reason_label, aim && aim->effect ? aim->reason : NULL);
  gtk_image_set_from_icon_name (self->hint_icon, aim ? looks[aim->verdict].icon : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->hint_icon), aim != NULL);
  gtk_widget_set_css_classes (
    self->hint, (const char *[]){ "hint", aim ? looks[aim->verdict].style : "dim-label", NULL });
}

static void
show_war (MusterArmyPage *self)
{
  if (adw_bin_get_child (self->war_bin) == NULL)
    adw_bin_set_child (self->war_bin, muster_war_view_new (self->board));

  muster_war_view_update (MUSTER_WAR_VIEW (adw_bin_get_child (self->war_bin)));
}

static const GPtrArray *
get_warnings (MusterArmyPage *self)
{
  return muster_army_outline_get_warnings (muster_army_board_get_outline (self->board));
}

static void
show_no_plan (MusterArmyPage *self, MusterGame *game)
{
  gboolean is_peace = muster_plan_is_peace (game);

  g_object_set (
    self->no_plan_page, "title", is_peace ? _ ("No Campaign") : _ ("No Plan Yet"), "description",
    is_peace
      ? _ ("The army spends next season at home, unless you draw up a plan yourself.")
      : _ (
          "The Field Marshal draws up next season in the second month of this one. You can get there first: Muster then asks before it replaces your plan."),
    NULL);
  gtk_widget_set_visible (self->suggest_button, !is_peace);
}

static void
show_view (MusterArmyPage *self)
{
  MusterGame *game = muster_page_get_game (MUSTER_PAGE (self));
  gboolean shows_trees = gtk_toggle_button_get_active (self->trees_button);
  gboolean shows_war = gtk_toggle_button_get_active (self->war_button);
  MusterMonth month = shows_war ? MUSTER_MONTH_NONE : muster_army_board_get_month (self->board);
  gboolean shows_present = !shows_war && month == MUSTER_MONTH_NONE;
  gboolean lacks_plan =
    self->season == MUSTER_SEASON_NEXT && !self->is_drafting && !muster_plan_exists (game);

  if (shows_war)
    show_war (self);
  adw_bin_set_child (self->past_bin, month != MUSTER_MONTH_NONE
                                       ? muster_past_view_new (game, month, !shows_trees)
                                       : NULL);

  gtk_stack_set_visible_child_name (self->views, shows_trees ? "trees" : "chart");
  gtk_widget_set_visible (GTK_WIDGET (self->war_bin), shows_war);
  gtk_widget_set_visible (GTK_WIDGET (self->season_bar), !shows_war);
  gtk_widget_set_visible (GTK_WIDGET (self->past_bin), month != MUSTER_MONTH_NONE);
  gtk_widget_set_visible (self->no_plan_page, shows_present && lacks_plan);
  gtk_widget_set_visible (GTK_WIDGET (self->flap), shows_present && !lacks_plan);
  gtk_widget_set_sensitive (self->inspector_button, shows_present && !lacks_plan);
  gtk_widget_set_sensitive (GTK_WIDGET (self->formation_button), month == MUSTER_MONTH_NONE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_button), month == MUSTER_MONTH_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->warnings_button),
                          month == MUSTER_MONTH_NONE && get_warnings (self)->len > 0);
  if (lacks_plan)
    show_no_plan (self, game);
  show_hint_cb (self);
}

static void
view_toggled_cb (MusterArmyPage *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    show_view (self);
}

static void
fill_warnings_cb (MusterArmyPage *self, MusterPicker *picker)
{
  MUSTER_FOR_EACH (MusterWarning, warning, get_warnings (self))
    muster_picker_add (picker, warning->subject, warning->text, NULL, FALSE);
}

static void
warning_picked_cb (MusterArmyPage *self, gconstpointer record)
{
  muster_army_board_reveal (self->board, record);
}

static GtkWidget *
create_warnings_cb (gpointer self)
{
  GtkWidget *picker = muster_picker_new (_ ("Search warnings"));

  g_signal_connect_object (picker, "fill", G_CALLBACK (fill_warnings_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (warning_picked_cb), self,
                           G_CONNECT_SWAPPED);

  return picker;
}

static GtkWidget *
create_regiment_form_cb (gpointer self)
{
  return muster_regiment_form_new (MUSTER_ARMY_PAGE (self)->board);
}

static GtkWidget *
create_formation_form_cb (gpointer self)
{
  return muster_formation_form_new (MUSTER_ARMY_PAGE (self)->board);
}

/* The chart stays, if it has what is to be seen. */
static void
revealed_cb (MusterArmyPage *self)
{
  graphene_rect_t area;

  muster_army_board_show_month (self->board, MUSTER_MONTH_NONE);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->chart_view)) ||
      !muster_chart_view_locate (self->chart_view, muster_army_board_get_selected (self->board),
                                 &area))
    gtk_toggle_button_set_active (self->trees_button, TRUE);
}

static void
board_changed_cb (MusterArmyPage *self)
{
  guint n_warnings = get_warnings (self)->len;
  g_autofree char *count =
    g_strdup_printf (ngettext ("%u Warning", "%u Warnings", n_warnings), n_warnings);

  if (self->season != muster_army_board_get_season (self->board))
    self->is_drafting = FALSE;
  self->season = muster_army_board_get_season (self->board);
  show_view (self);

  muster_label_update (self->warnings_label, count);
}

static void
muster_army_page_game_changed (MusterPage *page)
{
  MusterArmyPage *self = MUSTER_ARMY_PAGE (page);

  muster_army_board_show (self->board, self->season);
}

static void
muster_army_page_reveal (MusterPage *page, const char *id)
{
  MusterArmyPage *self = MUSTER_ARMY_PAGE (page);
  MusterGame *game = muster_page_get_game (page);
  MusterSeason season = MUSTER_SEASON_THIS;
  gconstpointer record;

  if (g_str_has_prefix (id, MUSTER_ARMY_PLAN_ID)) {
    season = MUSTER_SEASON_NEXT;
    id += strlen (MUSTER_ARMY_PLAN_ID);
  }
  if (season != self->season)
    muster_army_board_show (self->board, season);

  record = *id ? muster_army_lookup (game, id) : muster_army_get_force_head (game, 1, season);
  if (record == NULL)
    record = muster_post_lookup (game, id);
  if (record == NULL)
    record = muster_sheet_lookup (game, id);

  muster_army_board_reveal (self->board, record);
}

static void
suggest_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterArmyPage *self = MUSTER_ARMY_PAGE (widget);
  MusterGame *game = muster_page_get_game (MUSTER_PAGE (self));
  g_autoptr (GError) error = NULL;

  muster_plan_suggest (game, &error);
  muster_army_board_report (self->board, widget, error);
  muster_army_board_select (self->board, muster_army_get_force_head (game, 1, MUSTER_SEASON_NEXT));
}

static void
draft_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterArmyPage *self = MUSTER_ARMY_PAGE (widget);

  self->is_drafting = TRUE;
  show_view (self);
  revealed_cb (self);
}

static void
toggle_inspector_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdwFlap *flap = MUSTER_ARMY_PAGE (widget)->flap;

  adw_flap_set_reveal_flap (flap, !adw_flap_get_reveal_flap (flap));
}

static void
muster_army_page_constructed (GObject *object)
{
  MusterArmyPage *self = MUSTER_ARMY_PAGE (object);
  MusterGame *game = muster_page_get_game (MUSTER_PAGE (self));

  G_OBJECT_CLASS (muster_army_page_parent_class)->constructed (object);

  self->board = muster_army_board_new (game);

  /* These come first, so that the trees are on show before they scroll. */
  g_signal_connect_object (self->board, "changed", G_CALLBACK (board_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "revealed", G_CALLBACK (revealed_cb), self,
                           G_CONNECT_SWAPPED);

  muster_season_bar_attach (self->season_bar, self->board);
  muster_army_tree_attach (self->army_tree, self->board, MUSTER_ARMY_SIDE_ARMY);
  muster_army_tree_attach (self->paris_tree, self->board, MUSTER_ARMY_SIDE_PARIS);
  muster_chart_view_attach (self->chart_view, self->board);
  muster_army_inspector_attach (self->inspector, self->board);
  muster_menu_button_defer_popover (self->formation_button, create_formation_form_cb, self);
  muster_menu_button_defer_popover (self->add_button, create_regiment_form_cb, self);
  muster_menu_button_defer_popover (self->warnings_button, create_warnings_cb, self);

  g_signal_connect_object (self->board, "aim-changed", G_CALLBACK (show_hint_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "drag-changed", G_CALLBACK (show_hint_cb), self,
                           G_CONNECT_SWAPPED);

  muster_army_board_select (self->board, muster_army_get_force_head (game, 1, self->season));
}

static void
muster_army_page_dispose (GObject *object)
{
  g_clear_object (&MUSTER_ARMY_PAGE (object)->board);

  G_OBJECT_CLASS (muster_army_page_parent_class)->dispose (object);
}

static void
muster_army_page_class_init (MusterArmyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = muster_army_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = muster_army_page_dispose;
  MUSTER_PAGE_CLASS (klass)->game_changed = muster_army_page_game_changed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_army_page_reveal;

  g_type_ensure (MUSTER_TYPE_ARMY_INSPECTOR);
  g_type_ensure (MUSTER_TYPE_ARMY_TREE);
  g_type_ensure (MUSTER_TYPE_CHART_VIEW);
  g_type_ensure (MUSTER_TYPE_SEASON_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-army-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, trees_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, hint);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, hint_icon);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, reason_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, warnings_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, warnings_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, formation_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, past_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, suggest_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, war_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, inspector_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, season_bar);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, war_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, no_plan_page);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, flap);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, views);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, army_tree);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, paris_tree);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, chart_view);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, inspector);
  gtk_widget_class_bind_template_callback (widget_class, view_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, muster_label_name_menu_button);

  gtk_widget_class_install_action (widget_class, "army.suggest", NULL, suggest_cb);
  gtk_widget_class_install_action (widget_class, "army.draft", NULL, draft_cb);
  gtk_widget_class_install_action (widget_class, "army.toggle-inspector", NULL,
                                   toggle_inspector_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F9, 0, "army.toggle-inspector", NULL);
}

static void
muster_army_page_init (MusterArmyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
