/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mend-memory.h"

#include <glib/gi18n-lib.h>

#include "muster-tokens.h"

/* A word as short as "to" would be replaced in too many lines. */
#define MIN_WORD_BYTES 3

static gboolean
has_word (const MusterTokens *line, int start, int end)
{
  for (int i = start; i < end; i++)
    if (line->tokens[i].kind == MUSTER_TOKEN_WORD && !muster_token_is_noise (&line->tokens[i]) &&
        strlen (line->tokens[i].text) >= MIN_WORD_BYTES)
      return TRUE;

  return FALSE;
}

gboolean
muster_mend_find_wording (const MusterMend *self,
                          const MusterRemedy *remedy,
                          char **wording,
                          char **meaning)
{
  g_autoptr (MusterTokens) sent = muster_tokens_new (self->words);
  g_autoptr (MusterTokens) meant = muster_tokens_new (remedy->words ? remedy->words : "");
  int n_shorter = MIN (sent->n_tokens, meant->n_tokens);
  int head = 0, tail = 0;

  if (remedy->words == NULL || g_str_equal (remedy->words, self->words))
    return FALSE;

  while (head < n_shorter && g_str_equal (sent->tokens[head].text, meant->tokens[head].text))
    head++;
  while (head + tail < n_shorter && g_str_equal (sent->tokens[sent->n_tokens - 1 - tail].text,
                                                 meant->tokens[meant->n_tokens - 1 - tail].text))
    tail++;

  /* Words that were only added or dropped mean nothing without the rest. */
  if (!has_word (sent, head, sent->n_tokens - tail) || head + tail == meant->n_tokens)
    head = tail = 0;
  if (!has_word (sent, head, sent->n_tokens - tail))
    return FALSE;

  *wording = muster_tokens_dup_source (sent, head, sent->n_tokens - tail);
  *meaning = muster_tokens_dup_source (meant, head, meant->n_tokens - tail);

  return TRUE;
}

static void
read_again (MusterGame *game, const char *who, const char *wording)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    /* Writing one source can change the others. */
    for (guint i = 0; who == NULL || muster_same (who, man->id); i++) {
      g_autoptr (GPtrArray) sources = muster_source_list (game, man);
      const MusterSource *source = i < sources->len ? sources->pdata[i] : NULL;

      if (source == NULL || source->kind == MUSTER_SOURCE_PRINTED)
        break;
      if (muster_remembered_occurs (wording, source->text))
        muster_source_write (source, game, source->text);
    }
  }
}

gboolean
muster_mend_remember (MusterGame *game,
                      const MusterSheet *man,
                      const char *wording,
                      const char *meaning,
                      GError **error)
{
  muster_game_begin_edit (game, _ ("Remember a Wording"));
  muster_remembered_add (game, man != NULL ? man->id : NULL, wording, meaning);
  read_again (game, man != NULL ? man->id : NULL, wording);

  return muster_game_commit (game, error);
}

gboolean
muster_mend_forget (MusterGame *game, const MusterRemembered *remembered, GError **error)
{
  MusterRemembered gone = *remembered;

  muster_game_begin_edit (game, _ ("Forget a Wording"));
  muster_game_remove (game, remembered);
  read_again (game, gone.who, gone.wording);

  return muster_game_commit (game, error);
}
