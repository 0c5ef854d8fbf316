/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* The saved game: see docs/file-format.md. Everything about a record comes from its field table. */

#define MUSTER_FORMAT_VERSION 2
#define MUSTER_SCENARIO_VERSION 1

/* An event's month and step are written once, on the <events> element around it. */
static inline gboolean
muster_format_is_on_wrapper (const MusterRecordType *type, const MusterField *field)
{
  return type == &muster_event_type && (field->offset == G_STRUCT_OFFSET (MusterEvent, month) ||
                                        field->offset == G_STRUCT_OFFSET (MusterEvent, step));
}

/* The text of the file. Any thread may call this. */
GBytes *muster_game_write (MusterSnapshot *snapshot);

/* A new game, checked. @name stands for the stream in messages. */
MusterGame *muster_game_read (GInputStream *stream,
                              const char *name,
                              GCancellable *cancellable,
                              GError **error);

/* Appends a space and the attribute, escaped. */
void muster_format_append_attribute (GString *out, const char *name, const char *value);
