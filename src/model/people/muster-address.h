/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* Mail addresses as people type them: "a@example.org" or "Anne <a@example.org>". */

/* For patterns: an address in the midst of other words. */
#define MUSTER_ADDRESS_PATTERN "\\w[\\w.+'=-]{0,63}@[\\w-]{1,63}(?:\\.[\\w-]{1,63}){1,8}"

/* The bare address, or NULL if @text is anything but one address. */
char *muster_address_dup_bare (const char *text);

/* The bare addresses in a list of them, which may be NULL. */
GStrv muster_addresses_split (const char *list);

/* Whether @address is in @list. Either may be NULL. Case and a "+tag" make no difference. */
gboolean muster_addresses_contain (const char *list, const char *address);

static inline gboolean
muster_sheet_has_address (const MusterSheet *man, const char *address)
{
  return muster_addresses_contain (man->email, address);
}
