/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver-private.h"

#include <gdk/x11/gdkx.h>
#include <glib/gstdio.h>

#include "muster-application.h"
#include "muster-paced-bin.h"

/* Generous, since it only ever delays a failure. */
#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define POLL_MILLISECONDS 10
#define MAX_DISPATCHES 200

#define USUAL_WIDTH 1280
#define USUAL_HEIGHT 800
#define SMALL_WIDTH 1024
#define SMALL_HEIGHT 640

static GtkApplication *application;
static char *folder;
static GPtrArray *paths;

static void
set_flag_cb (gboolean *flag)
{
  *flag = TRUE;
}

void
driver_pause (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, (GSourceOnceFunc) set_flag_cb, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

void
driver_keep_waiting (gint64 since, const char *what)
{
  static gboolean failing;

  if (g_get_monotonic_time () - since > PATIENCE && !failing) {
    failing = TRUE;
    driver_print_texts ();
    driver_screenshot ("failure");
    g_error ("Waited in vain for %s", what);
  }

  driver_pause (POLL_MILLISECONDS);
}

/* Bounded, because an animation on a slow machine is always ready for another frame. */
static void
dispatch_pending (void)
{
  gdk_display_sync (gdk_display_get_default ());

  for (int i = 0; i < MAX_DISPATCHES && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

static void
wait_for_frame (GtkWidget *window)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  gboolean painted = FALSE;
  gulong handler =
    g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag_cb), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  DRIVER_WAIT_UNTIL (painted || !gtk_widget_get_mapped (window));

  /* A window that closes meanwhile disposes of its clock, and of the handler with it. */
  if (g_signal_handler_is_connected (clock, handler))
    g_signal_handler_disconnect (clock, handler);
}

void
driver_settle (void)
{
  g_autoptr (GtkWindow) window = NULL;

  dispatch_pending ();
  if (g_set_object (&window, driver_get_top_window ())) {
    DRIVER_WAIT_UNTIL (!muster_widget_is_pacing (GTK_WIDGET (window)));
    wait_for_frame (GTK_WIDGET (window));
  }
  dispatch_pending ();
}

static void
exited_cb (GObject *process, GAsyncResult *result, gpointer exited)
{
  g_autoptr (GError) error = NULL;

  g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, &error);
  g_assert_no_error (error);
  set_flag_cb (exited);
}

void
driver_spawn (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  /* With this flag GLib need not fork, which is slow in a process that holds a long game. */
  g_autoptr (GSubprocess) process =
    g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);
  gboolean exited = FALSE;

  g_assert_no_error (error);
  g_subprocess_wait_check_async (process, NULL, exited_cb, &exited);
  while (!exited)
    g_main_context_iteration (NULL, TRUE);
}

char *
driver_dup_window_id (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  return g_strdup_printf ("%lu", gdk_x11_surface_get_xid (surface));
}

void
driver_show_game (MusterWindow *window, MusterGame *game, const char *page)
{
  muster_window_set_game (window, game, NULL);
  if (page != NULL)
    g_assert_nonnull (muster_window_show_page (window, page));

  driver_settle ();
}

/* Never ends if the window's contents need more room than this. */
void
driver_resize (MusterWindow *window, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  g_autofree char *id = driver_dup_window_id (GTK_WIDGET (window));
  g_autofree char *across = g_strdup_printf ("%d", width);
  g_autofree char *down = g_strdup_printf ("%d", height);

  driver_spawn ((const char *[]){ "xdotool", "windowmove", id, "0", "0", "windowsize", id, across,
                                  down, NULL });
  DRIVER_WAIT_UNTIL (gdk_surface_get_width (surface) == width &&
                     gdk_surface_get_height (surface) == height);
  driver_settle_desktop ();
}

void
driver_set_dark (gboolean dark)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                           : ADW_COLOR_SCHEME_FORCE_LIGHT);
  driver_settle ();
}

const char *
driver_get_path (const char *name)
{
  char *path = g_build_filename (folder, name, NULL);

  g_ptr_array_add (paths, path);

  return path;
}

void
driver_screenshot (const char *name)
{
  const char *destination = g_getenv ("MUSTER_SCREENSHOTS");
  GtkWindow *window = driver_get_top_window ();
  g_autofree char *path = NULL;
  g_autofree char *id = NULL;

  if (destination == NULL || window == NULL)
    return;

  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);

  id = driver_dup_window_id (GTK_WIDGET (window));
  path = g_strdup_printf ("%s/%s.png", destination, name);
  g_assert_no_errno (g_mkdir_with_parents (destination, 0777));
  driver_settle ();
  driver_settle ();
  driver_spawn ((const char *[]){ "import", "-silent", "-screen", "-window", id, path, NULL });
}

static void
screenshot_light_and_dark (const char *name)
{
  g_autofree char *dark_name = g_strconcat (name, "-dark", NULL);

  if (g_getenv ("MUSTER_SCREENSHOTS") == NULL)
    return;

  driver_screenshot (name);
  driver_set_dark (TRUE);
  driver_screenshot (dark_name);
  driver_set_dark (FALSE);
}

/* Resizes even when no pictures are wanted, which proves that the window fits the small size. */
void
driver_screenshot_all (MusterWindow *window, const char *name)
{
  g_autofree char *small_name = g_strconcat (name, "-small", NULL);

  driver_resize (window, SMALL_WIDTH, SMALL_HEIGHT);
  screenshot_light_and_dark (small_name);
  driver_resize (window, USUAL_WIDTH, USUAL_HEIGHT);
  screenshot_light_and_dark (name);
}

/* A popover that is destroyed while open costs the next window its first click. */
static void
close_windows (void)
{
  GtkWidget *popover;
  GtkWindow *window;

  while ((popover = driver_lookup (NULL, "@GtkPopover")) != NULL) {
    gtk_popover_popdown (GTK_POPOVER (popover));
    driver_settle ();
  }

  while ((window = driver_get_top_window ()) != NULL)
    gtk_window_destroy (window);
  driver_settle ();
}

static void
run_test (gconstpointer test)
{
  g_autoptr (GError) error = NULL;
  MusterWindow *window;

  /* The wrapper removes the whole temporary folder. */
  folder = g_dir_make_tmp ("muster-XXXXXX", &error);
  g_assert_no_error (error);
  paths = g_ptr_array_new_with_free_func (g_free);
  gtk_recent_manager_purge_items (gtk_recent_manager_get_default (), NULL);
  driver_set_dark (FALSE);

  window = muster_window_new (application);
  gtk_window_present (GTK_WINDOW (window));
  DRIVER_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  driver_resize (window, USUAL_WIDTH, USUAL_HEIGHT);

  ((DriverTest) test) (window);
  close_windows ();

  g_clear_pointer (&paths, g_ptr_array_unref);
  g_clear_pointer (&folder, g_free);
}

/* With no compositor a shadow is drawn as a black frame, which spoils the screenshots. */
static void
remove_shadows (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (provider, "popover > contents, tooltip { box-shadow: none; }",
                                   -1);
  gtk_style_context_add_provider_for_display (
    gdk_display_get_default (), GTK_STYLE_PROVIDER (provider), GTK_STYLE_PROVIDER_PRIORITY_USER);
}

/* The path bar of GTK 4.8's file chooser may show an arrow that it has not laid out. */
static gboolean
is_about_path_bar (const char *message)
{
  g_autoptr (GPtrArray) buttons = NULL;

  if (!g_str_has_prefix (message, "Trying to snapshot GtkButton"))
    return FALSE;

  buttons = driver_list (NULL, "@GtkPathBar >> @GtkButton");
  for (guint i = 0; i < buttons->len; i++) {
    g_autofree char *address = g_strdup_printf (" %p ", buttons->pdata[i]);

    if (strstr (message, address) != NULL)
      return TRUE;
  }

  return FALSE;
}

/* GTK 4.8's text view may measure its text while it is being drawn, as after a change of focus,
 * and so resize a slider that has been laid out already. */
static gboolean
is_about_text_scrollbar (const char *message)
{
  g_autoptr (GPtrArray) views = NULL;

  if (!g_str_has_prefix (message, "Trying to snapshot GtkGizmo"))
    return FALSE;

  views = driver_list (NULL, "@GtkScrolledWindow");
  for (guint i = 0; i < views->len; i++) {
    GtkWidget *range =
      gtk_widget_get_first_child (gtk_scrolled_window_get_vscrollbar (views->pdata[i]));
    g_autofree char *trough = g_strdup_printf (" %p ", gtk_widget_get_first_child (range));

    if (GTK_IS_TEXT_VIEW (gtk_scrolled_window_get_child (views->pdata[i])) &&
        strstr (message, trough) != NULL)
      return TRUE;
  }

  return FALSE;
}

static GLogWriterOutput
write_log_cb (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") &&
        (is_about_path_bar (fields[i].value) || is_about_text_scrollbar (fields[i].value)))
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, n_fields, user_data);
}

void
driver_init (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  g_test_init (argc, argv, NULL);
  g_log_set_writer_func (write_log_cb, NULL, NULL);

  if (g_getenv ("MUSTER_TEST_DISPLAY") == NULL)
    g_error ("These tests move the pointer and type: run them through run-with-display");

  /* As g_application_run() does. The library then refuses fonts to every other thread. */
  g_assert_true (g_main_context_acquire (NULL));

  application = GTK_APPLICATION (muster_application_new ());
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  remove_shadows ();
}

void
driver_add (const char *path, DriverTest test)
{
  g_test_add_data_func (path, test, run_test);
}

int
driver_run (void)
{
  int status = g_test_run ();

  g_clear_object (&application);

  return status;
}
