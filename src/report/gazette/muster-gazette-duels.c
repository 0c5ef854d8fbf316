/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-text.h"
#include "muster-gazette.h"

static gboolean
share_affair (const MusterEvent *a, const MusterEvent *b)
{
  return (muster_same (a->who, b->who) && muster_same (a->other, b->other)) ||
         (muster_same (a->who, b->other) && muster_same (a->other, b->who));
}

/* Each affair has a paragraph, in which a player's character is picked out where first named. */
void
muster_gazette_write_duels (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  for (guint first = 0; first < events->len; first++) {
    const MusterEvent *opening = events->pdata[first];
    const char *ids[] = { opening->who, opening->other };
    const char *names[G_N_ELEMENTS (ids) + 1] = { NULL };
    MusterBlock *paragraph;

    if (g_hash_table_contains (told, opening))
      continue;

    for (gsize i = 0, n_names = 0; i < G_N_ELEMENTS (ids); i++) {
      const MusterSheet *man = muster_sheet_lookup (self->game, ids[i]);

      if (man != NULL && !man->is_npc)
        names[n_names++] = man->name;
    }

    paragraph = muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, NULL);
    for (guint i = first; i < events->len; i++) {
      g_autofree char *sentence = NULL;

      if (!share_affair (opening, events->pdata[i]))
        continue;

      if (i > first)
        muster_block_append (paragraph, MUSTER_EMPHASIS_NONE, " ");
      sentence = muster_event_dup_text (self->game, events->pdata[i]);
      muster_block_append_naming (paragraph, sentence, names);
      names[0] = NULL;
      g_hash_table_add (told, events->pdata[i]);
    }
  }
}
