/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-reading.h"

/* The mail that counts. A man's orders for a month are all his messages for it, laid one over
 * another in the order of their stamps, so the order of import makes no difference.
 *
 * One of these serves one transaction, and remembers what it has read. */
typedef struct _MusterCorrespondence MusterCorrespondence;

MusterCorrespondence *muster_correspondence_new (MusterGame *game);
void muster_correspondence_free (MusterCorrespondence *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCorrespondence, muster_correspondence_free)

/* Saves reading @message again. @reading must outlive @self. */
void muster_correspondence_remember (MusterCorrespondence *self,
                                     const MusterMessage *message,
                                     const MusterReading *reading);

/* The dispatches that @message bears on, as they are now. */
GPtrArray *muster_correspondence_list_dispatches (MusterCorrespondence *self,
                                                  const MusterMessage *message);

/* Whether it matters which of two messages of one man is taken for the later. */
gboolean muster_correspondence_disagree (MusterCorrespondence *self,
                                         const MusterMessage *a,
                                         const MusterMessage *b);

/* Each works out afresh the orders that @message bears on, with it or without it. */
void muster_correspondence_add (MusterCorrespondence *self, const MusterMessage *message);
void muster_correspondence_remove (MusterCorrespondence *self, const MusterMessage *message);
