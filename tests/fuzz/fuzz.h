/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* A reader under test: see docs/developing.md. */
typedef struct {
  const char *name;

  /* Reads @input and returns whether it was accepted. Whatever else goes wrong fails an assertion.
   * With @play it goes on to the slow part, which is to use what it read in a game. */
  gboolean (*run) (GBytes *input, gboolean play);
  /* The fuzzer plays one input in so many. */
  guint play_interval;

  /* Changes @input as random bytes seldom would: so that it is still accepted. May be NULL. */
  void (*mutate) (GString *input, GRand *rand);
} FuzzTarget;

/* The last has no name. */
extern const FuzzTarget fuzz_targets[];

/* The lines of the frozen game that the inputs of the "game" target amend. */
const char *const *fuzz_get_game_lines (void);

void fuzz_mutate_game (GString *input, GRand *rand);
void fuzz_mutate_house_rules (GString *input, GRand *rand);
void fuzz_mutate_scenario (GString *input, GRand *rand);

/* Using a game. Each may be refused, but must leave a game that is sound. */

/* Saves it, opens it, and saves the same again. */
void fuzz_reopen (MusterGame *game);
/* Returns whether the month ran. */
gboolean fuzz_run_month (MusterGame *game);
void fuzz_write_reports (MusterGame *game);
void fuzz_fight_on (MusterGame *game);
