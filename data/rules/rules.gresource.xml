<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/muster/rules">
    <file>appointments.xml</file>
    <file>army.xml</file>
    <file>battles.xml</file>
    <file>captivity.xml</file>
    <file>career.xml</file>
    <file>duel.xml</file>
    <file>front.xml</file>
    <file>influence.xml</file>
    <file>merit.xml</file>
    <file>rulings.xml</file>
    <file>society.xml</file>
    <file>zone-battle.xml</file>
    <file>unit-combat.xml</file>
    <file>war.xml</file>
  </gresource>
</gresources>
