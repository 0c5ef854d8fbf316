/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-xml-reader.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/relaxng.h>

#include "muster-error-private.h"
#include "muster-limits.h"
#include "muster-text.h"

#define MAX_ATTRIBUTES 128

/* Escaping can make a text six times as long, so an element with two of the longest is past
 * libxml2's own limit of 10 MB. That limit is lifted, and this one stands in its place. */
#define MAX_ELEMENT_BYTES (64 * MUSTER_MEGABYTE)
#define PARSE_OPTIONS (XML_PARSE_NONET | XML_PARSE_HUGE)

/* libxml2 passes an attribute as its name, prefix, namespace, start and end. */
enum {
  SAX_NAME,
  SAX_PREFIX,
  SAX_URI,
  SAX_START,
  SAX_END,
  SAX_STRIDE
};

#if LIBXML_VERSION >= 21200
typedef const xmlError *XmlErrorArgument;
#else
typedef xmlError *XmlErrorArgument;
#endif

typedef struct {
  GInputStream *stream;
  GCancellable *cancellable;
  const char *name;
  MusterXmlFunc func;
  gpointer user_data;

  xmlParserCtxt *parser;
  GByteArray *values;
  gint64 n_bytes;
  gint64 n_bytes_at_element;
  int depth;
  GError *error;
} Reader;

const char *
muster_xml_element_lookup (const MusterXmlElement *self, const char *name)
{
  for (int i = 0; i < self->n_attributes; i++)
    if (muster_same (self->attributes[i].name, name))
      return self->attributes[i].value;

  return NULL;
}

gboolean
muster_xml_refuse_attribute (const char *element, const char *name, GError **error)
{
  g_autofree char *quoted = muster_text_excerpt (name);

  return muster_fail (error, MUSTER_ERROR_INVALID, _ ("<%1$s> has no attribute “%2$s”"), element,
                      quoted);
}

static void
stop (Reader *self, GError *error)
{
  if (self->error == NULL) {
    self->error = error;
    muster_error_locate (&self->error, self->name, xmlSAX2GetLineNumber (self->parser));
  } else {
    g_error_free (error);
  }

  xmlStopParser (self->parser);
}

static void
stop_because (Reader *self, MusterError code, const char *cause)
{
  stop (self, g_error_new_literal (MUSTER_ERROR, (int) code, cause));
}

static int
read_cb (void *data, char *buffer, int size)
{
  Reader *self = data;
  gssize n_read;

  if (self->error != NULL)
    return 0;

  n_read = g_input_stream_read (self->stream, buffer, size, self->cancellable, &self->error);
  self->n_bytes += MAX (n_read, 0);
  if (self->n_bytes > MUSTER_MAX_GAME_BYTES)
    muster_fail (&self->error, MUSTER_ERROR_LIMIT, _ ("%s is larger than the limit of 1 GB"),
                 self->name);
  else if (self->parser != NULL && self->n_bytes - self->n_bytes_at_element > MAX_ELEMENT_BYTES)
    muster_fail (&self->error, MUSTER_ERROR_LIMIT,
                 _ ("%s holds a text far longer than the limit of 1 MB"), self->name);

  /* Ending the input is the one way to stop that libxml2 does not report on standard error. */
  return self->error == NULL ? (int) n_read : 0;
}

/* libxml2 leaves values unterminated in its own buffer. */
static void
copy_attributes (Reader *self, const xmlChar **from, int n_attributes, MusterXmlAttribute *to)
{
  const xmlChar **end = from + (gsize) n_attributes * SAX_STRIDE;
  gsize size = 0;
  char *next;

  for (const xmlChar **attribute = from; attribute < end; attribute += SAX_STRIDE)
    size += attribute[SAX_END] - attribute[SAX_START] + 1;
  if (size > self->values->len)
    g_byte_array_set_size (self->values, size);

  next = (char *) self->values->data;
  for (const xmlChar **attribute = from; attribute < end; attribute += SAX_STRIDE) {
    gsize length = attribute[SAX_END] - attribute[SAX_START];

    *to++ = (MusterXmlAttribute){ (const char *) attribute[SAX_NAME], next };
    memcpy (next, attribute[SAX_START], length);
    next[length] = '\0';
    next += length + 1;
  }
}

static void
start_element_cb (void *data,
                  const xmlChar *name,
                  const xmlChar *prefix,
                  const xmlChar *uri,
                  int n_namespaces,
                  const xmlChar **namespaces,
                  int n_attributes,
                  int n_defaulted,
                  const xmlChar **sax_attributes)
{
  Reader *self = data;
  MusterXmlAttribute attributes[MAX_ATTRIBUTES];
  MusterXmlElement element = { (const char *) name, self->depth++,
                               xmlSAX2GetLineNumber (self->parser), n_attributes, attributes };
  GError *error = NULL;

  self->n_bytes_at_element = self->n_bytes;
  if (self->error != NULL) {
    xmlStopParser (self->parser);
  } else if (self->depth > MUSTER_MAX_NESTING) {
    stop_because (self, MUSTER_ERROR_LIMIT, _ ("Elements are nested deeper than the limit of 64"));
  } else if (n_attributes > MAX_ATTRIBUTES) {
    stop_because (self, MUSTER_ERROR_LIMIT, _ ("An element has too many attributes"));
  } else {
    if (n_attributes > 0)
      copy_attributes (self, sax_attributes, n_attributes, attributes);
    if (!self->func (&element, self->user_data, &error))
      stop (self, error);
  }
}

static void
end_element_cb (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *self = data;

  self->depth--;
}

static void
characters_cb (void *data, const xmlChar *text, int length)
{
  for (int i = 0; i < length; i++) {
    if (!g_ascii_isspace (text[i])) {
      stop_because (data, MUSTER_ERROR_INVALID, _ ("There is stray text between the elements"));
      return;
    }
  }
}

static void
doctype_cb (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  stop_because (data, MUSTER_ERROR_INVALID, _ ("Muster’s files have no document type declaration"));
}

static char *
dup_message (const xmlError *problem)
{
  return g_strdelimit (g_strchomp (muster_text_clean (problem->message ? problem->message : "")),
                       "\n", ' ');
}

static void
error_cb (void *data, XmlErrorArgument problem)
{
  Reader *self = data;
  g_autofree char *message = NULL;

  if (self->error != NULL || problem->level < XML_ERR_ERROR)
    return;

  message = dup_message (problem);
  muster_fail (&self->error, MUSTER_ERROR_INVALID, _ ("The XML is damaged (%s)"), message);
  muster_error_locate (&self->error, self->name, MAX (problem->line, 1));
}

static gboolean
finish (Reader *self, gboolean complete, GError **error)
{
  if (self->error != NULL) {
    g_propagate_error (error, self->error);
    return FALSE;
  }

  return complete ||
         muster_fail (error, MUSTER_ERROR_INVALID, _ ("%s is not an XML file"), self->name);
}

gboolean
muster_xml_read (GInputStream *stream,
                 const char *name,
                 MusterXmlFunc func,
                 gpointer user_data,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new_sized (stream, (gsize) 64 * 1024);
  g_autoptr (GByteArray) values = g_byte_array_new ();
  Reader self = { buffered, cancellable, name, func, user_data, .values = values };
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = start_element_cb,
    .endElementNs = end_element_cb,
    .characters = characters_cb,
    .cdataBlock = characters_cb,
    .internalSubset = doctype_cb,
    .serror = error_cb,
  };
  gboolean complete = FALSE;

  xmlInitParser ();
  self.parser =
    xmlCreateIOParserCtxt (&handler, &self, read_cb, NULL, &self, XML_CHAR_ENCODING_NONE);
  if (self.parser != NULL) {
    /* With DTDs refused, the only entities left to substitute are XML's own five. */
    xmlCtxtUseOptions (self.parser, PARSE_OPTIONS | XML_PARSE_NOENT);
    complete = xmlParseDocument (self.parser) == 0;
    xmlFreeParserCtxt (self.parser);
  }

  return finish (&self, complete, error);
}

/* Validating. libxml2's own streaming validator takes minutes over one long text, so the reader
 * above feeds the schema, with a tree of just the elements that it still needs. */

typedef struct {
  const char *name;
  xmlRelaxNGValidCtxt *context;
  xmlDoc *document;
  xmlNode *open; /* the innermost open element */
  int n_open;
  xmlNode *whole; /* an open element that the schema can only judge with its children */
  int line;
  GError *error;
} Validator;

static void
refuse (Validator *self, const char *cause)
{
  if (self->error != NULL)
    return;

  muster_fail (&self->error, MUSTER_ERROR_INVALID, _ ("The file breaks the schema (%s)"), cause);
  muster_error_locate (&self->error, self->name, self->line);
}

static void
breach_cb (void *data, XmlErrorArgument problem)
{
  g_autofree char *message = dup_message (problem);

  refuse (data, message);
}

/* libxml2 has usually said why by now. */
static void
expect_valid (Validator *self, gboolean valid)
{
  if (!valid)
    refuse (self, (const char *) self->open->name);
}

static void
close_elements (Validator *self, int depth)
{
  for (; self->error == NULL && self->n_open > depth; self->n_open--) {
    xmlNode *node = self->open;

    self->line = GPOINTER_TO_INT (node->_private);
    if (self->whole == node) {
      expect_valid (self, xmlRelaxNGValidateFullElement (self->context, self->document, node) == 1);
      self->whole = NULL;
    } else if (self->whole == NULL) {
      expect_valid (self, xmlRelaxNGValidatePopElement (self->context, self->document, node) == 1);
    }

    self->open = node->parent;
    if (self->whole == NULL) {
      xmlUnlinkNode (node);
      xmlFreeNode (node);
    }
  }
}

static gboolean
validate_cb (const MusterXmlElement *element, gpointer user_data, GError **error)
{
  Validator *self = user_data;
  xmlNode *node;

  close_elements (self, element->depth);
  if (self->error != NULL)
    return TRUE;

  node = xmlNewDocNode (self->document, NULL, BAD_CAST element->name, NULL);
  node->_private = GINT_TO_POINTER (element->line);
  for (int i = 0; i < element->n_attributes; i++)
    xmlNewProp (node, BAD_CAST element->attributes[i].name, BAD_CAST element->attributes[i].value);

  xmlAddChild (self->open, node);
  self->open = node;
  self->n_open++;
  self->line = element->line;

  if (self->whole == NULL) {
    int status = xmlRelaxNGValidatePushElement (self->context, self->document, node);

    expect_valid (self, status >= 0);
    if (status == 0)
      self->whole = node;
  }

  return TRUE;
}

gboolean
muster_xml_validate (GInputStream *stream, const char *name, const char *schema, GError **error)
{
  xmlRelaxNGParserCtxt *schema_parser = xmlRelaxNGNewMemParserCtxt (schema, (int) strlen (schema));
  xmlRelaxNG *grammar = xmlRelaxNGParse (schema_parser);
  xmlDoc *document = xmlNewDoc (NULL);
  Validator self = { name, xmlRelaxNGNewValidCtxt (grammar), document, (xmlNode *) document };
  gboolean valid;

  g_assert (grammar != NULL);

  xmlRelaxNGSetValidStructuredErrors (self.context, breach_cb, &self);
  valid = muster_xml_read (stream, name, validate_cb, &self, NULL, error);
  if (valid)
    close_elements (&self, 0);
  if (valid && self.error != NULL) {
    g_propagate_error (error, g_steal_pointer (&self.error));
    valid = FALSE;
  }

  g_clear_error (&self.error);
  xmlRelaxNGFreeValidCtxt (self.context);
  xmlFreeDoc (document);
  xmlRelaxNGFree (grammar);
  xmlRelaxNGFreeParserCtxt (schema_parser);

  return valid;
}
