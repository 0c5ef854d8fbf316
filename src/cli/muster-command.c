/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-command.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "muster-output.h"

enum {
  EXIT_BAD_INPUT = 1,
  EXIT_BAD_USAGE = 2,
};

gboolean
muster_fail_usage (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, args));
  va_end (args);

  return FALSE;
}

gboolean
muster_call_parse (MusterCall *self, const GOptionEntry *options, GError **error)
{
  const MusterCommand *command = self->command;
  g_autoptr (GOptionContext) context = g_option_context_new (command->synopsis);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) line = NULL;
  const GOptionEntry rest[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->arguments },
    G_OPTION_ENTRY_NULL,
  };
  int n_arguments;

  g_strv_builder_add (builder, self->title);
  g_strv_builder_addv (builder, (const char **) self->arguments);
  line = g_strv_builder_end (builder);
  g_clear_pointer (&self->arguments, g_strfreev);

  g_set_prgname (self->title);
  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, command->summary);
  g_option_context_set_description (context, self->description);
  g_option_context_add_main_entries (context, rest, GETTEXT_PACKAGE);
  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &line, error))
    return FALSE;

  if (self->arguments == NULL)
    self->arguments = g_new0 (char *, 1);

  n_arguments = (int) g_strv_length (self->arguments);
  if (n_arguments < command->min_arguments)
    return muster_fail_usage (error, _ ("This command needs %s"), _ (command->synopsis));
  if (n_arguments > command->max_arguments)
    return muster_fail_usage (error, _ ("Unexpected argument “%s”"),
                              self->arguments[command->max_arguments]);

  return TRUE;
}

static void
print_commands (const MusterCall *call)
{
  g_autoptr (MusterColumns) columns = muster_columns_new ();
  g_autofree char *list = NULL;

  for (const MusterCommand *const *command = call->command->commands; *command != NULL; command++)
    muster_columns_add (columns, "", (*command)->name, _ ((*command)->summary), NULL);
  list = muster_columns_to_string (columns);

  g_print ("%s\n  %s %s\n\n%s\n\n%s\n%s\n", _ ("Usage:"), call->title, _ (call->command->synopsis),
           _ (call->command->summary), _ ("Commands:"), list);
  g_print (_ ("Run “%s COMMAND --help” to learn about one of them.\n"), call->title);
}

static const MusterCommand *
lookup_command (const MusterCommand *parent, const char *name)
{
  for (const MusterCommand *const *command = parent->commands; *command != NULL; command++)
    if (g_str_equal ((*command)->name, name))
      return *command;

  return NULL;
}

static gboolean
dispatch (MusterCall *call, char **arguments, GError **error)
{
  for (; call->command->commands != NULL; arguments++) {
    const MusterCommand *command;
    g_autofree char *title = NULL;

    if (*arguments == NULL)
      return muster_fail_usage (error, _ ("A command is needed"));

    if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, *arguments)) {
      print_commands (call);
      return TRUE;
    }

    if (g_str_equal (*arguments, "--version")) {
      g_print ("Muster %s\n", PACKAGE_VERSION);
      return TRUE;
    }

    command = lookup_command (call->command, *arguments);
    if (command == NULL)
      return muster_fail_usage (error, _ ("There is no command “%s”"), *arguments);

    title = call->title;
    call->title = g_strjoin (" ", title, command->name, NULL);
    call->command = command;
  }

  call->arguments = g_strdupv (arguments);

  return call->command->run (call, error);
}

static gboolean
flush_output (GError **error)
{
  return (fflush (stdout) == 0 && !ferror (stdout)) ||
         muster_fail (error, MUSTER_ERROR_REFUSED, _ ("Cannot write the output: %s"),
                      g_strerror (errno));
}

int
muster_command_main (const MusterCommand *root, char **arguments)
{
  MusterCall call = { root, g_strdup (root->name) };
  g_autoptr (GError) error = NULL;
  int status = EXIT_SUCCESS;

  if (!dispatch (&call, arguments, &error) || !flush_output (&error)) {
    status = error->domain == G_OPTION_ERROR ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
    muster_say ("%s: %s", root->name, error->message);
    if (status == EXIT_BAD_USAGE)
      muster_say (_ ("Run “%s --help” for help."), call.title);
  }

  g_free (call.title);
  g_free (call.description);
  g_strfreev (call.arguments);

  return status;
}
