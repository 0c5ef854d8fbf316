/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* The step (4.2.3): NPCs are asked to step aside, NPCs take the posts that no player claimed, and
 * the new vacancies are announced. */
void muster_vacancies_resolve (MusterTurn *turn);

MusterAction muster_vacancies_ask_aside;
