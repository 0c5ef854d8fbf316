<?xml version="1.0" encoding="UTF-8"?>
<rules title="The war">
  <table id="campaigns" title="Campaigning seasons" section="4.6" origin="rule-text">
    <column id="value" label="The army takes the field" type="switch"/>
    <row id="spring" label="Spring" cells="1"/>
    <row id="summer" label="Summer" cells="1"/>
    <row id="autumn" label="Autumn" cells="1"/>
    <row id="winter" label="Winter" cells="1"/>
  </table>

  <table id="diplomacy" grows="true" title="Change in hostility, by the Foreign Minister’s MA and die" section="4.6.1" origin="rule-text" min="-20" max="20"
         columns="1 2 3 4 5 6">
    <row id="1" cells="2 3 3 4 5 6"/>
    <row id="2" cells="2 2 3 3 4 5"/>
    <row id="3" cells="1 2 2 3 3 4"/>
    <row id="4" cells="1 1 2 2 3 3"/>
    <row id="5" cells="0 1 1 2 2 3"/>
    <row id="6" cells="-1 0 1 1 2 2"/>
    <row id="7" cells="-2 -1 0 1 1 2"/>
    <row id="8" cells="-2 -2 -1 0 1 1"/>
    <row id="9" cells="-3 -2 -2 -1 0 1"/>
    <row id="10" cells="-4 -3 -2 -2 -1 0"/>
  </table>

  <table id="hostility-seasons" title="Change in hostility with the season" section="4.6.1" origin="rule-text" min="-20" max="20">
    <column id="change" label="Change"/>
    <column id="sides" label="Plus a die of this many sides" min="0"/>
    <row id="3" label="March" cells="1 3"/>
    <row id="6" label="June" cells="0 0"/>
    <row id="9" label="September" cells="-3 0"/>
    <row id="12" label="December" cells="0 0"/>
  </table>

  <table id="hostility-results" title="Change in hostility, by mean Battle Result" section="4.6.1" origin="rule-text" min="-20" max="20">
    <column id="change" label="Change"/>
    <row id="1" cells="-2"/>
    <row id="2" cells="-1"/>
    <row id="3" cells="0"/>
    <row id="4" cells="1"/>
    <row id="5" cells="1"/>
    <row id="6" cells="2"/>
  </table>

  <table id="mobilisation" title="Mobilisation, by hostility" section="4.6.1" origin="rule-text">
    <column id="brigades" label="Brigades" min="1" max="6"/>
    <column id="forces" label="Field forces" min="1" max="3"/>
    <row id="1" cells="1 1"/>
    <row id="2" cells="1 1"/>
    <row id="3" cells="2 1"/>
    <row id="4" cells="2 1"/>
    <row id="5" cells="3 1"/>
    <row id="6" cells="4 1"/>
    <row id="7" cells="4 2"/>
    <row id="8" cells="5 2"/>
    <row id="9" cells="5 2"/>
    <row id="10" cells="6 2"/>
  </table>

  <table id="redeployment" title="Next deployment, by this one and its first Battle Result" section="4.6.2" origin="rule-text" words="assault defence field siege"
         columns="1 2 3 4 5 6">
    <row id="assault" cells="assault siege siege field field defence"/>
    <row id="defence" cells="assault field field defence defence defence"/>
    <row id="field" cells="assault assault siege field defence defence"/>
    <row id="siege" cells="assault siege siege field field defence"/>
  </table>

  <!-- One is a brigade, two a division, three an army short of a brigade, and four an army. -->
  <table id="force-generation" title="Brigades in each field force, by brigades sent and number of forces" section="4.6.2" origin="rule-text" blank="true"
         words="1 2 3 4 1+1 2+1 2+2 4+1 4+2 1+1+1 2+1+1 2+2+1 2+2+2 4+1+1"
         columns="1 2 3">
    <row id="1" cells="1 - -"/>
    <row id="2" cells="2 1+1 -"/>
    <row id="3" cells="3 2+1 1+1+1"/>
    <row id="4" cells="4 2+2 2+1+1"/>
    <row id="5" cells="- 4+1 2+2+1"/>
    <row id="6" cells="- 4+2 2+2+2"/>
  </table>

  <table id="war" title="Figures of the war" section="4.2.4.1, 4.6.1" origin="rule-text" min="0" max="999">
    <column id="value" label="Value"/>
    <row id="minister-sp" label="The Foreign Minister’s SP, less hostility" cells="10"/>
    <row id="rnhb-endurance" label="Endurance that the RNHB asks for" cells="110"/>
    <row id="rnhb-rapier" label="Rapier that the RNHB asks for" cells="9"/>
    <row id="rnhb-ma" label="MA that the RNHB asks of an officer" cells="2"/>
  </table>
</rules>
