/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* What a roll's sum is */
MUSTER_TERM ("target", "Target")
MUSTER_TERM ("effective-ma", "Effective MA")
MUSTER_TERM ("loot-target", "Loot target")

/* Modifiers, beside "ma", "adjutant", "regiment", "rank" and the deployments */
MUSTER_TERM ("table-edge", "Edge of the table")
MUSTER_TERM ("battle-result", "Battle Result")
MUSTER_TERM ("spying", "Spying")
MUSTER_TERM ("army-result", "The army’s result")
MUSTER_TERM ("division-result", "The division’s result")
MUSTER_TERM ("brigade-result", "The brigade’s result")
MUSTER_TERM ("regiment-result", "The regiment’s result")
MUSTER_TERM ("brigade-mix", "Wrong mix of regiments")
MUSTER_TERM ("left-home", "Battalions left home")
MUSTER_TERM ("post", "Post")
MUSTER_TERM ("objective", "Objective")
MUSTER_TERM ("wounds", "Wounds")
MUSTER_TERM ("bravery", "Reckless bravery")
MUSTER_TERM ("poltroonery", "Poltroonery")
MUSTER_TERM ("cap", "Highest death target")
MUSTER_TERM ("outshone", "Did better than his superior")
MUSTER_TERM ("later-month", "A later month’s result")

/* Objectives */
MUSTER_TERM ("standard", "Standard")
MUSTER_TERM ("promotion", "Promotion")
MUSTER_TERM ("mention", "Mention")
MUSTER_TERM ("plunder", "Plunder")

/* Battle Results */
MUSTER_TERM ("result-1", "Triumph")
MUSTER_TERM ("result-2", "Victory")
MUSTER_TERM ("result-3", "Advantage")
MUSTER_TERM ("result-4", "Check")
MUSTER_TERM ("result-5", "Defeat")
MUSTER_TERM ("result-6", "Rout")

/* Outcomes */
MUSTER_TERM ("nothing", "Nothing")
MUSTER_TERM ("safe", "Safe")
MUSTER_TERM ("narrow-escape", "Narrow escape")
MUSTER_TERM ("casualty", "Casualty")
MUSTER_TERM ("killed", "Killed")
MUSTER_TERM ("captured", "Captured")
MUSTER_TERM ("captured-hurt", "Captured, lightly wounded")
MUSTER_TERM ("captured-wounded", "Captured and wounded")
MUSTER_TERM ("hurt", "Lightly wounded")
MUSTER_TERM ("wounded", "Wounded")
MUSTER_TERM ("seriously-wounded", "Seriously wounded")
MUSTER_TERM ("unseen", "Unseen")
MUSTER_TERM ("noticed", "Noticed")
MUSTER_TERM ("disgraced", "Disgraced")
MUSTER_TERM ("caught", "Caught")
MUSTER_TERM ("mentioned", "Mentioned")
MUSTER_TERM ("medal", "Medal")
MUSTER_TERM ("promoted", "Promoted")
MUSTER_TERM ("learns", "MA rises")
MUSTER_TERM ("loot-lost", "Loses it all")
MUSTER_TERM ("loot-scraps", "Saves a few scraps")
MUSTER_TERM ("loot-dropped", "Drops some in flight")
MUSTER_TERM ("loot-unlucky", "Poor pickings")
MUSTER_TERM ("loot-kept", "Keeps it")
MUSTER_TERM ("loot-lucky", "Good pickings")
MUSTER_TERM ("loot-rich", "Rich pickings")
MUSTER_TERM ("loot-cache", "Finds a cache")
MUSTER_TERM ("loot-hoard", "Finds a hoard")
MUSTER_TERM ("loot-provost", "The provost takes it")

/* Medals */
MUSTER_TERM ("LH", "Légion d’Honneur")
MUSTER_TERM ("SF", "Star of France")
MUSTER_TERM ("MM", "Médaille Militaire")
MUSTER_TERM ("XG", "Croix de Guerre")
MUSTER_TERM ("KX", "Knight’s Cross")
MUSTER_TERM ("WX", "War Cross")

/* Why a promotion became a mention */
MUSTER_TERM ("no-vacancy", "There is no vacancy")
MUSTER_TERM ("sl-too-low", "His social level is too low for the next rank")
MUSTER_TERM ("below-his-rank", "He served below his rank")
MUSTER_TERM ("frontier-ceiling", "The Frontier promotes no higher")
MUSTER_TERM ("highest-rank", "There is no higher rank")

/* The GM's choices */
MUSTER_TERM ("charge", "Charge him")
MUSTER_TERM ("imprison", "Imprison him")
MUSTER_TERM ("overlook", "Overlook it")
MUSTER_TERM ("stay", "He stays")
MUSTER_TERM ("dismiss", "Dismiss him")
MUSTER_TERM ("send-to-frontier", "Send him to the Frontier")

/* Fields */
MUSTER_TERM ("spy", "Spy")

/* Why an order comes to nothing */
MUSTER_TERM ("not-a-spy", "He is not a spy")
