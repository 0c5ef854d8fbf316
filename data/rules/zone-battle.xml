<?xml version="1.0" encoding="UTF-8"?>
<rules title="Zone battle">
  <table id="zone-strategic" title="Zone battle: strategic modifiers" origin="rule-text" min="-200" max="200">
    <column id="value" label="Added to every combat roll"/>
    <row id="well-rested" cells="10"/>
    <row id="well-supplied" cells="10"/>
    <row id="homeland" cells="20"/>
    <row id="beat-this-season" cells="20"/>
    <row id="won-last-battle" cells="10"/>
    <row id="hereditary-enemy" cells="20"/>
    <row id="beat-last-season" cells="10"/>
    <row id="ambush" cells="20"/>
    <row id="holds-capital" cells="10"/>
    <row id="faces-no-quarter" cells="10"/>
    <row id="mostly-regulars" cells="10"/>
    <row id="no-enemy-infantry" cells="20"/>
    <row id="no-enemy-cavalry" cells="20"/>
    <row id="forced-march" cells="-10"/>
    <row id="foraging" cells="-10"/>
    <row id="unsupplied" cells="-30"/>
    <row id="beaten-this-season" cells="-20"/>
    <row id="lost-last-battle" cells="-10"/>
    <row id="cut-off" cells="-20"/>
    <row id="underpaid" cells="-10"/>
    <row id="long-service" cells="-10"/>
    <row id="long-service-unpaid" cells="-30"/>
    <row id="harvest" cells="-20"/>
    <row id="capital-lost" cells="-25"/>
    <row id="brutal-enemy" cells="-10"/>
    <row id="mostly-irregulars" cells="-10"/>
    <row id="civil-war" cells="-40"/>
  </table>

  <table id="zone-commander" title="Zone battle: the commander’s value" origin="rule-text" min="-200" max="200">
    <column id="value" label="Added to every combat roll"/>
    <row id="1" cells="-20"/>
    <row id="2" cells="0" origin="house-rule"/>
    <row id="3" cells="0" origin="house-rule"/>
    <row id="4" cells="10"/>
    <row id="5" cells="20"/>
    <row id="6" cells="30"/>
  </table>

  <table id="zone-sequence" title="Zone battle: order of the zones" origin="rule-text" min="0" max="6">
    <column id="value" label="Highest roll"/>
    <row id="left" label="First: the left" cells="2"/>
    <row id="centre" label="First: the centre" cells="4"/>
    <row id="leftmost" label="Second: the leftmost that remains" cells="3"/>
  </table>

  <table id="zone-ratio" title="Zone battle: weight of numbers" origin="rule-text" min="0" max="500">
    <column id="value" label="Added to the stronger side’s roll"/>
    <row id="10" label="1 to 1" cells="0"/>
    <row id="15" label="1.5 to 1" cells="15"/>
    <row id="20" label="2 to 1" cells="33"/>
    <row id="25" label="2.5 to 1" cells="50"/>
    <row id="30" label="3 to 1" cells="66"/>
    <row id="40" label="4 to 1" cells="75"/>
    <row id="50" label="5 to 1" cells="82"/>
    <row id="60" label="6 to 1" cells="90"/>
    <row id="70" label="7 to 1" cells="100"/>
    <row id="80" label="8 to 1" cells="110"/>
    <row id="90" label="9 to 1" cells="125"/>
  </table>

  <table id="zone-tactical" title="Zone battle: tactical modifiers" origin="rule-text" min="-100" max="200">
    <column id="value" label="Percent of the sector’s value"/>
    <row id="higher-ground" cells="5"/>
    <row id="hidden" cells="5"/>
    <row id="forms-square" cells="5"/>
    <row id="regular-square" cells="30"/>
    <row id="hasty-defences" cells="5"/>
    <row id="prepared-defences" cells="10"/>
    <row id="superb-defences" cells="15"/>
    <row id="hasty-camp" cells="12"/>
    <row id="prepared-camp" cells="20"/>
    <row id="superb-camp" cells="30"/>
    <row id="night-regulars" cells="10"/>
    <row id="night-semi-regulars" cells="5"/>
    <row id="town-infantry" cells="5"/>
    <row id="familiar-town" cells="12"/>
    <row id="wet-bows" cells="-10"/>
    <row id="cannot-deploy" cells="-50"/>
    <row id="single-file" cells="-90"/>
  </table>

  <table id="zone-ground" title="Zone battle: ground" origin="rule-text" min="-100" max="100">
    <column id="heavy-horse-ground" label="HC, AC, HAC and SHAC (%)"/>
    <column id="light-horse-ground" label="LC and MC (%)"/>
    <column id="armoured-foot-ground" label="HAI and SHAI (%)"/>
    <column id="rounds" label="Rounds to enter" min="0" max="20"/>
    <column id="shoot" label="Missiles only" type="switch"/>
    <column id="charge" label="Charges" type="switch"/>
    <row id="open-ground" cells="0 0 0 0 1 1"/>
    <row id="hills" cells="-5 0 0 1 1 1"/>
    <row id="woods" cells="-10 0 0 1 1 1"/>
    <row id="forest" cells="-20 -10 0 2 0 0"/>
    <row id="mountain" cells="-20 -10 0 2 0 0"/>
    <row id="soft-sand" cells="-20 0 0 0 1 1"/>
    <row id="marsh" cells="-25 0 -20 2 1 0"/>
    <row id="town" cells="-10 -10 0 1 1 0"/>
  </table>

  <table id="zone-orders" title="Zone battle: orders" origin="rule-text" min="1" max="1000">
    <column id="value" label="Percent of the unit’s value"/>
    <row id="flank" label="Flank attack" cells="200"/>
    <row id="zone-shoot" cells="50"/>
    <row id="zone-charge" cells="133"/>
    <row id="lances" label="Charge with lances" cells="150"/>
    <row id="stopped" label="Charge into pikes or works" cells="50"/>
  </table>

  <table id="zone-works" title="Zone battle: building works" origin="rule-text" min="0" max="9999" blank="true">
    <column id="regular-hours" label="Hours for regulars"/>
    <column id="regular-artificer" label="Regulars need an artificer" type="switch" blank="false"/>
    <column id="other-hours" label="Hours for others"/>
    <column id="other-artificer" label="Others need an artificer" type="switch" blank="false"/>
    <column id="elite" label="Only for the elite or grade A regulars" type="switch" blank="false"/>
    <row id="hasty-defences" cells="2 0 2 0 0"/>
    <row id="prepared-defences" cells="12 0 12 1 0"/>
    <row id="superb-defences" cells="12 1 - 1 0"/>
    <row id="hasty-camp" cells="1 0 24 0 0"/>
    <row id="prepared-camp" cells="12 1 168 1 0"/>
    <row id="superb-camp" cells="96 1 96 1 1" origin="house-rule"/>
  </table>

  <table id="zone-matrix" title="Zone battle: victory matrix" origin="rule-text" min="0" max="100">
    <column id="victor-dice" label="Victor’s loss: dice" max="12"/>
    <column id="victor-sides" label="Victor’s loss: sides" min="1"/>
    <column id="victor-plus" label="Victor’s loss: plus"/>
    <column id="loser-dice" label="Loser’s loss: dice" max="12"/>
    <column id="loser-sides" label="Loser’s loss: sides" min="1"/>
    <column id="loser-plus" label="Loser’s loss: plus"/>
    <column id="victor-holds" label="Victor holds up to"/>
    <column id="loser-holds" label="Loser holds up to"/>
    <row id="0" cells="1 20 0 1 20 0 0 0" origin="house-rule"/>
    <row id="1" cells="1 20 0 1 20 0 20 40"/>
    <row id="11" cells="2 6 0 1 12 15 35 50"/>
    <row id="41" cells="1 10 0 2 10 15 50 55"/>
    <row id="61" cells="1 8 0 3 10 10 65 0"/>
    <row id="81" cells="1 6 0 3 12 15 80 0"/>
    <row id="91" cells="0 1 1 4 10 15 85 0"/>
    <row id="101" cells="0 1 0 5 10 15 95 0"/>
    <row id="151" cells="0 1 0 5 12 20 99 0"/>
    <row id="201" cells="0 1 0 6 10 20 100 0"/>
    <row id="251" cells="0 1 0 6 12 25 100 0"/>
  </table>

  <table id="zone-breakdown" title="Zone battle: what becomes of the fallen (%)" origin="rule-text" min="0" max="100" columns="men-dead men-wounded men-fit men-invalid men-prisoner">
    <row id="regular-horse-victor-held" label="Chivalry or regular cavalry, victor, ground held or contested" cells="25 25 45 5 0"/>
    <row id="regular-horse-victor-lost" label="Chivalry or regular cavalry, victor, ground lost" cells="25 20 25 5 25"/>
    <row id="regular-horse-loser-held" label="Chivalry or regular cavalry, loser, ground held or contested" cells="25 25 45 5 0"/>
    <row id="regular-horse-loser-lost" label="Chivalry or regular cavalry, loser, ground lost" cells="25 25 20 5 25"/>
    <row id="other-horse-victor-held" label="Other cavalry, victor, ground held or contested" cells="30 30 30 10 0"/>
    <row id="other-horse-victor-lost" label="Other cavalry, victor, ground lost" cells="60 20 0 20 0"/>
    <row id="other-horse-loser-held" label="Other cavalry, loser, ground held or contested" cells="30 30 25 5 10"/>
    <row id="other-horse-loser-lost" label="Other cavalry, loser, ground lost" cells="60 20 0 20 0"/>
    <row id="foot-victor-held" label="Infantry, victor, ground held or contested" cells="60 20 20 0 0"/>
    <row id="foot-victor-lost" label="Infantry, victor, ground lost" cells="50 20 0 0 30"/>
    <row id="foot-loser-held" label="Infantry, loser, ground held or contested" cells="60 20 20 0 0"/>
    <row id="foot-loser-lost" label="Infantry, loser, ground lost" cells="50 20 0 0 30"/>
  </table>

  <table id="zone-morale" title="Zone battle: morale and rally" origin="rule-text" min="-20" max="20">
    <column id="value" label="Added to the die"/>
    <row id="elite" cells="2"/>
    <row id="fanatic" cells="2"/>
    <row id="regular" cells="1"/>
    <row id="grade-a" cells="3"/>
    <row id="grade-b" cells="2"/>
    <row id="grade-c" cells="1"/>
    <row id="grade-d" cells="0" origin="house-rule"/>
    <row id="steadfast" cells="1"/>
    <row id="homeland" cells="1"/>
  </table>

  <table id="zone-movement" title="Zone battle: movement" origin="rule-text" min="-20" max="20">
    <column id="value" label="Rounds"/>
    <row id="irregular" cells="3"/>
    <row id="semi-regular" cells="2"/>
    <row id="regular" cells="1"/>
    <row id="grade-a" cells="-1"/>
    <row id="grade-b" cells="-1"/>
    <row id="elite" cells="-1"/>
    <row id="zone-engaged" cells="1"/>
    <row id="crossing" cells="1"/>
    <row id="heavy-foot" cells="3"/>
    <row id="light-foot" cells="2"/>
    <row id="heavy-horse" cells="1"/>
    <row id="light-horse" cells="0"/>
  </table>

  <table id="zone-points" title="Zone battle: usual points per man" origin="house-rule" min="1" max="999">
    <column id="value" label="Points"/>
    <row id="LI" cells="5"/>
    <row id="MI" cells="7"/>
    <row id="HI" cells="9" origin="rule-text"/>
    <row id="HAI" cells="11"/>
    <row id="SHAI" cells="13"/>
    <row id="LC" cells="10"/>
    <row id="MC" cells="14"/>
    <row id="HC" cells="18"/>
    <row id="AC" cells="20"/>
    <row id="HAC" cells="23"/>
    <row id="SHAC" cells="26"/>
  </table>

  <table id="zone-figures" title="Zone battle: other figures" origin="rule-text" min="0" max="100">
    <column id="value" label="Value"/>
    <row id="rounds" label="Rounds before a draw" cells="60" min="1"/>
    <row id="pressed" label="Value of a wounded man (%)" cells="25" min="1"/>
    <row id="bonus-share" label="Share of a sector that earns a bonus (%)" cells="50"/>
    <row id="penalty-share" label="Share of a sector that brings a penalty (%)" cells="10"/>
    <row id="army-share" label="Share that makes an army regular or irregular (%)" cells="50"/>
    <row id="morale" label="Total needed to stand or to rally" cells="7"/>
    <row id="floor" label="Limit of the tactical penalties (%)" cells="-90" min="-99" max="0" origin="house-rule"/>
    <row id="rallies" label="Failed rallies before a unit leaves" cells="3" min="1" origin="house-rule"/>
    <row id="shortest-move" label="Fewest rounds for a move" cells="1" min="1" origin="house-rule"/>
    <row id="night-rounds" label="Rounds that a night attack lasts" cells="1" origin="house-rule"/>
    <row id="combat-die" label="Sides of the combat die" cells="100" min="2" max="1000" origin="house-rule"/>
  </table>
</rules>
