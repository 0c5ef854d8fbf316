/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "muster-battle-system.h"

/* Scenario files: see docs/battles.md. What is read is ready to start, or is refused with its
 * line and the reason. */

/* @name stands for the text in messages. */
MusterBattle *muster_scenario_read (GInputStream *stream,
                                    const char *name,
                                    const MusterRuleset *rules,
                                    GCancellable *cancellable,
                                    GError **error);
MusterBattle *muster_scenario_load (GFile *file,
                                    const MusterRuleset *rules,
                                    GCancellable *cancellable,
                                    GError **error);

/* The scenarios that come with Muster: an array of MusterBattle. */
GPtrArray *muster_scenario_list_bundled (const MusterRuleset *rules);

GBytes *muster_scenario_write (const MusterBattle *scenario);

/* Refuses a scenario that is not ready, since that would not open again. */
gboolean muster_scenario_save (const MusterBattle *scenario,
                               GFile *file,
                               GCancellable *cancellable,
                               GError **error);
