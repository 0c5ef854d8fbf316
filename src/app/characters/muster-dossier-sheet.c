/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dossier-sheet.h"

#include <glib/gi18n.h>

#include "muster-edit.h"
#include "muster-field-row.h"
#include "muster-list-box.h"
#include "muster-merit-group.h"
#include "muster-paced-bin.h"
#include "muster-ribbon.h"
#include "muster-sheet-society.h"
#include "muster-shell.h"
#include "muster-society.h"
#include "muster-terms.h"

struct _MusterDossierSheet {
  MusterDossierPart parent_instance;

  GtkWidget *groups;
  guint n_pieces; /* built so far */
  GtkWidget *society;
  GtkWidget *mistress_group; /* stands in for those of society while that is off */
  GtkWidget *merit_group;
  GPtrArray *medal_counts; /* a GtkLabel for each row of the medals table */
};

G_DEFINE_FINAL_TYPE (MusterDossierSheet, muster_dossier_sheet, MUSTER_TYPE_DOSSIER_PART)

static const struct {
  const char *title;
  const char *fields;
  gboolean precedes_society;
} groups[] = {
  { N_ ("Character"), "name player email missed fate" },
  { N_ ("Service"), "regiment rank brevet leave spy" },
  { N_ ("Standing and Means"), "sl cash allowance horses favours", .precedes_society = TRUE },
  { N_ ("Abilities"), "ma lessons strength constitution damage" },
  { N_ ("Expertise"), "rapier sabre cutlass" },
  { N_ ("Honour"), "mentions shame" },
};

static const MusterTable *
get_medals (MusterGame *game)
{
  return muster_ruleset_get_table (muster_game_get_rules (game), "medals");
}

static void
change_medals_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterDossierPart *part = MUSTER_DOSSIER_PART (widget);
  const MusterSheet *man = muster_dossier_part_get_man (part);
  const char *medal = g_variant_get_string (parameter, NULL);
  g_autofree char *medals = g_str_equal (action, "sheet.award")
                              ? muster_words_append (man->medals, medal)
                              : muster_words_remove (man->medals, medal);
  g_autoptr (GError) error = NULL;

  if (!muster_edit_field (muster_dossier_part_get_game (part), man, "medals", medals, &error))
    muster_shell_toast (widget, error->message);
}

static GtkWidget *
create_medal_button (const char *icon, const char *tooltip, const char *action, const char *medal)
{
  GtkWidget *button = muster_row_button_new (icon, tooltip);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", medal);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);

  return button;
}

static GtkWidget *
create_medal_row (MusterDossierSheet *self, const char *medal)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "name", medal, "use-markup", FALSE,
                                    "title", muster_term_get_label (medal), NULL);
  GtkWidget *count = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, NULL);

  adw_action_row_add_prefix (row, muster_ribbon_new (medal));
  adw_action_row_add_suffix (
    row, create_medal_button ("list-remove-symbolic", _ ("Take Away"), "sheet.take-away", medal));
  adw_action_row_add_suffix (row, count);
  adw_action_row_add_suffix (
    row, create_medal_button ("list-add-symbolic", _ ("Award"), "sheet.award", medal));
  g_ptr_array_add (self->medal_counts, count);

  return GTK_WIDGET (row);
}

static AdwPreferencesGroup *
add_group (MusterDossierSheet *self, const char *title)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);

  gtk_box_append (GTK_BOX (self->groups), group);

  return ADW_PREFERENCES_GROUP (group);
}

static GtkWidget *
add_field_group (MusterDossierSheet *self, const char *title, const char *fields)
{
  MusterDossierPart *part = MUSTER_DOSSIER_PART (self);
  g_auto (GStrv) names = muster_words_split (fields);
  AdwPreferencesGroup *group = add_group (self, title);

  for (int i = 0; names[i] != NULL; i++)
    adw_preferences_group_add (group,
                               muster_field_row_new (muster_dossier_part_get_game (part),
                                                     muster_dossier_part_get_man (part), names[i]));

  return GTK_WIDGET (group);
}

static void
add_medals_group (MusterDossierSheet *self, MusterGame *game)
{
  AdwPreferencesGroup *group = add_group (self, muster_term_get_label ("medals"));

  for (int row = 0; row < get_medals (game)->n_rows; row++)
    adw_preferences_group_add (group, create_medal_row (self, get_medals (game)->rows[row].id));
}

static void
show_id (MusterDossierSheet *self, const MusterSheet *man)
{
  GtkWidget *first = gtk_widget_get_first_child (self->groups);
  g_autofree char *markup = g_markup_printf_escaped (_ ("Id: %s"), man->id);

  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (first), markup);
}

/* The field rows follow the game by themselves. */
static void
show_honours (MusterDossierSheet *self, MusterGame *game, const MusterSheet *man)
{
  muster_merit_group_update (MUSTER_MERIT_GROUP (self->merit_group), man);

  for (guint i = 0; i < self->medal_counts->len; i++) {
    g_autofree char *count =
      g_strdup_printf ("%d", muster_ribbon_count (man->medals, get_medals (game)->rows[i].id));

    gtk_label_set_text (self->medal_counts->pdata[i], count);
  }
}

static void
show_man (MusterDossierSheet *self)
{
  MusterGame *game = muster_dossier_part_get_game (MUSTER_DOSSIER_PART (self));
  const MusterSheet *man = muster_dossier_part_get_man (MUSTER_DOSSIER_PART (self));

  show_honours (self, game, man);
  muster_sheet_society_update (MUSTER_SHEET_SOCIETY (self->society), man);
  gtk_widget_set_visible (self->mistress_group, !muster_society_is_on (game));
}

/* A piece is one of `groups`, and the last is all that follows them. */
static void
build_piece (GtkWidget *box)
{
  MusterDossierPart *part =
    MUSTER_DOSSIER_PART (gtk_widget_get_ancestor (box, MUSTER_TYPE_DOSSIER_SHEET));
  MusterDossierSheet *self = MUSTER_DOSSIER_SHEET (part);
  MusterGame *game = muster_dossier_part_get_game (part);
  guint piece = self->n_pieces++;

  if (piece < G_N_ELEMENTS (groups)) {
    add_field_group (self, _ (groups[piece].title), groups[piece].fields);
    if (groups[piece].precedes_society) {
      self->society = muster_sheet_society_new (game);
      gtk_box_append (GTK_BOX (box), self->society);
    }
    muster_widget_pace (box, build_piece);
    return;
  }

  self->mistress_group =
    add_field_group (self, _ ("Mistress"), "mistress mistress-wealthy mistress-beautiful");
  self->merit_group = muster_merit_group_new (game, muster_dossier_part_get_man (part));
  gtk_box_append (GTK_BOX (box), self->merit_group);
  add_medals_group (self, game);
  show_man (self);
}

static void
build (MusterDossierSheet *self)
{
  MusterPacedBin *bin = g_object_new (MUSTER_TYPE_PACED_BIN, NULL);
  GtkWidget *viewport;

  muster_paced_bin_begin_in_sight (bin);
  self->groups = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  gtk_widget_add_css_class (self->groups, "side-form");

  viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->groups, NULL);
  adw_bin_set_child (ADW_BIN (bin), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "child", viewport, NULL));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (bin));
  build_piece (self->groups);
}

static void
muster_dossier_sheet_update (MusterDossierPart *part,
                             MusterGame *game,
                             const MusterSheet *man,
                             gboolean is_new)
{
  MusterDossierSheet *self = MUSTER_DOSSIER_SHEET (part);

  if (self->groups == NULL)
    build (self);

  /* This commits what was typed for the last man, before any of his rows go. */
  if (is_new && self->society != NULL)
    muster_field_rows_commit (self->society);
  if (is_new)
    muster_field_rows_set_record (self->groups, man);

  show_id (self, man);
  if (self->n_pieces > G_N_ELEMENTS (groups))
    show_man (self);
}

static void
muster_dossier_sheet_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_DOSSIER_SHEET (object)->medal_counts);

  G_OBJECT_CLASS (muster_dossier_sheet_parent_class)->finalize (object);
}

static void
muster_dossier_sheet_class_init (MusterDossierSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_dossier_sheet_finalize;
  MUSTER_DOSSIER_PART_CLASS (klass)->update = muster_dossier_sheet_update;

  gtk_widget_class_install_action (widget_class, "sheet.award", "s", change_medals_cb);
  gtk_widget_class_install_action (widget_class, "sheet.take-away", "s", change_medals_cb);
}

static void
muster_dossier_sheet_init (MusterDossierSheet *self)
{
  self->medal_counts = g_ptr_array_new ();
}
