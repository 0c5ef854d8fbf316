/* SPDX-License-Identifier: MIT */

#pragma once

/* Pieces that the phrases of many orders share. */

/* clang-format off */
#define IF "(if|should|(as|so) long as|provided that|on condition that|in case)"
#define NOT "not {not}"
#define CROWNS_WORD "[crown|crowns worth]"
#define GO_TO "((go|get|come|drop|be) [back|along|over|round|down|out|off|cap in hand] (to|in|at|by|for)|visit" \
  " [to|of]|attend|frequent|call (at|in at)|drop in (at|to)|look in at" \
              "|(turn|show) up (at|to|for)|report (to|for|at)|return to|hit|trip to|(night|evening|week) [out]" \
  " (at|in)|hang out at|chez|down|(down|back|over|off) (to|at)|at|in|to)"
#define DO_NOT "(under no circumstances will I|on no account|never|no|not|do not|will not|shall not|without)"
#define ALL_OF "(all|any|every|any and all|all and any)"
#define IF_VACANT "[but] [only] (" IF "|when|as soon as) ([there is] (vacancy|opening|slot|place|room) [open|free" \
  "|available|going|come up|arise|exist]" \
                  "|[it is|1 is|(post|place) is] [still] (vacant|available|open|free|going)|(it|1) (become|fall|come)" \
  " (vacant|available|open|free|up))"
#define SECOND_CHOICE "(else|otherwise|or [else]|[or] failing that|[or] " IF " (not|refused|rejected|blackballed|turned down|that fail" \
                      "|they (will not (have|take)|refuse) me|I (can not|do not) [get in|qualify])) [then] [I]" \
  " [will] [join|try]"
#define IF_HE_APPLIES "(" IF "|when) (he|they) (apply|ask) [to join|for it]"
/* clang-format on */
