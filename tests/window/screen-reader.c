/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "screen-reader.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define REGISTRY "org.a11y.atspi.Registry"
#define ROOT_PATH "/org/a11y/atspi/accessible/root"
#define STATE_FOCUSABLE (1U << 11)

typedef struct {
  char *program;
  char *path;
  char *role;
  char *name;
  gboolean is_focusable;
  GPtrArray *children;
} Object;

static const char *const control_roles[] = {
  "button",          "checkbox", "combo box",    "link",     "menu item",     "menu item checkbox",
  "menu item radio", "meter",    "progress bar", "radio",    "search box",    "slider",
  "spin button",     "switch",   "tab",          "text box", "toggle button", NULL,
};

/* A screen reader says what one of these holds, if it has no name of its own. */
static const char *const row_roles[] = { "list item", "row", NULL };

static int n_questions;

static void
object_free (Object *self)
{
  g_free (self->program);
  g_free (self->path);
  g_free (self->role);
  g_free (self->name);
  g_ptr_array_unref (self->children);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Object, object_free)

static Object *
object_new (const char *program, const char *path)
{
  Object *self = g_new (Object, 1);

  *self = (Object){ g_strdup (program), g_strdup (path),
                    .children = g_ptr_array_new_with_free_func ((GDestroyNotify) object_free) };

  return self;
}

/* Reading. Questions are all asked at once, since waiting for each answer would take minutes. */

static void
ask (Object *object, const char *method, GAsyncReadyCallback answered)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  gboolean is_property = !g_str_has_prefix (method, "Get");

  n_questions++;
  g_dbus_connection_call (bus, object->program, object->path,
                          is_property ? "org.freedesktop.DBus.Properties" : ACCESSIBLE,
                          is_property ? "Get" : method,
                          is_property ? g_variant_new ("(ss)", ACCESSIBLE, method) : NULL, NULL,
                          G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, answered, object);
}

/* An object may have gone since it was listed, as a toast does. */
static gboolean
take_answer (GObject *bus, GAsyncResult *result, const char *format, gpointer value)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) answer =
    g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);

  n_questions--;
  if (!g_error_matches (error, G_DBUS_ERROR, G_DBUS_ERROR_UNKNOWN_METHOD))
    g_assert_no_error (error);
  if (answer != NULL)
    g_variant_get (answer, format, value);

  return answer != NULL;
}

static void
name_cb (GObject *bus, GAsyncResult *result, gpointer object)
{
  g_autoptr (GVariant) name = NULL;

  if (take_answer (bus, result, "(v)", &name))
    ((Object *) object)->name = g_strstrip (g_variant_dup_string (name, NULL));
}

static void
state_cb (GObject *bus, GAsyncResult *result, gpointer object)
{
  g_autoptr (GVariantIter) words = NULL;
  guint32 states;

  if (take_answer (bus, result, "(au)", &words) && g_variant_iter_next (words, "u", &states))
    ((Object *) object)->is_focusable = (states & STATE_FOCUSABLE) != 0;
}

static void role_cb (GObject *bus, GAsyncResult *result, gpointer data);

static void
children_cb (GObject *bus, GAsyncResult *result, gpointer object)
{
  g_autoptr (GVariantIter) children = NULL;
  const char *program, *path;

  if (!take_answer (bus, result, "(a(so))", &children))
    return;

  while (g_variant_iter_next (children, "(&s&o)", &program, &path)) {
    Object *child = object_new (program, path);

    g_ptr_array_add (((Object *) object)->children, child);
    ask (child, "GetRoleName", role_cb);
  }
}

static void
role_cb (GObject *bus, GAsyncResult *result, gpointer data)
{
  Object *object = data;

  if (!take_answer (bus, result, "(s)", &object->role))
    return;

  if (!g_str_equal (object->role, "group"))
    ask (object, "Name", name_cb);
  if (!g_str_equal (object->role, "label"))
    ask (object, "GetChildren", children_cb);
  if (g_str_equal (object->role, "widget") || g_str_equal (object->role, "generic"))
    ask (object, "GetState", state_cb);
}

/* The bus is the test's own, so the registry knows only this program, once it has signed on. */
static gboolean
read_desktop (Object *desktop)
{
  ask (desktop, "GetChildren", children_cb);
  while (n_questions > 0)
    g_main_context_iteration (NULL, TRUE);

  return desktop->children->len > 0;
}

/* GTK 4.8 also presents the hidden pages of stacks, and hundreds of rows that are out of sight. */
static void
list_off_screen (GtkWidget *widget, GPtrArray *found)
{
  if (gtk_widget_get_mapped (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      list_off_screen (child, found);
  else if (gtk_widget_get_visible (widget))
    g_ptr_array_add (found, g_object_ref (widget));
}

static void
set_hidden (gpointer widget, gpointer hidden)
{
  gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_HIDDEN,
                               GPOINTER_TO_INT (hidden) || !gtk_widget_get_visible (widget), -1);
}

/* Judging */

/* For want of a name, GTK 4.8 gives that of the widget's type. */
static gboolean
is_named (const Object *object)
{
  g_auto (GStrv) words = g_strsplit (object->name != NULL ? object->name : "", " ", -1);

  for (int i = 0; words[i] != NULL; i++)
    if (g_type_is_a (g_type_from_name (words[i]), G_TYPE_OBJECT))
      return FALSE;

  return words[0] != NULL;
}

static gboolean
holds_a_name (const Object *object)
{
  for (guint i = 0; i < object->children->len; i++)
    if (holds_a_name (object->children->pdata[i]))
      return TRUE;

  return is_named (object);
}

/* One of GTK's own containers, which take the focus and have no role. Current GTK does not say
 * which. */
static gboolean
is_toolkit_part (const Object *object)
{
  if (g_str_equal (object->role, "generic"))
    return object->children->len > 0;

  return g_str_equal (object->name, "GtkPaned") || g_str_equal (object->name, "GtkListItemWidget");
}

static gboolean
lacks_its_name (const Object *object, const Object *parent)
{
  if (object->name == NULL)
    return FALSE;
  if (g_strv_contains (row_roles, object->role))
    return !holds_a_name (object);
  if (object->is_focusable)
    return !is_named (object) && !is_toolkit_part (object);

  /* Current GTK gives no name to any item of a menu model, whatever its label. */
  if (g_str_has_prefix (object->role, "menu item") && g_strcmp0 (parent->role, "generic") == 0)
    return FALSE;

  /* A drop-down's button is the drop-down itself. */
  return g_strv_contains (control_roles, object->role) && !is_named (object) &&
         !(g_strcmp0 (parent->role, "combo box") == 0 && g_str_has_suffix (object->role, "button"));
}

/* Returns how many controls there are. */
static int
judge (const Object *parent, const char *trail, GString *unnamed)
{
  int n_controls = 0;

  for (guint i = 0; i < parent->children->len; i++) {
    const Object *object = parent->children->pdata[i];
    g_autofree char *here = object->name != NULL
                              ? g_strdup_printf ("%s > %s “%s”", trail, object->role, object->name)
                              : g_strdup (trail);

    if (lacks_its_name (object, parent))
      g_string_append_printf (unnamed, "%s\n", here);

    n_controls += object->name != NULL && g_strv_contains (control_roles, object->role);
    n_controls += judge (object, here, unnamed);
  }

  return n_controls;
}

void
screen_reader_init (void)
{
  g_unsetenv ("GTK_A11Y");
}

char *
screen_reader_dup_unnamed (void)
{
  g_autoptr (Object) desktop = object_new (REGISTRY, ROOT_PATH);
  g_autoptr (GPtrArray) off_screen = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GList) windows = NULL;
  GString *unnamed = g_string_new (NULL);
  int n_controls;

  driver_settle ();
  windows = gtk_window_list_toplevels ();
  for (GList *l = windows; l != NULL; l = l->next)
    list_off_screen (l->data, off_screen);
  g_ptr_array_foreach (off_screen, set_hidden, GINT_TO_POINTER (TRUE));
  DRIVER_WAIT_UNTIL (read_desktop (desktop));
  g_ptr_array_foreach (off_screen, set_hidden, GINT_TO_POINTER (FALSE));

  n_controls = judge (desktop, "", unnamed);
  g_test_message ("Read %d controls", n_controls);
  g_assert_cmpint (n_controls, >, 0);

  return g_string_free (unnamed, FALSE);
}
