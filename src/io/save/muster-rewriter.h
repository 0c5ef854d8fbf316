/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-xml-reader.h"

/* Rewrites the elements of an old file as they are read: its records, its journal and its log. */

typedef enum {
  MUSTER_REWRITE_END,
  MUSTER_REWRITE_ADD_ELEMENT, /* a record with `values`, the id first, unless the file has it */
  MUSTER_REWRITE_RENAME_ELEMENT,
  MUSTER_REWRITE_DROP_ELEMENT,   /* a type of record, with its changes in the log */
  MUSTER_REWRITE_ADD_ATTRIBUTES, /* those of `values` that a whole record lacks */
  MUSTER_REWRITE_RENAME_ATTRIBUTE,
  MUSTER_REWRITE_CONVERT_ATTRIBUTES,
  MUSTER_REWRITE_MOVE_ATTRIBUTES, /* to an extension, which no other rewrite moves any to */
  MUSTER_REWRITE_DROP_ATTRIBUTES,
} MusterRewriteKind;

/* An element takes each that names it, in their order. */
typedef struct {
  MusterRewriteKind kind;
  const char *element;    /* as the old file names it */
  const char *attributes; /* a word list */
  const char *to;         /* the new name, or the element that takes the attributes */
  char *(*convert) (const char *value);
  const char *const *values; /* each name and then its value, ending with NULL */
} MusterRewrite;

typedef struct _MusterRewriter MusterRewriter;

/* @rewrites end with MUSTER_REWRITE_END, and must outlive it. What comes of them goes to @func. */
MusterRewriter *
muster_rewriter_new (const MusterRewrite *rewrites, MusterXmlFunc func, gpointer user_data);
void muster_rewriter_free (MusterRewriter *self);

/* A MusterXmlFunc, for every element below the root. */
gboolean muster_rewriter_take (const MusterXmlElement *element, gpointer self, GError **error);

/* Passes on what it still holds. */
gboolean muster_rewriter_finish (MusterRewriter *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRewriter, muster_rewriter_free)
