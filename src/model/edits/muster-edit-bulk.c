/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-edit-bulk.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

static gboolean
edit_one (MusterGame *game,
          const MusterSheet *man,
          const MusterField *field,
          MusterBulkMode mode,
          const MusterSheet *model,
          GError **error)
{
  MusterFieldScratch scratch;
  int value;

  if (mode == MUSTER_BULK_SET)
    return muster_edit_field (game, man, field->name, muster_field_format (field, model, &scratch),
                              error);

  value = muster_field_get_int (field, man) +
          muster_field_get_int (field, model) * (mode == MUSTER_BULK_RAISE ? 1 : -1);

  return muster_edit_number (game, man, field->name, CLAMP (value, field->min, field->max), error);
}

int
muster_edit_bulk (MusterGame *game,
                  const GPtrArray *men,
                  const MusterField *field,
                  MusterBulkMode mode,
                  const MusterSheet *model,
                  GError **error)
{
  int n_changed = 0;

  g_return_val_if_fail (mode == MUSTER_BULK_SET || field->kind == MUSTER_FIELD_NUMBER, -1);

  /* Translators: an entry in the undo menu. %1$s is the name of a field. */
  muster_game_begin_printf (game,
                            g_dngettext (GETTEXT_PACKAGE, "Edit “%1$s” for %2$u Character",
                                         "Edit “%1$s” for %2$u Characters", men->len),
                            muster_term_get_label (field->name), men->len);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    MusterSheet before = *man;

    if (!edit_one (game, man, field, mode, model, error)) {
      /* Translators: a man's name, put before the reason why he cannot be edited. */
      g_prefix_error (error, C_ ("refusal", "%s: "), man->name);
      muster_game_rollback (game);
      return -1;
    }
    n_changed += !muster_field_equal (field, &before, man);
  }

  return muster_game_commit (game, error) ? n_changed : -1;
}
