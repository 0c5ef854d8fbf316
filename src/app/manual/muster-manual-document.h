/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"
#include "muster-manual-page.h"

/* @page as a document for the report writers, without its pictures. */
MusterDocument *muster_manual_page_to_document (const MusterManualPage *page);
