/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-loose-ends.h"

#include "muster-message-words.h"
#include "muster-orders-review.h"
#include "muster-passage-row.h"
#include "muster-press.h"

/* More come up as these are dealt with. */
#define MAX_ROWS 20

struct _MusterLooseEnds {
  AdwBin parent_instance;

  char *key; /* of the passages on show */
};

G_DEFINE_FINAL_TYPE (MusterLooseEnds, muster_loose_ends, ADW_TYPE_BIN)

static void
muster_loose_ends_finalize (GObject *object)
{
  g_free (MUSTER_LOOSE_ENDS (object)->key);

  G_OBJECT_CLASS (muster_loose_ends_parent_class)->finalize (object);
}

static void
muster_loose_ends_class_init (MusterLooseEndsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_loose_ends_finalize;
}

static void
muster_loose_ends_init (MusterLooseEnds *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
add_mail (GArray *passages, MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) messages = muster_message_list_held (game);

  g_ptr_array_extend_and_steal (messages, muster_message_list_bounces (game));
  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    MusterPassage passage = { MUSTER_PASSAGE_MAIL, man, .message = message->id };
    MusterRowStatus status;

    if (!muster_same (message->who, man->id))
      continue;

    passage.caption = muster_message_dup_status (game, message, &status);
    passage.text =
      message->subject ? g_strdup (message->subject) : muster_message_dup_origin (message);
    g_array_append_val (passages, passage);
  }
}

void
muster_loose_ends_show (MusterLooseEnds *self, MusterGame *game, const MusterSheet *man)
{
  MusterMonth now = muster_game_get_month (game);
  g_autoptr (GArray) passages = muster_passages_new ();
  g_autofree char *former = self->key;

  add_mail (passages, game, man);
  muster_passages_add_each (passages, &(MusterPassage){ MUSTER_PASSAGE_UNREAD, man, now },
                            muster_orders_list_unread (game, man, now));
  muster_passages_add_each (
    passages, &(MusterPassage){ MUSTER_PASSAGE_HELD, man, now },
    muster_press_list_held (muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH)));
  g_array_set_size (passages, MIN (passages->len, MAX_ROWS));

  self->key = muster_passages_dup_key (passages);
  if (!muster_same (former, self->key))
    adw_bin_set_child (ADW_BIN (self), muster_passages_create_list (passages, game));
  gtk_widget_set_visible (GTK_WIDGET (self), passages->len > 0);
}
