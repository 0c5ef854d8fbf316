/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-page-table.h"

#include <glib/gi18n.h>

#include "muster-army-page.h"
#include "muster-battles-page.h"
#include "muster-characters-page.h"
#include "muster-month-page.h"
#include "muster-orders-page.h"
#include "muster-paris-page.h"
#include "muster-reports-page.h"
#include "muster-rules-page.h"

/* Each has an icon "muster-NAME-symbolic". Every letter of "Paris" is some button's mnemonic. */
/* clang-format off */
const MusterPageInfo muster_page_table[] = {
  { "army", N_("_Army"), "muster-army-symbolic", muster_army_page_get_type },
  { "characters", N_("_Characters"), "muster-characters-symbolic", muster_characters_page_get_type },
  { "orders", N_("_Orders"), "muster-orders-symbolic", muster_orders_page_get_type },
  { "month", N_("_Month"), "muster-month-symbolic", muster_month_page_get_type },
  { "paris", N_("Paris"), "muster-paris-symbolic", muster_paris_page_get_type },
  { "battles", N_("_Battles"), "muster-battles-symbolic", muster_battles_page_get_type },
  { "reports", N_("_Reports"), "muster-reports-symbolic", muster_reports_page_get_type },
  { "rules", N_("R_ules"), "muster-rules-symbolic", muster_rules_page_get_type },
  { NULL },
};
/* clang-format on */
