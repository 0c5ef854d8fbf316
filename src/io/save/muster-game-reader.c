/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-format.h"

#include <glib/gi18n-lib.h>

#include "muster-check.h"
#include "muster-history.h"
#include "muster-record-reader.h"
#include "muster-saved-battle.h"
#include "muster-steps.h"
#include "muster-upgrades.h"

/* The parts of a file, in their order. */
typedef enum {
  PART_RECORDS,
  PART_JOURNAL,
  PART_DONE,
  PART_WAITING,
  PART_REPLACED,
} Part;

static const char *const part_names[] = { "", "journal", "done", "waiting", "replaced", NULL };

/* What an open element may hold. */
typedef enum {
  HOLDS_NOTHING,
  HOLDS_PARTS,
  HOLDS_JOURNAL,
  HOLDS_EVENTS,
  HOLDS_SETS,
  HOLDS_CHANGES,
  HOLDS_VERSIONS,
} Content;

typedef enum {
  CHANGE_ADDED,
  CHANGE_REMOVED,
  CHANGE_CHANGED,
} ChangeKind;

static const char *const change_names[] = { "added", "removed", "changed", NULL };

/* The attributes of <events>, <step> and <edit>, which take the first so many. */
typedef struct {
  MusterMonth month;
  const char *step;
  const char *name;
  int n_events;
} Heading;

static const MusterField heading_fields[] = {
  MUSTER_FIELD (MONTH, "month", Heading, month, MUSTER_FIELD_REQUIRED),
  MUSTER_FIELD (WORD, "step", Heading, step),
  MUSTER_FIELD (TEXT, "name", Heading, name),
  MUSTER_FIELD (NUMBER, "events", Heading, n_events, .max = G_MAXINT),
};

enum {
  N_EVENTS_FIELDS = 2,
  N_SET_FIELDS,
  N_DONE_SET_FIELDS
};

/* A change set as read, before it is checked and joins the log. */
typedef struct {
  Part part;
  int line;
  gboolean is_step;
  Heading heading;
  GArray *changes;
} Set;

/* Where a record stood, for a check that fails once all are read. */
typedef struct {
  const MusterRecord *record;
  int line;
} Place;

#define N_KNOWN_IDS 8192

/* An id that an event has been seen to refer to rightly. */
typedef struct {
  const char *id;
  const char *type_name;
} KnownId;

typedef struct {
  MusterGame *game;
  MusterPool *pool;
  MusterRecordReader *records;
  GArray *places;
  GHashTable *extensions; /* the live ones that have been read */
  GArray *sets;
  GPtrArray *references; /* the fields of an event that refer to records */
  KnownId *known_ids;    /* placed by their addresses in the pool */

  int version;
  int line;
  Part part;
  Content open[MUSTER_MAX_NESTING];
  Heading date;

  ChangeKind change_kind;
  int n_versions_due;
} Reader;

static gboolean
refuse_element (const MusterXmlElement *element, GError **error)
{
  g_autofree char *name = muster_text_excerpt (element->name);

  return muster_fail (error, MUSTER_ERROR_INVALID, _ ("<%s> does not belong here"), name);
}

static gboolean
expect_no_attributes (const MusterXmlElement *element, GError **error)
{
  return element->n_attributes == 0 ||
         muster_xml_refuse_attribute (element->name, element->attributes[0].name, error);
}

static gboolean
check_step (const char *id, GError **error)
{
  g_autofree char *quoted = NULL;

  if (id == NULL || muster_step_lookup (id) != NULL)
    return TRUE;

  quoted = muster_text_excerpt (id);

  return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%1$s” cannot be “%2$s”"), "step", quoted);
}

static gboolean
read_root (Reader *self, const MusterXmlElement *element, GError **error)
{
  const char *version = muster_xml_element_lookup (element, "version");

  if (!muster_same (element->name, "muster"))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("This is not a Muster game"));
  if (version == NULL || !muster_text_parse_int (version, &self->version) || self->version < 1)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("The format’s version is missing or damaged"));
  if (self->version > MUSTER_FORMAT_VERSION)
    return muster_fail (
      error, MUSTER_ERROR_TOO_NEW,
      _ (
        "A newer version of Muster saved this game, in format %1$d. This one reads up to format %2$d"),
      self->version, MUSTER_FORMAT_VERSION);

  for (int i = 0; i < element->n_attributes; i++)
    if (!muster_same (element->attributes[i].name, "version"))
      return muster_xml_refuse_attribute (element->name, element->attributes[i].name, error);

  self->open[element->depth] = HOLDS_PARTS;

  return TRUE;
}

static gboolean
read_record (Reader *self, const MusterXmlElement *element, GError **error)
{
  const MusterRecordType *type = muster_record_type_lookup (element->name);
  const MusterRecord *record;
  gconstpointer live;

  if (type == NULL || self->part != PART_RECORDS)
    return refuse_element (element, error);

  record = muster_record_reader_read (self->records, type, element, TRUE, error);
  if (record == NULL)
    return FALSE;

  live = muster_game_lookup (self->game, type, record->id);
  if (type->extends != NULL ? !g_hash_table_add (self->extensions, (gpointer) live)
                            : live != NULL) {
    g_autofree char *id = muster_text_excerpt (record->id);

    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("There is already a <%1$s> with the id “%2$s”"), type->name, id);
  }

  muster_game_restore (self->game, record);
  g_array_append_vals (self->places, &(Place){ record, element->line }, 1);

  return type != &muster_state_type || check_step (((const MusterState *) record)->step, error);
}

static gboolean
read_part (Reader *self, const MusterXmlElement *element, GError **error)
{
  int part = muster_choice_lookup (part_names, element->name);

  if (part < 0)
    return read_record (self, element, error);
  if (part <= (int) self->part)
    return refuse_element (element, error);

  self->part = part;
  self->open[element->depth] = part == PART_JOURNAL ? HOLDS_JOURNAL : HOLDS_SETS;

  return expect_no_attributes (element, error);
}

static gboolean
read_heading (Reader *self,
              const MusterXmlElement *element,
              guint n_fields,
              Heading *heading,
              GError **error)
{
  const MusterRecordType type = { .fields = heading_fields, .n_fields = n_fields };

  *heading = (Heading){ 0 };
  for (int i = 0; i < element->n_attributes; i++) {
    const MusterXmlAttribute *attribute = &element->attributes[i];
    const MusterField *field = muster_record_type_lookup_field (&type, attribute->name);

    if (field == NULL)
      return muster_xml_refuse_attribute (element->name, attribute->name, error);
    if (!muster_field_parse (field, heading, attribute->value, self->pool, error))
      return FALSE;
  }

  return muster_field_check (&heading_fields[0], heading, error) &&
         check_step (heading->step, error);
}

static gboolean
read_events (Reader *self, const MusterXmlElement *element, GError **error)
{
  const MusterState *state = muster_game_get_state (self->game);
  MusterMonth previous = self->date.month;

  if (!muster_same (element->name, "events") || self->part == PART_DONE)
    return refuse_element (element, error);
  if (!read_heading (self, element, N_EVENTS_FIELDS, &self->date, error))
    return FALSE;

  if (self->part == PART_JOURNAL &&
      (self->date.month < previous || (state != NULL && self->date.month > state->month)))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("The events of %s are out of order"),
                        muster_month_get_code (self->date.month).text);

  self->open[element->depth] = HOLDS_EVENTS;

  return TRUE;
}

static GArray *
get_changes (Reader *self)
{
  return g_array_index (self->sets, Set, self->sets->len - 1).changes;
}

static GPtrArray *
list_references (const MusterRecordType *type)
{
  GPtrArray *fields = g_ptr_array_new ();

  for (guint i = 0; i < type->n_fields; i++)
    if (type->fields[i].refers_to != NULL)
      g_ptr_array_add (fields, (gpointer) &type->fields[i]);

  return fields;
}

/* All records come before the journal, so an id that was in the game once still is. One that is
 * noted here and then found wanting ends the reading. */
static gboolean
check_event (Reader *self, const MusterEvent *event, GError **error)
{
  gboolean has_new_id = FALSE;

  MUSTER_FOR_EACH (MusterField, field, self->references) {
    const char *id = muster_field_get_string (field, event);
    KnownId *known = &self->known_ids[GPOINTER_TO_SIZE (id) % N_KNOWN_IDS];

    if (id != NULL && (known->id != id || known->type_name != field->refers_to)) {
      *known = (KnownId){ id, field->refers_to };
      has_new_id = TRUE;
    }
  }

  return has_new_id ? muster_game_check_event (self->game, event, error)
                    : muster_event_check (event, error);
}

static gboolean
read_event (Reader *self, const MusterXmlElement *element, GError **error)
{
  MusterEvent *event;

  if (!muster_same (element->name, muster_event_type.name))
    return refuse_element (element, error);

  event = muster_record_reader_read (self->records, &muster_event_type, element, TRUE, error);
  if (event == NULL)
    return FALSE;
  event->month = self->date.month;
  event->step = self->date.step;

  if (self->part == PART_JOURNAL) {
    muster_game_restore (self->game, event);
    return check_event (self, event, error);
  }

  /* What a rewind took back may name men who went with it. */
  g_array_append_vals (get_changes (self), &(MusterChange){ NULL, (MusterRecord *) event }, 1);

  return muster_event_check (event, error);
}

static gboolean
read_set (Reader *self, const MusterXmlElement *element, GError **error)
{
  Set set = { self->part, element->line, muster_same (element->name, "step") };

  /* Only edits wait, and only steps are replaced. */
  if (set.is_step ? self->part == PART_WAITING
                  : self->part == PART_REPLACED || !muster_same (element->name, "edit"))
    return refuse_element (element, error);
  if (!read_heading (self, element, self->part == PART_DONE ? N_DONE_SET_FIELDS : N_SET_FIELDS,
                     &set.heading, error))
    return FALSE;
  if (set.is_step && set.heading.step == NULL)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” needs a value"), "step");

  set.changes = g_array_new (FALSE, TRUE, sizeof (MusterChange));
  g_array_append_val (self->sets, set);
  self->open[element->depth] = HOLDS_CHANGES;

  return TRUE;
}

static gboolean
read_change (Reader *self, const MusterXmlElement *element, GError **error)
{
  int kind = muster_choice_lookup (change_names, element->name);

  if (kind < 0 || self->part == PART_REPLACED)
    return read_events (self, element, error);

  g_array_set_size (get_changes (self), get_changes (self)->len + 1);
  self->change_kind = kind;
  self->n_versions_due = kind == CHANGE_CHANGED ? 2 : 1;
  self->open[element->depth] = HOLDS_VERSIONS;

  return expect_no_attributes (element, error);
}

static gboolean
read_version (Reader *self, const MusterXmlElement *element, GError **error)
{
  const MusterRecordType *type = muster_record_type_lookup (element->name);
  MusterChange *change =
    &g_array_index (get_changes (self), MusterChange, get_changes (self)->len - 1);
  const MusterRecord *record;

  if (type == NULL || self->n_versions_due-- == 0)
    return refuse_element (element, error);

  record = muster_record_reader_read (self->records, type, element,
                                      self->change_kind != CHANGE_CHANGED, error);
  if (record == NULL)
    return FALSE;
  if (change->before != NULL &&
      (change->before->type != type || !muster_same (change->before->id, record->id)))
    return refuse_element (element, error);

  if (self->change_kind == CHANGE_ADDED || change->before != NULL)
    change->after = record;
  else
    change->before = record;

  /* An extension comes and goes by changing from blank, and back. */
  if (type->extends != NULL && self->change_kind != CHANGE_CHANGED) {
    MusterRecordBuffer blank = { .bytes = { 0 } };

    blank.record = *record;
    *(change->after ? &change->before : &change->after) =
      muster_pool_copy (self->pool, &blank, type->size);
  }

  return TRUE;
}

static gboolean
check_change_ended (Reader *self, GError **error)
{
  return self->n_versions_due == 0 ||
         muster_fail (error, MUSTER_ERROR_INVALID, _ ("The last <%s> lacks a record"),
                      change_names[self->change_kind]);
}

static gboolean
element_cb (const MusterXmlElement *element, gpointer user_data, GError **error)
{
  static gboolean (*const readers[]) (Reader *, const MusterXmlElement *, GError **) = {
    [HOLDS_PARTS] = read_part, [HOLDS_JOURNAL] = read_events, [HOLDS_EVENTS] = read_event,
    [HOLDS_SETS] = read_set,   [HOLDS_CHANGES] = read_change, [HOLDS_VERSIONS] = read_version,
  };
  Reader *self = user_data;
  Content content;

  self->line = element->line;
  self->open[element->depth] = HOLDS_NOTHING;
  if (element->depth == 0)
    return read_root (self, element, error);

  content = self->open[element->depth - 1];
  if (content == HOLDS_NOTHING)
    return refuse_element (element, error);

  return (content == HOLDS_VERSIONS || check_change_ended (self, error)) &&
         readers[content](self, element, error);
}

static const MusterChangeSet *
keep_set (Reader *self, const Set *set)
{
  MusterChangeSet kept = { set->is_step, set->heading.name, set->heading.month, set->heading.step,
                           set->changes->len };

  if (kept.n_changes > 0)
    kept.changes =
      muster_pool_copy (self->pool, set->changes->data, kept.n_changes * sizeof (MusterChange));
  kept.weight = muster_change_set_weigh (&kept);

  return muster_pool_copy (self->pool, &kept, sizeof kept);
}

/* The events of the sets that are done are the end of the journal, in the same order. */
static gboolean
build_log (Reader *self, GError **error)
{
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (self->game));
  MusterLog *log = muster_history_get_log (muster_game_get_history (self->game));
  g_autoptr (GSList) done = NULL;
  guint next = events->len;

  for (guint i = self->sets->len; i > 0; i--) {
    const Set *set = &g_array_index (self->sets, Set, i - 1);

    self->line = set->line;
    if ((guint) set->heading.n_events > next)
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("This counts more events than the journal has"));

    next -= set->heading.n_events;
    for (int j = 0; j < set->heading.n_events; j++)
      g_array_append_vals (set->changes, &(MusterChange){ NULL, events->pdata[next + j] }, 1);

    if (set->part == PART_DONE)
      done = g_slist_prepend (done, (gpointer) keep_set (self, set));
    else if (set->part == PART_WAITING)
      log->waiting = muster_log_prepend (self->pool, log->waiting, keep_set (self, set));
    else
      log->replaced = muster_log_prepend (self->pool, log->replaced, keep_set (self, set));
  }

  for (GSList *link = done; link != NULL; link = link->next)
    log->done = muster_log_prepend (self->pool, log->done, link->data);

  return TRUE;
}

static int
find_line (Reader *self, const MusterRecord *live)
{
  for (guint i = 0; i < self->places->len; i++) {
    const Place *place = &g_array_index (self->places, Place, i);

    if (place->record->type == live->type && muster_same (place->record->id, live->id))
      return place->line;
  }

  return 0;
}

/* Whatever fails here leaves in `line` the place to report. */
static gboolean
finish (Reader *self, GError **error)
{
  gconstpointer culprit;

  if (!check_change_ended (self, error))
    return FALSE;

  if (muster_game_check_records (self->game, &culprit, error) &&
      muster_saved_battle_check_all (self->game, &culprit, error))
    return build_log (self, error) && muster_game_upgrade (self->game, self->version, error);

  if (culprit != NULL)
    self->line = find_line (self, culprit);

  return FALSE;
}

static void
clear_set (gpointer data)
{
  g_array_unref (((Set *) data)->changes);
}

MusterGame *
muster_game_read (GInputStream *stream, const char *name, GCancellable *cancellable, GError **error)
{
  g_autoptr (MusterGame) game = muster_game_new_empty (NULL);
  g_autoptr (MusterRecordReader) records = muster_record_reader_new (muster_game_get_pool (game));
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_autoptr (GHashTable) extensions = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) sets = g_array_new (FALSE, FALSE, sizeof (Set));
  g_autoptr (GPtrArray) references = list_references (&muster_event_type);
  g_autofree KnownId *known_ids = g_new0 (KnownId, N_KNOWN_IDS);
  Reader self = {
    game, muster_game_get_pool (game), records, places, extensions, sets, references, known_ids
  };

  g_array_set_clear_func (sets, clear_set);
  if (!muster_upgrades_read (stream, name, element_cb, &self, cancellable, error))
    return NULL;

  if (!finish (&self, error)) {
    muster_error_locate (error, name, self.line);
    return NULL;
  }

  return g_steal_pointer (&game);
}
