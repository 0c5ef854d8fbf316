/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-state.h"

static const MusterField fields[] = {
  MUSTER_FIELD (TEXT, "name", MusterState, name, MUSTER_FIELD_EDITABLE | MUSTER_FIELD_REQUIRED),
  MUSTER_FIELD (WORD, "secret", MusterState, secret, MUSTER_FIELD_REQUIRED),
  MUSTER_FIELD (MONTH, "month", MusterState, month, MUSTER_FIELD_REQUIRED),
  MUSTER_FIELD (WORD, "step", MusterState, step),
  MUSTER_FIELD (NUMBER, "hostility", MusterState, hostility, MUSTER_FIELD_EDITABLE, 1, 10),
  MUSTER_FIELD (NUMBER,
                "brigades-wanted",
                MusterState,
                brigades_wanted,
                MUSTER_FIELD_EDITABLE,
                0,
                6),
  MUSTER_FIELD (NUMBER, "forces-wanted", MusterState, forces_wanted, MUSTER_FIELD_EDITABLE, 0, 3),
};

MUSTER_DEFINE_RECORD_TYPE (muster_state_type, "state", MusterState, fields);
