/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

/* The ways for mail to reach the Orders page. Each reads off the main thread, stores all that it
 * read as one undo entry, and has the page reveal what needs the GM. */

void muster_mail_import_choose (MusterPage *page);
void muster_mail_import_choose_folder (MusterPage *page);
void muster_mail_import_paste (MusterPage *page);

/* Lets files, folders and text be dropped anywhere on @page. */
void muster_mail_import_accept_drops (MusterPage *page);
