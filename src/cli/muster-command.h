/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-file-argument.h"
#include "muster-game-private.h"

#define MUSTER_MAX_MONTHS_AT_ONCE 12000

typedef struct _MusterCommand MusterCommand;

/* One use of a command. */
typedef struct {
  const MusterCommand *command;
  char *title;       /* "muster-cli odds front" */
  char *description; /* for the end of --help; a command may set it before parsing */
  /* What follows the command's name, and after muster_call_parse() what is not an option. */
  GStrv arguments;
} MusterCall;

/* A command either runs or has further commands. An error in the domain G_OPTION_ERROR is bad
 * usage, and any other is bad input. */
struct _MusterCommand {
  const char *name;
  const char *synopsis; /* untranslated, like the summary */
  const char *summary;
  gboolean (*run) (MusterCall *call, GError **error);
  int min_arguments;
  int max_arguments;
  const MusterCommand *const *commands; /* NULL-terminated */
};

/* Runs what @arguments ask of @root, and returns the exit status. */
int muster_command_main (const MusterCommand *root, char **arguments);

/* Entries for muster_call_parse(). A value is taken as a file name so that GLib leaves its bytes
 * alone: every argument is UTF-8, whatever the locale. */
#define MUSTER_OPTION(name, variable, description, placeholder)           \
  {                                                                       \
    name, 0, 0, G_OPTION_ARG_FILENAME, variable, description, placeholder \
  }
#define MUSTER_SWITCH(name, variable, description)       \
  {                                                      \
    name, 0, 0, G_OPTION_ARG_NONE, variable, description \
  }

/* Reads @options, which may be NULL, counts the other arguments, and answers --help. */
gboolean muster_call_parse (MusterCall *self, const GOptionEntry *options, GError **error);

/* Sets @error to a complaint of bad usage, and returns FALSE. */
gboolean muster_fail_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each of these reads the @text of the option @name. A NULL text leaves the result as it is. */
gboolean muster_option_require (const char *name, const char *text, GError **error);
gboolean muster_option_parse_number (const char *name,
                                     const char *text,
                                     int min,
                                     int max,
                                     int *number,
                                     GError **error);
gboolean muster_option_parse_choice (const char *name,
                                     const char *text,
                                     const char *const *choices,
                                     int *choice,
                                     GError **error);
gboolean muster_option_parse_month (const char *text, MusterMonth *month, GError **error);

/* The secret that --seed stands for, or for NULL a random one. */
gboolean muster_option_parse_seed (const char *text, MusterSeed *secret, GError **error);

/* The game that the first argument names. */
MusterGame *muster_call_load (MusterCall *self, GError **error);

/* Saves @game there, if it has changed. */
gboolean muster_call_save (MusterCall *self, MusterGame *game, GError **error);

/* For a new game: whether nothing has that name, and saving so that nothing is overwritten. */
gboolean muster_call_check_new (MusterCall *self, GError **error);
gboolean muster_call_save_new (MusterCall *self, MusterGame *game, GError **error);
