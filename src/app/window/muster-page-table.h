/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

typedef struct {
  const char *name;
  const char *title; /* untranslated, with a mnemonic */
  const char *icon_name;
  GType (*get_type) (void);
} MusterPageInfo;

/* The window's pages in the switcher's order, ended by one with no name. */
extern const MusterPageInfo muster_page_table[];
