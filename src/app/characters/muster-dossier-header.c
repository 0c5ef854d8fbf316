/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dossier-header.h"

#include <glib/gi18n.h>

#include "muster-ribbon.h"
#include "muster-service.h"
#include "muster-shell.h"
#include "muster-society.h"
#include "muster-style.h"
#include "muster-terms.h"
#include "muster-tooltip.h"
#include "muster-unit-badge.h"
#include "muster-wrapping.h"

struct _MusterDossierHeader {
  MusterDossierPart parent_instance;

  MusterUnitBadge *badge;
  GtkWidget *unit_button;
  GtkLabel *name_label;
  GtkLabel *rank_label;
  GtkLabel *posts_label;
  GtkLabel *society_label;
  GtkLabel *status_label;
  GtkLevelBar *endurance_bar;
  GtkLabel *endurance_label;
  GtkWidget *honours;
  GtkWidget *ribbons;
  GtkLabel *mentions_label;
};

G_DEFINE_FINAL_TYPE (MusterDossierHeader, muster_dossier_header, MUSTER_TYPE_DOSSIER_PART)

static void
show_rank (MusterDossierHeader *self, MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);
  const MusterUnitData *unit = regiment ? regiment : muster_service_get_unit (game, man);
  g_autofree char *rank = muster_sheet_dup_rank_label (man);
  /* Translators: a rank and a regiment. */
  g_autofree char *text = regiment
                            ? g_strdup_printf (C_ ("dossier", "%1$s, %2$s"), rank, regiment->name)
                            : g_strdup (rank);

  gtk_label_set_text (self->rank_label, text);
  muster_unit_badge_set_unit (self->badge, game, unit);
  gtk_widget_set_visible (self->unit_button, unit != NULL);
}

static char *
dup_post_title (MusterGame *game, const char *id)
{
  const MusterPost *post = muster_post_lookup (game, id);

  return post ? muster_post_dup_title (game, post) : NULL;
}

static void
show_posts (MusterDossierHeader *self, MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *acting = dup_post_title (game, man->acting);
  const char *company = man->frontier_company ? man->frontier_company : man->company;
  g_autofree char *text = NULL;

  if (man->post != NULL)
    g_ptr_array_add (lines, dup_post_title (game, man->post));
  if (man->aide != NULL && muster_society_is_on (game))
    g_ptr_array_add (lines, dup_post_title (game, man->aide));
  if (man->frontier_post != NULL) {
    g_ptr_array_add (lines, dup_post_title (game, man->frontier_post));
  } else if (company != NULL) {
    const MusterUnitData *unit = muster_army_lookup (game, company);
    g_autofree char *name =
      man->frontier_company ? muster_army_dup_full_name (game, unit) : muster_army_dup_name (unit);

    /* Translators: %s is a company, such as "A Company". */
    g_ptr_array_add (lines, g_strdup_printf (_ ("Serves in %s"), name));
  }
  if (acting != NULL)
    /* Translators: %s is a post. */
    g_ptr_array_add (lines, g_strdup_printf (_ ("Acting as %s"), acting));

  if (lines->len > 0)
    text = g_strjoinv ("\n", (char **) lines->pdata);
  gtk_label_set_text (self->posts_label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->posts_label), text != NULL);
}

static char *
dup_place_in_society (MusterGame *game, const MusterSheet *man)
{
  gconstpointer named[] = { muster_title_of (game, man), muster_club_of (game, man),
                            muster_lady_of (game, man) };
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    if (named[i] != NULL)
      g_ptr_array_add (parts, (gpointer) muster_named_get_name (named[i]));
  if (muster_society_is_disgraced (game, man))
    g_ptr_array_add (parts, (gpointer) muster_term_get_label ("in-disgrace"));
  if (muster_standing_get (game, man)->arrested != MUSTER_MONTH_NONE)
    g_ptr_array_add (parts, _ ("Under arrest"));

  return parts->len > 0 ? g_strjoinv (" · ", (char **) parts->pdata) : NULL;
}

static void
show_state (MusterDossierHeader *self, MusterGame *game, const MusterSheet *man)
{
  const char *status = muster_status_terms[muster_service_get_status (game, man)];
  int most = muster_sheet_get_max_endurance (man);
  int left = man->fate == MUSTER_FATE_DEAD ? 0 : muster_sheet_get_endurance (man);
  g_autofree char *endurance = g_strdup_printf (_ ("Endurance %1$d of %2$d"), left, most);

  gtk_label_set_text (self->status_label, muster_term_get_label (status));
  gtk_widget_set_css_classes (GTK_WIDGET (self->status_label),
                              (const char *[]){ "status-pill", status, NULL });
  gtk_label_set_text (self->endurance_label, endurance);
  gtk_level_bar_set_value (self->endurance_bar, (double) left / MAX (most, 1));
}

static GtkWidget *
create_medal (const char *medal, int count)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  /* Translators: a medal's initials, and how often it was won. */
  g_autofree char *times = g_strdup_printf (C_ ("medal", "%1$s ×%2$d"), medal, count);
  GtkWidget *label = gtk_label_new (count > 1 ? times : medal);

  gtk_widget_add_css_class (label, "caption");
  muster_widget_update_tooltip (box, muster_term_get_label_or_word (medal));
  gtk_box_append (GTK_BOX (box), muster_ribbon_new (medal));
  gtk_box_append (GTK_BOX (box), label);

  return box;
}

static void
show_honours (MusterDossierHeader *self, MusterGame *game, const MusterSheet *man)
{
  const MusterTable *medals = muster_ruleset_get_table (muster_game_get_rules (game), "medals");
  g_autofree char *mentions = g_strdup_printf (
    ngettext ("%d mention in dispatches", "%d mentions in dispatches", man->mentions),
    man->mentions);

  while (gtk_widget_get_first_child (self->ribbons) != NULL)
    gtk_box_remove (GTK_BOX (self->ribbons), gtk_widget_get_first_child (self->ribbons));

  for (int row = 0; row < medals->n_rows; row++) {
    int count = muster_ribbon_count (man->medals, medals->rows[row].id);

    if (count > 0)
      gtk_box_append (GTK_BOX (self->ribbons), create_medal (medals->rows[row].id, count));
  }

  gtk_label_set_text (self->mentions_label, mentions);
  gtk_widget_set_visible (self->ribbons, man->medals != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->mentions_label), man->mentions > 0);
  gtk_widget_set_visible (self->honours, man->medals != NULL || man->mentions > 0);
}

static void
show_unit_cb (MusterDossierPart *part)
{
  const MusterSheet *man = muster_dossier_part_get_man (part);
  const MusterUnitData *unit = muster_service_get_unit (muster_dossier_part_get_game (part), man);

  muster_shell_show_unit (GTK_WIDGET (part), unit ? unit->id : man->regiment);
}

static void
muster_dossier_header_update (MusterDossierPart *part,
                              MusterGame *game,
                              const MusterSheet *man,
                              gboolean is_new)
{
  MusterDossierHeader *self = MUSTER_DOSSIER_HEADER (part);
  g_autofree char *name = muster_sheet_dup_honoured_name (game, man);
  g_autofree char *place = muster_society_is_on (game) ? dup_place_in_society (game, man) : NULL;

  gtk_label_set_text (self->name_label, name);
  muster_label_show (self->society_label, place);
  show_rank (self, game, man);
  show_posts (self, game, man);
  show_state (self, game, man);
  show_honours (self, game, man);
}

static void
muster_dossier_header_class_init (MusterDossierHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_DOSSIER_PART_CLASS (klass)->update = muster_dossier_header_update;

  g_type_ensure (MUSTER_TYPE_UNIT_BADGE);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-dossier-header.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, badge);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, unit_button);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, name_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, rank_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, posts_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, society_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, status_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, endurance_bar);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, endurance_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, honours);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, ribbons);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierHeader, mentions_label);
  gtk_widget_class_bind_template_callback (widget_class, show_unit_cb);
}

static void
muster_dossier_header_init (MusterDossierHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_fill_width (self->name_label);
  muster_label_fill_width (self->posts_label);
  muster_label_fill_width (self->society_label);
  muster_label_fill_width (self->mentions_label);
}
