/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "mailbox.h"
#include "muster-sample.h"
#include "screen-reader.h"

#define ARMY "#army_tree >> "
#define TAB "@GtkStackSwitcher >> "

static void
check (const char *screen)
{
  g_autofree char *unnamed = screen_reader_dup_unnamed ();

  if (*unnamed != '\0') {
    g_printerr ("Unnamed after “%s”:\n%s", screen, unnamed);
    g_test_fail ();
  }
}

static void
click (const char *selector)
{
  driver_click (selector);
  check (selector);
}

/* For a menu, a popover or a dialog. */
static void
peek (const char *selector)
{
  click (selector);
  driver_press ("Escape");
}

static void
show_page (MusterWindow *window, const char *page)
{
  muster_window_show_page (window, page);
  check (page);
}

static void
tour_army (MusterWindow *window)
{
  show_page (window, "army");
  click (ARMY "#brigade-4");
  peek ("Fight It Out…");
  muster_shell_show_unit (GTK_WIDGET (window), "KM");
  driver_press ("ctrl+m");
  check ("Move to…");
  driver_press ("Escape Right Right");
  check ("a regiment's first row");
  peek ("#add_button");
  click ("#next_button");
  click ("#chart_button");
  click ("#war_button");
}

static void
tour_characters (MusterWindow *window)
{
  show_page (window, "characters");
  click ("#timeline >> #expander");
  click ("Sheet");
  driver_fill ("#new_debt", "110\n");
  click ("110 crowns to the moneylenders");
  peek ("#lady >> @GtkMenuButton");
  click ("Charts");
  click ("Ledger");
  click ("#repeat_check");
  driver_fill ("#line_sp", "1");
  driver_fill ("#line_text", "A box\n");
  click ("Edit Repeating Line");
  click ("Notes");
  driver_click ("#table >> Armand de Trévières");
  driver_press ("shift+Down");
  driver_find ("#bulk_editor");
  check ("selecting two men");
  click ("#roll_up_button");
  click ("Roll Three");
  peek ("#class_die >> @GtkMenuButton");
}

static void
tour_orders (MusterWindow *window)
{
  g_autoptr (GString) mailbox = g_string_new (NULL);

  show_page (window, "orders");
  peek ("#offer_button");
  mailbox_add (mailbox, "nobody@example.com", "Orders", 1, "\nCharacter: AdT\nobjective mention");
  mailbox_add (mailbox, "player2@example.org", "Orders", 2,
               "\nubjective mention\nchallenge AdT because he snores\nPress:\nHail!\n\nOOC: away");
  g_ptr_array_unref (mailbox_import (muster_window_get_game (window), mailbox->str));
  click ("#mail_button");
  driver_find ("#address_button");
  click ("#press_button");
  driver_find (".held >> Print");
  click ("#JdV >> Edit His Orders");
  driver_find ("Dismiss");
  click ("#loose_ends >> Mend");
  driver_find ("Not an Order");
  peek ("#wordings_button");
  click ("Type the Order…");
}

static void
tour_month (MusterWindow *window)
{
  show_page (window, "month");
  fixture_run_through (muster_window_get_game (window), "fates");
  driver_find ("Overrule");
  peek ("Overrule");
}

static void
tour_paris (MusterWindow *window)
{
  show_page (window, "paris");
  click ("#lists >> Hunter’s");
  peek ("#give_button");
  click ("#lists >> Ladies");
  click ("#lists >> Debts");
  click ("#lists >> Offices");
  click ("#lists >> Minister of State");
  click ("@MusterManTag");
}

static void
tour_battle (const char *tab, const char *scenario)
{
  click (tab);
  click (scenario);
  click ("Scenario");
  click ("Odds");
  driver_click ("Begin the Battle");
  click ("#next_label");
}

static void
tour_battles (MusterWindow *window)
{
  show_page (window, "battles");
  click ("Next Round");
  peek ("Record an Offence");
  tour_battle (TAB "Zone Battle", "~Saint-Aubin");
  tour_battle (TAB "Unit Combat", "~Corbie");
}

static void
tour_reports (MusterWindow *window)
{
  muster_window_show_page (window, "reports");
  driver_find ("~Page 1 of");
  click ("Publish");
  click ("Wording");
}

static void
tour_rules (MusterWindow *window)
{
  show_page (window, "rules");
  click ("#table_list >> ~Battle Results, by");
  click ("This Game’s House Rules");
}

static void
test_every_screen (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);

  driver_show_game (window, game, NULL);
  peek ("#main_menu_button");
  peek ("#rename_button");

  tour_army (window);
  tour_characters (window);
  tour_orders (window);
  tour_paris (window);
  tour_month (window);
  tour_battles (window);
  tour_reports (window);
  tour_rules (window);

  driver_press ("ctrl+w");
  driver_find ("Save Changes?");
  check ("closing");
  driver_press ("Escape F1");
  driver_find ("@MusterManualWindow");
  check ("Help");
}

static void
test_unnamed_is_found (MusterWindow *window)
{
  GtkWidget *list = gtk_list_box_new ();
  GtkWidget *unnamed[] = {
    gtk_button_new_from_icon_name ("edit-undo-symbolic"),
    gtk_toggle_button_new (),
    gtk_menu_button_new (),
    gtk_check_button_new (),
    gtk_switch_new (),
    gtk_entry_new (),
    gtk_search_entry_new (),
    gtk_text_view_new (),
    gtk_spin_button_new_with_range (0, 1, 1),
    gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 1),
    gtk_level_bar_new (),
    gtk_drop_down_new (NULL, NULL),
    g_object_new (GTK_TYPE_DRAWING_AREA, "focusable", TRUE, NULL),
    list,
  };

  gtk_list_box_append (GTK_LIST_BOX (list), gtk_image_new ());
  check ("starting");

  for (gsize i = 0; i < G_N_ELEMENTS (unnamed); i++) {
    g_autofree char *found = NULL;

    muster_shell_float (GTK_WIDGET (window), unnamed[i]);
    found = screen_reader_dup_unnamed ();
    if (*found == '\0')
      g_test_fail_printf ("An unnamed %s passes", G_OBJECT_TYPE_NAME (unnamed[i]));
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (unnamed[i])), unnamed[i]);
  }
}

int
main (int argc, char **argv)
{
  screen_reader_init ();
  driver_init (&argc, &argv);
  driver_add ("/accessibility/unnamed-is-found", test_unnamed_is_found);
  driver_add ("/accessibility/every-screen", test_every_screen);

  return driver_run ();
}
