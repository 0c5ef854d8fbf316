/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-page-table.h"

#include <glib/gi18n.h>

/* The order is army, characters, orders, month, battles, reports, rules. Each has an icon
 * "muster-NAME-symbolic". */
const MusterPageInfo muster_page_table[] = {
  { NULL },
};
