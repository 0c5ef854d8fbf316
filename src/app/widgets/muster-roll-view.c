/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roll-view.h"

#include <glib/gi18n.h>

#include "muster-die.h"
#include "muster-event-text.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-sum.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

/* A strip of more bands has room to name only the one that came up. */
#define MAX_NAMED_BANDS 6

/* How the sections of society's rules begin. */
#define PARIS "Paris "

struct _MusterRollView {
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkBox *dice_box;
  GtkLabel *total_label;
  GtkLabel *outcome_label;
  GtkWidget *overruled_label;
  GtkLabel *section_label;
  GtkLabel *target_label;
  GtkLabel *bonus_label;
  GtkBox *bands_box;
};

G_DEFINE_FINAL_TYPE (MusterRollView, muster_roll_view, GTK_TYPE_BOX)

static void
empty_box (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static const char *
get_sign (int value, gboolean is_modifier)
{
  return value < 0 ? "−" : is_modifier ? "+" : "";
}

/* "Target 9 = From the table 10 · Regiment −1". Returns the total. */
static int
show_sum (GtkLabel *label, const char *name, const char *text, gboolean is_modifier)
{
  MusterSum sum = { 0 };
  g_auto (GStrv) storage = muster_sum_parse (&sum, text);
  g_autoptr (GString) markup = g_string_new (NULL);
  int total = muster_sum_get_total (&sum);

  for (int i = -1; i < sum.n_parts; i++) {
    int value = i < 0 ? total : sum.parts[i].value;
    const char *sign = get_sign (value, is_modifier || i > 0);
    g_autofree char *term =
      g_markup_escape_text (i < 0 ? name : muster_term_get_label_or_word (sum.parts[i].term), -1);

    if (i < 0)
      g_string_append_printf (markup, "<b>%s %s%d</b>", term, sign, ABS (value));
    else
      g_string_append_printf (markup, " %s <span allow_breaks='false'>%s <b>%s%d</b></span>",
                              i == 0 ? " = " : " · ", term, sign, ABS (value));
  }

  show_text (label, sum.n_parts > 0 ? markup->str : NULL);

  return total;
}

static void
show_dice (MusterRollView *self, const MusterThrow *throw, int bonus)
{
  int total = muster_throw_get_total (throw);
  g_autofree char *text = NULL;

  empty_box (self->dice_box);
  for (int i = 0; i < throw->n_dice; i++)
    gtk_box_append (self->dice_box, muster_die_new (throw->sides, throw->faces[i]));

  if (bonus != 0)
    text = g_strdup_printf ("%d %s %d = %s%d", total, get_sign (bonus, TRUE), ABS (bonus),
                            get_sign (total + bonus, FALSE), ABS (total + bonus));
  else if (throw->n_dice > 1)
    text = g_strdup_printf ("%d", total);
  show_text (self->total_label, text);
}

static GtkWidget *
create_band (const char *outcome, int low, int high, gboolean came_up, gboolean is_named)
{
  g_autofree char *range = muster_roll_view_dup_range (low, high);
  g_autofree char *full =
    g_strdup_printf ("%s  %s", range, muster_term_get_label_or_word (outcome));
  GtkWidget *band = gtk_label_new (came_up || is_named ? full : range);

  gtk_widget_set_hexpand (band, TRUE);
  muster_widget_update_tooltip (band, full);
  if (came_up)
    gtk_widget_add_css_class (band, "came-up");
  else
    gtk_label_set_ellipsize (GTK_LABEL (band), PANGO_ELLIPSIZE_END);

  return band;
}

static void
show_bands (MusterRollView *self, const MusterBands *bands, const MusterThrow *throw)
{
  int total = muster_throw_get_total (throw);

  empty_box (self->bands_box);
  for (int i = 0; i < bands->n_bands; i++) {
    int low, high;

    if (muster_bands_get_range (bands, i, throw->n_dice, throw->sides, &low, &high))
      gtk_box_append (self->bands_box,
                      create_band (bands->bands[i].term, low, high, total >= low && total <= high,
                                   bands->n_bands <= MAX_NAMED_BANDS));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->bands_box), bands->n_bands > 0);
}

static void
muster_roll_view_class_init (MusterRollViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-roll-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRollView, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterRollView, dice_box);
  gtk_widget_class_bind_template_child (widget_class, MusterRollView, total_label);
  gtk_widget_class_bind_template_child (widget_class, MusterRollView, outcome_label);
  gtk_widget_class_bind_template_child (widget_class, MusterRollView, overruled_label);
  gtk_widget_class_bind_template_child (widget_class, MusterRollView, section_label);
  gtk_widget_class_bind_template_child (widget_class, MusterRollView, target_label);
  gtk_widget_class_bind_template_child (widget_class, MusterRollView, bonus_label);
  gtk_widget_class_bind_template_child (widget_class, MusterRollView, bands_box);
}

static void
muster_roll_view_init (MusterRollView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_roll_view_new (void)
{
  return g_object_new (MUSTER_TYPE_ROLL_VIEW, NULL);
}

static gboolean
rule_activated_cb (GtkWidget *label, const char *table)
{
  muster_shell_show_page (label, "rules", table);

  return GDK_EVENT_STOP;
}

/* The section links to the table that the roll used. */
static void
show_rule (MusterRollView *self, const MusterEventInfo *info, const char *section)
{
  g_autofree char *link = NULL;

  g_signal_handlers_disconnect_by_func (self->section_label, rule_activated_cb, NULL);
  show_text (self->section_label, section);
  muster_widget_set_style (GTK_WIDGET (self->section_label), "dim-label", info->table == NULL);
  if (info->table == NULL)
    return;

  link =
    g_markup_printf_escaped ("<a href=\"%s\">%s</a>", info->table, section ? section : _ ("Table"));
  gtk_label_set_markup (self->section_label, link);
  gtk_widget_show (GTK_WIDGET (self->section_label));
  g_signal_connect (self->section_label, "activate-link", G_CALLBACK (rule_activated_cb), NULL);
}

void
muster_roll_view_set_roll (MusterRollView *self, MusterGame *game, const MusterEvent *roll)
{
  const MusterEventInfo *info = muster_event_kind_get_info (roll->kind);
  const char *target_term = info->target_term != NULL ? info->target_term : "target";
  MusterThrow throw = muster_event_get_throw (roll);
  MusterBands bands = { 0 };
  g_auto (GStrv) storage = muster_bands_parse (&bands, roll->bands);
  g_autofree char *title = muster_event_dup_text (game, roll);
  g_autofree char *section = muster_roll_view_dup_rule (roll);
  int bonus;

  gtk_label_set_text (self->title_label, title);
  show_sum (self->target_label, muster_term_get_label (target_term), roll->target, FALSE);
  bonus = show_sum (self->bonus_label, _ ("Added to the dice"), roll->bonus, TRUE);
  show_dice (self, &throw, bonus);
  show_bands (self, &bands, &throw);
  show_text (self->outcome_label,
             roll->outcome ? muster_term_get_label_or_word (roll->outcome) : NULL);
  gtk_widget_set_visible (self->overruled_label, roll->overruled);

  show_rule (self, info, section);
}

void
muster_roll_view_hide_title (MusterRollView *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->title_label), FALSE);
}

char *
muster_roll_view_dup_range (int low, int high)
{
  return low == high ? g_strdup_printf ("%d", low) : g_strdup_printf ("%d–%d", low, high);
}

char *
muster_roll_view_dup_rule (const MusterEvent *event)
{
  const char *section = muster_event_kind_get_info (event->kind)->section;

  if (section != NULL && g_str_has_prefix (section, PARIS))
    /* Translators: a section of the manual's page on society, as in "Life in Paris, rule 7". */
    return g_strdup_printf (_ ("Life in Paris, rule %s"), section + strlen (PARIS));

  /* Translators: a section of the rules, as in "Rule 4.7.3". */
  return section != NULL ? g_strdup_printf (_ ("Rule %s"), section) : NULL;
}
