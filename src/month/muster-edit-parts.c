/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-edit-parts.h"

#include "muster-sheet.h"

static gboolean
is_tied (const MusterPiece *piece)
{
  const MusterField *field = piece->field;
  const MusterRecord *added = piece->change->after;

  if (field == NULL)
    return added == NULL || added->type != &muster_sheet_type ||
           ((const MusterSheet *) added)->is_npc;

  return !(field->flags & (MUSTER_FIELD_EDITABLE | MUSTER_FIELD_ADDITIVE)) ||
         field->flags & MUSTER_FIELD_TIED || field->refers_to != NULL;
}

static GArray *
list_pieces (const MusterChangeSet *edit)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (MusterPiece));

  for (const MusterChange *change = edit->changes; change < edit->changes + edit->n_changes;
       change++) {
    const MusterRecordType *type = muster_change_get_record (change)->type;

    if (change->before != NULL && change->after != NULL) {
      for (const MusterField *field = type->fields; field < type->fields + type->n_fields; field++)
        if (!muster_field_equal (field, change->before, change->after))
          g_array_append_vals (pieces, &(MusterPiece){ change, field }, 1);
    } else if (!muster_change_is_event (change)) {
      g_array_append_vals (pieces, &(MusterPiece){ change, NULL }, 1);
    }
  }

  return pieces;
}

/* A record is known by a key. @ties leads from each that has tied changes to another of its group,
 * and so at last to the one that leads to itself. */

static char *
dup_key (const MusterPiece *piece)
{
  const MusterRecord *record = muster_change_get_record (piece->change);

  return g_strjoin ("|", muster_record_type_get_base (record->type)->name, record->id, NULL);
}

static const char *
find_group (GHashTable *ties, const char *key)
{
  const char *next = g_hash_table_lookup (ties, key);

  while (next != NULL && !g_str_equal (next, key)) {
    key = next;
    next = g_hash_table_lookup (ties, key);
  }

  return next;
}

static void
tie (GHashTable *ties, const char *key, const MusterField *field, const MusterRecord *version)
{
  const char *id = version && field->refers_to ? muster_field_get_string (field, version) : NULL;
  g_autofree char *other = id ? g_strjoin ("|", field->refers_to, id, NULL) : NULL;
  const char *group = other ? find_group (ties, other) : NULL;

  if (group != NULL)
    g_hash_table_insert (ties, g_strdup (find_group (ties, key)), g_strdup (group));
}

static GHashTable *
find_ties (GArray *pieces)
{
  GHashTable *ties = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < pieces->len; i++) {
    const MusterPiece *piece = &g_array_index (pieces, MusterPiece, i);

    if (is_tied (piece))
      g_hash_table_insert (ties, dup_key (piece), dup_key (piece));
  }

  for (guint i = 0; i < pieces->len; i++) {
    const MusterPiece *piece = &g_array_index (pieces, MusterPiece, i);
    const MusterRecordType *type = muster_change_get_record (piece->change)->type;
    g_autofree char *key = is_tied (piece) ? dup_key (piece) : NULL;

    for (guint n = 0; key != NULL && n < type->n_fields; n++) {
      if (piece->field == NULL || piece->field == &type->fields[n]) {
        tie (ties, key, &type->fields[n], piece->change->before);
        tie (ties, key, &type->fields[n], piece->change->after);
      }
    }
  }

  return ties;
}

static void
free_part (gpointer data)
{
  g_array_unref (((MusterEditPart *) data)->pieces);
  g_free (data);
}

/* A plain field may be of a record that a tied part adds, and a tied part may need a newcomer. */
static int
get_turn (const MusterEditPart *part)
{
  return part->is_tied ? 1 : muster_edit_part_get_piece (part, 0)->field != NULL ? 2 : 0;
}

static int
compare_turns (gconstpointer a, gconstpointer b)
{
  return get_turn (*(MusterEditPart *const *) a) - get_turn (*(MusterEditPart *const *) b);
}

GPtrArray *
muster_edit_split (const MusterChangeSet *edit)
{
  g_autoptr (GArray) pieces = list_pieces (edit);
  g_autoptr (GHashTable) ties = find_ties (pieces);
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *parts = g_ptr_array_new_with_free_func (free_part);

  for (guint i = 0; i < pieces->len; i++) {
    const MusterPiece *piece = &g_array_index (pieces, MusterPiece, i);
    g_autofree char *key = dup_key (piece);
    g_autofree char *name = is_tied (piece)
                              ? g_strdup (find_group (ties, key))
                              : g_strjoin ("|", key, piece->field ? piece->field->name : "", NULL);
    MusterEditPart *part = g_hash_table_lookup (by_name, name);

    if (part == NULL) {
      part = g_new (MusterEditPart, 1);
      *part = (MusterEditPart){ g_array_new (FALSE, FALSE, sizeof (MusterPiece)), is_tied (piece) };
      g_ptr_array_add (parts, part);
      g_hash_table_insert (by_name, g_steal_pointer (&name), part);
    }
    g_array_append_vals (part->pieces, piece, 1);
  }
  g_ptr_array_sort (parts, compare_turns);

  return parts;
}
