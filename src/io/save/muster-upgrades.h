/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"
#include "muster-rewriter.h"

/* What turns a game of one format into one of the next. */
typedef struct {
  const MusterRewrite *rewrites;
  /* For what takes the whole game to work out. It runs in a transaction, after every rewrite. */
  void (*finish) (MusterGame *game);
} MusterUpgrade;

extern const MusterUpgrade muster_upgrade_to_2;

/* muster_xml_read() for a document whose root has the format's `version`. Below the root, @func is
 * given the present format. */
gboolean muster_upgrades_read (GInputStream *stream,
                               const char *name,
                               MusterXmlFunc func,
                               gpointer user_data,
                               GCancellable *cancellable,
                               GError **error);

/* Finishes the upgrades of a game just read from @format. */
gboolean muster_game_upgrade (MusterGame *game, int format, GError **error);

gboolean muster_game_was_upgraded (MusterGame *game);
