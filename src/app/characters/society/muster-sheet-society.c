/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-sheet-society.h"

#include <glib/gi18n.h>

#include "muster-birth.h"
#include "muster-field-row.h"
#include "muster-office.h"
#include "muster-paced-bin.h"
#include "muster-sheet-debts.h"
#include "muster-sheet-mistress.h"
#include "muster-shell.h"
#include "muster-terms.h"

struct _MusterSheetSociety {
  GtkBox parent_instance;

  GtkWidget *mistress_row;
  GtkWidget *office_row;
  GtkWidget *scars_row;
  GtkWidget *arrest_row;
  AdwPreferencesGroup *birth_group;
  GtkWidget *inheritance_row;
  GtkWidget *bury_button;
  GtkWidget *debts;
  AdwPreferencesGroup *investments_group;
  GtkWidget *trade_rows[MUSTER_N_TRADES];

  MusterGame *game;
  const MusterSheet *man;
};

G_DEFINE_FINAL_TYPE (MusterSheetSociety, muster_sheet_society, GTK_TYPE_BOX)

static void
bury_cb (MusterSheetSociety *self)
{
  g_autoptr (GError) error = NULL;

  if (!muster_field_rows_commit (self->inheritance_row))
    return;

  if (muster_birth_inherit (self->game, self->man, &error))
    muster_shell_toast_with_undo (GTK_WIDGET (self), _ ("He inherits, and his allowance ends"));
  else
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

static AdwPreferencesGroup *
add_group (MusterSheetSociety *self, const char *title)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  gtk_box_append (GTK_BOX (self), group);

  return ADW_PREFERENCES_GROUP (group);
}

static GtkWidget *
add_field (MusterSheetSociety *self, AdwPreferencesGroup *group, const char *name)
{
  GtkWidget *row = muster_field_row_new (self->game, self->man, name);

  adw_preferences_group_add (group, row);

  return row;
}

/* A row for what only the rules change. */
static GtkWidget *
add_fact (AdwPreferencesGroup *group, const char *title)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);

  adw_preferences_group_add (group, row);

  return row;
}

static void
build_standing (MusterSheetSociety *self)
{
  AdwPreferencesGroup *group = add_group (self, muster_term_get_label ("topic-society"));

  add_field (self, group, "title");
  add_field (self, group, "club");
  self->mistress_row = muster_sheet_mistress_new (self->game);
  adw_preferences_group_add (group, self->mistress_row);
  self->office_row = add_fact (group, _ ("Office"));
  self->scars_row = add_fact (group, _ ("Lasting wounds"));
  self->arrest_row = add_fact (group, _ ("Under arrest"));
  add_field (self, group, "lonely");
  add_field (self, group, "title-failures");
  add_field (self, group, "in-disgrace");
  add_field (self, group, "months-away");
}

static void
build_means (MusterSheetSociety *self)
{
  self->birth_group = add_group (self, _ ("Birth"));
  self->inheritance_row = add_field (self, self->birth_group, "inheritance");
  self->bury_button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("His Father Dies"), "valign",
                                    GTK_ALIGN_CENTER, NULL);
  adw_preferences_group_set_header_suffix (self->birth_group, self->bury_button);
  g_signal_connect_swapped (self->bury_button, "clicked", G_CALLBACK (bury_cb), self);

  self->debts = muster_sheet_debts_new (self->game);
  gtk_box_append (GTK_BOX (self), self->debts);

  self->investments_group = add_group (self, _ ("Investments"));
  for (MusterTrade trade = 0; trade < MUSTER_N_TRADES; trade++) {
    g_autofree char *name = g_strconcat (muster_trade_terms[trade], "-blocks", NULL);

    self->trade_rows[trade] = add_field (self, self->investments_group, name);
  }
}

static void
show_fact (GtkWidget *row, const char *text)
{
  g_object_set (row, "subtitle", text ? text : "", "visible", text != NULL, NULL);
}

static void
describe_group (AdwPreferencesGroup *group, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_preferences_group_set_description (group, markup);
}

static char *
dup_scars (const MusterStanding *standing)
{
  g_auto (GStrv) scars = muster_words_split (standing->scars);

  for (char **scar = scars; *scar != NULL; scar++) {
    g_autofree char *term = *scar;

    *scar = g_strdup (muster_term_get_label_or_word (term));
  }

  return standing->scars ? g_strjoinv (" · ", scars) : NULL;
}

static void
show_facts (MusterSheetSociety *self, const MusterStanding *standing)
{
  const MusterPost *post = muster_office_of (self->game, self->man);
  g_autofree char *office = post ? muster_post_dup_title (self->game, post) : NULL;
  g_autofree char *scars = dup_scars (standing);
  g_autofree char *arrest = NULL;

  if (standing->arrested != MUSTER_MONTH_NONE) {
    g_autofree char *month = muster_month_dup_label (standing->arrested);

    /* Translators: %s is a month and its year. */
    arrest = g_strdup_printf (_ ("Awaiting a civil trial since %s"), month);
  }

  show_fact (self->office_row, office);
  show_fact (self->scars_row, scars);
  show_fact (self->arrest_row, arrest);
}

static void
show_birth (MusterSheetSociety *self, const MusterStanding *standing)
{
  g_autofree char *summary = muster_birth_dup_summary (self->game, self->man);
  const char *unknown = standing->is_orphan ? _ ("His father is dead")
                                            : _ ("Not rolled. An inheritance makes him an heir.");

  describe_group (self->birth_group, summary ? summary : unknown);
  gtk_widget_set_visible (self->inheritance_row, !standing->is_orphan);
  gtk_widget_set_visible (self->bury_button, muster_birth_is_heir (self->game, self->man));
}

static void
show_investments (MusterSheetSociety *self)
{
  const MusterPortfolio *portfolio = muster_portfolio_get (self->game, self->man);
  int block = muster_society_get_figure (self->game, "loans", "block");
  g_autofree char *size =
    g_strdup_printf (ngettext ("A block is %'d crown.", "A block is %'d crowns.", block), block);

  describe_group (self->investments_group, size);
  for (MusterTrade trade = 0; trade < MUSTER_N_TRADES; trade++) {
    int call = MIN (portfolio->called[trade], portfolio->blocks[trade]) * portfolio->call[trade];
    g_autofree char *text = g_strdup_printf (
      ngettext ("Under a call of %'d crown", "Under a call of %'d crowns", call), call);

    adw_action_row_set_subtitle (ADW_ACTION_ROW (self->trade_rows[trade]), call > 0 ? text : "");
  }
}

static void
show_man (GtkWidget *widget)
{
  MusterSheetSociety *self = MUSTER_SHEET_SOCIETY (widget);
  const MusterStanding *standing = muster_standing_get (self->game, self->man);

  if (!gtk_widget_get_visible (widget))
    return;

  if (self->mistress_row == NULL) {
    build_standing (self);
    muster_widget_pace (self, show_man);
    return;
  }
  if (self->debts == NULL)
    build_means (self);

  muster_sheet_mistress_update (MUSTER_SHEET_MISTRESS (self->mistress_row), self->man);
  show_facts (self, standing);
  show_birth (self, standing);
  muster_sheet_debts_update (MUSTER_SHEET_DEBTS (self->debts), self->man);
  gtk_widget_set_visible (self->debts, muster_sheet_is_active (self->man));
  show_investments (self);
}

static void
muster_sheet_society_class_init (MusterSheetSocietyClass *klass)
{
}

static void
muster_sheet_society_init (MusterSheetSociety *self)
{
}

GtkWidget *
muster_sheet_society_new (MusterGame *game)
{
  MusterSheetSociety *self = g_object_new (MUSTER_TYPE_SHEET_SOCIETY, "orientation",
                                           GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);

  self->game = game;

  return GTK_WIDGET (self);
}

void
muster_sheet_society_update (MusterSheetSociety *self, const MusterSheet *man)
{
  self->man = man;
  gtk_widget_set_visible (GTK_WIDGET (self), !man->is_npc && muster_society_is_on (self->game));
  muster_widget_pace (self, show_man);
}
