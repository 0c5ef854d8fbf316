/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

/* One game's pages. Each is built on its first visit. */
typedef struct _MusterPageStack MusterPageStack;

/* Puts an AdwViewStack in @parent, which must keep it until this is freed. */
MusterPageStack *muster_page_stack_new (MusterGame *game, AdwBin *parent);
void muster_page_stack_free (MusterPageStack *self);

/* NULL if no page has that name. */
MusterPage *muster_page_stack_show (MusterPageStack *self, const char *name);
