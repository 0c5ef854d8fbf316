<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/muster/form">
    <file>draft.js</file>
    <file>fields.js</file>
    <file>form.css</file>
    <file>letter.js</file>
    <file>offers.js</file>
    <file>page.js</file>
    <file>sections.js</file>
    <file>widgets.js</file>
  </gresource>
</gresources>
