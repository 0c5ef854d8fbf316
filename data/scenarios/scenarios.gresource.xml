<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/muster/scenarios">
    <file>ford-of-saint-aubin.xml</file>
    <file>lines-of-montrevel.xml</file>
    <file>heath-of-avins.xml</file>
    <file>mill-at-corbie.xml</file>
  </gresource>
</gresources>
