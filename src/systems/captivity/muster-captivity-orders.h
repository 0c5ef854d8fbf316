/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_PHASE (ESCAPES)

MUSTER_ORDER (RANSOM, "ransom", CAPTIVITY, N_("Pay the ransom"), "4.7.4.2",
  JUDGE (muster_captivity_judge_prisoner, .refuse = muster_captivity_refuse_ransom), COST (muster_captivity_get_ransom),
  PERFORMED (ESCAPES, muster_captivity_pay_ransom),
  { "pay the ransom", "[pay] [my] ransom" })

MUSTER_ORDER (TRICKERY, "trickery", CAPTIVITY, N_("Escape by trickery"), "4.7.4.2",
  JUDGE (muster_captivity_judge_prisoner, .refuse = muster_order_set_aside), FREE,
  PERFORMED (ESCAPES, muster_captivity_try_trickery),
  { "trickery", "trickery with a bribe of {number}", "trickery, plan: {text}",
    "trickery with a bribe of {number}, plan: {text}",
    "[try|attempt|use|escape by] (trickery|trick) [[with|and] bribe [guards] [of] {number} [crowns]] [[with|and] plan {text}]" },
  { { "number", MUSTER_ARGUMENT_NUMBER, N_("Bribe"), TRUE, .min = 1, .max = 99999 },
    { "text", MUSTER_ARGUMENT_TEXT, N_("Plan"), TRUE } })

MUSTER_ORDER (TUNNEL, "tunnel", CAPTIVITY, N_("Dig a tunnel"), "4.7.4.2",
  JUDGE (muster_captivity_judge_prisoner, .refuse = muster_order_set_aside), FREE,
  PERFORMED (ESCAPES, muster_captivity_dig_tunnel),
  { "tunnel", "(dig|dig tunnel|tunnelling|tunneling|tunnel out)" })

MUSTER_ORDER (SEDUCTION, "seduction", CAPTIVITY, N_("Have his mistress seduce the warden"), "4.7.4.2",
  JUDGE (muster_captivity_judge_seduction, .refuse = muster_order_set_aside), FREE,
  PERFORMED (ESCAPES, muster_captivity_try_seduction),
  { "seduction", "[have] [my] [mistress] (seduce|seduces) [chief] warden" })

MUSTER_ORDER (RESCUE, "rescue", WEEK, N_("Rescue a prisoner"), "4.7.4.2",
  JUDGE (muster_rescue_judge, .refuse = muster_order_set_aside), FREE, PERFORMED (WEEK, muster_rescue_join),
  { "rescue {who}", "rescue {who} and {word}", "rescue {who}, plan: {text}",
    "rescue {who} and {word}, plan: {text}",
    "[help] [to] (rescue|free) {who} [and {word}] [[with] plan {text}]" },
  { { "who", MUSTER_ARGUMENT_CHARACTER, N_("Prisoner") },
    { "word", MUSTER_ARGUMENT_CHARACTER, N_("A second prisoner"), TRUE },
    { "text", MUSTER_ARGUMENT_TEXT, N_("Plan"), TRUE } },
  .repeats = TRUE)
