/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Hostility, next season's field forces, and reliefs (4.6). */

MUSTER_EVENT (DIPLOMACY_ROLL, "diplomacy", WAR, EVERYONE,
  { SAYS ("The Foreign Minister’s diplomacy: change in hostility") },
  .section = "4.6.1", .table = "diplomacy", .target_term = "ma",
  ROLLS (1, 6, { "foreign-minister" }))
MUSTER_EVENT (SEASON_ROLL, "season-hostility", WAR, EVERYONE,
  { SAYS ("The season’s change in hostility") },
  .section = "4.6.1", .table = "hostility-seasons",
  ROLLS (1, MUSTER_NOT_FIXED,
    { "france", NULL,
      N_("The season’s change in hostility is rolled on {dice}") }))
MUSTER_EVENT (SEASON_CHANGE, "season-change", WAR, GM,
  { SAYS ("The time of year changes hostility by {number}.") },
  .section = "4.6.1")
MUSTER_EVENT (RESULTS_CHANGE, "results-change", WAR, GM,
  { SAYS ("The field forces’ mean Battle Result, {what}, changes hostility by {number}.") },
  .section = "4.6.1")
MUSTER_EVENT (MINISTER_REWARDED, "minister-rewarded", MONEY, PLAYER,
  { SAYS ("{who} earns {number} SP by his diplomacy.") },
  .section = "4.6.1")
MUSTER_EVENT (HOSTILITY_INFLUENCE_ROLL, "hostility-influence", WAR, EVERYONE,
  { SAYS ("Pressing the Minister of State on hostility: {what}") },
  .section = "4.6.1", .table = "influence",
  ROLLS (1, 6,
    { "minister-of-state", "{direction}",
      N_("Favours were spent on hostility: {direction}") }))
MUSTER_EVENT (HOSTILITY_STOKED, "hostility-stoked", WAR, EVERYONE,
  { SAYS ("{who}, Minister of State, speaks for war in council.") },
  .section = "4.6.1")
MUSTER_EVENT (HOSTILITY_CALMED, "hostility-calmed", WAR, EVERYONE,
  { SAYS ("{who}, Minister of State, speaks for peace in council.") },
  .section = "4.6.1")
MUSTER_EVENT (HOSTILITY_ROSE, "hostility-rose", WAR, EVERYONE,
  { SAYS ("The news from abroad is grave, and hostility rises to {number}."),
    SAYS ("Ambassadors are packing their trunks: hostility rises to {number}."),
    SAYS ("France’s neighbours are arming, and hostility rises to {number}.") },
  .section = "4.6.1")
MUSTER_EVENT (HOSTILITY_FELL, "hostility-fell", WAR, EVERYONE,
  { SAYS ("There is talk of a treaty, and hostility falls to {number}."),
    SAYS ("Tempers cool in the chanceries: hostility falls to {number}.") },
  .section = "4.6.1")
MUSTER_EVENT (HOSTILITY_HELD, "hostility-held", WAR, EVERYONE,
  { SAYS ("Nothing changes between the crowns, and hostility stays at {number}.") },
  .section = "4.6.1")
MUSTER_EVENT (FORCES_INFLUENCE_ROLL, "forces-influence", WAR, EVERYONE,
  { SAYS ("Pressing the Minister of War on the number of field forces: {what}") },
  .section = "4.6.2", .table = "influence",
  ROLLS (1, 6,
    { "minister-of-war", "{direction}",
      N_("Favours were spent on the number of field forces: {direction}") }))
MUSTER_EVENT (FORCES_CHANGE_BARRED, "forces-change-barred", ORDERS, PLAYER,
  { SAYS ("{who} cannot change the number of field forces that way: the brigades do not divide so.") },
  .section = "4.6.2")
MUSTER_EVENT (MOBILISED, "mobilised", WAR, EVERYONE,
  { SAYS_N ("The King calls for {number} brigade next season.",
            "The King calls for {number} brigades next season.") },
  .section = "4.6.1")
MUSTER_EVENT (NO_CAMPAIGN, "no-campaign", WAR, EVERYONE,
  { SAYS ("There will be no campaign next season, and the army is to keep its quarters.") })
MUSTER_EVENT (PLAN_SHORT, "plan-short", WAR, GM,
  { SAYS_N ("The plan is {number} brigade short. A field force is one formation, and the army has none left that is large enough.",
            "The plan is {number} brigades short. A field force is one formation, and the army has none left that is large enough.") },
  .section = "4.6.2")
MUSTER_EVENT (FORCES_SET, "forces-set", WAR, EVERYONE,
  { SAYS_N ("The Minister of War orders {number} field force.",
            "The Minister of War orders {number} field forces.") },
  .section = "4.6.2")

MUSTER_EVENT (PLAN_DECISION, "plan-decision", WAR, GM,
  { SAYS ("You have already drawn up next season on the Army page. Keep it?") },
  .section = "4.6.2")
MUSTER_EVENT (NEW_FORCE_ROLL, "new-force", WAR, EVERYONE,
  { SAYS ("Deployment of the new Field Force {number}") },
  .section = "4.6.2", .table = "redeployment",
  ROLLS (1, 4,
    { "france", "{force}",
      N_("Field Force {force} is new next season") }))
MUSTER_EVENT (REDEPLOYED, "redeployed", WAR, GM,
  { SAYS ("Field Force {number} takes its next deployment from the table: {what}.") },
  .section = "4.6.2")
MUSTER_EVENT (PREFERENCE_MET, "preference-met", CAREER, PLAYER,
  { SAYS ("Of the deployments within his reach, {who} obtains for Field Force {number}: {what}.") },
  .section = "4.6.2")
MUSTER_EVENT (FORMATION_INFLUENCE_ROLL, "formation-influence", WAR, EVERYONE,
  { SAYS ("Pressing the Field Marshal on sending the {unit}: {what}") },
  .section = "4.6.4", .table = "influence",
  ROLLS (1, 6,
    { "{formation}", "{side}",
      N_("Favours were spent on sending {formation}: {side}") }))
MUSTER_EVENT (FORMATION_VOLUNTEERED, "formation-volunteered", WAR, EVERYONE,
  { SAYS ("{who} asks that the {unit} be sent to the front.") },
  .section = "4.6.4")
MUSTER_EVENT (PADDING_RAISED, "padding-raised", ARMY, EVERYONE,
  { SAYS ("To fill out the brigades, the Minister of War raises {unit}.") },
  .section = "4.6.1")
MUSTER_EVENT (MARSHAL_DECISION, "marshal-decision", WAR, GM,
  { SAYS ("{who} is Field Marshal. Next season’s plan on the Army page follows his orders, and his staff has filled in whatever he left out. Look it over, then announce it.") },
  .section = "4.6.2")
MUSTER_EVENT (FORMATION_NAMED, "formation-named", CAREER, PLAYER,
  { SAYS ("{who} names the {unit} for Field Force {number}.") },
  .section = "4.6.2")
MUSTER_EVENT (REGIMENT_NAMED, "regiment-named", CAREER, PLAYER,
  { SAYS ("{who} gives the {unit} to the {other-unit} for next season.") },
  .section = "4.6.2")
MUSTER_EVENT (REGIMENT_KEPT, "regiment-kept", CAREER, PLAYER,
  { SAYS ("{who} keeps the {unit} out of next season’s field forces.") },
  .section = "4.6.2")
MUSTER_EVENT (WISH_UNMET, "wish-unmet", ORDERS, PLAYER,
  { SAYS ("The plan does not follow the order of {who} about the {unit}. {what}.") },
  .section = "4.6.2")
MUSTER_EVENT (FORCE_PLANNED, "force-planned", WAR, EVERYONE,
  { SAYS ("Next season the {unit} will form Field Force {number}. Its orders: {what}.") },
  .section = "4.6.2")
MUSTER_EVENT (REGIMENT_PLANNED, "regiment-planned", WAR, EVERYONE,
  { SAYS ("Next season the {other-unit} will have the {unit}.") },
  .section = "4.6.3")

MUSTER_EVENT (REGIMENT_VOLUNTEERED, "regiment-volunteered", WAR, EVERYONE,
  { SAYS_N ("{who} volunteers the {unit} for the front, with {number} battalion.",
            "{who} volunteers the {unit} for the front, with {number} battalions.") },
  .section = "4.6.4")
MUSTER_EVENT (RELIEF_INFLUENCE_ROLL, "relief-influence", WAR, EVERYONE,
  { SAYS ("Pressing the commander of the {unit} on relieving the {other-unit}: {what}") },
  .section = "4.6.3", .table = "influence",
  ROLLS (1, 6,
    { "{brigade}", "{regiment}/{relief}/{side}",
      N_("Favours were spent on relieving {regiment} with {relief} in {brigade}: {side}") }))
MUSTER_EVENT (RELIEF_ORDERED, "relief-ordered", ARMY, EVERYONE,
  { SAYS ("{who} uses his prerogative: next month the {other-unit} will take the place of the {unit}.") },
  .section = "4.6.3")
MUSTER_EVENT (NO_RELIEF, "no-relief", ARMY, EVERYONE,
  { SAYS ("{who} asks for the {unit} to be relieved, but Paris has no regiment of the right arm to send.") },
  .section = "4.6.4")
MUSTER_EVENT (NOT_HIS_REGIMENT, "not-his-regiment", ORDERS, PLAYER,
  { SAYS ("{who} cannot part with the {unit}: it is not in his brigade, or is already to be relieved.") },
  .section = "4.6.3")
MUSTER_EVENT (SWAP_AGREED, "swap-agreed", ARMY, EVERYONE,
  { SAYS ("{who} and {other} agree to exchange the {unit} and the {other-unit}.") },
  .section = "4.6.3")
MUSTER_EVENT (SWAP_UNMATCHED, "swap-unmatched", ORDERS, PLAYER,
  { SAYS ("{who} cannot have the {other-unit} for the {unit}: its brigadier must be a player in the same field force, and order the same exchange.") },
  .section = "4.6.3")

MUSTER_EVENT (REGIMENT_LEFT_PARIS, "regiment-left-paris", ARMY, EVERYONE,
  { SAYS ("Drums beat the {unit} out of Paris, for the front with the {other-unit}.") },
  .section = "4.6.2")
/* From another brigade or from the Frontier; in a journal of format 1, also from Paris. */
MUSTER_EVENT (REGIMENT_MARCHED, "regiment-marched", ARMY, EVERYONE,
  { SAYS ("Drums beat the {unit} out to join the {other-unit}."),
    SAYS ("The {other-unit} receives the {unit}.") },
  .section = "4.6.2")
MUSTER_EVENT (REGIMENT_RETURNED, "regiment-returned", ARMY, EVERYONE,
  { SAYS ("The campaign is over for the {unit}.") },
  .section = "4.6.2")
MUSTER_EVENT (REGIMENT_TO_FRONTIER, "regiment-to-frontier", ARMY, EVERYONE,
  { SAYS ("The {other-unit} sends the {unit} back to the Frontier.") },
  .section = "4.6.2")
MUSTER_EVENT (BATTALIONS_AT_HOME, "battalions-at-home", ARMY, EVERYONE,
  { SAYS_N ("Paris is to have {number} battalion of the {unit}, while the rest serve at the front.",
            "Paris is to have {number} battalions of the {unit}, while the rest serve at the front.") },
  .section = "4.6.4")
MUSTER_EVENT (LEAVE_ENDED, "leave-ended", CAREER, PLAYER,
  { SAYS ("The {unit} is home again, so the leave of {who} is at an end.") },
  .section = "4.6.4")
MUSTER_EVENT (BATTALIONS_FOLLOWED, "battalions-followed", ARMY, EVERYONE,
  { SAYS ("The men of the {unit} who were left in Paris now follow their colours to the front.") },
  .section = "4.6.4")

/* Service with the frontier regiments (4.2.4). */

MUSTER_EVENT (FRONTIER_JOINED, "frontier-joined", CAREER, EVERYONE,
  { SAYS ("{rank} {who} leaves Paris to serve with the {unit}."),
    SAYS ("{rank} {who} volunteers for the {unit}, and is gone by morning.") },
  .section = "4.2.4")
MUSTER_EVENT (FRONTIER_CHANGED, "frontier-changed", CAREER, EVERYONE,
  { SAYS ("{rank} {who} goes over from the {other-unit} to the {unit}.") },
  .section = "4.2.4")
MUSTER_EVENT (FRONTIER_REFUSED, "frontier-refused", ORDERS, PLAYER,
  { SAYS ("{who} cannot join the {unit}. {what}.") },
  .section = "4.2.4.1")
MUSTER_EVENT (FRONTIER_PLACED, "frontier-placed", CAREER, EVERYONE,
  { SAYS ("By seniority, {who} serves as {post}.") },
  .section = "4.2.4")
MUSTER_EVENT (FRONTIER_IN_RANKS, "frontier-in-ranks", CAREER, PLAYER,
  { SAYS ("Senior men hold every command in the {unit}, so {who} serves below his rank.") },
  .section = "4.2.4")
MUSTER_EVENT (RETURN_REFUSED, "return-refused", ORDERS, PLAYER,
  { SAYS ("{who} cannot return to Paris. {what}.") },
  .section = "4.2.4.2")
