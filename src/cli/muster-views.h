/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"
#include "muster-output.h"
#include "muster-past-army.h"

/* What `show` was asked for. */
typedef struct {
  MusterGame *game;
  const char *id;
  MusterMonth month;          /* MUSTER_MONTH_NONE unless --month was given */
  const MusterPastArmy *past; /* for the army of a finished month */
} MusterShowing;

/* One thing that `show` can print, as text or as JSON. */
typedef struct {
  const char *name;
  const char *summary; /* untranslated */
  gboolean needs_id;   /* of a character or a unit */
  gboolean takes_month;
  gboolean is_of_orders; /* which only characters have, and for months to come as well */
  void (*write_text) (const MusterShowing *showing, MusterColumns *columns);
  void (*write_json) (const MusterShowing *showing, JsonBuilder *json);
} MusterView;

extern const MusterView muster_view_army;
extern const MusterView muster_view_characters;
extern const MusterView muster_view_history;
extern const MusterView muster_view_orders;
extern const MusterView muster_view_rolls;
