/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-admission.h"
#include "muster-commission.h"
#include "muster-conditions.h"
#include "muster-dealings.h"
#include "muster-duty.h"
#include "muster-influence.h"
#include "muster-joining.h"
#include "muster-order-entries.h"
#include "muster-other.h"
#include "muster-training.h"
#include "muster-weeks.h"

#include "muster-career-orders.h"
