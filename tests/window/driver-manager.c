/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver-private.h"

#include <X11/Xlib.h>

/* A manager takes its events in order and must answer this request, so the answer comes after all
 * that it was asked before. The connection is apart from GDK's, which would take the answer. */
static void
ask_for_frame_extents (void)
{
  static Display *display;
  static Window window;
  XEvent event;

  if (display == NULL) {
    display = XOpenDisplay (NULL);
    g_assert_nonnull (display);
    window = XCreateSimpleWindow (display, DefaultRootWindow (display), 0, 0, 1, 1, 0, 0, 0);
    XSelectInput (display, window, PropertyChangeMask);
  }

  event.xclient = (XClientMessageEvent){
    .type = ClientMessage,
    .window = window,
    .message_type = XInternAtom (display, "_NET_REQUEST_FRAME_EXTENTS", False),
    .format = 32,
  };
  XSendEvent (display, DefaultRootWindow (display), False,
              SubstructureRedirectMask | SubstructureNotifyMask, &event);

  do
    XWindowEvent (display, window, PropertyChangeMask, &event);
  while (event.xproperty.atom != XInternAtom (display, "_NET_FRAME_EXTENTS", False));
}

void
driver_settle_desktop (void)
{
  gdk_display_sync (gdk_display_get_default ());
  ask_for_frame_extents ();
  driver_settle ();
}
