/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-format.h"

#define BYTES_FOR_EACH_LINE 200

/* Unlike g_markup_escape_text(), this keeps the line ends and tabs that a parser would turn into
 * spaces, and leaves apostrophes readable. */
static void
append_escaped (GString *out, const char *text)
{
  while (*text != '\0') {
    gsize plain = strcspn (text, MUSTER_ESCAPED_CHARACTERS);

    g_string_append_len (out, text, (gssize) plain);
    text += plain;
    if (*text != '\0')
      g_string_append (out, muster_text_get_escape (*text++));
  }
}

static gboolean
is_printable_ascii (const char *text)
{
  while (g_ascii_isprint (*text))
    text++;

  return *text == '\0';
}

void
muster_format_append_attribute (GString *out, const char *name, const char *value)
{
  /* Transactions clean what people type. This is for ids and words, since a save must open. */
  g_autofree char *clean =
    is_printable_ascii (value) || muster_text_is_clean (value) ? NULL : muster_text_clean (value);

  g_string_append_c (out, ' ');
  g_string_append (out, name);
  g_string_append (out, "=\"");
  append_escaped (out, clean ? clean : value);
  g_string_append_c (out, '"');
}

/* With @other, only the fields that differ from it are written. */
static void
append_record (GString *out, gconstpointer record, gconstpointer other)
{
  const MusterRecord *head = record;

  g_string_append_c (out, '<');
  g_string_append (out, head->type->name);
  if (head->type != &muster_event_type)
    muster_format_append_attribute (out, "id", head->id);

  for (guint i = 0; i < head->type->n_fields; i++) {
    const MusterField *field = &head->type->fields[i];
    MusterFieldScratch scratch;

    if ((!muster_field_is_default (field, record) || muster_field_is_kind (field)) &&
        !muster_format_is_on_wrapper (head->type, field) &&
        (other == NULL || !muster_field_equal (field, record, other)))
      muster_format_append_attribute (out, field->name,
                                      muster_field_format (field, record, &scratch));
  }

  g_string_append (out, "/>");
}

static void
append_date (GString *out, MusterMonth month, const char *step)
{
  muster_format_append_attribute (out, "month", muster_month_get_code (month).text);
  if (step != NULL)
    muster_format_append_attribute (out, "step", step);
}

static void
append_events (GString *out, const GPtrArray *events, const char *indent)
{
  for (guint i = 0; i < events->len;) {
    const MusterEvent *first = events->pdata[i];

    g_string_append_printf (out, "%s<events", indent);
    append_date (out, first->month, first->step);
    g_string_append (out, ">\n");

    for (; i < events->len; i++) {
      const MusterEvent *event = events->pdata[i];

      if (event->month != first->month || !muster_same (event->step, first->step))
        break;
      g_string_append (out, indent);
      g_string_append_c (out, ' ');
      append_record (out, event, NULL);
      g_string_append_c (out, '\n');
    }

    g_string_append_printf (out, "%s</events>\n", indent);
  }
}

static void
append_change (GString *out, const MusterChange *change)
{
  const char *name = change->before == NULL  ? "added"
                     : change->after == NULL ? "removed"
                                             : "changed";

  g_string_append_printf (out, "   <%s>", name);
  if (change->before != NULL)
    append_record (out, change->before, change->after);
  if (change->after != NULL)
    append_record (out, change->after, change->before);
  g_string_append_printf (out, "</%s>\n", name);
}

typedef enum {
  WITH_CHANGES = 1 << 0,
  WITH_EVENTS = 1 << 1, /* otherwise they are in the journal, and only counted */
} Detail;

static void
append_set (GString *out, const MusterChangeSet *set, Detail detail)
{
  const char *name = set->is_step ? "step" : "edit";
  g_autoptr (GPtrArray) events = g_ptr_array_new ();

  for (guint i = 0; i < set->n_changes; i++)
    if (muster_change_is_event (&set->changes[i]) && set->changes[i].after != NULL)
      g_ptr_array_add (events, (gpointer) set->changes[i].after);

  g_string_append_printf (out, "  <%s", name);
  append_date (out, set->month, set->step);
  if (set->name != NULL)
    muster_format_append_attribute (out, "name", set->name);
  if (!(detail & WITH_EVENTS) && events->len > 0)
    g_string_append_printf (out, " events=\"%u\"", events->len);
  g_string_append (out, ">\n");

  for (guint i = 0; detail & WITH_CHANGES && i < set->n_changes; i++)
    if (!muster_change_is_event (&set->changes[i]))
      append_change (out, &set->changes[i]);
  if (detail & WITH_EVENTS)
    append_events (out, events, "   ");

  g_string_append_printf (out, "  </%s>\n", name);
}

static void
append_sets (GString *out, const char *name, const GSList *sets, Detail detail)
{
  if (sets == NULL)
    return;

  g_string_append_printf (out, " <%s>\n", name);
  for (; sets != NULL; sets = sets->next)
    append_set (out, sets->data, detail);
  g_string_append_printf (out, " </%s>\n", name);
}

GBytes *
muster_game_write (MusterSnapshot *snapshot)
{
  GString *out = g_string_sized_new ((gsize) (snapshot->records->len + snapshot->events->len) *
                                     BYTES_FOR_EACH_LINE);
  g_autoptr (GSList) done = g_slist_reverse (g_slist_copy ((GSList *) snapshot->log.done));

  g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_string_append_printf (out, "<muster version=\"%d\">\n", MUSTER_FORMAT_VERSION);

  MUSTER_FOR_EACH (MusterRecord, record, snapshot->records) {
    g_string_append_c (out, ' ');
    append_record (out, record, NULL);
    g_string_append_c (out, '\n');
  }

  g_string_append (out, " <journal>\n");
  append_events (out, snapshot->events, "  ");
  g_string_append (out, " </journal>\n");

  append_sets (out, "done", done, WITH_CHANGES);
  append_sets (out, "waiting", snapshot->log.waiting, WITH_CHANGES | WITH_EVENTS);
  append_sets (out, "replaced", snapshot->log.replaced, WITH_EVENTS);
  g_string_append (out, "</muster>\n");

  return g_string_free_to_bytes (out);
}
