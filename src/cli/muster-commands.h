/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-command.h"

extern const MusterCommand muster_command_backups;
extern const MusterCommand muster_command_battle;
extern const MusterCommand muster_command_check;
extern const MusterCommand muster_command_export;
extern const MusterCommand muster_command_import;
extern const MusterCommand muster_command_new;
extern const MusterCommand muster_command_odds;
extern const MusterCommand muster_command_odds_duel;
extern const MusterCommand muster_command_odds_front;
extern const MusterCommand muster_command_odds_merit;
extern const MusterCommand muster_command_orders;
extern const MusterCommand muster_command_publish;
extern const MusterCommand muster_command_report;
extern const MusterCommand muster_command_rewind;
extern const MusterCommand muster_command_run;
extern const MusterCommand muster_command_show;
extern const MusterCommand muster_command_simulate;
extern const MusterCommand muster_command_site;
extern const MusterCommand muster_command_verify;
