/* SPDX-License-Identifier: MIT */

#pragma once

#include "driver.h"

/* Reads this program's accessibility tree over AT-SPI, as a screen reader does. */

/* Call before driver_init(). */
void screen_reader_init (void);

/* One line for each control that has no name, with the names that lead to it. */
char *screen_reader_dup_unnamed (void);
