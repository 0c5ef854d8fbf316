/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (RETURNING)
MUSTER_PHASE (VOLUNTEERING)
MUSTER_PHASE (WAR_ORDERS)

#define UP_OR_DOWN "raise=increase|add lower=reduce|decrease|cut"
#define VOLUNTEER_WITH "(volunteer [regiment|{@own-regiment}] [with]|take|send) [only] "
#define FOR_WAR "[(for|to) (front|[active|frontier] service|campaign|frontier|war)] [[for] [this|next|coming]" \
  " (season|campaign|summer|spring|autumn|winter) [campaign|season]]"
#define FOR_SEASON "[(for|to) (front|[active|frontier] service)] [(for|this) (season|campaign|summer|spring" \
  "|autumn|winter)]"
#define BATTALIONS "(battalion|battalions|bn|bns)"

MUSTER_ORDER (VOLUNTEER, "volunteer", BEFORE, N_("Volunteer for the Frontier"), "4.2.4",
  JUDGE (muster_frontier_judge_volunteer, .refuse = muster_frontier_refuse_volunteer), FREE,
  PERFORMED (VOLUNTEERING, muster_frontier_volunteer),
  { "volunteer for the {unit} [or failing that the {other-unit}]",
    "volunteer for {unit} else {other-unit}",
    ("(volunteer [to (serve|go|join)]|go|enlist|serve|campaign|sign up|off) [for [service (with|in)]|to"
      "|in|with] {unit} " FOR_SEASON),
    ("((volunteer [myself] [to (serve|go)] (for|to|at|on|with|in)|(go|head) (to|for)|off to|enlist (for|in)"
      "|join) (front|frontier [regiment|service|duty]) ([with] {unit}"
      "|[with frontier regiment] {unit=@frontier})|go on campaign {unit=@frontier}) " FOR_SEASON),
    "volunteer {unit=@frontier} {doubt}",
    ("{?outside-weeks} (join|apply to) {unit} " FOR_SEASON),
    ("{^volunteer} " IF " (they will (have|take) me|I qualify|accepted)"),
    ("{^volunteer} " SECOND_CHOICE " [volunteer for] {other-unit} [" IF " (they will not (have|take) me|not|refused)]") },
  { { "unit", MUSTER_ARGUMENT_FRONTIER_REGIMENT, N_("Frontier regiment") },
    { "other-unit", MUSTER_ARGUMENT_FRONTIER_REGIMENT, N_("Second choice"), TRUE } })

MUSTER_ORDER (RETURN, "return", BEFORE, N_("Return to Paris"), "4.2.4.2",
  JUDGE (muster_homecoming_judge, .refuse = muster_homecoming_refuse), FREE,
  PERFORMED (RETURNING, muster_homecoming_return),
  { "return to Paris",
    "return to Paris even at the price of {word}",
    "back to Paris [after this month]",
    "(return|(come|go|bring me|get me) (back|home)) [home] [to Paris|from (frontier|front)]* [after this month|(at end of|after) [this] (season|campaign) {doubt}]",
    ("(return|(come|go) (back|home)) [to Paris|from (frontier|front)]* [and|even if (I (must|have to)"
      "|it mean)] [accept|with|take] {word}") },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("If there is no vacancy"), TRUE,
      .words = "demotion resignation", .synonyms = "resignation=resign|resigning" } }, .place = "return")

MUSTER_ORDER (STAY, "stay", FRONT, N_("Stay at the front"), "4.2.4.2",
  ANYONE, FREE, HEEDED (NONE, muster_homecoming_return),
  { "stay at the front", ("(stay [on]|remain) (at front|on campaign|(at|on|with) frontier [regiment])"
    " [[for] another (month|season)]") },
  .place = "return")

MUSTER_ORDER (FAVOUR_HOSTILITY, "favour-hostility", BEFORE, N_("Use a favour on hostility"), "4.6.1",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to {word} hostility", (USE_FAVOUR "to {word} hostility") },
  { FAVOUR_LEVEL,
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Direction"), .words = "raise lower keep", .synonyms = UP_OR_DOWN } },
  .repeats = TRUE)

MUSTER_ORDER (FAVOUR_FORCES, "favour-forces", BEFORE, N_("Use a favour on the number of field forces"), "4.6.2",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} to {word} the number of field forces", (USE_FAVOUR "to {word} [number of] field forces") },
  { FAVOUR_LEVEL,
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Direction"), .words = "raise lower keep", .synonyms = UP_OR_DOWN } },
  .repeats = TRUE)

MUSTER_ORDER (FAVOUR_FORMATION, "favour-formation", BEFORE, N_("Use a favour on sending a formation"), "4.6.4",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} {word} sending the {unit}", (USE_FAVOUR "{word} sending {unit} [to front]") },
  { FAVOUR_LEVEL,
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Side"), .words = "for against" },
    { "unit", MUSTER_ARGUMENT_FORMATION, N_("Formation") } },
  .repeats = TRUE)

MUSTER_ORDER (FAVOUR_RELIEF, "favour-relief", BEFORE, N_("Use a favour on relieving a regiment"), "4.6.3",
  JUDGE (muster_influence_judge, .refuse = muster_influence_refuse), FREE, HEEDED (FAVOURS, muster_influence_spend),
  { "use favour {number} {word} relieving the {unit} with the {other-unit}",
    (USE_FAVOUR "{word} (relieving|replacing) {unit} (with|by) {other-unit}") },
  { FAVOUR_LEVEL,
    { "word", MUSTER_ARGUMENT_CHOICE, N_("Side"), .words = "for against" },
    { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment to relieve") },
    { "other-unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment to send") } },
  .repeats = TRUE)

MUSTER_ORDER (PREFER, "prefer", FRONT, N_("Preferred deployments"), "4.6.2",
  JUDGE (muster_war_judge_force_commander, .refuse = muster_order_set_aside), FREE, HEEDED (WAR_ORDERS, muster_redeployment_resolve),
  { "prefer {word}", "(preferred|prefer|preferences|preference) [deployment|deployments] [are] {word}",
    "[deployment] (prefs|preferences|order of preference) [are] {word}",
    "[deployment] (prefs|preferences) (best first|in order) {word}" },
  { { "word", MUSTER_ARGUMENT_LIST, N_("Deployments, best first"), .words = "assault defence field siege",
      .synonyms = "defence=defense field=field-ops" } })

MUSTER_ORDER (VOLUNTEER_REGIMENT, "volunteer-regiment", COLONEL, N_("Volunteer the regiment"), "4.6.4",
  JUDGE (muster_war_judge_colonel, .refuse = muster_order_set_aside), FREE, HEEDED (WAR_ORDERS, muster_volunteers_get_offer),
  { "volunteer the regiment",
    "volunteer the regiment with {number} battalions",
    ("volunteer [whole|entire] (regiment|{@own-regiment}) " FOR_WAR " [all {@number} " BATTALIONS "|with {number} " BATTALIONS "]"),
    "(take|lead) [whole] (regiment|{@own-regiment}) to (front|war)",
    (VOLUNTEER_WITH "{number} " BATTALIONS " [of (regiment|{@own-regiment})] " FOR_WAR) },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Battalions"), TRUE, .min = 1, .max = 3, .is_count = TRUE } })
MUSTER_ORDER (VOLUNTEER_BATTALIONS, "volunteer-battalions", COLONEL, N_("Volunteer certain battalions"), "4.6.4",
  JUDGE (muster_war_judge_colonel, .refuse = muster_order_set_aside), FREE, HEEDED (WAR_ORDERS, muster_volunteers_get_offer),
  { "volunteer the {word} battalions",
    (VOLUNTEER_WITH "({word} " BATTALIONS "|" BATTALIONS " {word}) [of (regiment|{@own-regiment})] " FOR_WAR) },
  { { "word", MUSTER_ARGUMENT_LIST, N_("Battalions that go"), .words = "1st 2nd 3rd",
      .synonyms = "1st=1st-battalion 2nd=2nd-battalion 3rd=3rd-battalion" } })

MUSTER_ORDER (VOLUNTEER_FORMATION, "volunteer-formation", GENERAL, N_("Volunteer the formation"), "4.6.4",
  JUDGE (muster_war_judge_formation_commander, .refuse = muster_order_set_aside), FREE, HEEDED (WAR_ORDERS, muster_volunteers_has_formation),
  { "volunteer the formation",
    ("volunteer [whole|entire] (formation|brigade|division|army|{@own-formation}) " FOR_WAR) })

MUSTER_ORDER (RELIEVE, "relieve", GENERAL, N_("Relieve a regiment"), "4.6.3",
  JUDGE (muster_war_judge_brigadier, .refuse = muster_order_set_aside), FREE, HEEDED (WAR_ORDERS, muster_reliefs_resolve),
  { "relieve the {unit} with the {other-unit}", "(relieve|replace) {unit} (with|by) {other-unit}",
    ("(relieve|send home) {unit} and (request|ask for|call up|bring in) {other-unit} [in (their"
      "|its) place|instead]"),
    "send {unit} home and (replace [them|it] with|call up|bring in) {other-unit}" },
  { { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment to relieve") },
    { "other-unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment to send") } })

MUSTER_ORDER (SWAP, "swap", GENERAL, N_("Swap a regiment with another brigadier"), "4.6.3",
  JUDGE (muster_war_judge_brigadier, .refuse = muster_order_set_aside), FREE, HEEDED (WAR_ORDERS, muster_reliefs_resolve),
  { "swap the {unit} for the {other-unit}", "(swap|exchange|trade) {unit} (for|with|and) {other-unit}" },
  { { "unit", MUSTER_ARGUMENT_REGIMENT, N_("His regiment") },
    { "other-unit", MUSTER_ARGUMENT_REGIMENT, N_("The other regiment") } })

MUSTER_ORDER (SEND_FORMATION, "send-formation", GENERAL, N_("Name a formation for next season"), "4.6.2",
  JUDGE (muster_war_judge_marshal), FREE, HEEDED (WAR_ORDERS, muster_marshal_draw_up),
  { "send the {unit} [as field force {number}]", ("(send|deploy) {unit} [to front] [(as|in|to|with) (field force"
    "|force|FF) {number}]"),
    "(assign|put) {unit} (in|to|as) (field force|force|FF) {number}", "(field force|FF) {number} [is] {unit}" },
  { { "unit", MUSTER_ARGUMENT_FORMATION, N_("Formation") },
    { "number", MUSTER_ARGUMENT_NUMBER, N_("Field force"), TRUE, .min = 1, .max = 3 } },
  .repeats = TRUE)
MUSTER_ORDER (BRIGADE_REGIMENT, "brigade-regiment", GENERAL, N_("Give a regiment to a brigade for next season"), "4.6.2",
  JUDGE (muster_war_judge_brigading), FREE, HEEDED (WAR_ORDERS, muster_marshal_draw_up),
  { "assign the {unit} to the {other-unit}", ("(assign|attach|give|put|place|send) {unit} (to|in|into"
    "|with) {other-unit}") },
  { { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") }, { "other-unit", MUSTER_ARGUMENT_FORMATION, N_("Brigade") } },
  .repeats = TRUE)
MUSTER_ORDER (KEEP_REGIMENT, "keep-regiment", GENERAL, N_("Keep a regiment at home next season"), "4.6.2",
  JUDGE (muster_war_judge_marshal), FREE, HEEDED (WAR_ORDERS, muster_marshal_draw_up),
  { "keep the {unit} at home", "(keep|leave) {unit} (at home|in Paris)" },
  { { "unit", MUSTER_ARGUMENT_REGIMENT, N_("Regiment") } }, .repeats = TRUE)
MUSTER_ORDER (MOVE_HOSTILITY, "move-hostility", GENERAL, N_("Raise or lower hostility"), "4.6.1",
  JUDGE (muster_war_judge_minister_of_state, .refuse = muster_order_set_aside), FREE, HEEDED (WAR_ORDERS, muster_hostility_resolve),
  { "{word} hostility", "{word} hostility [level] [by 1|by one]" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Direction"), .words = "raise lower", .synonyms = UP_OR_DOWN } })

MUSTER_ORDER (MOVE_FORCES, "move-forces", GENERAL, N_("Raise or lower the number of field forces"), "4.6.2",
  JUDGE (muster_war_judge_minister_of_war, .refuse = muster_order_set_aside), FREE, HEEDED (WAR_ORDERS, muster_hostility_resolve),
  { "{word} the number of field forces", "{word} [number of] field (force|forces) [by 1|by one]" },
  { { "word", MUSTER_ARGUMENT_CHOICE, N_("Direction"), .words = "raise lower", .synonyms = UP_OR_DOWN } })

#undef UP_OR_DOWN
#undef VOLUNTEER_WITH
#undef FOR_WAR
#undef FOR_SEASON
#undef BATTALIONS
