/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Ranks */
MUSTER_TERM ("civilian", "Civilian")
MUSTER_TERM ("private", "Private")
MUSTER_TERM ("subaltern", "Subaltern")
MUSTER_TERM ("captain", "Captain")
MUSTER_TERM ("major", "Major")
MUSTER_TERM ("lt-colonel", "Lt Colonel")
MUSTER_TERM ("colonel", "Colonel")
MUSTER_TERM ("brigadier-general", "Brigadier General")
MUSTER_TERM ("lt-general", "Lt General")
MUSTER_TERM ("general", "General")
MUSTER_TERM ("field-marshal", "Field Marshal")

/* Where a man is */
MUSTER_TERM ("living", "Alive and free")
MUSTER_TERM ("paris", "In Paris")
MUSTER_TERM ("front", "At the front")
MUSTER_TERM ("captive", "Captive")
MUSTER_TERM ("dead", "Dead")
MUSTER_TERM ("retired", "Retired")

/* Units */
MUSTER_TERM ("france", "Army of France")
MUSTER_TERM ("army", "Army")
MUSTER_TERM ("division", "Division")
MUSTER_TERM ("brigade", "Brigade")
MUSTER_TERM ("regiment", "Regiment")
MUSTER_TERM ("battalion", "Battalion")
MUSTER_TERM ("company", "Company")
MUSTER_TERM ("infantry", "Infantry")
MUSTER_TERM ("cavalry", "Cavalry")
MUSTER_TERM ("dragoons", "Dragoons")

/* Orders of march */
MUSTER_TERM ("1-2-3", "1st, 2nd, 3rd")
MUSTER_TERM ("1-3-2", "1st, 3rd, 2nd")
MUSTER_TERM ("2-1-3", "2nd, 1st, 3rd")
MUSTER_TERM ("2-3-1", "2nd, 3rd, 1st")
MUSTER_TERM ("3-1-2", "3rd, 1st, 2nd")
MUSTER_TERM ("3-2-1", "3rd, 2nd, 1st")

/* Weapons */
MUSTER_TERM ("rapier", "Rapier")
MUSTER_TERM ("sabre", "Sabre")
MUSTER_TERM ("cutlass", "Cutlass")

/* Deployments */
MUSTER_TERM ("assault", "Assault")
MUSTER_TERM ("defence", "Defence")
MUSTER_TERM ("field", "Field operations")
MUSTER_TERM ("siege", "Siege")

/* Posts */
MUSTER_TERM ("commander", "Commander")
MUSTER_TERM ("adjutant", "Adjutant")
MUSTER_TERM ("office", "Office")
MUSTER_TERM ("aide", "Aide")

/* Troops */
MUSTER_TERM ("LI", "Light infantry")
MUSTER_TERM ("MI", "Medium infantry")
MUSTER_TERM ("HI", "Heavy infantry")
MUSTER_TERM ("HAI", "Heavy armoured infantry")
MUSTER_TERM ("SHAI", "Super-heavy armoured infantry")
MUSTER_TERM ("LC", "Light cavalry")
MUSTER_TERM ("MC", "Medium cavalry")
MUSTER_TERM ("HC", "Heavy cavalry")
MUSTER_TERM ("AC", "Armoured cavalry")
MUSTER_TERM ("HAC", "Heavy armoured cavalry")
MUSTER_TERM ("SHAC", "Super-heavy armoured cavalry")
MUSTER_TERM ("grade-a", "Grade A")
MUSTER_TERM ("grade-b", "Grade B")
MUSTER_TERM ("grade-c", "Grade C")
MUSTER_TERM ("grade-d", "Grade D or worse")
MUSTER_TERM ("regular", "Regulars")
MUSTER_TERM ("semi-regular", "Semi-regulars")
MUSTER_TERM ("irregular", "Irregulars")

/* Losses */
MUSTER_TERM_IN ("men-dead", "men", "Dead")
MUSTER_TERM_IN ("men-wounded", "men", "Wounded")
MUSTER_TERM ("men-fit", "Scratched")
MUSTER_TERM ("men-invalid", "Invalids")
MUSTER_TERM ("men-prisoner", "Prisoners")

/* Topics of events */
MUSTER_TERM ("topic-army", "The army")
MUSTER_TERM ("topic-war", "The war")
MUSTER_TERM ("topic-battle", "Battles")
MUSTER_TERM ("topic-casualty", "Casualties")
MUSTER_TERM ("topic-honour", "Honours")
MUSTER_TERM ("topic-career", "Career")
MUSTER_TERM ("topic-discipline", "Discipline")
MUSTER_TERM ("topic-duel", "Duels")
MUSTER_TERM ("topic-money", "Money")
MUSTER_TERM ("topic-life", "Life")
MUSTER_TERM ("topic-society", "Society")
MUSTER_TERM ("topic-orders", "Orders")
MUSTER_TERM ("topic-edit", "GM’s edits")
