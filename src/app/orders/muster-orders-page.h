/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

/* Who has sent orders, and each man's as a form and as text. It reveals a character by id. */
#define MUSTER_TYPE_ORDERS_PAGE (muster_orders_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterOrdersPage, muster_orders_page, MUSTER, ORDERS_PAGE, MusterPage)

/* The first grammar of orders takes several frames to make. This has a thread make it. */
void muster_orders_page_prepare (void);
