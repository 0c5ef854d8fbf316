/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-sayings.h"

#include "muster-order-words.h"

/* clang-format off */

#define INTEND \
  "(like|love|want|wish|intend|plan|mean|hope|need|have|going|prefer|choose|elect|resolve|decide|have decided|try" \
  "|attempt|about|off|time|best|happy|ready|aim|glad|delighted|pleased|keen|agree|offer|endeavour|seek|venture|got)"
#define WEEK "[whole|entire|quiet] (week|days|time|evening|night)"
#define THAT "(that|this|it)"
#define MEANS "(money|cash|funds|crown|coin|finances|purse)"
#define FAILED \
  "(rejected|refused|rebuffed|spurned|denied|blackballed|turned (down|away)|unsuccessful|not (accepted|admitted" \
  "|successful|let in|allowed|possible|able)|unable)"
#define AIM \
  "(cover|pay|fund|finance|afford|tide|meet|make ends|help|impress|placate|appease|satisfy|spite|annoy|show" \
  "|celebrate|drown|forget" \
  "|improve|sharpen|hone|build|boost|bump|raise|gain|earn|win|get|pick up|top up|keep|stay|look|be (safe|ready" \
  "|sure|seen|on safe)" \
  "|recover|heal|mend|nurse|lick|save|avoid|escape|dodge|clear|prepare|qualify|learn|work|brush|catch|cheer" \
  "|sweeten|smooth|wet|sweat|drum|curry|rub|wipe|put|take mind|shore|bolster|maintain|increase|replace|finish" \
  "|complete|mark|toast|let off|blow off|buy|stop|remind|teach|thank|see|round off|oil|grease|prove|seek|restore|relax)"

static const char *const patterns[] = {
  [MUSTER_SAYING_LEAD_IN] =
    "(I|ill|character|will|would|should (like|be (delighted|glad|happy|pleased)) to|(club|money|rank|regiment|horse"
      "|post|weapon|usual drill) :|(in|for) [any|all] (duel|fight)|duels|in case of duel|(if|when) I [do] (have to|must) (fight|duel) {?in-duels}|shall|must|am [to]|gonna|wanna|" INTEND " to|(try|go|come) and|think I|guess I|suppose I|reckon I"
    "|let (me|us)|have me|(may|might) as well|[had|would] better|[it is] (time|off|back) for|go|plan is [to]|idea is to"
    "|(put me|am) down for|continue [to|with]|(keep|carry) (on|up) [with]|(get|put) in|get|more|another|day of"
    "|(spend|pass|devote|use) (" WEEK "|this week|it) [on|to]|[another|1|1 more] week (of|on)|(another|1 more) week"
    "|our hero|{@own-rank}|1st (off|of all|up)|before anything else|start [by]|begin by|set out to|(make|take)"
    " (way|myself|himself)|present (myself|himself)|be (found|seen)|it is|as ever|it had better be"
    "|(am determined|am minded|see fit|make haste|proceed|make sure|be sure|remember|instruct (banker|man)) to"
    "|(oh|and) (and|also)|suppose I had better|ought to|(finds|sees) (me|him)|spend|[nearly|almost] forgot|should swords be drawn {?terms-follow}|have honour to|really|before (leave|I go)|before week 1|plus|kindly|just|be"
    "|(swallow pride|bite bullet|take plunge|(pluck|screw) up courage|grit teeth|throw caution to wind|turn up"
    "|take deep breath) and|console (myself|himself)"
    "|ok|okay|right|well|so|oh|yes|finally|next|1st|firstly|lastly|meanwhile|oops|hi|but|reluctantly|sadly|alas|naturally|default :|by default|" IF " (anyone (challenge me|want (fight|duel))|{?in-duels} ([I am] challenged|forced to fight|it come to (duel|fight|that))) {?terms-follow}"
    "|anyway|as (colonel|co|general|brigadier|minister))",
  [MUSTER_SAYING_REQUEST] = "((can|could|may) I|(can|could|would|will) you [have me])",
  [MUSTER_SAYING_FILLER] =
    "(as (usual|ever|normal|before|agreed [between us]|promised|arranged|planned|discussed|required|ordered|well"
      "|per usual)|per usual"
    "|[for] this (month|turn|time)|for (me|now|change|once|good measure|time being)|of course|naturally|obviously"
    "|once (more|again)|yet again"
    "|at once|right away|straight away|asap|1st thing|in full|forthwith|(before|at start of) [this] month [start"
    "|begin]|there|it is|[at] any time|as soon as (possible|I can|[I am] allowed"
    " [to])|now [that] I (am eligible|qualify|can afford it)|etc|before I (go|leave)|will do|under any circumstances|whatever (happens|odds)|come what may|I"
    " (think|guess|suppose|reckon)|while (I am at it|there|I am there)"
    "|while (I am|he is) away {?outside-weeks}|with compliments|" IF " I (get|have) choice {?in-duels}|for preference {?in-duels}|I am afraid|{?in-duels} obviously|thanks|thank you|cheers|ta|thx|sorry|pls|plz|gm"
    "|" IF " (possible|poss|I (can|may)|[I am] (able|allowed|permitted|eligible)|I qualify|" THAT " is (ok|okay"
    "|possible|allowed|all right|alright|convenient)|convenient|you (would|do not mind)))",
  [MUSTER_SAYING_OF_WEEK] =
    "([for|all|in] (this|that) week|(for|all) [whole|entire] week|instead|afterwards|in evening|all (day|night)"
      "|in Paris|as normal)",
  [MUSTER_SAYING_FOR_GOOD] = "(always|(every|each) month|until further notice|from now on|of (every|each) month)",
  [MUSTER_SAYING_ROUTINE] =
    "(pay ([monthly|normal] (upkeep|support|expenses|stabling|[club] (due|fee|subs))|mistress (upkeep|support)"
      "|groom) [and (upkeep|support|[club] due)]"
    "|(keep [up]|retain|renew|maintain) ([club] membership [(of|at) (club|{@own-club})]|mistress)"
    "|regiment will not [be] volunteer [this season] {?no-standing}"
    "|(keep [on]|carry on|continue [to]) pay [club|mistress|{@own-lady}] (due|fee|subs|upkeep|support) [while I am away]"
    "|(stay|stick|remain) (with|at|in|member of) {@own-club} {?outside-weeks}"
    "|(accept|take) [any] promotion [offered|going|if offered|I am offered] {?no-standing}"
    "|(save|keep|hold [on to]|" DO_NOT " use) [any] [level {@number}] favour [" DO_NOT " use it] {?no-standing}"
    "|(march|stay|serve|remain) with (regiment|{@own-regiment}) {?outside-weeks} {?no-standing}|stay {@own-rank}"
    "|(" DO_NOT " (challenge (anyone|anybody)|[wish to|want to] volunteer [this season|for anything]|repay anything [yet])|[issue|make] no challenge|(issue|make) none {?in-duels}|(frontier|volunteer) (:|?) [:] no|(loan|investment"
    "|appointment|application|purchase|favour|horse) : (none|nil|nothing|no change|n / a) [this month]) {?no-standing}"
    "|(standing order ([is] unchanged|as (before|usual)|(stay|remain) same|[still] (apply|stand))|no change (to|in) standing order"
      "|[duel|everything else|otherwise] as per standing order|(everything else|all else) (stand|is unchanged|stay same))"
    "|no (favour|vol) {?no-standing}|nothing (for|in) Paris)",
  [MUSTER_SAYING_IF] = "[but] [only] (" IF "|while ({?in-duels}|{?in-week}))",
  [MUSTER_SAYING_UNLESS] = "(unless|until {?in-duels}|except (if|when)|[but] not if)",
  [MUSTER_SAYING_THEN] = "(in (which|that) case|if so)",
  [MUSTER_SAYING_ELSE] =
    "(else|otherwise|or [else]|[or] failing (that|which|this|him|her|them)|alternatively|2nd choice [is]"
      "|3rd choice [is]|fallback [is]|fall back (to|on)|backup|plan b"
    "|[or] (if|should) (not|no luck|no joy|[I am] " FAILED "|I (can not [get in|afford " THAT "]|fail"
    "|do not get in|get " FAILED ")"
    "|" THAT " (fail|does not work [out]|falls through|is (not possible|not on|no go|refused|full))|full"
    "|they are full|[there is] no (room|vacancy|place)"
    "|(they|he|she|colonel) ((will|would|do) not (have|take|accept|want|admit|see) me|(will|would"
    "|do) not let me in|(refuse|spurn) [me]|turn me (down|away)|say no"
    "|(do not|fail to) (show|turn) [up]"
    "|is (not (there|in Paris|available|around|at home|in town|hosting)|away|absent|out of town|unavailable))))",
  [MUSTER_SAYING_AFFORD] =
    "([but] [only] " IF " (I can afford [" THAT "|to|1|them|him|her]|affordable|" MEANS " (allow|permit|stretch"
      " [that far]|run to it|hold out|last)"
    "|I have [got] (enough [" MEANS "]|[sufficient] " MEANS ") [left|for it]|there is enough [" MEANS "]"
    " [left])|" MEANS " (allow|permit))",
  [MUSTER_SAYING_DITTO] =
    "(ditto|again|likewise|(same|repeat|as) [thing|order] [as|of] [per|for|in] [above|before|(last"
      "|previous) week]|[do] same [thing]|more of same)",
  [MUSTER_SAYING_SECOND_TRY] = "((try [her|them]|(court|woo) her) (again|once more)|have another (go|try) [(at|with) (her|them)])",
  [MUSTER_SAYING_LAST_MONTH] =
    "([do] (same [thing|order] as|as [per|for]|repeat [of]|ditto|reuse|copy) [order (of|from|for)] (last"
      "|previous) (month|turn|time) [order]|same order again)",

  [MUSTER_SAYING_LAST_DUELS] =
    "([same] (duel|duelling) [order|instruction] ([same] as [per] ((last|previous) (month|turn|time)|before|usual)|[is] unchanged)"
    "|(usual|same|no change (to|in)) (duel|duelling) (order|instruction))",

  [MUSTER_SAYING_REASON] =
    "(because|cos|coz|cause (I|he)|on account of|(since|as|seeing as|seeing that|given that|now that) (I|he|she"
      "|it|they|there|we|{@man})|so [that] (I|he|she|they|we) (do not|have|am|will not|will have)|since|no (sense|point))",
  [MUSTER_SAYING_PURPOSE] =
    "(([in order|so as] to [try to|help]|[I] (need|want|have|got|hope|try) to|gotta|[I] must"
      "|hoping to) " AIM "|so [that] (I|he|she|they|we) (can|could)|in hope (of|that)|hoping (for|that)|(ready"
      "|in preparation|in time) for"
    "|[just|purely] for (status|sp|point|fun|luck|glory|honour|France|king|look|show|sake|appearances|wounds|health))",
  [MUSTER_SAYING_PLEA] =
    "([I] ((want|wish|intend|mean|would like|plan) to (live|survive|stay alive|come (home|back) [alive"
      "|in 1 piece])|do not (want|wish|plan|intend) to (die|get killed)"
    "|can not afford (more|anything (else|more|better)|much|to (die|lose))|have no (money|cash|choice"
    "|wish to die))|why not|[I] can not afford (her|it [any more])|I would rather go short|get me out of here"
    "|let wound heal|party time|no point paying due|I know I have to pay [for (this|it)]|he (have|is)"
    " [got] no cause|(fight|after) duel {?in-week}|before creditors catch [up with] me|I am [still] (under"
    "|below) half [endurance]|it (has|is) been {@number} month|[I] need (money|cash|sp|status|practise)|I am (skint|broke|penniless)"
    "|[but] nothing (silly|stupid|rash)|[although] I do not fancy chances|before (she|{@lady}) forget (me|who I am|about me)|I [just] do not like him|(who|she) is [now] mistress"
    "|nothing this week|(lead|charge) from front|until I can no longer stand|(in case|for fear) of (footpad"
    "|thieves|robber|mugger)|after (what happened|last time) [last time]|I am too young to die|[I am] still (hurt|wounded|injured)|purse will not stand it|(goodbye|farewell"
    "|adieu) [to] {@club}|I have no wish to die [yet]|(keep|keeping) head down|all out attack|not [that] I (need"
    "|care)|no more|that is (all|it)|nothing else|no (excuses|choice|hard feelings)|(nothing|not) (fancy|special"
    "|exciting|much)"
    "|(everything else|all else|rest) (stand|is unchanged|unchanged|(stay|is) same|as before)"
    "|no more than that|no sense [in] (dying|getting killed) [over it]|[I] do not fancy chances"
    "|before he send boys round|[and] take (sp|status) (hit|loss)"
    "|[I am] still (at front|in Paris|alive)|nothing ventured [nothing gained]|you only live once|death or glory"
    "|better safe than sorry|duty calls|needs must|1 never knows|you never know)",
};

/* clang-format on */

const char *
muster_saying_get_pattern (MusterSaying self)
{
  return patterns[self];
}
