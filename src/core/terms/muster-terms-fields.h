/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* The fields that the GM edits. A field's name is its term. */
MUSTER_TERM ("name", "Name")
MUSTER_TERM ("hostility", "Hostility")
MUSTER_TERM ("player", "Player")
MUSTER_TERM ("email", "Email")
MUSTER_TERM ("missed", "Missed months")
MUSTER_TERM ("sl", "Social level")
MUSTER_TERM ("sp", "Status points")
MUSTER_TERM ("cash", "Cash")
MUSTER_TERM ("allowance", "Allowance")
MUSTER_TERM ("ma", "Military ability")
MUSTER_TERM ("strength", "Strength")
MUSTER_TERM ("constitution", "Constitution")
MUSTER_TERM ("damage", "Endurance lost")
MUSTER_TERM ("horses", "Horses")
MUSTER_TERM ("mentions", "Mentions in dispatches")
MUSTER_TERM ("medals", "Medals")
MUSTER_TERM ("shame", "SP lost each month for cowardice")
MUSTER_TERM ("spy", "Spy")
MUSTER_TERM ("rank", "Rank")
MUSTER_TERM ("brevet", "Brevet rank")
MUSTER_TERM ("status", "Status")
MUSTER_TERM ("fate", "Fate")
MUSTER_TERM ("arm", "Arm")
MUSTER_TERM ("coat", "Coat colour")
MUSTER_TERM ("facings", "Facings colour")
MUSTER_TERM ("rival", "Rival")
MUSTER_TERM ("weapon", "Weapon")
MUSTER_TERM ("pattern", "Rules follow")
MUSTER_TERM ("death-shift", "Change to the death modifier")
MUSTER_TERM ("mention-shift", "Change to the mention modifier")
MUSTER_TERM ("promotion-shift", "Change to the promotion modifier")
MUSTER_TERM ("loot-shift", "Change to the loot modifier")
MUSTER_TERM ("battalions-home", "Battalions left home")

/* Groups of a sheet's fields, which a game makes public together. */
MUSTER_TERM ("sheet-endurance", "Endurance")
MUSTER_TERM ("sheet-expertise", "Expertise with weapons")

/* Values */
MUSTER_TERM ("true", "Yes")
MUSTER_TERM ("false", "No")
MUSTER_TERM ("none", "None")

/* Where a rule table comes from */
MUSTER_TERM ("rule-text", "Rule text")
MUSTER_TERM ("related-edition", "Related edition")
MUSTER_TERM ("house-rule", "House rule")
