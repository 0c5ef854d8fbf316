/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-outing.h"

/* 2–4: a week at the clubs. @outings are those of the men who make for one, in the order of A.3. */
void muster_toadying_resolve (GPtrArray *outings);

/* The SP that @guest and @host each have from the other at @club. */
typedef struct {
  int guest;
  int host;
} MusterToadyScore;

MusterToadyScore muster_toadying_score (MusterGame *game,
                                        const MusterSheet *guest,
                                        const MusterSheet *host,
                                        const MusterClub *club);

/* Whether @host, at the club that he makes for, would have @guest. */
gboolean muster_toadying_accepts (const MusterOuting *host, const MusterSheet *guest);

/* Whether it takes his mistress along. */
gboolean muster_toadying_escorts (const MusterOuting *outing);

MusterJudge muster_toadying_judge_guest;
MusterAdvice muster_toadying_advise;
