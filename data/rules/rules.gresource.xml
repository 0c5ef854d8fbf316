<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/muster/rules">
    <file>army.xml</file>
    <file>front.xml</file>
    <file>rulings.xml</file>
  </gresource>
</gresources>
