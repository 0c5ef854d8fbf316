/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-event.h"
#include "muster-xml-reader.h"

/* Turns the elements of one document into records, by their field tables. */
typedef struct _MusterRecordReader MusterRecordReader;

MusterRecordReader *muster_record_reader_new (MusterPool *pool);
void muster_record_reader_free (MusterRecordReader *self);

/* A new record in the pool. Unless it @is_whole, it may leave out fields that a record needs. */
gpointer muster_record_reader_read (MusterRecordReader *self,
                                    const MusterRecordType *type,
                                    const MusterXmlElement *element,
                                    gboolean is_whole,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRecordReader, muster_record_reader_free)
