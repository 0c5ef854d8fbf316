/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-pricing-editor.h"

#include <glib/gi18n.h>

#include "muster-character-chooser.h"
#include "muster-die.h"
#include "muster-limits.h"
#include "muster-menu-button.h"
#include "muster-other.h"
#include "muster-shell.h"
#include "muster-society.h"
#include "muster-style.h"

struct _MusterPricingEditor {
  GtkBox parent_instance;

  GtkLabel *means_label;
  GtkLabel *recalled_label;
  GtkSpinButton *crowns_spin;
  GtkSpinButton *sp_spin;
  GtkEditable *text_entry;
  GtkEditable *dice_entry;
  GtkBox *faces_box;
  GtkWidget *other_button;
  GtkLabel *other_label;
  GtkWidget *other_box;
  GtkSpinButton *other_crowns_spin;
  GtkSpinButton *other_sp_spin;

  MusterGame *game;
  const MusterEvent *question;
  const MusterSheet *other;
  char *text;
};

static guint entered_signal;

G_DEFINE_FINAL_TYPE (MusterPricingEditor, muster_pricing_editor, GTK_TYPE_BOX)

static void
entered_cb (MusterPricingEditor *self)
{
  g_signal_emit (self, entered_signal, 0);
}

/* Dice */

/* Reads "2d6", "d20", or "3" for three dice of six sides. An empty text is no dice. */
static gboolean
parse_dice (const char *text, int *n_dice, int *sides)
{
  g_autofree char *folded = g_strstrip (g_ascii_strdown (text, -1));
  g_auto (GStrv) parts = g_strsplit (folded, "d", 2);

  *n_dice = *sides = 0;
  if (parts[0] == NULL)
    return TRUE;

  *n_dice = 1;
  *sides = 6;

  return (*parts[0] == '\0' || muster_text_parse_int (g_strstrip (parts[0]), n_dice)) &&
         (parts[1] == NULL || muster_text_parse_int (g_strstrip (parts[1]), sides)) &&
         *n_dice >= 1 && *n_dice <= MUSTER_MAX_DICE && *sides >= 2 && *sides <= MUSTER_MAX_SIDES;
}

static gboolean
read_dice (MusterPricingEditor *self, int *n_dice, int *sides)
{
  g_autofree char *message = NULL;

  if (parse_dice (gtk_editable_get_text (self->dice_entry), n_dice, sides))
    return TRUE;

  message =
    g_strdup_printf (_ ("Write dice as 2d6 or d20, with at most %d of them"), MUSTER_MAX_DICE);
  muster_shell_toast (GTK_WIDGET (self), message);
  gtk_widget_grab_focus (GTK_WIDGET (self->dice_entry));

  return FALSE;
}

static void
clear_faces (MusterPricingEditor *self)
{
  GtkWidget *face;

  while ((face = gtk_widget_get_first_child (GTK_WIDGET (self->faces_box))) != NULL)
    gtk_box_remove (self->faces_box, face);
}

static void
show_dice (MusterPricingEditor *self, int n_dice, int sides)
{
  MusterThrow throw = muster_other_peek (self->game, self->question, n_dice, sides);
  g_autofree char *shape = g_strdup_printf ("%dd%d", n_dice, sides);
  g_autofree char *total = g_strdup_printf (_ ("Total: %d"), muster_throw_get_total (&throw));

  gtk_editable_set_text (self->dice_entry, shape);
  clear_faces (self);
  for (int i = 0; i < throw.n_dice; i++)
    gtk_box_append (self->faces_box, muster_die_new (throw.sides, throw.faces[i]));
  gtk_box_append (self->faces_box,
                  g_object_new (GTK_TYPE_LABEL, "label", total, "margin-start", 3, "css-classes",
                                (const char *[]){ "heading", NULL }, NULL));
}

static void
roll_cb (MusterPricingEditor *self)
{
  int n_dice, sides;

  if (!read_dice (self, &n_dice, &sides))
    return;

  /* An empty field rolls what its placeholder shows. */
  show_dice (self, n_dice > 0 ? n_dice : 2, n_dice > 0 ? sides : 6);
  gtk_widget_grab_focus (GTK_WIDGET (self->crowns_spin));
}

/* The second man */

static void
set_other (MusterPricingEditor *self, const MusterSheet *other)
{
  self->other = other;
  gtk_label_set_text (self->other_label, other ? other->name : _ ("Nobody else"));
  gtk_widget_set_visible (self->other_box, other != NULL);
}

static void
other_picked_cb (MusterPricingEditor *self, const MusterSheet *other)
{
  set_other (self, other);
  if (other != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->other_crowns_spin));
}

static gboolean
is_fellow_cb (MusterGame *game, const MusterSheet *man, gpointer question)
{
  return muster_society_is_fellow (muster_sheet_lookup (game, ((MusterEvent *) question)->who),
                                   man);
}

static void
offer_nobody_cb (MusterPicker *picker)
{
  muster_picker_add (picker, NULL, _ ("Nobody else"), NULL, FALSE);
}

static GtkWidget *
create_chooser_cb (gpointer data)
{
  MusterPricingEditor *self = data;
  GtkWidget *chooser =
    muster_character_chooser_new (self->game, is_fellow_cb, (gpointer) self->question);

  g_signal_connect (chooser, "fill", G_CALLBACK (offer_nobody_cb), NULL);
  g_signal_connect_object (chooser, "picked", G_CALLBACK (other_picked_cb), self,
                           G_CONNECT_SWAPPED);

  return chooser;
}

/* The widget */

static gboolean
muster_pricing_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_PRICING_EDITOR (widget)->crowns_spin));
}

static void
muster_pricing_editor_finalize (GObject *object)
{
  g_free (MUSTER_PRICING_EDITOR (object)->text);

  G_OBJECT_CLASS (muster_pricing_editor_parent_class)->finalize (object);
}

static void
muster_pricing_editor_class_init (MusterPricingEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_pricing_editor_finalize;
  widget_class->grab_focus = muster_pricing_editor_grab_focus;

  entered_signal = g_signal_new ("entered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-pricing-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, means_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, recalled_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, crowns_spin);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, sp_spin);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, text_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, dice_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, faces_box);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, other_button);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, other_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, other_box);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, other_crowns_spin);
  gtk_widget_class_bind_template_child (widget_class, MusterPricingEditor, other_sp_spin);
  gtk_widget_class_bind_template_callback (widget_class, clear_faces);
  gtk_widget_class_bind_template_callback (widget_class, entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, roll_cb);
}

static void
set_up_amount (MusterPricingEditor *self, GtkSpinButton *spin)
{
  gtk_spin_button_set_range (spin, -MUSTER_MAX_AMOUNT, MUSTER_MAX_AMOUNT);
  gtk_spin_button_set_increments (spin, 1, 10);
  gtk_spin_button_set_value (spin, 0);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                            G_CALLBACK (entered_cb), self);
}

static void
muster_pricing_editor_init (MusterPricingEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_amount (self, self->crowns_spin);
  set_up_amount (self, self->sp_spin);
  set_up_amount (self, self->other_crowns_spin);
  set_up_amount (self, self->other_sp_spin);
  muster_menu_button_defer_popover (self->other_button, create_chooser_cb, self);
  muster_widget_set_spoken_name (self->other_button, _ ("Also touches"));
}

static void
show_means (MusterPricingEditor *self)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, self->question->who);
  g_autofree char *means = NULL;

  if (man != NULL)
    means = g_strdup_printf (ngettext ("He now has SL %1$d and %2$'d crown",
                                       "He now has SL %1$d and %2$'d crowns", ABS (man->cash)),
                             man->sl, man->cash);
  muster_label_show (self->means_label, means);
}

static void
show_answer (MusterPricingEditor *self, const MusterAnswer *answer)
{
  const MusterSheet *other = muster_sheet_lookup (self->game, answer->other);

  gtk_spin_button_set_value (self->crowns_spin, answer->crowns);
  gtk_spin_button_set_value (self->sp_spin, answer->sp);
  gtk_spin_button_set_value (self->other_crowns_spin, answer->other_crowns);
  gtk_spin_button_set_value (self->other_sp_spin, answer->other_sp);
  set_other (self, other);
  if (answer->n_dice > 0 && answer->sides > 0)
    show_dice (self, answer->n_dice, answer->sides);
}

GtkWidget *
muster_pricing_editor_new (MusterGame *game, const MusterEvent *question)
{
  MusterPricingEditor *self = g_object_new (MUSTER_TYPE_PRICING_EDITOR, NULL);
  const MusterAnswer *given = muster_answer_lookup (game, question);
  const MusterAnswer *shown = given ? given : muster_other_recall (game, question);

  self->game = game;
  self->question = question;
  show_means (self);
  g_signal_connect_object (game, "changed", G_CALLBACK (show_means), self, G_CONNECT_SWAPPED);
  show_answer (self, shown ? shown : &(MusterAnswer){ 0 });
  gtk_widget_set_visible (GTK_WIDGET (self->recalled_label), shown != given);

  /* A story is told once, so a remembered answer comes without it. */
  if (given != NULL && given->text != NULL)
    gtk_editable_set_text (self->text_entry, given->text);

  return GTK_WIDGET (self);
}

static int
read_amount (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);

  return gtk_spin_button_get_value_as_int (spin);
}

gboolean
muster_pricing_editor_read (MusterPricingEditor *self, MusterAnswer *answer)
{
  g_free (self->text);
  self->text = g_strstrip (muster_text_clean (gtk_editable_get_text (self->text_entry)));

  answer->crowns = read_amount (self->crowns_spin);
  answer->sp = read_amount (self->sp_spin);
  answer->text = *self->text != '\0' ? self->text : NULL;
  if (self->other != NULL) {
    answer->other = self->other->id;
    answer->other_crowns = read_amount (self->other_crowns_spin);
    answer->other_sp = read_amount (self->other_sp_spin);
  }

  return read_dice (self, &answer->n_dice, &answer->sides);
}
