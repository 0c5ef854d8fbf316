<?xml version="1.0" encoding="UTF-8"?>
<rules title="The front">
  <table id="battle-result" grows="true" title="Battle Results, by effective MA and die" section="4.7.3" origin="rule-text" min="1" max="6"
         columns="1 2 3 4 5 6">
    <row id="1" cells="6 6 5 4 4 3"/>
    <row id="2" cells="6 5 5 4 3 3"/>
    <row id="3" cells="6 5 4 3 3 2"/>
    <row id="4" cells="5 5 4 3 3 2"/>
    <row id="5" cells="5 4 4 3 2 2"/>
    <row id="6" cells="5 4 3 3 2 1"/>
    <row id="7" cells="4 4 3 2 2 1"/>
    <row id="8" cells="4 3 3 2 1 1"/>
    <row id="9" cells="3 3 2 2 1 1"/>
    <row id="10" cells="3 3 2 1 1 1"/>
  </table>

  <table id="front-targets" title="Targets, by Battle Result" section="4.7.3" origin="rule-text" min="-20" max="20">
    <column id="death" label="Death"/>
    <column id="mention"/>
    <column id="promotion"/>
    <column id="later-month" label="Promotion, in later months"/>
    <column id="loot" label="Loot"/>
    <column id="below" label="MA of commanders below"/>
    <row id="1" cells="11 10 8 -2 6 1"/>
    <row id="2" cells="10 10 9 -1 5 1"/>
    <row id="3" cells="10 11 10 0 3 0"/>
    <row id="4" cells="9 11 11 0 2 0"/>
    <row id="5" cells="7 12 12 1 1 -1"/>
    <row id="6" cells="6 12 13 2 0 -1"/>
  </table>

  <table id="objective-modifiers" title="Modifiers for objectives" section="4.7.4" origin="rule-text" min="-20" max="20">
    <column id="death" label="Death"/>
    <column id="mention"/>
    <column id="promotion"/>
    <column id="loot" label="Loot"/>
    <column id="loot-event" label="Loot event roll"/>
    <row id="standard" cells="0 0 0 0 0"/>
    <row id="promotion" cells="0 1 -1 -1 0"/>
    <row id="mention" cells="0 -1 1 -1 0"/>
    <row id="plunder" cells="0 1 1 1 1"/>
  </table>

  <table id="deployment-modifiers" title="Modifiers for deployments" section="4.7.4" origin="rule-text" min="-20" max="20">
    <column id="death" label="Death"/>
    <column id="mention"/>
    <column id="promotion"/>
    <column id="loot" label="Loot"/>
    <row id="assault" cells="-1 -2 -1 3"/>
    <row id="defence" cells="0 -1 -2 -1"/>
    <row id="field" cells="0 1 0 3"/>
    <row id="siege" cells="1 0 1 0"/>
  </table>

  <table id="regiment-modifiers" by-regiment="true" title="Modifiers for regiments" section="4.7.4" origin="rule-text" min="-20" max="20">
    <column id="death" label="Death"/>
    <column id="mention"/>
    <column id="promotion"/>
    <column id="loot" label="Loot"/>
    <row id="RFG" cells="2 1 0 1"/>
    <row id="CG" cells="2 -1 0 1"/>
    <row id="KM" cells="1 -1 -1 1"/>
    <row id="DG" cells="2 0 -1 1"/>
    <row id="QOC" cells="2 0 0 1"/>
    <row id="ALC" cells="2 1 0 0"/>
    <row id="CPC" cells="1 0 -1 1"/>
    <row id="RM" cells="1 -1 0 0"/>
    <row id="GDMD" cells="1 0 -1 0"/>
    <row id="PM" cells="1 0 0 1"/>
    <row id="13th" cells="0 -1 -1 0"/>
    <row id="PLLD" cells="0 -1 0 1"/>
    <row id="53rd" cells="0 0 -1 1"/>
    <row id="27th" cells="0 -1 0 0"/>
    <row id="4th" cells="0 0 0 1"/>
    <row id="69th" cells="-1 0 1 2"/>
    <row id="GR" cells="-1 1 0 2"/>
    <row id="RNHB" cells="-1 -2 -1 2"/>
    <row id="FR" cells="-1 0 1 1"/>
  </table>

  <table id="post-modifiers" title="Modifiers for ranks and posts" section="4.7.4" origin="rule-text" min="-20" max="20">
    <column id="death" label="Death"/>
    <column id="mention"/>
    <column id="promotion"/>
    <column id="loot" label="Loot"/>
    <row id="private" cells="0 0 0 0"/>
    <row id="subaltern" cells="1 0 0 1"/>
    <row id="captain" cells="1 0 0 1"/>
    <row id="major" cells="2 0 0 2"/>
    <row id="lt-colonel" cells="2 0 0 2"/>
    <row id="colonel" cells="2 0 0 3"/>
    <row id="brigade" label="Brigade commander" cells="4 0 0 4"/>
    <row id="division" label="Division commander" cells="5 0 1 5"/>
    <row id="army" label="Army commander" cells="6 0 2 6"/>
  </table>

  <table id="wound-effects" grows="true" title="Death modifier, from this percentage of endurance up" section="4.7.10" origin="rule-text" min="-20" max="20">
    <column id="death" label="Death"/>
    <row id="0" cells="-4"/>
    <row id="25" cells="-2"/>
    <row id="50" cells="-1"/>
    <row id="76" cells="0"/>
  </table>

  <table id="casualty" title="Casualties, by die" section="4.7.4.1" origin="rule-text">
    <column id="outcome" label="Outcome" words="captured captured-hurt captured-wounded hurt wounded seriously-wounded"/>
    <column id="captured" type="switch"/>
    <column id="loss" label="Percentage of endurance lost" min="0" max="100"/>
    <column id="serious" label="May leave a mark" type="switch"/>
    <row id="1" cells="captured 1 0 0"/>
    <row id="2" cells="captured-hurt 1 25 0"/>
    <row id="3" cells="captured-wounded 1 50 0"/>
    <row id="4" cells="hurt 0 25 0"/>
    <row id="5" cells="wounded 0 50 0"/>
    <row id="6" cells="seriously-wounded 0 75 1"/>
  </table>

  <table id="poltroonery" grows="true" title="Poltroonery, from this die up" section="4.7.8" origin="rule-text">
    <column id="outcome" label="Outcome" words="unseen noticed disgraced"/>
    <column id="sp" label="SP lost a month for each point" min="0" max="99"/>
    <row id="1" cells="unseen 0"/>
    <row id="3" cells="noticed 2"/>
    <row id="6" cells="disgraced 2"/>
  </table>

  <table id="medals" title="Medals, best first" section="4.7.5" origin="rule-text">
    <column id="die" label="Higher die" min="1" max="6"/>
    <column id="pension" label="Pension" min="0" max="9999"/>
    <column id="sp" min="0" max="999"/>
    <row id="LH" cells="1 10 5"/>
    <row id="SF" cells="2 10 3"/>
    <row id="MM" cells="3 5 2"/>
    <row id="XG" cells="4 5 1"/>
    <row id="KX" cells="5 4 0"/>
    <row id="WX" cells="6 3 0"/>
  </table>

  <table id="loot-events" grows="true" title="Loot events, from this roll up" section="4.7.7" origin="rule-text">
    <column id="outcome" label="Outcome" words="loot-lost loot-scraps loot-dropped loot-unlucky loot-kept loot-lucky loot-rich loot-cache loot-hoard loot-provost"/>
    <column id="percent" label="Percentage kept" min="0" max="9999"/>
    <row id="2" cells="loot-lost 0"/>
    <row id="3" cells="loot-scraps 20"/>
    <row id="4" cells="loot-dropped 60"/>
    <row id="5" cells="loot-unlucky 80"/>
    <row id="6" cells="loot-kept 100"/>
    <row id="9" cells="loot-lucky 120"/>
    <row id="10" cells="loot-rich 160"/>
    <row id="11" cells="loot-cache 200"/>
    <row id="12" cells="loot-hoard 300"/>
    <row id="13" cells="loot-provost 0"/>
  </table>

  <table id="front" title="Figures of the front" section="4.1.2, 4.7" origin="rule-text" min="-20" max="20">
    <column id="value" label="Value"/>
    <row id="adjutant-gap" label="Difference in MA at which an adjutant counts" cells="2"/>
    <row id="adjutant" label="MA that an adjutant adds or takes" cells="1"/>
    <row id="spying" label="MA for spying" cells="1"/>
    <row id="spy-caught" label="Lowest roll that catches a spy" cells="11"/>
    <row id="brigade-mix" label="MA of a brigadier with the wrong mix" cells="-1"/>
    <row id="left-home-count" label="Battalions left home that cost MA" cells="2"/>
    <row id="left-home" label="MA of a colonel who left them" cells="-1"/>
    <row id="death-cap" label="Highest death target" cells="12"/>
    <row id="medal" label="Highest die that turns a mention into a medal" cells="1"/>
    <row id="loot-crowns" label="Crowns for each point of loot target and of dice" cells="5"/>
    <row id="experience" label="Lowest roll that raises a commander’s MA" cells="11"/>
    <row id="outshone" label="Mention and promotion, for bettering a superior" cells="-1"/>
    <row id="first-healing" label="Percentage of a wound that heals in its first month" cells="50" min="0" max="100"/>
  </table>
</rules>
