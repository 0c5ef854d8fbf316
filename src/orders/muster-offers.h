/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"

/* What a form of orders lists, in what order and in what words. */

/* A long list of orders goes under headings, by topics that count from 1. Topic 0 has no heading,
 * and is that of a section that needs none. */
int muster_offers_get_topic (const MusterOrderInfo *info);
int muster_offers_count_topics (void);
const char *muster_offers_get_heading (int topic);

/* The records of @type that an order may name. */
GPtrArray *muster_offers_list_records (MusterGame *game, const MusterRecordType *type);

/* What helps to choose one of those, or NULL. */
char *muster_offers_dup_detail (MusterGame *game, const MusterRecord *record);

/* How to show @value, which is as a saved game spells it. */
char *muster_offers_dup_label (MusterGame *game, const MusterArgument *argument, const char *value);

/* What it means for @order to leave out an optional @argument. */
const char *muster_offers_get_blank_label (const MusterArgument *argument,
                                           const MusterOrder *order);

/* Whether @argument is left out and could say nothing new, so that the form need not ask. */
gboolean muster_offers_is_needless (const MusterArgument *argument, const MusterOrder *order);
