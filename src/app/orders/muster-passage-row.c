/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-passage-row.h"

#include <glib/gi18n.h>

#include "muster-mend-view.h"
#include "muster-mend.h"
#include "muster-press.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-wrapping.h"

struct _MusterPassageRow {
  GtkListBoxRow parent_instance;

  GtkImage *icon;
  GtkLabel *caption_label;
  GtkLabel *text_label;
  GtkWidget *print_button;
  GtkWidget *keep_out_button;
  GtkWidget *mend_button;
  GtkWidget *dismiss_button;
  GtkWidget *open_button;

  MusterGame *game;
  MusterPassage passage;
};

static const struct {
  const char *icon;
  const char *style;
  const char *caption;
} looks[] = {
  [MUSTER_PASSAGE_PRINTED] = { "muster-reports-symbolic", "printed", N_ ("In print") },
  [MUSTER_PASSAGE_HELD] = { "view-conceal-symbolic", "held", N_ ("Kept from print") },
  [MUSTER_PASSAGE_DUEL] = { "muster-battles-symbolic", "printed" },
  [MUSTER_PASSAGE_UNREAD] = { "dialog-error-symbolic", "unread", N_ ("Unread") },
  [MUSTER_PASSAGE_MAIL] = { "muster-orders-symbolic", "mail" },
};

G_DEFINE_FINAL_TYPE (MusterPassageRow, muster_passage_row, GTK_TYPE_LIST_BOX_ROW)

/* Found by its words, since the text may have been stored afresh. */
static int
find_paragraph (MusterPassageRow *self)
{
  const MusterPassage *passage = &self->passage;
  const MusterDispatch *sent =
    muster_dispatch_lookup_sent (self->game, passage->man, MUSTER_SCOPE_MONTH, passage->month);
  g_auto (GStrv) paragraphs = passage->kind == MUSTER_PASSAGE_HELD
                                ? muster_press_list_held (sent)
                                : muster_press_list_printed (sent);

  for (int i = 0; paragraphs[i] != NULL; i++)
    if (g_str_equal (paragraphs[i], passage->text))
      return i;

  return -1;
}

static gboolean
decide (MusterPassageRow *self, MusterPressVerdict verdict, GError **error)
{
  int index = find_paragraph (self);

  return index >= 0 && muster_press_decide (self->game, self->passage.man, self->passage.month,
                                            index, verdict, error);
}

static gboolean
dismiss (MusterPassageRow *self, GError **error)
{
  g_autoptr (MusterMend) mend = muster_mend_new (self->game, self->passage.man, self->passage.text);
  g_autoptr (MusterRemedy) remedy = mend != NULL ? muster_mend_try_striking (mend) : NULL;

  return remedy != NULL && muster_mend_apply (mend, remedy, error);
}

static void
decision_clicked_cb (MusterPassageRow *row, GtkWidget *button)
{
  g_autoptr (MusterPassageRow) self = g_object_ref (row);
  GtkWidget *scroller = gtk_widget_get_ancestor (button, GTK_TYPE_SCROLLED_WINDOW);
  gboolean is_held = self->passage.kind == MUSTER_PASSAGE_HELD;
  g_autoptr (GError) error = NULL;
  const char *news;
  gboolean ok;

  /* The row is about to go. Taking the focus from a text also stores what is typed there. */
  gtk_widget_grab_focus (scroller);

  if (button == self->print_button) {
    news = _ ("The paragraph will be printed");
    ok = decide (self, MUSTER_PRESS_ADMIT, &error);
  } else if (button == self->keep_out_button) {
    news = _ ("The paragraph is moved to the notes for the GM");
    ok = decide (self, is_held ? MUSTER_PRESS_KEEP_OUT : MUSTER_PRESS_WITHDRAW, &error);
  } else {
    news = _ ("The line is dismissed");
    ok = dismiss (self, &error);
  }

  if (ok)
    muster_shell_toast_with_undo (scroller, news);
  else if (error != NULL)
    muster_shell_show_error (scroller, _ ("Could Not Store the Orders"), error);
}

static void
open_clicked_cb (MusterPassageRow *row)
{
  g_autoptr (MusterPassageRow) self = g_object_ref (row);

  muster_shell_show_page (GTK_WIDGET (self), "orders", self->passage.message);
}

static void
mend_clicked_cb (MusterPassageRow *row)
{
  g_autoptr (MusterPassageRow) self = g_object_ref (row);
  g_autofree char *id = g_strconcat (MUSTER_MEND_LINE_ID, self->passage.text, NULL);

  muster_shell_show_page (GTK_WIDGET (self), "orders", id);
}

static void
clear_passage (gpointer data)
{
  MusterPassage *passage = data;

  g_free (passage->text);
  g_free (passage->caption);
}

static void
muster_passage_row_finalize (GObject *object)
{
  clear_passage (&MUSTER_PASSAGE_ROW (object)->passage);

  G_OBJECT_CLASS (muster_passage_row_parent_class)->finalize (object);
}

static void
muster_passage_row_class_init (MusterPassageRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_passage_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-passage-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPassageRow, icon);
  gtk_widget_class_bind_template_child (widget_class, MusterPassageRow, caption_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPassageRow, text_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPassageRow, print_button);
  gtk_widget_class_bind_template_child (widget_class, MusterPassageRow, keep_out_button);
  gtk_widget_class_bind_template_child (widget_class, MusterPassageRow, mend_button);
  gtk_widget_class_bind_template_child (widget_class, MusterPassageRow, dismiss_button);
  gtk_widget_class_bind_template_child (widget_class, MusterPassageRow, open_button);
  gtk_widget_class_bind_template_callback (widget_class, decision_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, mend_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_clicked_cb);
}

static void
muster_passage_row_init (MusterPassageRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_fill_width (self->text_label);
}

static GtkWidget *
create_row (MusterGame *game, const MusterPassage *passage)
{
  MusterPassageRow *self = g_object_new (MUSTER_TYPE_PASSAGE_ROW, NULL);
  MusterPassageKind kind = passage->kind;

  self->game = game;
  self->passage = *passage;
  self->passage.text = g_strdup (passage->text);
  self->passage.caption = g_strdup (passage->caption ? passage->caption : _ (looks[kind].caption));

  gtk_widget_add_css_class (GTK_WIDGET (self), looks[kind].style);
  gtk_image_set_from_icon_name (self->icon, looks[kind].icon);
  gtk_label_set_text (self->caption_label, self->passage.caption);
  gtk_label_set_text (self->text_label, passage->text);
  muster_widget_set_spoken_name (self, passage->text);

  gtk_widget_set_visible (self->print_button, kind == MUSTER_PASSAGE_HELD);
  gtk_widget_set_visible (self->keep_out_button,
                          kind == MUSTER_PASSAGE_HELD || kind == MUSTER_PASSAGE_PRINTED);
  muster_widget_set_style (self->keep_out_button, "flat", kind == MUSTER_PASSAGE_PRINTED);
  gtk_widget_set_visible (self->mend_button, kind == MUSTER_PASSAGE_UNREAD);
  gtk_widget_set_visible (self->dismiss_button, kind == MUSTER_PASSAGE_UNREAD);
  gtk_widget_set_visible (self->open_button, kind == MUSTER_PASSAGE_MAIL);

  return GTK_WIDGET (self);
}

GArray *
muster_passages_new (void)
{
  GArray *passages = g_array_new (FALSE, FALSE, sizeof (MusterPassage));

  g_array_set_clear_func (passages, clear_passage);

  return passages;
}

void
muster_passages_add_each (GArray *passages, const MusterPassage *model, GStrv texts)
{
  MusterPassage passage = *model;

  for (char **text = texts; *text != NULL; text++) {
    passage.text = g_strdup (*text);
    g_array_append_val (passages, passage);
  }

  g_strfreev (texts);
}

char *
muster_passages_dup_key (const GArray *passages)
{
  GString *key = g_string_new (NULL);

  for (guint i = 0; i < passages->len; i++) {
    const MusterPassage *passage = &g_array_index (passages, MusterPassage, i);

    g_string_append_printf (key, "%d %d %s %s %s %s\t%s\n", passage->kind, passage->month,
                            passage->man->id, passage->man->name,
                            passage->message ? passage->message : "",
                            passage->caption ? passage->caption : "", passage->text);
  }

  return g_string_free (key, FALSE);
}

GtkWidget *
muster_passages_create_list (const GArray *passages, MusterGame *game)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (guint i = 0; i < passages->len; i++)
    gtk_list_box_append (GTK_LIST_BOX (list),
                         create_row (game, &g_array_index (passages, MusterPassage, i)));

  return list;
}
