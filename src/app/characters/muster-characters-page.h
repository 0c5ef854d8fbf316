/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

#define MUSTER_TYPE_CHARACTERS_PAGE (muster_characters_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterCharactersPage,
                      muster_characters_page,
                      MUSTER,
                      CHARACTERS_PAGE,
                      MusterPage)
