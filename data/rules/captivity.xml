<?xml version="1.0" encoding="UTF-8"?>
<rules title="Captivity">
  <table id="captivity" title="Figures of captivity" section="4.7.4.2" origin="rule-text" min="-20" max="9999">
    <column id="value" label="Value"/>
    <row id="ransom" label="Ransom for each social level" cells="50"/>
    <row id="trickery" label="Roll that a trick needs" cells="6"/>
    <row id="bribe" label="Crowns that bribe the guards" cells="100"/>
    <row id="bribe-bonus" label="Added to a trick for a bribe" cells="1"/>
    <row id="failure" label="Added to later attempts for each failure" cells="-1"/>
    <row id="seduction" label="Roll that a seduction needs" cells="5" origin="house-rule"/>
    <row id="charm" label="Added to a seduction for wealth, and for beauty" cells="1"/>
    <row id="rescuers" label="Rescuers who add one to the roll" cells="2" min="1"/>
    <row id="prisoner" label="Added for each prisoner after the first" cells="-2"/>
    <row id="rescue-bribe" label="Crowns that an intercepted rescuer pays" cells="200"/>
    <row id="renown-sides" label="Sides of the die for a rescuer’s SP" cells="3" min="1" max="20"/>
    <row id="renown-months" label="Months for which he gains them" cells="3" min="0"/>
  </table>

  <table id="escape-plans" title="Added to the roll for a plan" section="4.7.4.2" origin="rule-text" min="-20" max="20">
    <column id="trickery" label="Trickery"/>
    <column id="rescue" label="Rescue"/>
    <row id="no-plan" cells="0 -1"/>
    <row id="plain-plan" cells="0 0"/>
    <row id="good-plan" cells="1 1"/>
  </table>

  <table id="tunnel" grows="true" title="Tunnels, from this roll up" section="4.7.4.2" origin="rule-text">
    <column id="outcome" label="Outcome" words="crushed governors-office another-cell escapes"/>
    <row id="1" cells="crushed"/>
    <row id="2" cells="governors-office"/>
    <row id="3" cells="another-cell"/>
    <row id="5" cells="escapes"/>
  </table>

  <table id="mistress" grows="true" title="The mistress afterwards, from this die up" section="4.7.4.2" origin="rule-text">
    <column id="outcome" label="Outcome" words="faithful leaves-him leaves-paris"/>
    <row id="1" cells="faithful"/>
    <row id="3" cells="leaves-him"/>
    <row id="5" cells="leaves-paris"/>
  </table>

  <table id="rescue" grows="true" title="Rescues, from this roll up" section="4.7.4.2" origin="rule-text">
    <column id="outcome" label="Outcome" words="killed captured intercepted pursued rescued"/>
    <row id="0" cells="killed"/>
    <row id="1" cells="captured"/>
    <row id="3" cells="intercepted"/>
    <row id="5" cells="pursued"/>
    <row id="6" cells="rescued"/>
  </table>

  <table id="rescue-ma" grows="true" title="Added to a pursued rescuer’s roll, from this MA up" section="4.7.4.2" origin="rule-text" min="-20" max="20">
    <column id="value" label="Value"/>
    <row id="1" cells="-1"/>
    <row id="3" cells="0"/>
    <row id="6" cells="1"/>
  </table>
</rules>
