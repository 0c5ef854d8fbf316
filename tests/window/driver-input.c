/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver-private.h"

#define MIDDLE 0.5
#define DRAG_STEPS 3
#define DRAG_START_PIXELS 14
#define MAX_PRESSES 25

/* GTK takes no press for a drag until it has been held for 100 ms. */
#define DRAG_HOLD_MILLISECONDS 150

/* Where the pointer is, on the surface with the X id @window. */
static struct {
  char window[24];
  graphene_point_t point;
} pointer;

/* The latest, in a ring. */
static struct {
  graphene_point_t point;
  gint64 time;
} clicks[8];
static guint n_clicks;

G_GNUC_PRINTF (1, 2)
static void
xdotool (const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autofree char *command = NULL;
  g_auto (GStrv) argv = NULL;
  va_list values;

  va_start (values, format);
  arguments = g_strdup_vprintf (format, values);
  va_end (values);

  command = g_strconcat ("xdotool ", arguments, NULL);
  argv = g_strsplit (command, " ", -1);
  driver_spawn ((const char *const *) argv);
  driver_settle ();
}

static gboolean
scroll_axis (GtkAdjustment *adjustment, double position, double extent)
{
  if (position >= 0 && position < extent)
    return FALSE;

  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) + position - extent / 2);

  return TRUE;
}

static gboolean
locate (GtkWidget *widget, double x, double y, GtkWidget *ancestor, graphene_point_t *point)
{
  graphene_point_t inside =
    GRAPHENE_POINT_INIT (x * gtk_widget_get_width (widget), y * gtk_widget_get_height (widget));

  return gtk_widget_compute_point (widget, ancestor, &inside, point);
}

static gboolean
scroll_into_view (GtkWidget *widget, double x, double y)
{
  gboolean moved = FALSE;

  for (GtkWidget *view = gtk_widget_get_parent (widget); view != NULL && !GTK_IS_NATIVE (view);
       view = gtk_widget_get_parent (view)) {
    graphene_point_t point;

    if (GTK_IS_SCROLLABLE (view) && locate (widget, x, y, view, &point)) {
      moved |= scroll_axis (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view)), point.x,
                            gtk_widget_get_width (view));
      moved |= scroll_axis (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), point.y,
                            gtk_widget_get_height (view));
    }
  }

  return moved;
}

gboolean
driver_scroll_to (GtkWidget *widget)
{
  return scroll_into_view (widget, MIDDLE, MIDDLE);
}

/* Finds the place on the surface, unless something else would get a click there. */
static gboolean
try_aim (GtkWidget *widget, double x, double y, graphene_point_t *point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GtkWidget *hit;
  double left, top;

  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_width (widget) == 0 ||
      !gdk_surface_get_mapped (gtk_native_get_surface (native)))
    return FALSE;

  scroll_into_view (widget, x, y);
  if (!locate (widget, x, y, GTK_WIDGET (native), point))
    return FALSE;

  hit = gtk_widget_pick (GTK_WIDGET (native), point->x, point->y,
                         GTK_PICK_INSENSITIVE | GTK_PICK_NON_TARGETABLE);
  if (hit == NULL || (hit != widget && !gtk_widget_is_ancestor (hit, widget))) {
    hit = gtk_widget_pick (GTK_WIDGET (native), point->x, point->y, GTK_PICK_INSENSITIVE);
    if (hit == NULL || (hit != widget && !gtk_widget_is_ancestor (hit, widget)))
      return FALSE;
  }

  gtk_native_get_surface_transform (native, &left, &top);
  point->x += (float) left;
  point->y += (float) top;

  return TRUE;
}

/* Waits until the widget is uncovered and has stopped moving, or has left the window. */
static gboolean
aim_unless_gone (GtkWidget *target, double x, double y, graphene_point_t *point)
{
  g_autoptr (GtkWidget) widget = g_object_ref (target);
  g_autofree char *what = g_strdup_printf ("a clear aim at a %s", G_OBJECT_TYPE_NAME (widget));
  gint64 since = g_get_monotonic_time ();
  graphene_point_t before;

  for (;;) {
    gboolean clear = try_aim (widget, x, y, &before);

    driver_settle_desktop ();
    if (gtk_widget_get_root (widget) == NULL)
      return FALSE;

    if (clear && try_aim (widget, x, y, point) && graphene_point_equal (&before, point)) {
      g_autofree char *id = driver_dup_window_id (widget);

      g_strlcpy (pointer.window, id, sizeof pointer.window);
      return TRUE;
    }

    driver_keep_waiting (since, what);
  }
}

static graphene_point_t
aim (GtkWidget *widget, double x, double y)
{
  const char *type = G_OBJECT_TYPE_NAME (widget);
  graphene_point_t point;

  if (!aim_unless_gone (widget, x, y, &point))
    g_error ("The %s aimed at has left the window", type);

  return point;
}

static void
move_pointer (graphene_point_t point)
{
  pointer.point = point;
  xdotool ("mousemove --window %s %d %d", pointer.window, (int) point.x, (int) point.y);
}

/* Two motions, as from a hand: GTK may spend the first on a tooltip that was showing, or on a
 * popover that has just closed, and would send a press there. */
static void
approach (graphene_point_t point)
{
  move_pointer (GRAPHENE_POINT_INIT (point.x - 1, point.y));
  move_pointer (point);
}

/* Two presses close in time and place would make a double click, even with one elsewhere between
 * them: each widget counts only its own. */
static void
prepare_press (graphene_point_t point)
{
  int milliseconds, distance;

  approach (point);
  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &milliseconds,
                "gtk-double-click-distance", &distance, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (clicks); i++)
    if (graphene_point_near (&pointer.point, &clicks[i].point, (float) distance + 1))
      DRIVER_WAIT_UNTIL (g_get_monotonic_time () - clicks[i].time >
                         milliseconds * G_TIME_SPAN_MILLISECOND);
}

/* The main loop stands still meanwhile. A frame between press and release could ask the display
 * where the pointer is, hear that no button is down, and cancel the click. */
static void
click (graphene_point_t point, int button, int times)
{
  g_autofree char *command =
    g_strdup_printf ("xdotool click --repeat %d --delay 1 %d", times, button);
  g_auto (GStrv) argv = g_strsplit (command, " ", -1);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;

  prepare_press (point);
  process = g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);
  g_assert_no_error (error);
  g_subprocess_wait_check (process, NULL, &error);
  g_assert_no_error (error);
  driver_settle ();

  clicks[n_clicks % G_N_ELEMENTS (clicks)].point = pointer.point;
  clicks[n_clicks++ % G_N_ELEMENTS (clicks)].time = g_get_monotonic_time ();
}

void
driver_click_at (GtkWidget *widget, double x, double y)
{
  click (aim (widget, x, y), GDK_BUTTON_PRIMARY, 1);
}

void
driver_click_widget (GtkWidget *widget)
{
  driver_click_at (widget, MIDDLE, MIDDLE);
}

void
driver_click (const char *selector)
{
  g_autofree char *what = g_strdup_printf ("%s to be sensitive", selector);
  gint64 since = g_get_monotonic_time ();
  graphene_point_t point;

  driver_settle ();
  while (!gtk_widget_is_sensitive (driver_find (selector)) ||
         !aim_unless_gone (driver_find (selector), MIDDLE, MIDDLE, &point))
    driver_keep_waiting (since, what);

  click (point, GDK_BUTTON_PRIMARY, 1);
}

void
driver_ctrl_click (GtkWidget *widget, double x, double y)
{
  xdotool ("keydown ctrl");
  driver_click_at (widget, x, y);
  xdotool ("keyup ctrl");
}

void
driver_double_click (GtkWidget *widget)
{
  click (aim (widget, MIDDLE, MIDDLE), GDK_BUTTON_PRIMARY, 2);
}

void
driver_right_click (GtkWidget *widget)
{
  click (aim (widget, MIDDLE, MIDDLE), GDK_BUTTON_SECONDARY, 1);
}

void
driver_hover (GtkWidget *widget)
{
  approach (aim (widget, MIDDLE, MIDDLE));
}

void
driver_drag_begin_at (GtkWidget *from, double x, double y)
{
  graphene_point_t start;

  prepare_press (aim (from, x, y));
  start = pointer.point;
  xdotool ("mousedown %d", GDK_BUTTON_PRIMARY);
  driver_pause (DRAG_HOLD_MILLISECONDS);

  for (int i = 1; i <= DRAG_STEPS; i++)
    move_pointer (GRAPHENE_POINT_INIT (start.x + (float) (i * DRAG_START_PIXELS) / 2, start.y));
}

void
driver_drag_begin (GtkWidget *from)
{
  driver_drag_begin_at (from, MIDDLE, MIDDLE);
}

/* The last pixels are covered one by one: a target answers each motion, and the drop goes by the
 * latest answer. */
void
driver_drag_over (GtkWidget *to, double x, double y)
{
  g_autoptr (GtkWidget) target = g_object_ref (to);

  for (int i = DRAG_STEPS - 1; i >= 0; i--) {
    graphene_point_t point = aim (target, x, y);

    point.x -= (float) i;
    move_pointer (point);
  }

  driver_settle ();
}

void
driver_drop (void)
{
  xdotool ("mouseup %d", GDK_BUTTON_PRIMARY);
  driver_settle ();
  driver_settle ();
}

void
driver_drag (GtkWidget *from, GtkWidget *to)
{
  g_autoptr (GtkWidget) target = g_object_ref (to);

  driver_drag_begin (from);
  driver_drag_over (target, MIDDLE, MIDDLE);
  driver_drop ();
}

void
driver_drop_files (GtkWidget *handle, GtkWidget *to, const char *const *paths)
{
  g_autoptr (GdkContentProvider) content = NULL;
  g_autoslist (GFile) files = NULL;

  for (; *paths != NULL; paths++)
    files = g_slist_append (files, g_file_new_for_path (*paths));

  content = gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, files);
  gtk_widget_add_controller (handle, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  driver_drag (handle, to);
}

/* An open popover holds the keyboard, and its window may then count as inactive. */
static void
wait_for_keyboard (void)
{
  driver_settle_desktop ();
  DRIVER_WAIT_UNTIL (driver_get_top_window () != NULL &&
                     (gtk_window_is_active (driver_get_top_window ()) ||
                      driver_lookup (NULL, "@GtkPopover") != NULL));
}

void
driver_press (const char *keys)
{
  g_auto (GStrv) strokes = g_strsplit (keys, " ", -1);

  for (int i = 0; strokes[i] != NULL; i++) {
    wait_for_keyboard ();
    xdotool ("key --delay 0 %s", strokes[i]);
  }
}

static gboolean
is_button_or_row (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_LIST_BOX_ROW (widget) ||
         GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget)) ||
         gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) ==
           GTK_ACCESSIBLE_ROLE_MENU_ITEM;
}

/* Arrows stop at a row, but Tab goes on to a button in it. */
static gboolean
stands_for (GtkWidget *focus, GtkWidget *widget, const char *key)
{
  GtkWidget *button = gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON);

  if (button != NULL && g_str_equal (key, "Tab"))
    return focus == button;

  return gtk_widget_is_ancestor (widget, focus) && is_button_or_row (focus);
}

static gboolean
focus_is_on (const char *selector, const char *key)
{
  g_autoptr (GPtrArray) found = driver_list (NULL, selector);
  GtkWidget *focus = gtk_window_get_focus (driver_get_top_window ());

  for (guint i = 0; focus != NULL && i < found->len; i++)
    if (focus == found->pdata[i] || gtk_widget_is_ancestor (focus, found->pdata[i]) ||
        stands_for (focus, found->pdata[i], key))
      return TRUE;

  return FALSE;
}

void
driver_press_until (const char *key, const char *selector)
{
  int n_presses = 0;

  for (; !focus_is_on (selector, key); n_presses++) {
    if (n_presses == MAX_PRESSES) {
      driver_screenshot ("failure");
      g_error ("%d presses of %s did not reach %s", n_presses, key, selector);
    }
    driver_press (key);
  }

  g_test_message ("%d presses of %s reached %s", n_presses, key, selector);
}

/* For a character that is not on the keyboard, xdotool remaps a key for an instant, and a busy
 * window misses it. Such characters are entered by number instead, as GTK allows. */
void
driver_type (const char *text)
{
  while (*text != '\0') {
    g_autofree char *plain = NULL;
    gsize length = 0;

    while (g_ascii_isprint (text[length]))
      length++;

    wait_for_keyboard ();

    if (length > 0) {
      plain = g_strndup (text, length);
      driver_spawn ((const char *[]){ "xdotool", "type", "--delay", "2", "--", plain, NULL });
      text += length;
    } else if (*text == '\n' || *text == '\t') {
      driver_press (*text++ == '\n' ? "Return" : "Tab");
    } else {
      xdotool ("key ctrl+shift+u");
      xdotool ("type %x", g_utf8_get_char (text));
      xdotool ("key space");
      text = g_utf8_next_char (text);
    }
  }

  driver_settle ();
}

void
driver_fill (const char *selector, const char *text)
{
  GtkWidget *field = driver_find (selector);
  GtkWidget *inner = driver_lookup (field, "@GtkText");

  driver_click_widget (inner != NULL ? inner : field);
  driver_press (*text != '\0' ? "ctrl+a" : "ctrl+a BackSpace");
  driver_type (text);
}

void
driver_choose (const char *selector, const char *item)
{
  g_autofree char *in_popover = g_strconcat ("@GtkPopover >> ", item, NULL);

  driver_click (selector);
  driver_click (in_popover);
}

static gboolean
chooser_names (GtkFileChooser *chooser, GFile *wanted)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  return file != NULL && g_file_equal (file, wanted);
}

/* The path is put in whole, because typing it would race with the chooser's completion. */
void
driver_choose_file (const char *path)
{
  g_autoptr (GtkWidget) dialog = g_object_ref (driver_find ("@GtkFileChooserDialog"));
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  gboolean saving = gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;
  g_autoptr (GFile) file = NULL;
  gboolean replacing;

  if (path == NULL) {
    driver_click_widget (
      gtk_dialog_get_widget_for_response (GTK_DIALOG (dialog), GTK_RESPONSE_CANCEL));
    DRIVER_WAIT_UNTIL (!gtk_widget_get_mapped (dialog));
    return;
  }

  file = g_file_new_for_path (path);
  replacing = saving && g_file_query_exists (file, NULL);

  if (!saving)
    driver_press ("ctrl+l");

  gtk_editable_set_text (GTK_EDITABLE (driver_find ("@GtkFileChooserEntry")), path);
  gtk_widget_grab_focus (driver_find ("@GtkFileChooserEntry"));
  DRIVER_WAIT_UNTIL (chooser_names (chooser, file));
  DRIVER_WAIT_UNTIL (gtk_widget_is_sensitive (
    gtk_dialog_get_widget_for_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT)));
  driver_press ("Return");

  if (replacing)
    driver_click ("Replace");

  DRIVER_WAIT_UNTIL (!gtk_widget_get_mapped (dialog));
  driver_settle ();
}

void
driver_print_to_file (const char *path)
{
  g_autoptr (GtkWidget) dialog = g_object_ref (driver_find ("@GtkPrintUnixDialog"));

  driver_click ("Print to File");
  driver_click ("@GtkPrinterOptionWidget >> ~.pdf");
  driver_choose_file (path);
  driver_screenshot ("print-dialog");
  driver_click_widget (gtk_dialog_get_widget_for_response (GTK_DIALOG (dialog), GTK_RESPONSE_OK));
  DRIVER_WAIT_UNTIL (!gtk_widget_get_mapped (dialog));
}
