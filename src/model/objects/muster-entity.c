/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-entity-private.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"

/**
 * MusterEntity:
 *
 * Something in a game that has an id.
 *
 * Its properties carry the names that the saved game uses. Numbers are integers, flags are
 * booleans, and everything else is a string. Setting one is a transaction that can be undone.
 */

typedef struct {
  MusterGame *game;
  MusterPool *pool;
  const MusterRecord *record;
  GArray *properties; /* in the order of the class's `fields` */
} MusterEntityPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (MusterEntity, muster_entity, G_TYPE_OBJECT)

typedef struct {
  const MusterField *field;
  gconstpointer holder; /* the record, or one of its extensions */
  int number;           /* as last announced */
  const char *text;
} Property;

/* A field's property id is its index plus FIRST_FIELD. */
enum {
  PROP_0,
  PROP_ID,
  FIRST_FIELD
};

static void
muster_entity_finalize (GObject *object)
{
  MusterEntityPrivate *priv = muster_entity_get_instance_private (MUSTER_ENTITY (object));

  g_clear_weak_pointer (&priv->game);
  g_clear_pointer (&priv->pool, muster_pool_unref);
  g_clear_pointer (&priv->properties, g_array_unref);

  G_OBJECT_CLASS (muster_entity_parent_class)->finalize (object);
}

void
muster_field_get_value (const MusterField *field, gconstpointer record, GValue *value)
{
  MusterFieldScratch scratch;
  const char *text = muster_field_format (field, record, &scratch);

  if (field->kind == MUSTER_FIELD_NUMBER)
    g_value_set_int (value, muster_field_get_int (field, record));
  else if (field->kind == MUSTER_FIELD_FLAG)
    g_value_set_boolean (value, muster_field_get_int (field, record));
  else
    g_value_set_string (value, *text != '\0' ? text : NULL);
}

static void
muster_entity_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  MusterEntityPrivate *priv = muster_entity_get_instance_private (MUSTER_ENTITY (object));
  const Property *property;

  g_return_if_fail (priv->record != NULL);

  if (prop_id == PROP_ID) {
    g_value_set_string (value, priv->record->id);
    return;
  }

  property = &g_array_index (priv->properties, Property, prop_id - FIRST_FIELD);
  muster_field_get_value (property->field, property->holder, value);
}

static void
muster_entity_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (G_VALUE_HOLDS_INT (value))
    text = g_strdup_printf ("%d", g_value_get_int (value));
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    text = g_strdup (g_value_get_boolean (value) ? "true" : "false");
  else
    text = g_value_dup_string (value);

  if (!muster_entity_edit (MUSTER_ENTITY (object), pspec->name, text, &error) && error != NULL)
    g_warning ("%s", error->message);
}

static void
muster_entity_class_init (MusterEntityClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = muster_entity_finalize;
  object_class->get_property = muster_entity_get_property;

  /**
   * MusterEntity:id:
   *
   * The id, which never changes.
   */
  g_object_class_install_property (
    object_class, PROP_ID,
    g_param_spec_string ("id", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
muster_entity_init (MusterEntity *self)
{
}

static GParamSpec *
create_pspec (const MusterField *field)
{
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;

  if (field->flags & MUSTER_FIELD_EDITABLE)
    flags |= G_PARAM_WRITABLE;

  if (field->kind == MUSTER_FIELD_NUMBER)
    return g_param_spec_int (field->name, NULL, NULL, field->min, field->max, MAX (field->min, 0),
                             flags);
  if (field->kind == MUSTER_FIELD_FLAG)
    return g_param_spec_boolean (field->name, NULL, NULL, FALSE, flags);

  return g_param_spec_string (field->name, NULL, NULL, NULL, flags);
}

void
muster_entity_class_install_fields (MusterEntityClass *klass, const MusterRecordType *type)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  klass->fields = g_ptr_array_new ();
  object_class->get_property = muster_entity_get_property;
  object_class->set_property = muster_entity_set_property;
  for (int i = 0; muster_record_types[i] != NULL; i++) {
    const MusterRecordType *holder = muster_record_types[i];

    for (guint j = 0; muster_record_type_get_base (holder) == type && j < holder->n_fields; j++) {
      if (!(holder->fields[j].flags & MUSTER_FIELD_PUBLIC))
        continue;

      g_object_class_install_property (object_class, FIRST_FIELD + klass->fields->len,
                                       create_pspec (&holder->fields[j]));
      g_ptr_array_add (klass->fields, (gpointer) &holder->fields[j]);
    }
  }
}

/* Returns whether it had changed. A pool's strings never change or go. */
static gboolean
catch_up (Property *self)
{
  Property former = *self;

  if (muster_field_is_string (self->field))
    self->text = muster_field_get_string (self->field, self->holder);
  else
    self->number = muster_field_get_int (self->field, self->holder);

  return self->number != former.number || self->text != former.text;
}

MusterEntity *
muster_entity_new (MusterGame *game, gconstpointer record)
{
  const MusterRecordType *type = ((const MusterRecord *) record)->type;
  GType class = type == &muster_sheet_type       ? MUSTER_TYPE_CHARACTER
                : type == &muster_unit_data_type ? MUSTER_TYPE_UNIT
                                                 : MUSTER_TYPE_ENTITY;
  MusterEntity *self = g_object_new (class, NULL);
  MusterEntityPrivate *priv = muster_entity_get_instance_private (self);
  const GPtrArray *fields = MUSTER_ENTITY_GET_CLASS (self)->fields;

  g_set_weak_pointer (&priv->game, game);
  priv->pool = muster_pool_ref (muster_game_get_pool (game));
  priv->record = record;
  priv->properties = g_array_new (FALSE, FALSE, sizeof (Property));
  for (guint i = 0; fields != NULL && i < fields->len; i++) {
    Property property = { fields->pdata[i],
                          muster_game_get_holder (game, record, fields->pdata[i]) };

    catch_up (&property);
    g_array_append_val (priv->properties, property);
  }
  muster_entity_announce (self);

  return self;
}

gconstpointer
muster_entity_get_record (MusterEntity *self)
{
  return ((MusterEntityPrivate *) muster_entity_get_instance_private (self))->record;
}

MusterGame *
muster_entity_get_game (MusterEntity *self)
{
  return ((MusterEntityPrivate *) muster_entity_get_instance_private (self))->game;
}

void
muster_entity_announce (MusterEntity *self)
{
  MusterEntityPrivate *priv = muster_entity_get_instance_private (self);

  g_object_freeze_notify (G_OBJECT (self));
  for (guint i = 0; i < priv->properties->len; i++) {
    Property *property = &g_array_index (priv->properties, Property, i);

    if (catch_up (property))
      g_object_notify (G_OBJECT (self), property->field->name);
  }
  g_object_thaw_notify (G_OBJECT (self));

  if (MUSTER_IS_CHARACTER (self))
    muster_character_announce_status (MUSTER_CHARACTER (self));
}

/**
 * muster_entity_get_id:
 * @self: an entity
 *
 * Gets the id.
 *
 * Returns: the id
 */
const char *
muster_entity_get_id (MusterEntity *self)
{
  g_return_val_if_fail (MUSTER_IS_ENTITY (self) && muster_entity_get_record (self) != NULL, NULL);

  return ((const MusterRecord *) muster_entity_get_record (self))->id;
}

/**
 * muster_entity_edit:
 * @self: an entity
 * @property: the name of a writable property
 * @value: (nullable): the new value, spelt as in a saved game
 * @error: return location for an error
 *
 * Sets a property, and says why if that is refused.
 *
 * Returns: whether the property now has that value
 */
gboolean
muster_entity_edit (MusterEntity *self, const char *property, const char *value, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_ENTITY (self), FALSE);
  g_return_val_if_fail (property != NULL, FALSE);

  if (muster_entity_get_game (self) == NULL)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The game is closed"));

  return muster_edit_field (muster_entity_get_game (self), muster_entity_get_record (self),
                            property, value, error);
}
