<?xml version="1.0" encoding="UTF-8"?>
<rules title="Influence">
  <table id="influence-levels" title="Level of favour that moves an NPC" section="4.2.3.1" origin="related-edition" min="1" max="9">
    <column id="value" label="Level"/>
    <row id="captain" cells="1"/>
    <row id="major" cells="1"/>
    <row id="lt-colonel" cells="2"/>
    <row id="colonel" cells="3"/>
    <row id="academy" label="The Academy" cells="3"/>
    <row id="committee" label="The Brigadiers’ committee" cells="4"/>
    <row id="court" label="A court-martial" cells="3" origin="house-rule"/>
    <row id="brigadier-general" cells="4"/>
    <row id="lt-general" cells="5"/>
    <row id="general" cells="6"/>
    <row id="field-marshal" cells="7"/>
    <row id="minister" label="A minister" cells="7"/>
    <row id="king" label="The King" cells="9"/>
  </table>

  <table id="influence" title="Figures of influence" section="4.6.1" origin="related-edition" min="0" max="20">
    <column id="value" label="Value"/>
    <row id="needed" label="Roll that moves an NPC to act" cells="7" origin="rule-text"/>
    <row id="sl-less" label="A season’s favour: social level less this" cells="6"/>
    <row id="sl-divisor" label="A season’s favour: divided by this" cells="2" min="1"/>
  </table>
</rules>
