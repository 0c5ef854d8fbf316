/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-report-private.h"

/* Events of society that share a line of the gazette. */

/* Whether @event tells who was at a club, or what he did there. */
gboolean muster_gazette_is_of_club_week (const MusterEvent *event);

/* The key of the line that @event would share, or NULL if it always has its own. */
char *muster_gazette_dup_group_key (MusterGame *game, const MusterEvent *event);

/* Sorts @events into arrays, one for each such line and one for each other event, in the order of
 * their first. */
GPtrArray *muster_gazette_list_groups (MusterReport *self, GPtrArray *events);

/* The men of those of @events that are of @kind, as a list; or NULL. */
char *
muster_gazette_dup_men (MusterReport *self, GPtrArray *events, MusterEventKind kind, guint *n_men);

/* A paragraph that tells of @events in their order, summing up what can be. */
void muster_gazette_write_groups (MusterReport *self, GPtrArray *events);
