/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-limits.h"
#include "muster-pool.h"

/* Everything in a game is a record: a flat struct described by a table of fields.
 *
 * That table is all that saving, loading, the schema, undo and GObject properties know about a
 * type, so adding a member and its field is the whole job. Every field defaults to zero or NULL,
 * and every string belongs to a pool. */

typedef enum {
  MUSTER_FIELD_NUMBER, /* int */
  MUSTER_FIELD_FLAG,   /* gboolean */
  MUSTER_FIELD_CHOICE, /* an enum, spelt by its word in `choices` */
  MUSTER_FIELD_MONTH,  /* MusterMonth */
  MUSTER_FIELD_WORD,   /* const char *: an id, a term or a list of them */
  MUSTER_FIELD_TEXT,   /* const char *: what a person typed */
} MusterFieldKind;

typedef enum {
  /* When an edit is applied again after a rewind, its difference counts and not its result. */
  MUSTER_FIELD_ADDITIVE = 1 << 0,
  /* The GM may set it directly. Other fields change through the model's own functions. */
  MUSTER_FIELD_EDITABLE = 1 << 1,
  /* Only the GM may learn of a change to it. */
  MUSTER_FIELD_SECRET = 1 << 2,
  /* A text that may not be empty. */
  MUSTER_FIELD_REQUIRED = 1 << 3,
  /* A word such as "#1a5fb4". */
  MUSTER_FIELD_COLOUR = 1 << 4,
  /* An edit to it moves the man in or out of posts, and is applied again only with those moves. */
  MUSTER_FIELD_TIED = 1 << 5,
  /* Scripts see it as a property. */
  MUSTER_FIELD_PUBLIC = 1 << 6,

  /* A system's field about a man goes back to its default when he is given a rank; when his fate is
   * set; and when he dies, retires or leaves the army. */
  MUSTER_FIELD_ENDS_WITH_RANK = 1 << 7,
  MUSTER_FIELD_ENDS_WITH_FATE = 1 << 8,
  MUSTER_FIELD_ENDS_WITH_SERVICE = 1 << 9,
} MusterFieldFlags;

typedef struct {
  const char *name;
  MusterFieldKind kind;
  gsize offset;
  MusterFieldFlags flags;
  int min;
  int max;
  const char *const *choices;
  const char *refers_to; /* the name of the record type whose id this is */
} MusterField;

struct _MusterGame;
typedef struct _MusterRecordType MusterRecordType;

struct _MusterRecordType {
  const char *name;
  gsize size;
  const MusterField *fields;
  guint n_fields;
  /* Inputs, such as orders, are outside what a rewind reverses. */
  gboolean is_input;
  /* For a type whose records pile up over the years: whether one is still in play. */
  gboolean (*is_current) (gconstpointer record);
  /* For an *extension*: a rule system's own fields about a record of this other type, under the
   * same id. It is never added or removed. It is blank until it is edited, and saved only if it is
   * not. */
  const MusterRecordType *extends;
  /* For an extension with fields that follow from its others, or from a man's rank: brings them
   * into line when either has been set. */
  void (*derive) (struct _MusterGame *game, gconstpointer record);
  /* For a type of which a game keeps a stock: adds those that it lacks. */
  void (*furnish) (struct _MusterGame *game);
  /* What events call one, and orders may. Without this, it goes by its id. */
  char *(*dup_name) (struct _MusterGame *game, gconstpointer record);
};

typedef struct {
  const MusterRecordType *type;
  const char *id;
} MusterRecord;

/* Every record's struct opens with this. */
#define MUSTER_RECORD_HEAD      \
  const MusterRecordType *type; \
  const char *id

/* Large enough for any record, for building one on the stack. */
typedef union {
  MusterRecord record;
  guint8 bytes[512];
} MusterRecordBuffer;

/* Loops over a GPtrArray of records or events. `break` and `continue` work as usual. */
#define MUSTER_FOR_EACH(Type, item, array)                                               \
  for (guint item##_index = 0, item##_go = 1; item##_go && item##_index < (array)->len;  \
       item##_index++)                                                                   \
    for (const Type *(item) = (item##_go = 0, (array)->pdata[item##_index]); !item##_go; \
         item##_go = 1)

/* One entry of a field table. The arguments after @member set further members of MusterField. */
#define MUSTER_FIELD(kind, name, Struct, member, ...)                        \
  {                                                                          \
    name, MUSTER_FIELD_##kind, G_STRUCT_OFFSET (Struct, member), __VA_ARGS__ \
  }

#define MUSTER_ANY_AMOUNT .min = -MUSTER_MAX_AMOUNT, .max = MUSTER_MAX_AMOUNT

#define MUSTER_DEFINE_RECORD_TYPE(variable, name, Struct, fields, ...)                      \
  G_STATIC_ASSERT (sizeof (Struct) <= sizeof (MusterRecordBuffer));                         \
  const MusterRecordType variable = { name, sizeof (Struct), fields, G_N_ELEMENTS (fields), \
                                      __VA_ARGS__ }

static inline gboolean
muster_field_is_string (const MusterField *field)
{
  return field->kind == MUSTER_FIELD_WORD || field->kind == MUSTER_FIELD_TEXT;
}

/* Events and orders have a "kind" whose list grows with the rules. It is always written, so that
 * the list's order means nothing, and the schema takes any word for it. */
static inline gboolean
muster_field_is_kind (const MusterField *field)
{
  return field->kind == MUSTER_FIELD_CHOICE && g_str_equal (field->name, "kind");
}

static inline int
muster_field_get_int (const MusterField *field, gconstpointer record)
{
  return G_STRUCT_MEMBER (int, record, field->offset);
}

static inline const char *
muster_field_get_string (const MusterField *field, gconstpointer record)
{
  return G_STRUCT_MEMBER (const char *, record, field->offset);
}

/* The type that @type extends, or else @type. */
static inline const MusterRecordType *
muster_record_type_get_base (const MusterRecordType *type)
{
  return type->extends ? type->extends : type;
}

const MusterField *muster_record_type_lookup_field (const MusterRecordType *type, const char *name);

/* The place of @word among @choices, or -1. */
int muster_choice_lookup (const char *const *choices, const char *word);

gboolean muster_field_is_default (const MusterField *field, gconstpointer record);
gboolean muster_field_equal (const MusterField *field, gconstpointer a, gconstpointer b);
void muster_field_copy (const MusterField *field, gpointer to, gconstpointer from);

/* Room for any value that is not a string already. */
typedef struct {
  char text[16];
} MusterFieldScratch;

/* Spells a value as files do. The result is never NULL, and may point into @scratch. */
const char *
muster_field_format (const MusterField *field, gconstpointer record, MusterFieldScratch *scratch);

/* The inverse of muster_field_format(). @text must be clean, as muster_text_is_clean() has it. */
gboolean muster_field_parse (const MusterField *field,
                             gpointer record,
                             const char *text,
                             MusterPool *pool,
                             GError **error);

/* Checks what a file cannot say by leaving a field out: its range, and that it is not empty. */
gboolean muster_field_check (const MusterField *field, gconstpointer record, GError **error);

gboolean muster_record_is_blank (gconstpointer record);
gboolean muster_record_equal (gconstpointer a, gconstpointer b);

/* The bytes that @record, which may be NULL, takes up in a saved game. With @other, only the fields
 * that differ from it count. */
gint64 muster_record_weigh (gconstpointer record, gconstpointer other);

/* Makes @record fit to keep and to save: numbers in range, strings clean and in @pool.
 * Fields that still equal @previous, which may be NULL, are known to be fit. */
gboolean
muster_record_settle (gpointer record, gconstpointer previous, MusterPool *pool, GError **error);
