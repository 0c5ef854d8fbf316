<?xml version="1.0" encoding="UTF-8"?>
<!-- The window manager takes no keys, and no clicks on a window's contents, which would otherwise
     reach the window late. It wants one mouse binding, or it falls back on its own. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus>
    <focusNew>yes</focusNew>
  </focus>
  <keyboard/>
  <mouse>
    <context name="Root">
      <mousebind button="Middle" action="Click">
        <action name="Focus"/>
      </mousebind>
    </context>
  </mouse>
  <applications>
    <application class="*">
      <focus>yes</focus>
    </application>
  </applications>
</openbox_config>
