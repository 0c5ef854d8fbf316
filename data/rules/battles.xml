<?xml version="1.0" encoding="UTF-8"?>
<rules title="Battles on the table">
  <table id="regiment-troops" title="The men of a new regiment" origin="house-rule">
    <column id="establishment" min="0" max="100000"/>
    <column id="class" words="LI MI HI HAI SHAI LC MC HC AC HAC SHAC"/>
    <column id="grade" words="grade-a grade-b grade-c grade-d"/>
    <column id="training" words="regular semi-regular irregular"/>
    <row id="infantry" cells="600 MI grade-c regular"/>
    <row id="cavalry" cells="360 HC grade-c regular"/>
    <row id="dragoons" cells="360 MC grade-c regular"/>
  </table>

  <table id="fighting-out" title="Fighting a battle out" origin="house-rule" min="0" max="100">
    <column id="value" label="Value"/>
    <row id="highest-commander" label="Highest value of a commander, whatever his MA" cells="6" min="1"/>
    <row id="enemy-commander" label="MA of a generated enemy’s commander" cells="3" min="1"/>
    <row id="charisma" label="Charisma of an officer who has none, before adding his MA" cells="8"/>
    <row id="cheap-victory" label="A victory that costs less is Battle Result 1 (% of the men)" cells="10"/>
    <row id="rout" label="A defeat that costs as much is Battle Result 6 (% of the men)" cells="30"/>
    <row id="invalid-die" label="Sides of the die for an invalid’s months away" cells="3" min="1" max="3"/>
    <row id="recruiting" label="Months that a regiment in Paris takes to recruit its full strength" cells="3" min="1"/>
  </table>
</rules>
