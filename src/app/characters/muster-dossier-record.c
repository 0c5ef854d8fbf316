/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dossier-record.h"

#include <glib/gi18n.h>

#include "muster-earlier.h"
#include "muster-paced-bin.h"
#include "muster-terms.h"
#include "muster-timeline-row.h"

struct _MusterDossierRecord {
  MusterDossierPart parent_instance;

  GtkDropDown *topic_list; /* all topics, then each MusterTopic */
  GtkCheckButton *rolls_check;
  GtkStack *stack;
  GtkListView *timeline;

  MusterEventLines lines;
  GHashTable *open_rolls;
};

G_DEFINE_FINAL_TYPE (MusterDossierRecord, muster_dossier_record, MUSTER_TYPE_DOSSIER_PART)

static GtkWidget *
create_row (gpointer owner)
{
  return muster_timeline_row_new (MUSTER_DOSSIER_RECORD (owner)->open_rolls);
}

static void
fill_row (gpointer owner, GtkWidget *row, guint position)
{
  muster_timeline_row_set_line (
    MUSTER_TIMELINE_ROW (row), muster_dossier_part_get_game (owner),
    muster_event_lines_get (&MUSTER_DOSSIER_RECORD (owner)->lines, position));
}

static const MusterRowKind row_kind = { .screenful = 25, create_row, fill_row };

static gboolean
is_wanted (MusterDossierRecord *self, const MusterEvent *event)
{
  guint selected = gtk_drop_down_get_selected (self->topic_list);

  return (selected == 0 || muster_event_get_topic (event) == selected - 1) &&
         (!muster_event_is_roll (event) || gtk_check_button_get_active (self->rolls_check));
}

/* Months run backwards, but each tells its own story in order. The sort is stable. */
static int
compare_months (gconstpointer a, gconstpointer b)
{
  return ((const MusterEventLine *) b)->event->month - ((const MusterEventLine *) a)->event->month;
}

static void
show_events (MusterDossierRecord *self, gboolean afresh)
{
  MusterDossierPart *part = MUSTER_DOSSIER_PART (self);
  const char *id = muster_dossier_part_get_man (part)->id;
  g_autoptr (GPtrArray) events = muster_sheet_list_history (muster_dossier_part_get_game (part),
                                                            muster_dossier_part_get_man (part));
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MusterEventLine));

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    MusterEventLine line = { event, .sp = muster_same (event->who, id) ? event->sp : 0 };

    if (is_wanted (self, event))
      g_array_append_val (lines, line);
  }
  g_array_sort (lines, compare_months);

  if (afresh)
    g_hash_table_remove_all (self->open_rolls);
  muster_event_lines_show (&self->lines, lines, afresh);
  gtk_stack_set_visible_child_name (self->stack, lines->len > 0    ? "timeline"
                                                 : events->len > 0 ? "filtered"
                                                                   : "empty");
}

static void
show_afresh (GtkWidget *widget)
{
  show_events (MUSTER_DOSSIER_RECORD (widget), TRUE);
}

static void
filter_changed_cb (MusterDossierRecord *self)
{
  if (muster_dossier_part_get_man (MUSTER_DOSSIER_PART (self)) != NULL)
    show_events (self, TRUE);
}

static void
muster_dossier_record_update (MusterDossierPart *part,
                              MusterGame *game,
                              const MusterSheet *man,
                              gboolean is_new)
{
  if (is_new)
    muster_widget_pace (part, show_afresh);
  else
    show_events (MUSTER_DOSSIER_RECORD (part), FALSE);
}

static void
muster_dossier_record_finalize (GObject *object)
{
  MusterDossierRecord *self = MUSTER_DOSSIER_RECORD (object);

  muster_event_lines_clear (&self->lines);
  g_hash_table_unref (self->open_rolls);

  G_OBJECT_CLASS (muster_dossier_record_parent_class)->finalize (object);
}

static void
muster_dossier_record_class_init (MusterDossierRecordClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_dossier_record_finalize;
  MUSTER_DOSSIER_PART_CLASS (klass)->update = muster_dossier_record_update;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-dossier-record.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDossierRecord, topic_list);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierRecord, rolls_check);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierRecord, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierRecord, timeline);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
}

static void
muster_dossier_record_init (MusterDossierRecord *self)
{
  g_autoptr (GtkStringList) topics = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_string_list_append (topics, _ ("All topics"));
  for (int topic = 0; topic < MUSTER_N_TOPICS; topic++)
    gtk_string_list_append (topics, muster_term_get_label (muster_topic_terms[topic]));
  gtk_drop_down_set_model (self->topic_list, G_LIST_MODEL (topics));

  self->open_rolls = g_hash_table_new (NULL, NULL);
  self->lines.list = muster_growing_list_attach (self->timeline, &row_kind, self);
}
