/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-attention.h"

#include "muster-orders-review.h"
#include "muster-press.h"

MusterAttention *
muster_attention_copy (const MusterAttention *self)
{
  MusterAttention *copy = g_memdup2 (self, sizeof *self);

  copy->text = g_strdup (self->text);

  return copy;
}

void
muster_attention_free (MusterAttention *self)
{
  g_free (self->text);
  g_free (self);
}

/* Frees @texts. */
static void
add_each (GPtrArray *list, MusterAttentionKind kind, const MusterSheet *man, GStrv texts)
{
  for (char **text = texts; *text != NULL; text++)
    g_ptr_array_add (list, muster_attention_copy (&(MusterAttention){ kind, man, NULL, *text }));

  g_strfreev (texts);
}

GPtrArray *
muster_attention_list (MusterGame *game)
{
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_attention_free);
  g_autoptr (GPtrArray) messages = muster_message_list_held (game);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  g_ptr_array_extend_and_steal (messages, muster_message_list_bounces (game));
  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    MusterAttention one = { MUSTER_ATTENTION_MESSAGE, muster_sheet_lookup (game, message->who),
                            message };

    g_ptr_array_add (list, muster_attention_copy (&one));
  }

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    add_each (list, MUSTER_ATTENTION_LINE, man,
              muster_orders_list_unread (game, man, muster_game_get_month (game)));
    add_each (list, MUSTER_ATTENTION_HELD, man,
              muster_press_list_held (muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH)));
  }

  return list;
}

gboolean
muster_attention_equal (gconstpointer a, gconstpointer b)
{
  const MusterAttention *first = a, *second = b;

  return first->kind == second->kind && first->man == second->man &&
         first->message == second->message && muster_same (first->text, second->text);
}
