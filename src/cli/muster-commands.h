/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-command.h"

extern const MusterCommand muster_command_check;
extern const MusterCommand muster_command_export;
extern const MusterCommand muster_command_import;
extern const MusterCommand muster_command_new;
extern const MusterCommand muster_command_show;
