/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (ESCAPES)

MUSTER_ORDER (RANSOM, "ransom", CAPTIVITY, N_("Pay the ransom"), "4.7.4.2",
  JUDGE (muster_captivity_judge_prisoner, .refuse = muster_captivity_refuse_ransom), COST (muster_captivity_get_ransom),
  PERFORMED (ESCAPES, muster_captivity_pay_ransom),
  { "pay the ransom",
    "[pay [off]] ransom [myself] [and (come|go|get) (home|back|out)]",
    "ransom (myself|me)",
    "buy (freedom|way out)" })

MUSTER_ORDER (TRICKERY, "trickery", CAPTIVITY, N_("Escape by trickery"), "4.7.4.2",
  JUDGE (muster_captivity_judge_prisoner, .refuse = muster_order_set_aside), FREE,
  PERFORMED (ESCAPES, muster_captivity_try_trickery),
  { "trickery",
    "trickery with a bribe of {number}",
    "trickery, plan: {text}",
    "trickery with a bribe of {number}, plan: {text}",
    ("[try|attempt|use|escape [attempt] [by|using|through|via]] (trickery|trick [way out|guards]|ruse)"
      " [to escape|escape] [(no|without) bribe] [[with|and] (bribe [guard] [of|with] {number} [crown]|{number}"
        " [crown] (bribe"
      "|for guard))] [[with|and] plan [is] {text}]"),
    "[escape by] bribe guard [with] {number} [crown]",
    "{^trickery} plan [is] {text}" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Bribe"), TRUE, .min = 1, .max = 99999 },
    { "text", MUSTER_ARGUMENT_TEXT, N_("Plan"), TRUE } })

MUSTER_ORDER (TUNNEL, "tunnel", CAPTIVITY, N_("Dig a tunnel"), "4.7.4.2",
  JUDGE (muster_captivity_judge_prisoner, .refuse = muster_order_set_aside), FREE,
  PERFORMED (ESCAPES, muster_captivity_dig_tunnel),
  { "tunnel",
    ("[try|attempt|escape [attempt] [by|via|through]|start|keep] (dig [escape] [tunnel]|tunnel)"
      " [[way] out|escape|to (escape|freedom)|attempt]") })

MUSTER_ORDER (SEDUCTION, "seduction", CAPTIVITY, N_("Have his mistress seduce the warden"), "4.7.4.2",
  JUDGE (muster_captivity_judge_seduction, .refuse = muster_order_set_aside), FREE,
  PERFORMED (ESCAPES, muster_captivity_try_seduction),
  { "seduction",
    ("[have|get|ask|send] [mistress|{@lady}] [to] [try [to]] (seduce|(work|use) her charms on|charm) [chief]"
      " (warden|gaoler|jailer)"),
    "(try|attempt|escape by) seduction" })

MUSTER_ORDER (RESCUE, "rescue", WEEK, N_("Rescue a prisoner"), "4.7.4.2",
  JUDGE (muster_rescue_judge, .refuse = muster_order_set_aside), FREE, PERFORMED (WEEK, muster_rescue_join),
  { "rescue {who}",
    "rescue {who} and {word}",
    "rescue {who}, plan: {text}",
    "rescue {who} and {word}, plan: {text}",
    ("[help [to]|join [attempt to]|attempt|mount|lead] (rescue [attempt|party|mission] [of|for|on]|free) {who}"
      " [and {word}] [from (prison|captivity|gaol|jail|enemy|Spanish|Spaniards)] [[with] plan [is] {text}]"),
    "{^rescue} plan [is] {text}",
    "join {@man} [and {@man}] in [attempt to] rescue [of] {who}" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Prisoner") },
    { "word", MUSTER_ARGUMENT_CHARACTER, N_("A second prisoner"), TRUE },
    { "text", MUSTER_ARGUMENT_TEXT, N_("Plan"), TRUE } },
  .repeats = TRUE)

MUSTER_ORDER (IF_CAPTIVE, "if-captive", CONDITION, N_("A prisoner"), NULL,
  ANYONE, FREE, TESTED (muster_captivity_holds),
  { "a prisoner", ("[I] [am|get] [still] [" NOT "] (captured|captive|[taken] prisoner|in (prison|captivity))") },
  .implied_by = MUSTER_SECTION_CAPTIVITY)
