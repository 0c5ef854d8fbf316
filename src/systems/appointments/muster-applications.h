/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 4.2.3, 4.5.1: gives each open post to one of its applicants, from the top of the army down. */
void muster_applications_resolve (MusterTurn *turn);

/* An application has no cost of its own, since the colonel may pay for the rank. */
MusterAdvice muster_applications_advise;
