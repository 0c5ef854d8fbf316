/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <adwaita.h>

#include "first-frame.h"

int
main (void)
{
  g_autoptr (AdwApplication) application =
    adw_application_new (APP_ID, G_APPLICATION_DEFAULT_FLAGS);
  g_autoptr (GError) error = NULL;

  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  first_frame_measure (GTK_WINDOW (adw_application_window_new (GTK_APPLICATION (application))));

  return EXIT_SUCCESS;
}
