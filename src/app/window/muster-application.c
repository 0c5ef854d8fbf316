/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-application.h"

#include <glib/gi18n.h>

#include "muster-manual-window.h"
#include "muster-window.h"

struct _MusterApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterApplication, muster_application, ADW_TYPE_APPLICATION)

/* Undo and redo are the window's own bindings, so that a text field gets those keys first. */
static const struct {
  const char *action;
  const char *keys[2];
} accelerators[] = {
  { "app.help", { "F1" } },
  { "app.new-window", { "<Control><Shift>n" } },
  { "win.search", { "<Control>k" } },
  { "win.mend-next", { "F8" } },
  { "win.mend-previous", { "<Shift>F8" } },
  { "app.quit", { "<Control>q" } },
  { "win.new", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.close-game", { "<Control>w" } },
  { "win.show-help-overlay", { "<Control>question" } },
};

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  adw_show_about_window (
    gtk_application_get_active_window (user_data), "application-name", _ ("Muster"),
    "application-icon", "muster-app", "version", PACKAGE_VERSION, "comments",
    _ ("The game master’s console for En Garde!-style games played by mail."), "license-type",
    GTK_LICENSE_MIT_X11, "translator-credits", _ ("translator-credits"), NULL);
}

static void
help_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  muster_manual_window_present (user_data);
}

static void
new_window_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_window_present (GTK_WINDOW (muster_window_new (user_data)));
}

/* Each window asks about its own unsaved work; the application ends with the last of them. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (user_data),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *l = windows; l != NULL; l = l->next)
    gtk_window_close (l->data);
}

/* The window that already shows @file, or else an idle one, or else a new one. */
static MusterWindow *
get_window_for_file (MusterApplication *self, GFile *file)
{
  MusterWindow *idle = NULL;

  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l != NULL; l = l->next) {
    if (!MUSTER_IS_WINDOW (l->data))
      continue;
    if (muster_window_shows_file (l->data, file))
      return l->data;
    if (idle == NULL && muster_window_is_idle (l->data))
      idle = l->data;
  }

  return idle != NULL ? idle : muster_window_new (GTK_APPLICATION (self));
}

static void
muster_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++) {
    MusterWindow *window = get_window_for_file (MUSTER_APPLICATION (application), files[i]);

    gtk_window_present (GTK_WINDOW (window));
    if (!muster_window_shows_file (window, files[i]))
      muster_window_open (window, files[i]);
    muster_window_offer_recovery (window);
  }
}

static void
muster_application_activate (GApplication *application)
{
  GList *open = gtk_application_get_windows (GTK_APPLICATION (application));
  MusterWindow *window;

  /* The one last used comes first, and may be the manual. */
  while (open != NULL && !MUSTER_IS_WINDOW (open->data))
    open = open->next;

  window = open != NULL ? open->data : muster_window_new (GTK_APPLICATION (application));
  gtk_window_present (GTK_WINDOW (window));
  muster_window_offer_recovery (window);
}

static void
dark_changed_cb (AdwStyleManager *manager, GParamSpec *pspec, GtkStyleProvider *dark_style)
{
  GdkDisplay *display = gdk_display_get_default ();

  if (adw_style_manager_get_dark (manager))
    gtk_style_context_add_provider_for_display (display, dark_style,
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  else
    gtk_style_context_remove_provider_for_display (display, dark_style);
}

/* Libadwaita 1.9 warns of a style-dark.css, and 1.2 has no media queries to put in its place. */
static void
follow_dark_style (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GtkCssProvider *dark_style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (dark_style, "/muster/dark.css");
  g_signal_connect_data (manager, "notify::dark", G_CALLBACK (dark_changed_cb), dark_style,
                         (GClosureNotify) (GCallback) g_object_unref, 0);
  dark_changed_cb (manager, NULL, GTK_STYLE_PROVIDER (dark_style));
}

/* GTK reads the icon themes as it starts, and again once libadwaita has added its own icons, so the
 * first reading is given no folders. From 4.18 on, gtk_init() has to be left to GtkApplication,
 * which first registers with the portals. */
static void
start_toolkit (GApplication *application)
{
  g_auto (GStrv) folders = NULL;
  GtkIconTheme *icons = NULL;

  if (gtk_get_minor_version () < 18) {
    gtk_init ();
    icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());
    folders = gtk_icon_theme_get_search_path (icons);
    gtk_icon_theme_set_search_path (icons, (const char *[]){ NULL });
  }

  G_APPLICATION_CLASS (muster_application_parent_class)->startup (application);

  if (icons != NULL)
    gtk_icon_theme_set_search_path (icons, (const char *const *) folders);
}

static void
muster_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", about_cb },
    { "help", help_cb },
    { "new-window", new_window_cb },
    { "quit", quit_cb },
  };

  g_set_application_name (_ ("Muster"));

  start_toolkit (application);

  follow_dark_style ();
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);

  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action,
                                           accelerators[i].keys);
}

static int
muster_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains (options, "version")) {
    g_print ("muster %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
  }

  return G_APPLICATION_CLASS (muster_application_parent_class)
    ->handle_local_options (application, options);
}

static void
muster_application_class_init (MusterApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->activate = muster_application_activate;
  application_class->handle_local_options = muster_application_handle_local_options;
  application_class->open = muster_application_open;
  application_class->startup = muster_application_startup;
}

static void
muster_application_init (MusterApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version and exit"), NULL);
}

MusterApplication *
muster_application_new (void)
{
  return g_object_new (MUSTER_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "resource-base-path", "/muster", NULL);
}
