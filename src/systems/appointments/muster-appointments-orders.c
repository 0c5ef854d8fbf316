/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-applications.h"
#include "muster-appointments-judges.h"
#include "muster-appointments.h"
#include "muster-companies.h"
#include "muster-dealings.h"
#include "muster-influence.h"
#include "muster-order-entries.h"
#include "muster-vacancies.h"

#include "muster-appointments-orders.h"
