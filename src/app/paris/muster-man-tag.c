/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-man-tag.h"

#include <glib/gi18n.h>

#include "muster-event-text.h"
#include "muster-paris-labels.h"
#include "muster-style.h"
#include "muster-tooltip.h"

struct _MusterManTag {
  GtkWidget parent_instance;

  const MusterSheet *man;
  int week;
};

G_DEFINE_FINAL_TYPE (MusterManTag, muster_man_tag, GTK_TYPE_WIDGET)

static void
muster_man_tag_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (muster_man_tag_parent_class)->dispose (object);
}

static void
muster_man_tag_class_init (MusterManTagClass *klass)
{
  static const guint activating_keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_space };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_man_tag_dispose;

  gtk_widget_class_set_css_name (widget_class, "mantag");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_GRID_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
  for (gsize i = 0; i < G_N_ELEMENTS (activating_keys); i++)
    gtk_widget_class_add_binding_action (widget_class, activating_keys[i], 0, "board.open", NULL);
}

static void
muster_man_tag_init (MusterManTag *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static void
attach (GtkWidget *tag, GtkWidget *child, int column, int row)
{
  gtk_widget_set_parent (child, tag);
  g_object_set (gtk_layout_manager_get_layout_child (gtk_widget_get_layout_manager (tag), child),
                "column", column, "row", row, NULL);
}

static void
add_line (GtkWidget *tag, const char *text, int row)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  muster_widget_set_style (label, "aside", row > 0);
  attach (tag, label, 0, row);
}

static void
add_mark (GtkWidget *tag, const char *style, const char *icon, int column)
{
  gtk_widget_add_css_class (tag, style);
  attach (tag,
          g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
          column, 0);
}

static char *
dup_tooltip (MusterGame *game, const MusterBoardEntry *entry)
{
  g_autofree char *mismatch =
    entry->mismatch ? muster_event_dup_text (game, entry->mismatch) : NULL;
  g_autofree char *quarrels = muster_paris_dup_story (game, entry->quarrels, NULL);
  g_autofree char *title = muster_paris_dup_entry_title (entry);

  return g_strjoin ("\n", title, mismatch ? mismatch : quarrels, mismatch ? quarrels : NULL, NULL);
}

GtkWidget *
muster_man_tag_new (MusterGame *game, const MusterBoardEntry *entry, gboolean is_brief)
{
  GtkWidget *tag = g_object_new (MUSTER_TYPE_MAN_TAG, "name", entry->man->id, NULL);
  g_autofree char *tooltip = dup_tooltip (game, entry);

  MUSTER_MAN_TAG (tag)->man = entry->man;
  MUSTER_MAN_TAG (tag)->week = entry->week;

  add_line (tag, is_brief ? entry->man->id : entry->man->name, 0);
  if (entry->gives_party)
    add_line (tag, _ ("gives a party"), 1);
  if (entry->escorted != NULL) {
    /* Translators: under a man's name. %s is the mistress on his arm. */
    g_autofree char *text = g_strdup_printf (_ ("with %s"), entry->escorted->name);

    add_line (tag, text, 2);
  }
  if (entry->quarrels->len > 0)
    add_mark (tag, "quarrel", "muster-battles-symbolic", 1);
  if (entry->mismatch != NULL)
    add_mark (tag, "mismatch", "dialog-warning-symbolic", 2);

  muster_widget_set_spoken_name (tag, entry->man->name);
  muster_widget_update_tooltip (tag, tooltip);

  return tag;
}

void
muster_man_tag_append_key (GString *key, MusterGame *game, const MusterBoardEntry *entry)
{
  g_autofree char *tooltip = dup_tooltip (game, entry);

  g_string_append_printf (key, "%p %p %d %s %s\n", (gconstpointer) entry->man,
                          (gconstpointer) entry->host, entry->gives_party,
                          entry->escorted ? entry->escorted->name : "", tooltip);
}

const MusterSheet *
muster_man_tag_get_man (MusterManTag *self)
{
  return self->man;
}

int
muster_man_tag_get_week (MusterManTag *self)
{
  return self->week;
}
