/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* The one XML reader: streaming, with no DTDs, entities or network, and limited nesting.
 * Muster's formats keep everything in attributes, so it reports elements and nothing else. */

typedef struct {
  /* Equal names have equal addresses throughout one document. */
  const char *name;
  const char *value;
} MusterXmlAttribute;

typedef struct {
  const char *name;
  int depth; /* 0 for the root */
  int line;
  int n_attributes;
  const MusterXmlAttribute *attributes;
} MusterXmlElement;

/* @element and its values last only for the call, and names until the reading ends. The reader adds
 * the place to @error. */
typedef gboolean (*MusterXmlFunc) (const MusterXmlElement *element,
                                   gpointer user_data,
                                   GError **error);

const char *muster_xml_element_lookup (const MusterXmlElement *self, const char *name);

/* Sets @error to say that @element has no attribute @name, and returns FALSE. */
gboolean muster_xml_refuse_attribute (const char *element, const char *name, GError **error);

/* Calls @func for each start tag. @name stands for the document in messages. */
gboolean muster_xml_read (GInputStream *stream,
                          const char *name,
                          MusterXmlFunc func,
                          gpointer user_data,
                          GCancellable *cancellable,
                          GError **error);

/* Checks a document against a RELAX NG @schema. Read it with muster_xml_read() first. */
gboolean
muster_xml_validate (GInputStream *stream, const char *name, const char *schema, GError **error);
