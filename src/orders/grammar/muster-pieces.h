/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-matcher.h"
#include "muster-proviso.h"

/* Puts the pieces that a line was cut into together as orders: which condition governs what, which
 * action an extra goes with, and what an "else" is the alternative to. */

#define MUSTER_MAX_PIECES 64

/* Where a line stands among the orders. */
typedef struct {
  MusterOrderSection section; /* of the last heading; MUSTER_N_SECTIONS before the first */
  gboolean in_week;
  gboolean is_among_orders; /* so that it is worth a guess even if it opens with strange words */
  int own_week;             /* the one week that this very line is labelled with, or 0 */
  gboolean is_lasting;
  const MusterOrder *previous; /* the last action of this week so far, or NULL */
  const MusterProviso *block;  /* the conditions of the blocks that it stands in, or NULL */
} MusterLineContext;

/* What stands before a piece, weakest first. */
typedef enum {
  MUSTER_JOINT_NONE,
  MUSTER_JOINT_COMMA,
  MUSTER_JOINT_AND,
  MUSTER_JOINT_SEMICOLON, /* or a full stop with an "and" after it */
  MUSTER_JOINT_STOP,
  MUSTER_N_JOINTS,
} MusterJoint;

typedef enum {
  MUSTER_PIECE_ORDER, /* or an extra */
  MUSTER_PIECE_CONDITION,
  MUSTER_PIECE_AFFORD, /* "if I can afford it" */
  MUSTER_PIECE_ELSE,
  MUSTER_PIECE_ROUTINE, /* it needs no order, but is something to have read */
} MusterPieceKind;

typedef struct {
  MusterPieceKind kind;
  MusterJoint joint;
  MusterMatch match; /* of an order or a condition */
  gboolean is_twin;  /* it opens a choice that shares the extras of the one before: "court Fifi or
                        Odette" */
} MusterPiece;

/* Adds the orders to @orders, with no week set. With that NULL it only asks whether the pieces
 * could be the start of a line. Fails with MUSTER_ERROR_NOT_FOUND if extras lack their action. */
gboolean muster_pieces_assemble (const MusterPiece *pieces,
                                 int n_pieces,
                                 MusterGrammar *grammar,
                                 const MusterLineContext *context,
                                 GArray *orders,
                                 GError **error);
