/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-upgrades.h"

#include "muster-game-format.h"

#define UPGRADED "muster-upgraded"

/* upgrades[n] turns format n + 1 into format n + 2. */
static const MusterUpgrade *const upgrades[] = { &muster_upgrade_to_2 };

G_STATIC_ASSERT (G_N_ELEMENTS (upgrades) == MUSTER_FORMAT_VERSION - 1);

typedef struct {
  MusterXmlFunc func;
  gpointer user_data;
  GPtrArray *rewriters; /* the oldest format's first, each feeding the next */
  int line;
} Reading;

static gboolean
element_cb (const MusterXmlElement *element, gpointer user_data, GError **error)
{
  Reading *self = user_data;
  const char *version = element->depth == 0 ? muster_xml_element_lookup (element, "version") : NULL;
  int format;

  self->line = element->line;
  if (!self->func (element, self->user_data, error))
    return FALSE;
  if (version == NULL || !muster_text_parse_int (version, &format))
    return TRUE;

  for (int from = MUSTER_FORMAT_VERSION - 1; from >= MAX (format, 1); from--) {
    self->user_data =
      muster_rewriter_new (upgrades[from - 1]->rewrites, self->func, self->user_data);
    self->func = muster_rewriter_take;
    g_ptr_array_insert (self->rewriters, 0, self->user_data);
  }

  return TRUE;
}

gboolean
muster_upgrades_read (GInputStream *stream,
                      const char *name,
                      MusterXmlFunc func,
                      gpointer user_data,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GPtrArray) rewriters =
    g_ptr_array_new_with_free_func ((GDestroyNotify) muster_rewriter_free);
  Reading self = { func, user_data, rewriters };

  if (!muster_xml_read (stream, name, element_cb, &self, cancellable, error))
    return FALSE;

  for (guint i = 0; i < rewriters->len; i++) {
    if (!muster_rewriter_finish (rewriters->pdata[i], error)) {
      muster_error_locate (error, name, self.line);
      return FALSE;
    }
  }

  return TRUE;
}

gboolean
muster_game_upgrade (MusterGame *game, int format, GError **error)
{
  g_autoptr (MusterSnapshot) upgraded = NULL;

  if (format == MUSTER_FORMAT_VERSION)
    return TRUE;

  muster_game_begin_group (game, "upgrade");
  for (int from = 1; from < MUSTER_FORMAT_VERSION; from++)
    if (from >= format)
      upgrades[from - 1]->finish (game);
  if (!muster_game_commit (game, error))
    return FALSE;

  g_object_set_data (G_OBJECT (game), UPGRADED, GINT_TO_POINTER (TRUE));
  muster_game_forget_undo (game);
  upgraded = muster_game_snapshot (game);
  muster_game_mark_saved (game, upgraded);

  return TRUE;
}

gboolean
muster_game_was_upgraded (MusterGame *game)
{
  return g_object_get_data (G_OBJECT (game), UPGRADED) != NULL;
}
