/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-window-private.h"

static void
dismissed_cb (MusterWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_object (&self->toast);
}

/* The newest toast replaces the last, so that news never waits in a queue. */
AdwToast *
muster_window_add_toast (MusterWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  muster_window_dismiss_toast (self);
  self->toast = adw_toast_new (markup);
  adw_toast_overlay_add_toast (self->toast_overlay, g_object_ref (self->toast));
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (dismissed_cb), self,
                           G_CONNECT_SWAPPED);

  return self->toast;
}

void
muster_window_dismiss_toast (MusterWindow *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->toast);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}
