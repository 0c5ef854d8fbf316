/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-form-private.h"

#include "muster-grammar.h"

/* The script knows no phrase. It gets what the printer makes of each order, with gaps. */

/* The printer spells these as they are, and no phrase has them. */
static const char *const stand_ins[MUSTER_MAX_ARGUMENTS] = { "987601", "987602", "987603",
                                                             "987604" };

char *
muster_form_spell (MusterFormWriter *self, const MusterArgument *argument, const char *value)
{
  MusterOrder order = { .type = &muster_order_type };

  muster_form_set_value (argument, &order, value);

  return muster_argument_print (argument, self->names, &order);
}

/* "pay {0} {1} crowns", or NULL if the order cannot do with just the arguments in @given. */
static char *
dup_wording (MusterGrammar *grammar, MusterOrderKind kind, guint given)
{
  const MusterOrderInfo *info = muster_order_kind_get_info (kind);
  int n_arguments = muster_order_info_count_arguments (info);
  MusterOrder order = { .type = &muster_order_type, .kind = kind };
  g_autofree char *printed = NULL;
  GString *wording;

  for (int i = 0; i < n_arguments; i++) {
    if (given & 1U << i)
      muster_form_set_value (&info->arguments[i], &order, stand_ins[i]);
    else if (!info->arguments[i].optional)
      return NULL;
  }

  printed = muster_grammar_print_bare (grammar, &order);
  if (printed == NULL)
    return NULL;

  wording = g_string_new (printed);
  for (int i = 0; i < n_arguments; i++)
    g_string_replace (wording, stand_ins[i], (const char[]){ '{', (char) ('0' + i), '}', '\0' }, 1);

  return g_string_free (wording, FALSE);
}

JsonObject *
muster_form_get_wordings (MusterFormWriter *self, MusterOrderKind kind)
{
  int n_arguments = muster_order_info_count_arguments (muster_order_kind_get_info (kind));
  g_autoptr (MusterGrammar) grammar = NULL;

  if (self->wordings[kind] != NULL)
    return self->wordings[kind];

  grammar = muster_grammar_new (&muster_order_table, self->names, NULL);
  self->wordings[kind] = json_object_new ();
  for (guint given = 0; given < 1U << n_arguments; given++) {
    g_autofree char *key = g_strdup_printf ("%u", given);

    muster_form_take_text (self->wordings[kind], key, dup_wording (grammar, kind, given));
  }

  return self->wordings[kind];
}
