/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-file-argument.h"

GFile *
muster_file_new_for_argument (const char *argument)
{
  const char *colon = strchr (argument, ':');

  return colon != NULL && colon[1] == '/' ? g_file_new_for_commandline_arg (argument)
                                          : g_file_new_for_path (argument);
}
