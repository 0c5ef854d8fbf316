/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-checklist.h"

#include <glib/gi18n.h>

#include "muster-army-page.h"
#include "muster-list-box.h"
#include "muster-message-words.h"
#include "muster-mobilisation.h"
#include "muster-orders-review.h"
#include "muster-press-tally.h"
#include "muster-publishing.h"
#include "muster-shell.h"
#include "muster-society.h"
#include "muster-style.h"
#include "muster-wrapping.h"

/* The Orders page lists the rest. */
#define MAX_MEN_LISTED 50

struct _MusterChecklist {
  AdwBin parent_instance;

  GtkListBox *army_list;
  AdwPreferencesGroup *orders_group;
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
create_words (const char *text, const char *detail)
{
  GtkWidget *grid, *label;

  if (detail == NULL)
    return muster_wrapping_label_new (text);

  label = g_object_new (GTK_TYPE_LABEL, "label", detail, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                        "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL);
  muster_label_fill_width (GTK_LABEL (label));
  grid = g_object_new (GTK_TYPE_GRID, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_grid_attach (GTK_GRID (grid), muster_wrapping_label_new (text), 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), label, 0, 1, 1, 1);

  return grid;
}

static GtkWidget *
create_row (const char *text, const char *detail, gboolean is_warning)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = create_words (text, detail);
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
add_detailed_row (MusterRefill *rows,
                  const char *text,
                  const char *detail,
                  const char *page,
                  const char *id)
{
  g_autofree char *key = g_strjoin ("\n", text, detail, NULL);
  GtkListBoxRow *row = muster_refill_keep (rows, key);

  if (row == NULL)
    row = muster_refill_add (rows, key, create_row (text, detail, page != NULL));

  g_object_set_data (G_OBJECT (row), "page", (gpointer) page);
  g_object_set_data_full (G_OBJECT (row), "id", g_strdup (id), g_free);
}

static void
add_row (MusterRefill *rows, const char *text, const char *page, const char *id)
{
  add_detailed_row (rows, text, NULL, page, id);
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

  warnings = muster_mobilisation_list_plan_warnings (game);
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
check_waiting (MusterRefill *rows, MusterGame *game)
{
  g_autoptr (GPtrArray) held = muster_message_list_held (game);
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *text = g_strdup_printf (
    ngettext ("%u message waits for you", "%u messages wait for you", held->len), held->len);
  g_autofree char *detail = NULL;

  if (held->len == 0)
    return;

  MUSTER_FOR_EACH (MusterMessage, message, held) {
    const char *title = muster_message_get_title (game, message);

    if (titles->len < MAX_MEN_LISTED &&
        !g_ptr_array_find_with_equal_func (titles, title, g_str_equal, NULL))
      g_ptr_array_add (titles, (gpointer) title);
  }

  detail = muster_text_join ((const char *const *) titles->pdata);
  add_detailed_row (rows, text, detail, "orders", ((MusterMessage *) held->pdata[0])->id);
}

static void
check_bounces (MusterRefill *rows, MusterGame *game)
{
  g_autoptr (GPtrArray) bounces = muster_message_list_bounces (game);

  for (guint i = 0; i < MIN (bounces->len, MAX_MEN_LISTED); i++) {
    const MusterMessage *bounce = bounces->pdata[i];
    const MusterSheet *man = muster_sheet_lookup (game, bounce->who);
    g_autofree char *text = man != NULL
                              ? g_strdup_printf (_ ("%s did not get his letter"), man->name)
                              : g_strdup (_ ("Some mail of yours was not delivered"));

    add_row (rows, text, "orders", bounce->id);
  }
}

static void
add_man_row (MusterRefill *rows, const MusterSheet *man, char *text, GStrv details)
{
  g_autofree char *detail = details != NULL ? g_strjoinv (" · ", details) : NULL;

  add_detailed_row (rows, text, detail, "orders", man->id);
  g_strfreev (details);
  g_free (text);
}

static gboolean
has_faults (const MusterOrdersReview *review)
{
  return review->n_unread > 0 || review->n_warnings > 0 || review->has_held_press ||
         review->is_partial;
}

static void
check_sent (MusterRefill *rows,
            MusterGame *game,
            const MusterSheet *man,
            const MusterOrdersReview *review)
{
  MusterMonth now = muster_game_get_month (game);

  if (review->n_unread > 0)
    add_man_row (rows, man,
                 g_strdup_printf (ngettext ("%1$s has %2$d unread line",
                                            "%1$s has %2$d unread lines", review->n_unread),
                                  man->name, review->n_unread),
                 muster_orders_list_unread (game, man, now));
  else if (review->is_partial)
    add_man_row (rows, man,
                 g_strdup_printf (_ ("%s has sent only press or duelling orders"), man->name),
                 NULL);

  if (review->n_warnings > 0)
    add_man_row (rows, man, g_strdup_printf (_ ("%s has orders that cannot work"), man->name),
                 muster_orders_list_warnings (game, man));

  if (review->has_held_press) {
    g_autofree char *text = g_strdup_printf (_ ("Words of %s are kept from print"), man->name);
    g_autofree char *id = muster_press_dup_id (now);

    add_row (rows, text, "orders", id);
  }
}

static void
check_faults (MusterRefill *rows, MusterGame *game, const GPtrArray *players)
{
  guint n_faulty = 0;

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    MusterOrdersReview review = muster_orders_review (game, man);

    if (has_faults (&review) && ++n_faulty <= MAX_MEN_LISTED)
      check_sent (rows, game, man, &review);
  }

  if (n_faulty > MAX_MEN_LISTED) {
    guint n_more = n_faulty - MAX_MEN_LISTED;
    g_autofree char *text = g_strdup_printf (
      ngettext ("The orders of %u more man need you", "The orders of %u more men need you", n_more),
      n_more);

    add_row (rows, text, "orders", NULL);
  }
}

static void
add_silent_row (MusterRefill *rows, MusterGame *game, const MusterSheet *man)
{
  /* The month's first step counts this month in. */
  int n_months =
    muster_standing_get (game, man)->silent + (muster_game_get_state (game)->step == NULL);
  g_autofree char *text = g_strdup_printf (_ ("%s has sent no orders"), man->name);
  g_autofree char *detail = g_strdup_printf (
    ngettext ("That makes %d month in a row", "That makes %d months in a row", n_months), n_months);

  add_detailed_row (rows, text, muster_society_is_on (game) && n_months > 1 ? detail : NULL,
                    "orders", man->id);
}

/* A man whose message waits is named with the mail. */
static void
check_missing (MusterRefill *rows, MusterGame *game, const GPtrArray *players)
{
  guint n_missing = 0;

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (!muster_orders_have_arrived (game, man) &&
        muster_orders_review (game, man).n_waiting == 0 && ++n_missing <= MAX_MEN_LISTED)
      add_silent_row (rows, game, man);
  }

  if (n_missing > MAX_MEN_LISTED) {
    guint n_more = n_missing - MAX_MEN_LISTED;
    g_autofree char *text = g_strdup_printf (
      ngettext ("%u more man has sent no orders", "%u more men have sent no orders", n_more),
      n_more);

    add_row (rows, text, "orders", NULL);
  }
}

static void
check_correction (MusterRefill *rows, MusterGame *game)
{
  MusterMonth month = muster_edition_find_uncorrected (game);
  g_autofree char *label = NULL;
  g_autofree char *text = NULL;

  if (month == MUSTER_MONTH_NONE)
    return;

  label = muster_month_dup_label (month);
  text = g_strdup_printf (
    _ ("%s has changed since it was published, and its correction has not gone out"), label);
  add_row (rows, text, "reports", NULL);
}

static void
check_orders (MusterRefill *rows, MusterGame *game)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  check_correction (rows, game);
  check_waiting (rows, game);
  check_bounces (rows, game);
  check_faults (rows, game, players);
  check_missing (rows, game, players);

  if (players->len == 0)
    add_row (rows, _ ("No player has a character yet"), "characters", NULL);
  else if (rows->n_rows == 0)
    add_row (rows, _ ("Everyone has sent orders"), NULL, NULL);
}

static void
muster_checklist_class_init (MusterChecklistClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-checklist.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterChecklist, army_list);
  gtk_widget_class_bind_template_child (widget_class, MusterChecklist, orders_group);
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

  adw_preferences_group_set_description (
    self->orders_group,
    muster_society_is_on (game)
      ? _ (
          "A man who sends none follows his standing and fallback orders, or else does his duty, finds company and practises.")
      : _ (
          "A man who sends none follows his standing and fallback orders, or just does his duty."));
  check_orders (&orders, game);
  muster_refill_finish (&orders);
}
