/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-rewriter.h"

#include "muster-text.h"

#define RECORD_DEPTH 1
#define CHANGE_DEPTH 3

/* An element that can be altered and kept. It owns its values, and borrows its names. */
typedef struct {
  const char *name;
  int depth;
  int line;
  GArray *attributes;
} Element;

struct _MusterRewriter {
  const MusterRewrite *rewrites;
  MusterXmlFunc func;
  gpointer user_data;
  GHashTable *settled; /* the additions that the file has, or has been given */
  GStringChunk *names; /* of what is held back, which may outlast the reading */
  int line;

  /* A change in the log is held back until it is whole, since it may become several, or none. */
  Element *change;
  GPtrArray *versions; /* what rewrite() made of each of its records */
};

static void
clear_attribute (gpointer data)
{
  g_free ((char *) ((MusterXmlAttribute *) data)->value);
}

static void
add_attribute (Element *self, const char *name, const char *value)
{
  g_array_append_vals (self->attributes, &(MusterXmlAttribute){ name, g_strdup (value) }, 1);
}

static Element *
element_new (const MusterXmlElement *model)
{
  Element *self = g_new (Element, 1);

  *self = (Element){ model->name, model->depth, model->line,
                     g_array_new (FALSE, FALSE, sizeof (MusterXmlAttribute)) };
  g_array_set_clear_func (self->attributes, clear_attribute);
  for (int i = 0; i < model->n_attributes; i++)
    add_attribute (self, model->attributes[i].name, model->attributes[i].value);

  return self;
}

static void
element_free (Element *self)
{
  g_array_unref (self->attributes);
  g_free (self);
}

static MusterXmlElement
get_view (const Element *self)
{
  return (MusterXmlElement){ self->name, self->depth, self->line, (int) self->attributes->len,
                             (MusterXmlAttribute *) self->attributes->data };
}

static gboolean
pass_on (MusterRewriter *self, const Element *element, GError **error)
{
  MusterXmlElement view = get_view (element);

  return self->func (&view, self->user_data, error);
}

static void
add_values (Element *self, const char *const *values)
{
  for (; *values != NULL; values += 2) {
    MusterXmlElement view = get_view (self);

    if (muster_xml_element_lookup (&view, values[0]) == NULL)
      add_attribute (self, values[0], values[1]);
  }
}

/* Rewriting one element */

static void
rewrite_attributes (Element *self, const MusterRewrite *rewrite, Element *extension)
{
  for (guint i = self->attributes->len; i > 0; i--) {
    MusterXmlAttribute *attribute = &g_array_index (self->attributes, MusterXmlAttribute, i - 1);

    if (!muster_words_contain (rewrite->attributes, attribute->name))
      continue;

    if (rewrite->kind == MUSTER_REWRITE_RENAME_ATTRIBUTE) {
      attribute->name = rewrite->to;
    } else if (rewrite->kind == MUSTER_REWRITE_CONVERT_ATTRIBUTES) {
      g_autofree char *former = (char *) attribute->value;

      attribute->value = rewrite->convert (former);
    } else {
      if (extension != NULL)
        add_attribute (extension, attribute->name, attribute->value);
      g_array_remove_index (self->attributes, i - 1);
    }
  }
}

static Element *
add_extension (GPtrArray *elements, const char *name)
{
  MusterXmlElement base = get_view (elements->pdata[0]);
  MusterXmlAttribute id = { "id", muster_xml_element_lookup (&base, "id") };
  Element *extension =
    element_new (&(MusterXmlElement){ name, base.depth, base.line, id.value != NULL, &id });

  g_ptr_array_add (elements, extension);

  return extension;
}

/* The element as it is to be, and after it one for each move. Empty if it is dropped. */
static GPtrArray *
rewrite_element (MusterRewriter *self, const MusterXmlElement *old, gboolean is_whole)
{
  GPtrArray *elements = g_ptr_array_new_with_free_func ((GDestroyNotify) element_free);
  Element *element = element_new (old);

  g_ptr_array_add (elements, element);
  for (const MusterRewrite *rewrite = self->rewrites; rewrite->kind != MUSTER_REWRITE_END;
       rewrite++) {
    if (!g_str_equal (rewrite->element, old->name))
      continue;

    switch (rewrite->kind) {
    case MUSTER_REWRITE_ADD_ELEMENT:
      if (old->depth == RECORD_DEPTH &&
          muster_same (muster_xml_element_lookup (old, "id"), rewrite->values[1]))
        g_hash_table_add (self->settled, (gpointer) rewrite);
      break;
    case MUSTER_REWRITE_RENAME_ELEMENT:
      element->name = rewrite->to;
      break;
    case MUSTER_REWRITE_DROP_ELEMENT:
      g_ptr_array_set_size (elements, 0);
      return elements;
    case MUSTER_REWRITE_ADD_ATTRIBUTES:
      if (is_whole)
        add_values (element, rewrite->values);
      break;
    case MUSTER_REWRITE_MOVE_ATTRIBUTES:
      rewrite_attributes (element, rewrite, add_extension (elements, rewrite->to));
      break;
    default:
      rewrite_attributes (element, rewrite, NULL);
    }
  }

  return elements;
}

/* An extension that got nothing but its id is left out. */
static gboolean
is_wanted (const GPtrArray *elements, guint index)
{
  return index < elements->len &&
         (index == 0 || ((Element *) elements->pdata[index])->attributes->len > 1);
}

/* The log */

static gboolean
pass_on_change (MusterRewriter *self, guint index, GError **error)
{
  gboolean is_needed = self->versions->len == 0;

  for (guint i = 0; i < self->versions->len; i++)
    is_needed |= is_wanted (self->versions->pdata[i], index);
  if (!is_needed)
    return TRUE;

  if (!pass_on (self, self->change, error))
    return FALSE;

  for (guint i = 0; i < self->versions->len; i++) {
    const GPtrArray *elements = self->versions->pdata[i];

    if (index < elements->len && !pass_on (self, elements->pdata[index], error))
      return FALSE;
  }

  return TRUE;
}

/* A record comes before its extensions, and goes after them. */
static gboolean
release_change (MusterRewriter *self, GError **error)
{
  guint n_changes = 1;
  gboolean ok = TRUE;

  if (self->change == NULL)
    return TRUE;

  for (guint i = 0; i < self->versions->len; i++)
    n_changes = MAX (n_changes, ((GPtrArray *) self->versions->pdata[i])->len);
  for (guint i = 0; ok && i < n_changes; i++)
    ok = pass_on_change (self, g_str_equal (self->change->name, "removed") ? n_changes - 1 - i : i,
                         error);

  g_clear_pointer (&self->change, element_free);
  g_ptr_array_set_size (self->versions, 0);

  return ok;
}

static void
keep_names (MusterRewriter *self, Element *element)
{
  element->name = g_string_chunk_insert_const (self->names, element->name);
  for (guint i = 0; i < element->attributes->len; i++) {
    MusterXmlAttribute *attribute = &g_array_index (element->attributes, MusterXmlAttribute, i);

    attribute->name = g_string_chunk_insert_const (self->names, attribute->name);
  }
}

static gboolean
hold_version (MusterRewriter *self, const MusterXmlElement *element, GError **error)
{
  gboolean is_whole = !g_str_equal (self->change->name, "changed");
  GPtrArray *elements = rewrite_element (self, element, is_whole);

  for (guint i = 0; i < elements->len; i++)
    keep_names (self, elements->pdata[i]);
  g_ptr_array_add (self->versions, elements);

  return (!is_whole && self->versions->len < 2) || release_change (self, error);
}

/* The whole file */

static gboolean
add_records (MusterRewriter *self, GError **error)
{
  for (const MusterRewrite *rewrite = self->rewrites; rewrite->kind != MUSTER_REWRITE_END;
       rewrite++) {
    Element *element;
    gboolean ok;

    if (rewrite->kind != MUSTER_REWRITE_ADD_ELEMENT ||
        !g_hash_table_add (self->settled, (gpointer) rewrite))
      continue;

    element = element_new (&(MusterXmlElement){ rewrite->element, RECORD_DEPTH, self->line });
    add_values (element, rewrite->values);
    ok = pass_on (self, element, error);
    element_free (element);
    if (!ok)
      return FALSE;
  }

  return TRUE;
}

gboolean
muster_rewriter_take (const MusterXmlElement *element, gpointer user_data, GError **error)
{
  MusterRewriter *self = user_data;
  g_autoptr (GPtrArray) elements = NULL;

  self->line = element->line;
  if (self->change != NULL && element->depth == CHANGE_DEPTH + 1)
    return hold_version (self, element, error);
  if (!release_change (self, error))
    return FALSE;

  if (element->depth == CHANGE_DEPTH &&
      muster_words_contain ("added removed changed", element->name)) {
    self->change = element_new (element);
    keep_names (self, self->change);
    return TRUE;
  }

  if (element->depth == RECORD_DEPTH && g_str_equal (element->name, "journal") &&
      !add_records (self, error))
    return FALSE;

  elements = rewrite_element (self, element, TRUE);
  for (guint i = 0; i < elements->len; i++)
    if (is_wanted (elements, i) && !pass_on (self, elements->pdata[i], error))
      return FALSE;

  return TRUE;
}

gboolean
muster_rewriter_finish (MusterRewriter *self, GError **error)
{
  return release_change (self, error) && add_records (self, error);
}

MusterRewriter *
muster_rewriter_new (const MusterRewrite *rewrites, MusterXmlFunc func, gpointer user_data)
{
  MusterRewriter *self = g_new (MusterRewriter, 1);

  *self = (MusterRewriter){ rewrites,
                            func,
                            user_data,
                            g_hash_table_new (NULL, NULL),
                            g_string_chunk_new (64),
                            .versions =
                              g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref) };

  return self;
}

void
muster_rewriter_free (MusterRewriter *self)
{
  g_hash_table_unref (self->settled);
  g_string_chunk_free (self->names);
  g_clear_pointer (&self->change, element_free);
  g_ptr_array_unref (self->versions);
  g_free (self);
}
