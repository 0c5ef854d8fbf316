/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-phrasebook.h"

static void
add_phrase (MusterPhrasebook *self, const MusterOrderInfo *info, const char *pattern)
{
  MusterPhrase *phrase = muster_phrase_new (pattern, info, self->forms);

  phrase->is_printed = pattern == info->phrases[0];
  g_ptr_array_add (self->phrases, phrase);
  if (phrase->opens_with_value)
    g_ptr_array_add (self->by_value, phrase);

  MUSTER_FOR_EACH (char, word, phrase->openings) {
    if (!g_hash_table_contains (self->by_opening, word))
      g_hash_table_insert (self->by_opening, (gpointer) word, g_ptr_array_new ());
    g_ptr_array_add (g_hash_table_lookup (self->by_opening, word), phrase);
  }

  MUSTER_FOR_EACH (MusterNode, node, phrase->nodes) {
    if (node->kind == MUSTER_NODE_WORD)
      g_hash_table_add (self->order_words, (gpointer) node->text);
  }
}

MusterPhrasebook *
muster_phrasebook_new (const MusterOrderTable *table)
{
  MusterPhrasebook *self = g_new0 (MusterPhrasebook, 1);

  self->forms = muster_word_forms_new ();
  self->phrases = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_phrase_free);
  self->by_opening = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->by_value = g_ptr_array_new ();
  self->order_words = g_hash_table_new (NULL, NULL);
  self->record_types = g_ptr_array_new ();

  for (const MusterOrderInfo *info = table->entries; info < table->entries + table->n_entries;
       info++) {
    for (int i = 0; i < MUSTER_MAX_PHRASES && info->phrases[i] != NULL; i++)
      add_phrase (self, info, info->phrases[i]);

    for (int i = 0; i < MUSTER_MAX_ARGUMENTS; i++) {
      const MusterRecordType *type = info->arguments[i].type;

      if (type != NULL && !g_ptr_array_find (self->record_types, type, NULL))
        g_ptr_array_add (self->record_types, (gpointer) type);
    }
  }

  for (MusterSaying saying = 0; saying < MUSTER_N_SAYINGS; saying++)
    self->sayings[saying] =
      muster_phrase_new (muster_saying_get_pattern (saying), NULL, self->forms);

  return self;
}

void
muster_phrasebook_free (MusterPhrasebook *self)
{
  for (MusterSaying saying = 0; saying < MUSTER_N_SAYINGS; saying++)
    muster_phrase_free (self->sayings[saying]);
  g_ptr_array_unref (self->record_types);
  g_hash_table_unref (self->order_words);
  g_ptr_array_unref (self->by_value);
  g_hash_table_unref (self->by_opening);
  g_ptr_array_unref (self->phrases);
  muster_word_forms_free (self->forms);
  g_free (self);
}

gboolean
muster_phrasebook_opens (const MusterPhrasebook *self,
                         const MusterToken *token,
                         gboolean with_extras)
{
  const MusterSenses *senses = muster_word_forms_get_senses (self->forms, token);

  for (const char *const *word = senses->words; *word != NULL; word++) {
    const GPtrArray *phrases = g_hash_table_lookup (self->by_opening, *word);

    for (guint i = 0; phrases != NULL && i < phrases->len; i++) {
      MusterOrderSection section = ((const MusterPhrase *) phrases->pdata[i])->info->section;

      if (section < MUSTER_N_SECTIONS || (with_extras && section == MUSTER_SECTION_EXTRA))
        return TRUE;
    }
  }

  return FALSE;
}

gboolean
muster_phrasebook_has_word (const MusterPhrasebook *self, const MusterToken *token)
{
  const MusterSenses *senses = muster_word_forms_get_senses (self->forms, token);

  for (const char *const *word = senses->words; *word != NULL; word++)
    if (g_hash_table_contains (self->order_words, *word))
      return TRUE;

  return FALSE;
}
