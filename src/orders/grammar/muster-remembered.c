/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-remembered.h"

#include "muster-entity-private.h"
#include "muster-publishing.h"
#include "muster-tokens.h"

static const MusterField fields[] = {
  MUSTER_FIELD (WORD, "who", MusterRemembered, who),
  MUSTER_FIELD (TEXT, "wording", MusterRemembered, wording, .flags = MUSTER_FIELD_REQUIRED),
  MUSTER_FIELD (TEXT, "meaning", MusterRemembered, meaning, .flags = MUSTER_FIELD_REQUIRED),
};

MUSTER_DEFINE_RECORD_TYPE (muster_remembered_type,
                           "remembered",
                           MusterRemembered,
                           fields,
                           .is_input = TRUE);

/* The token after @wording if that begins at token @start of @line, or else @start. */
static int
match (const MusterTokens *wording, const MusterTokens *line, int start)
{
  int end = start;

  for (int i = 0; i < wording->n_tokens; i++) {
    if (muster_token_is_noise (&wording->tokens[i]))
      continue;

    if (end > start)
      end = muster_tokens_skip_noise (line, end, line->n_tokens);
    if (end == line->n_tokens || !g_str_equal (line->tokens[end].text, wording->tokens[i].text))
      return start;
    end++;
  }

  return end;
}

gboolean
muster_remembered_occurs (const char *wording, const char *text)
{
  g_autoptr (MusterTokens) words = muster_tokens_new (wording);
  g_autoptr (MusterTokens) line = muster_tokens_new (text);

  for (int i = 0; i < line->n_tokens; i++)
    if (match (words, line, i) > i)
      return TRUE;

  return FALSE;
}

/* The one of @known that fits best at token @start, or NULL. @wordings are their tokens. */
static const MusterRemembered *
lookup_best (const GPtrArray *known,
             const GPtrArray *wordings,
             const MusterTokens *line,
             int start,
             int *end)
{
  const MusterRemembered *best = NULL;

  *end = start;
  for (guint i = 0; i < known->len; i++) {
    const MusterRemembered *one = known->pdata[i];
    int reach = match (wordings->pdata[i], line, start);

    if (reach > *end || (reach == *end && best != NULL && one->who != NULL)) {
      best = one;
      *end = reach;
    }
  }

  return best;
}

char *
muster_remembered_expand (MusterGame *game, MusterCharacter *who, const char *text)
{
  const MusterRecord *man = who != NULL ? muster_entity_get_record (MUSTER_ENTITY (who)) : NULL;
  g_autoptr (GPtrArray) known = muster_game_list (game, &muster_remembered_type, NULL);
  g_autoptr (GPtrArray) wordings = NULL;
  g_autoptr (MusterTokens) line = NULL;
  g_autoptr (GString) expanded = NULL;
  const char *copied;

  for (guint i = known->len; i > 0; i--) {
    const MusterRemembered *one = known->pdata[i - 1];

    if (one->who != NULL && (man == NULL || !muster_same (one->who, man->id)))
      g_ptr_array_remove_index (known, i - 1);
  }
  if (known->len == 0)
    return NULL;

  wordings = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_tokens_free);
  MUSTER_FOR_EACH (MusterRemembered, one, known)
    g_ptr_array_add (wordings, muster_tokens_new (one->wording));

  line = muster_tokens_new (text);
  expanded = g_string_new (NULL);
  copied = line->line;
  for (int i = 0, end; i < line->n_tokens; i = MAX (end, i + 1)) {
    const MusterRemembered *best = lookup_best (known, wordings, line, i, &end);

    if (best == NULL)
      continue;

    g_string_append_len (expanded, copied, line->tokens[i].start - copied);
    g_string_append (expanded, best->meaning);
    copied = line->tokens[end - 1].end;
  }

  return copied != line->line ? g_strconcat (expanded->str, copied, NULL) : NULL;
}

void
muster_remembered_add (MusterGame *game, const char *who, const char *wording, const char *meaning)
{
  g_autoptr (MusterTokens) words = muster_tokens_new (wording);
  g_autoptr (GString) key = g_string_new (who);
  MusterRemembered *self;

  for (int i = 0; i < words->n_tokens; i++)
    if (!muster_token_is_noise (&words->tokens[i]))
      g_string_append_printf (key, " %s", words->tokens[i].text);

  self = muster_game_add (game, &muster_remembered_type,
                          muster_game_intern_take (game, muster_digest_new (key->str)));
  self->who = muster_game_intern (game, who);
  self->wording = muster_game_intern (game, wording);
  self->meaning = muster_game_intern (game, meaning);
}
