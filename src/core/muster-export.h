/* SPDX-License-Identifier: MIT */

#pragma once

/* Marks the installed API. Everything else in the library is hidden. */
#define MUSTER_EXPORT __attribute__ ((visibility ("default")))
