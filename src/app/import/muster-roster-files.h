/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

/* Bringing the roster into the game of @page and out of it, with the outcome shown. */

void muster_roster_files_import (MusterPage *page, GFile *file);
void muster_roster_files_choose_import (MusterPage *page);
void muster_roster_files_choose_export (MusterPage *page);
