/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-record-reader.h"

#include <glib/gi18n-lib.h>

#include "muster-game-format.h"

/* What has been learnt about one type. A long game has millions of attributes, so their names are
 * compared by address and each kind is searched for only once. */
typedef struct {
  const char **names; /* the document's own address for each field's name, once met */
  GPtrArray *needed;  /* the fields that cannot be left out */
  const MusterField *kind;
  GHashTable *kinds;
} Layout;

struct _MusterRecordReader {
  MusterPool *pool;
  GHashTable *layouts;
};

static const MusterRecordBuffer blank = { .bytes = { 0 } };

static Layout *
layout_new (const MusterRecordType *type)
{
  Layout *self = g_new0 (Layout, 1);

  self->names = g_new0 (const char *, type->n_fields);
  self->needed = g_ptr_array_new ();
  self->kinds = g_hash_table_new (g_str_hash, g_str_equal);

  for (const MusterField *field = type->fields; field < type->fields + type->n_fields; field++) {
    if (!muster_field_check (field, &blank, NULL))
      g_ptr_array_add (self->needed, (gpointer) field);
    if (muster_field_is_kind (field))
      self->kind = field;
  }

  for (int i = 0; self->kind != NULL && self->kind->choices[i] != NULL; i++)
    g_hash_table_insert (self->kinds, (gpointer) self->kind->choices[i], GINT_TO_POINTER (i));

  return self;
}

static void
layout_free (gpointer data)
{
  Layout *self = data;

  g_free (self->names);
  g_ptr_array_unref (self->needed);
  g_hash_table_unref (self->kinds);
  g_free (self);
}

MusterRecordReader *
muster_record_reader_new (MusterPool *pool)
{
  MusterRecordReader *self = g_new0 (MusterRecordReader, 1);

  self->pool = pool;
  self->layouts = g_hash_table_new_full (NULL, NULL, NULL, layout_free);

  return self;
}

void
muster_record_reader_free (MusterRecordReader *self)
{
  g_hash_table_unref (self->layouts);
  g_free (self);
}

static Layout *
get_layout (MusterRecordReader *self, const MusterRecordType *type)
{
  Layout *layout = g_hash_table_lookup (self->layouts, type);

  if (layout == NULL) {
    layout = layout_new (type);
    g_hash_table_insert (self->layouts, (gpointer) type, layout);
  }

  return layout;
}

static const MusterField *
find_field (Layout *layout, const MusterRecordType *type, const char *name)
{
  const MusterField *field;

  for (guint i = 0; i < type->n_fields; i++)
    if (layout->names[i] == name)
      return &type->fields[i];

  field = muster_record_type_lookup_field (type, name);
  if (field == NULL || muster_format_is_on_wrapper (type, field))
    return NULL;

  layout->names[field - type->fields] = name;

  return field;
}

static gboolean
read_id (MusterRecordReader *self, MusterRecord *record, const char *text, GError **error)
{
  static const MusterField id = MUSTER_FIELD (WORD, "id", MusterRecord, id);
  gsize length = strlen (text);

  if (!record->type->is_input || length == 0 || length > MUSTER_MAX_TEXT_BYTES)
    return muster_field_parse (&id, record, text, self->pool, error);

  /* Orders are the most numerous records by far, and no other string repeats their ids. */
  record->id = muster_pool_copy (self->pool, text, length + 1);

  return TRUE;
}

static gboolean
read_attribute (MusterRecordReader *self,
                Layout *layout,
                MusterRecord *record,
                const MusterXmlAttribute *attribute,
                GError **error)
{
  gboolean has_id = record->type != &muster_event_type;
  const MusterField *field;
  gpointer kind;

  if (has_id && muster_same (attribute->name, "id"))
    return read_id (self, record, attribute->value, error);

  field = find_field (layout, record->type, attribute->name);
  if (field == NULL)
    return muster_xml_refuse_attribute (record->type->name, attribute->name, error);

  if (field == layout->kind &&
      g_hash_table_lookup_extended (layout->kinds, attribute->value, NULL, &kind)) {
    G_STRUCT_MEMBER (int, record, field->offset) = GPOINTER_TO_INT (kind);
    return TRUE;
  }

  return muster_field_parse (field, record, attribute->value, self->pool, error);
}

static gboolean
check_whole (Layout *layout,
             const MusterRecord *record,
             const MusterXmlElement *element,
             GError **error)
{
  MUSTER_FOR_EACH (MusterField, field, layout->needed) {
    if (!muster_field_check (field, record, error))
      return FALSE;
  }

  return layout->kind == NULL || muster_xml_element_lookup (element, layout->kind->name) != NULL ||
         muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” needs a value"), layout->kind->name);
}

gpointer
muster_record_reader_read (MusterRecordReader *self,
                           const MusterRecordType *type,
                           const MusterXmlElement *element,
                           gboolean is_whole,
                           GError **error)
{
  MusterRecord *record = muster_pool_copy (self->pool, &blank, type->size);
  Layout *layout = get_layout (self, type);

  record->type = type;
  for (int i = 0; i < element->n_attributes; i++)
    if (!read_attribute (self, layout, record, &element->attributes[i], error))
      return NULL;

  if (record->id == NULL && type != &muster_event_type) {
    muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” needs a value"), "id");
    return NULL;
  }

  return !is_whole || check_whole (layout, record, element, error) ? record : NULL;
}
