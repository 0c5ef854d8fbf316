/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-proviso.h"

static gboolean
parse_argument (MusterProviso *self, char *word)
{
  char *value = strchr (word, '=');
  const MusterField *field;

  *value++ = '\0';
  field = muster_record_type_lookup_field (&muster_order_type, word);

  return self->n_conditions > 0 && field != NULL && !muster_same (word, "kind") &&
         muster_field_parse (field, &self->conditions[self->n_conditions - 1], value, self->pool,
                             NULL);
}

static gboolean
parse_condition (MusterProviso *self,
                 const MusterOrderTable *table,
                 const char *id,
                 gboolean negated)
{
  for (int kind = 0; kind < table->n_entries && self->n_conditions < MUSTER_MAX_CONDITIONS;
       kind++) {
    if (table->entries[kind].section == MUSTER_SECTION_CONDITION &&
        muster_same (table->entries[kind].id, id)) {
      self->conditions[self->n_conditions++] =
        (MusterOrder){ &muster_order_type, .kind = kind, .negated = negated };
      return TRUE;
    }
  }

  return FALSE;
}

MusterProviso *
muster_proviso_parse (const MusterOrderTable *table, const char *text)
{
  MusterProviso *self;
  g_auto (GStrv) words = NULL;

  if (text == NULL)
    return NULL;

  self = g_new0 (MusterProviso, 1);
  self->pool = muster_pool_new (NULL);
  words = muster_words_split (text);

  for (char **word = words; *word != NULL; word++) {
    gboolean negated = muster_same (*word, "not") && word[1] != NULL;

    word += negated;
    if (!(strchr (*word, '=') != NULL ? parse_argument (self, *word)
                                      : parse_condition (self, table, *word, negated))) {
      muster_proviso_free (self);
      return NULL;
    }
  }

  return self;
}

void
muster_proviso_free (MusterProviso *self)
{
  muster_pool_unref (self->pool);
  g_free (self);
}

char *
muster_proviso_print (const MusterProviso *self, const MusterOrderTable *table)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < self->n_conditions; i++) {
    const MusterOrder *condition = &self->conditions[i];
    const MusterOrderInfo *info = &table->entries[condition->kind];

    g_string_append_printf (text, "%s%s%s", i > 0 ? " " : "", condition->negated ? "not " : "",
                            info->id);
    for (int j = 0; j < muster_order_info_count_arguments (info); j++) {
      const MusterField *field = muster_argument_get_field (&info->arguments[j]);
      MusterFieldScratch scratch;

      if (!muster_field_is_default (field, condition))
        g_string_append_printf (text, " %s=%s", info->arguments[j].name,
                                muster_field_format (field, condition, &scratch));
    }
  }

  return g_string_free (text, text->len == 0);
}
