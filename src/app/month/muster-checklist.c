/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-checklist.h"

#include <glib/gi18n.h>

#include "muster-army-page.h"
#include "muster-list-box.h"
#include "muster-message.h"
#include "muster-prose.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-turnout.h"

/* The Orders page lists the rest. */
#define MAX_MEN_LISTED 50

struct _MusterChecklist {
  AdwBin parent_instance;

  GtkListBox *army_list;
  GtkListBox *orders_list;
};

G_DEFINE_FINAL_TYPE (MusterChecklist, muster_checklist, ADW_TYPE_BIN)

static void
row_activated_cb (MusterChecklist *self, GObject *row)
{
  muster_shell_show_page (GTK_WIDGET (self), g_object_get_data (row, "page"),
                          g_object_get_data (row, "id"));
}

static GtkWidget *
create_row (const char *text, gboolean is_warning)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = muster_prose_new (text);
  GtkWidget *icon = gtk_image_new_from_icon_name (is_warning ? "dialog-warning-symbolic"
                                                             : "object-select-symbolic");
  GtkWidget *row =
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", is_warning, NULL);

  gtk_widget_add_css_class (row, "check");
  gtk_widget_add_css_class (icon, is_warning ? "warning" : "success");
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), label);
  if (is_warning)
    gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("go-next-symbolic"));
  muster_widget_set_spoken_name (row, text);

  return row;
}

/* A row that leads to a @page is a warning, and one that leads nowhere says that all is well. */
static void
add_row (MusterRefill *rows, const char *text, const char *page, const char *id)
{
  GtkListBoxRow *row = muster_refill_keep (rows, text);

  if (row == NULL)
    row = muster_refill_add (rows, text, create_row (text, page != NULL));

  g_object_set_data (G_OBJECT (row), "page", (gpointer) page);
  g_object_set_data_full (G_OBJECT (row), "id", g_strdup (id), g_free);
}

/* The plan takes effect when the season's last month ends. */
static void
check_plan (MusterRefill *rows, MusterGame *game)
{
  MusterMonth month = muster_game_get_month (game);
  g_autoptr (GPtrArray) warnings = NULL;
  g_autofree char *season = NULL;

  if (month != muster_month_get_season_end (month))
    return;

  warnings = muster_turnout_list_plan_warnings (game);
  season = muster_month_dup_season_label (month + 1);
  MUSTER_FOR_EACH (MusterWarning, warning, warnings) {
    const MusterUnitData *unit = warning->subject;
    g_autofree char *id =
      g_strconcat (MUSTER_ARMY_PLAN_ID, muster_army_is_formation (unit) ? unit->id : NULL, NULL);
    /* Translators: a season, and a warning about its plan. */
    g_autofree char *text = g_strdup_printf (C_ ("plan", "%1$s — %2$s"), season, warning->text);

    add_row (rows, text, "army", id);
  }
}

static void
check_army (MusterRefill *rows, MusterGame *game)
{
  g_autoptr (GPtrArray) warnings = muster_warnings_list (game, MUSTER_SEASON_THIS);

  MUSTER_FOR_EACH (MusterWarning, warning, warnings) {
    const MusterRecord *subject = warning->subject;

    add_row (rows, warning->text, subject->type == &muster_sheet_type ? "characters" : "army",
             subject->id);
  }

  check_plan (rows, game);
  if (rows->n_rows == 0)
    add_row (rows, _ ("The army is in order"), NULL, NULL);
}

static void
check_mail (MusterRefill *rows, MusterGame *game)
{
  g_autoptr (GPtrArray) held = muster_message_list_held (game);
  g_autofree char *text = g_strdup_printf (
    ngettext ("%u message waits for you", "%u messages wait for you", held->len), held->len);

  if (held->len > 0)
    add_row (rows, text, "orders", ((MusterMessage *) held->pdata[0])->id);
}

static void
check_orders (MusterRefill *rows, MusterGame *game)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  guint n_missing = 0;

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autofree char *text = NULL;

    if (muster_orders_have_arrived (game, man) || ++n_missing > MAX_MEN_LISTED)
      continue;

    text = g_strdup_printf (_ ("%s has sent no orders"), man->name);
    add_row (rows, text, "orders", man->id);
  }

  if (n_missing > MAX_MEN_LISTED) {
    guint n_more = n_missing - MAX_MEN_LISTED;
    g_autofree char *text = g_strdup_printf (
      ngettext ("%u more man has sent no orders", "%u more men have sent no orders", n_more),
      n_more);

    add_row (rows, text, "orders", NULL);
  } else if (players->len == 0) {
    add_row (rows, _ ("No player has a character yet"), "characters", NULL);
  } else if (n_missing == 0) {
    add_row (rows, _ ("Everyone has sent orders"), NULL, NULL);
  }
}

static void
muster_checklist_class_init (MusterChecklistClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-checklist.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterChecklist, army_list);
  gtk_widget_class_bind_template_child (widget_class, MusterChecklist, orders_list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
muster_checklist_init (MusterChecklist *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_checklist_update (MusterChecklist *self, MusterGame *game)
{
  MusterRefill army = { self->army_list };
  MusterRefill orders = { self->orders_list };

  check_army (&army, game);
  muster_refill_finish (&army);

  check_mail (&orders, game);
  check_orders (&orders, game);
  muster_refill_finish (&orders);
}
