/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* The GM's own doings, and the running of the month. */

MUSTER_EVENT (GAME_BEGUN, "game-begun", EDIT, GM,
  { SAYS ("The game begins.") })
MUSTER_EVENT (SHEET_EDITED, "sheet-edited", EDIT, PLAYER,
  { SAYS ("The GM edits the sheet of {who}. {what}: {value}.") })
MUSTER_EVENT (UNIT_EDITED, "unit-edited", EDIT, GM,
  { SAYS ("The GM edits the {unit}. {what}: {value}.") })
MUSTER_EVENT (GAME_EDITED, "game-edited", EDIT, GM,
  { SAYS ("The GM edits the game. {what}: {value}.") })
MUSTER_EVENT (HOUSE_RULE_SET, "house-rule-set", EDIT, GM,
  { SAYS ("House rule. {cell}: {text}.") })
MUSTER_EVENT (HOUSE_RULE_RESET, "house-rule-reset", EDIT, GM,
  { SAYS ("A house rule is withdrawn. {cell}.") })
MUSTER_EVENT (FATE_SET, "fate-set", LIFE, EVERYONE,
  { SAYS ("{who} is entered on the rolls as: {what}.") })
MUSTER_EVENT (OPENING_PURSE, "opening-purse", MONEY, PLAYER,
  { SAYS_N ("{who} starts with {crowns} crown.", "{who} starts with {crowns} crowns.") })
MUSTER_EVENT (PURSE_CORRECTED, "purse-corrected", MONEY, PLAYER,
  { SAYS_N ("The GM sets the purse of {who} to {number} crown.",
            "The GM sets the purse of {who} to {number} crowns.") })
MUSTER_EVENT (MONTH_CLOSED, "month-closed", EDIT, GM,
  { SAYS ("The month is closed, with hostility at {number}.") })
MUSTER_EVENT (EDIT_DROPPED, "edit-dropped", EDIT, GM,
  { SAYS ("The edit “{quotes}” no longer fits the month as it now went, and was not applied again.") })
MUSTER_EVENT (EDIT_PARTLY_DROPPED, "edit-partly-dropped", EDIT, GM,
  { SAYS ("Part of the edit “{quotes}” no longer fits the month as it now went, and was not applied again.") })
MUSTER_EVENT (SHEET_EDIT_DROPPED, "sheet-edit-dropped", EDIT, GM,
  { SAYS ("A change to {who} no longer fits, and was not applied again. {what}: {value}.") })
MUSTER_EVENT (UNIT_EDIT_DROPPED, "unit-edit-dropped", EDIT, GM,
  { SAYS ("A change to the {unit} no longer fits, and was not applied again. {what}: {value}.") })
MUSTER_EVENT (NEWCOMER_DROPPED, "newcomer-dropped", EDIT, GM,
  { SAYS ("{text} was not added again, because {who} already has his id.") })
MUSTER_EVENT (OVERRULE_STALE, "overrule-stale", EDIT, GM,
  { SAYS ("The dice have changed since you overruled “{quotes}”, so yours no longer fit. Let the new dice fall? You can overrule them afterwards.") })
MUSTER_EVENT (IN_DEBT, "in-debt", MONEY, GM,
  { SAYS_N ("{who} cannot meet the charge, and is {number} crown in debt.",
            "{who} cannot meet the charge, and is {number} crowns in debt.") })
MUSTER_EVENT (LEDGER_LINE, "ledger-line", MONEY, PLAYER,
  { SAYS ("Entered by the GM: {text}") })
