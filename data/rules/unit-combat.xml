<?xml version="1.0" encoding="UTF-8"?>
<!-- After the mass combat rules of Ghastly Affair. See docs/unit-combat.md. -->
<rules title="Unit Combat">
  <table id="combat-figures" title="Unit combat: figures" origin="rule-text" min="-20" max="20000">
    <column id="value" label="Value"/>
    <row id="check-die" cells="20" label="Sides of the die for checks" min="2" max="100"/>
    <row id="hit-die" cells="6" label="Sides of a hit die" min="1" max="20" origin="house-rule"/>
    <row id="damage-die" cells="6" label="Sides of a damage die" min="1" max="20"/>
    <row id="initiative-die" cells="6" label="Sides of the die for initiative" min="2" max="100" origin="house-rule"/>
    <row id="charisma" cells="11" label="Charisma of a unit with no named officer" min="1" max="30"/>
    <row id="rounds" cells="360" label="Rounds before the battle is drawn" min="1" max="9000" origin="house-rule"/>
    <row id="rallies" cells="3" label="Failed rallies that remove a unit" min="1" max="99" origin="house-rule"/>
    <row id="feet-per-speed" cells="5" label="Feet a round for each point of Speed" min="1" max="50" origin="house-rule"/>
    <row id="gallop" cells="3" label="Galloping or fleeing multiplies a move by" min="1" max="10" origin="house-rule"/>
    <row id="contact" cells="5" label="Feet within which units fight hand to hand" min="2" max="50" origin="house-rule"/>
    <row id="close-range" cells="50" label="Feet within which small arms have no penalty" min="0" max="20000"/>
    <row id="pistol-range" cells="225" label="Range of pistols, in feet" min="0" max="20000"/>
    <row id="point-blank" cells="300" label="Feet within which canister cannot miss" min="0" max="20000"/>
    <row id="arc" cells="45" label="Degrees to either side that count as straight ahead" min="1" max="180" origin="house-rule"/>
    <row id="moving-target" cells="-2" label="Guns firing at a moving target" min="-20" max="20"/>
    <row id="smoke-attack" cells="-2" label="Attacking from one’s own smoke" min="-20" max="20"/>
    <row id="smoke-ac" cells="2" label="AC of infantry and artillery in their own smoke" min="-20" max="20"/>
    <row id="smoke-rounds" cells="60" label="Rounds without firing that clear smoke" min="1" max="9000"/>
    <row id="smoke-feet" cells="50" label="Feet of movement that clear smoke" min="1" max="20000"/>
    <row id="heating-rounds" cells="120" label="Rounds to heat shot" min="1" max="9000"/>
    <row id="misfire-dice" cells="6" label="Dice of damage from a misfire" min="1" max="12"/>
    <row id="charge" cells="200" label="Damage of a charge, in percent" min="1" max="1000"/>
    <row id="trample" cells="200" label="Damage of trampling, in percent" min="1" max="1000"/>
    <row id="bayonets" cells="200" label="Damage of set bayonets, in percent" min="1" max="1000"/>
    <row id="grenades" cells="200" label="Damage of grenades, in percent" min="1" max="1000"/>
    <row id="shelter-feet" cells="20" label="Feet within which a unit stands close behind a structure" min="0" max="1000" origin="house-rule"/>
    <row id="shelter-percent" cells="50" label="Least part of a unit that must be hidden to have cover, in percent" min="0" max="100" origin="house-rule"/>
    <row id="rubble-cover" cells="2" label="Cover of a ruin" min="0" max="30"/>
    <row id="wall-height" cells="10" label="Height of a preternatural wall, in feet" min="1" max="20" origin="house-rule"/>
    <row id="fire-dice" cells="1" label="Dice of damage a round to a burning structure" min="1" max="12" origin="house-rule"/>
  </table>

  <table id="combat-options" title="Unit combat: options" origin="house-rule" type="switch">
    <column id="value" label="In force"/>
    <row id="equal-succeeds" cells="0" label="A roll equal to the target number succeeds"/>
  </table>

  <table id="combat-sizes" title="Unit combat: sizes of unit" origin="rule-text" min="1" max="2000" blank="true">
    <column id="hit-dice" label="Hit dice"/>
    <column id="fewest-men" label="Fewest men"/>
    <column id="most-men" label="Most men"/>
    <column id="fewest-guns" label="Fewest guns" min="1" max="99"/>
    <column id="most-guns" label="Most guns" min="1" max="99"/>
    <column id="break-parts" label="Parts left when it breaks" min="1" max="12"/>
    <column id="survivors" label="Men left when it breaks" min="1" max="99" origin="house-rule"/>
    <column id="dissolve-parts" label="Parts that it dissolves into" min="1" max="12"/>
    <column id="dissolve-rounds" label="Rounds to dissolve" min="1" max="99" origin="house-rule"/>
    <column id="debris" label="Feet across its debris"/>
    <row id="foot-battalion" cells="150 360 720 - - 3 - 5 10 -"/>
    <row id="foot-company" cells="30 60 120 - - 2 - 3 6 -"/>
    <row id="foot-platoon" cells="10 20 40 - - 1 - 2 3 -"/>
    <row id="foot-squad" cells="6 10 20 - - - 5 - 2 -"/>
    <row id="horse-squadron" cells="60 120 240 - - 1 - 2 10 500"/>
    <row id="horse-company" cells="30 60 120 - - 2 - 4 10 300"/>
    <row id="horse-troop" cells="10 20 40 - - 1 - 3 10 60"/>
    <row id="horse-patrol" cells="6 10 20 - - - 5 - 10 40"/>
    <row id="gun-battery" cells="50 80 120 8 12 2 - - 10 -"/>
    <row id="gun-squad" cells="12 16 20 2 2 - 6 - - -"/>
  </table>

  <table id="combat-bonus" title="Unit combat: damage bonus by number of targets" origin="rule-text" min="0" max="2000" blank="true" columns="1 2 3 4 5 6">
    <row id="foot-battalion" cells="150 75 50 38 30 25"/>
    <row id="foot-company" cells="30 15 10 8 6 5"/>
    <row id="foot-platoon" cells="10 5 3 3 - -"/>
    <row id="foot-squad" cells="6 3 2 2 - -"/>
    <row id="horse-squadron" cells="60 30 20 15 12 10"/>
    <row id="horse-company" cells="30 15 10 8 6 -"/>
    <row id="horse-troop" cells="10 5 3 2 - -"/>
    <row id="horse-patrol" cells="6 3 2 2 - -"/>
    <row id="gun-battery" cells="50 25 17 13 10 8"/>
    <row id="gun-squad" cells="12 - - - - -"/>
  </table>

  <table id="combat-rounds" title="Unit combat: rounds to change formation" origin="rule-text" min="1" max="99" blank="true" columns="line column square wedge skirmish unlimbered hauled">
    <row id="foot-battalion" cells="6 6 10 - 6 - -"/>
    <row id="foot-company" cells="4 4 6 - 4 - -"/>
    <row id="foot-platoon" cells="2 2 3 - 2 - -"/>
    <row id="foot-squad" cells="1 1 2 - 1 - -"/>
    <row id="horse-squadron" cells="10 - - 10 3 - -"/>
    <row id="horse-company" cells="10 - - 10 3 - -"/>
    <row id="horse-troop" cells="10 - - 10 3 - -"/>
    <row id="horse-patrol" cells="10 - - 10 3 - -"/>
    <row id="gun-battery" cells="- - - - - 3 3" origin="house-rule"/>
    <row id="gun-squad" cells="- - - - - 3 3" origin="house-rule"/>
  </table>

  <table id="combat-widths" title="Unit combat: width of a unit, in feet" origin="rule-text" min="1" max="2000" blank="true" columns="line column square wedge skirmish unlimbered hauled">
    <row id="foot-battalion" cells="500 10 60 - 500 - -"/>
    <row id="foot-company" cells="100 10 15 - 100 - -"/>
    <row id="foot-platoon" cells="35 5 10 - 35 - -"/>
    <row id="foot-squad" cells="15 10 8 - 15 - -"/>
    <row id="horse-squadron" cells="300 - - 80 300 - -"/>
    <row id="horse-company" cells="150 - - 60 150 - -"/>
    <row id="horse-troop" cells="45 - - 30 80 - -"/>
    <row id="horse-patrol" cells="20 - - 20 50 - -"/>
    <row id="gun-battery" cells="- - - - - 100 100"/>
    <row id="gun-squad" cells="- - - - - 20 20"/>
  </table>

  <table id="combat-depths" title="Unit combat: depth of a unit, in feet" origin="rule-text" min="1" max="2000" blank="true" columns="line column square wedge skirmish unlimbered hauled">
    <row id="foot-battalion" cells="10 500 60 - 50 - -"/>
    <row id="foot-company" cells="10 100 15 - 50 - -"/>
    <row id="foot-platoon" cells="10 30 10 - 50 - -"/>
    <row id="foot-squad" cells="10 20 8 - 50 - -"/>
    <row id="horse-squadron" cells="20 - - 80 100 - -"/>
    <row id="horse-company" cells="20 - - 60 100 - -"/>
    <row id="horse-troop" cells="20 - - 30 40 - -"/>
    <row id="horse-patrol" cells="20 - - 20 30 - -"/>
    <row id="gun-battery" cells="- - - - - 100 100"/>
    <row id="gun-squad" cells="- - - - - 20 20"/>
  </table>

  <table id="combat-variants" title="Unit combat: kinds of troops" origin="rule-text" min="-20" max="20">
    <column id="ability" label="Attacks with" min="1" max="30"/>
    <column id="dice" label="Damage dice" min="1" max="12"/>
    <column id="evasion" label="AC without armour"/>
    <column id="armour" label="AC from armour"/>
    <column id="melee" label="Hand to hand"/>
    <column id="shooting" label="Shooting"/>
    <column id="long-range" label="Beyond close range"/>
    <column id="range" label="Range of small arms" min="0" max="20000" blank="true"/>
    <column id="reload" label="Rounds to reload" min="0" max="99"/>
    <column id="magazine" label="Shots" min="1" max="999" blank="true"/>
    <column id="morale" label="Morale"/>
    <column id="orders" label="Orders"/>
    <column id="intimidation" label="Morale of enemies in contact"/>
    <column id="lance" label="Lances in a charge" min="1" max="20" blank="true"/>
    <column id="smoke" label="Makes smoke" type="switch"/>
    <column id="only-skirmishes" label="Attacks only in Skirmish" type="switch"/>
    <column id="grenades" label="Has grenades" type="switch"/>
    <column id="saps" label="Harms any structure" type="switch"/>
    <row id="fusiliers" cells="11 1 0 0 0 0 -2 450 0 - 0 0 0 - 1 0 0 0"/>
    <row id="foot-chasseurs" cells="11 1 0 0 0 0 -2 450 0 - 0 0 0 - 1 0 0 0"/>
    <row id="grenadiers" cells="13 1 0 0 0 0 -2 450 0 - 0 0 -3 - 1 0 1 0"/>
    <row id="foot-mamluks" cells="11 1 0 0 1 0 -2 450 0 - 0 0 0 - 1 0 0 0"/>
    <row id="riflemen" cells="11 1 0 0 0 0 0 750 0 - 0 0 0 - 1 1 0 0"/>
    <row id="sappers" cells="11 1 0 0 0 0 -2 450 0 - 0 0 0 - 1 0 0 1"/>
    <row id="voltigeurs" cells="12 1 2 0 0 0 -2 450 0 - 0 0 0 - 1 1 0 0"/>
    <row id="air-rifles" cells="11 1 0 0 0 0 0 450 0 20 0 0 0 - 0 0 0 0"/>
    <row id="carabiniers" cells="11 1 0 0 0 0 -2 350 0 - 0 0 0 - 1 0 0 0"/>
    <row id="cuirassiers" cells="11 1 0 5 0 0 -2 350 0 - 0 0 0 - 1 0 0 0"/>
    <row id="horse-chasseurs" cells="11 1 0 0 0 0 -2 350 0 - 0 0 0 - 1 0 0 0"/>
    <row id="cossacks" cells="11 1 0 0 0 0 -2 350 0 - 3 -3 0 - 1 0 0 0"/>
    <row id="hussars" cells="11 1 0 0 0 0 -2 350 0 - 3 0 0 - 1 0 0 0"/>
    <row id="lancers" cells="11 1 0 0 0 0 -2 350 0 - 0 0 0 1 1 0 0 0"/>
    <row id="horse-mamluks" cells="11 1 0 0 1 0 -2 350 0 - 0 0 0 - 1 0 0 0"/>
    <row id="field-guns" cells="11 4 0 0 0 0 0 - 10 - 0 0 0 - 1 0 0 0"/>
    <row id="light-guns" cells="11 3 0 0 0 0 0 - 10 - 0 0 0 - 1 0 0 0"/>
    <row id="heavy-guns" cells="11 5 0 0 0 0 0 - 10 - 0 0 0 - 1 0 0 0"/>
    <row id="horse-guns" cells="11 2 0 0 0 0 0 - 10 - 0 0 0 - 1 0 0 0"/>
    <row id="siege-guns" cells="11 10 0 0 0 0 0 - 10 - 0 0 0 - 1 0 0 0"/>
    <row id="rocket-artillery" cells="11 4 0 0 0 -2 0 - 1 - 0 0 0 - 1 0 0 0"/>
  </table>

  <table id="combat-speeds" title="Unit combat: Speed" origin="rule-text" min="1" max="99" blank="true" columns="line column square wedge skirmish unlimbered hauled">
    <row id="fusiliers" cells="6 9 3 - 9 - -"/>
    <row id="foot-chasseurs" cells="7 10 - - 10 - -"/>
    <row id="grenadiers" cells="6 9 3 - 9 - -"/>
    <row id="foot-mamluks" cells="6 9 3 - 9 - -"/>
    <row id="riflemen" cells="10 10 10 - 10 - -"/>
    <row id="sappers" cells="6 9 3 - 9 - -"/>
    <row id="voltigeurs" cells="6 9 3 - 9 - -"/>
    <row id="air-rifles" cells="6 9 3 - 9 - -"/>
    <row id="carabiniers" cells="12 - - 12 12 - -"/>
    <row id="cuirassiers" cells="11 - - 11 11 - -"/>
    <row id="horse-chasseurs" cells="13 - - 13 13 - -"/>
    <row id="cossacks" cells="12 - - 12 12 - -"/>
    <row id="hussars" cells="13 - - 13 13 - -"/>
    <row id="lancers" cells="12 - - 12 12 - -"/>
    <row id="horse-mamluks" cells="12 - - 12 12 - -"/>
    <row id="field-guns" cells="- - - - - 3 9"/>
    <row id="light-guns" cells="- - - - - 5 9"/>
    <row id="heavy-guns" cells="- - - - - 2 9"/>
    <row id="horse-guns" cells="- - - - - 9 9"/>
    <row id="siege-guns" cells="- - - - - 1 6"/>
    <row id="rocket-artillery" cells="- - - - - 3 9"/>
  </table>

  <table id="combat-formations" title="Unit combat: formations" origin="rule-text" min="-20" max="20">
    <column id="damage" label="Damage dealt, in percent" min="1" max="1000"/>
    <column id="foot-ac" label="AC of infantry"/>
    <column id="under-guns" label="Guns firing at it"/>
    <row id="line" cells="100 0 2"/>
    <row id="column" cells="50 0 0"/>
    <row id="square" cells="50 0 0"/>
    <row id="wedge" cells="50 0 2"/>
    <row id="skirmish" cells="50 2 -2"/>
    <row id="unlimbered" cells="100 0 0"/>
    <row id="hauled" cells="100 0 0"/>
  </table>

  <table id="combat-traits" title="Unit combat: assets and afflictions" origin="house-rule" min="-20" max="20">
    <column id="melee" label="Hand to hand"/>
    <column id="shooting" label="Shooting"/>
    <column id="morale" label="Morale"/>
    <column id="orders" label="Orders"/>
    <row id="brilliant-commander" cells="0 0 3 3"/>
    <row id="seasoned" cells="3 3 3 0"/>
    <row id="marksmen" cells="0 3 0 0"/>
    <row id="fanatical" cells="0 0 3 0"/>
    <row id="poorly-equipped" cells="-3 -3 0 0"/>
    <row id="incompetent-commander" cells="0 0 -3 -3"/>
    <row id="sick" cells="-3 -3 -3 0"/>
    <row id="malnourished" cells="0 0 -3 0"/>
  </table>

  <table id="combat-ammunition" title="Unit combat: ammunition" origin="rule-text" min="0" max="20000">
    <column id="shortest" label="Shortest range"/>
    <column id="longest" label="Longest range"/>
    <column id="misfire" label="Misfires on a roll up to" min="1" max="100" blank="true"/>
    <column id="arced" label="Goes over friends" type="switch"/>
    <column id="ahead-only" label="Only straight ahead" type="switch"/>
    <column id="occupants" label="May be aimed at troops in cover" type="switch"/>
    <column id="structures" label="Harms structures" type="switch"/>
    <column id="ignites" label="Starts fires" type="switch"/>
    <column id="morale" label="Forces a morale check" type="switch"/>
    <column id="bursts" label="A misfire destroys a gun" type="switch"/>
    <row id="grenades" cells="50 60 - 1 0 1 1 0 0 0"/>
    <row id="ball" cells="0 1500 - 0 0 0 1 0 0 0"/>
    <row id="arced-ball" cells="0 4500 - 1 0 1 1 0 0 0"/>
    <row id="heated-ball" cells="0 1500 - 0 0 0 1 1 0 0"/>
    <row id="arced-heated-ball" cells="0 4500 - 1 0 1 1 1 0 0"/>
    <row id="grape" cells="0 2000 - 0 1 1 0 0 1 0"/>
    <row id="canister" cells="0 1000 - 0 1 1 0 0 1 0"/>
    <row id="shell" cells="500 4500 1 1 0 0 1 1 1 1"/>
    <row id="rockets" cells="0 10000 1 1 0 0 1 1 1 0"/>
  </table>

  <table id="combat-environment" title="Unit combat: environment" origin="rule-text" min="-20" max="20">
    <column id="speed" label="Speed"/>
    <column id="halves" label="Halves Speed" type="switch"/>
    <column id="guns" label="Attacks by artillery"/>
    <column id="horse" label="Attacks by cavalry"/>
    <column id="foot" label="Attacks by infantry"/>
    <column id="line" label="Bars Line" type="switch"/>
    <column id="column" label="Bars Column" type="switch"/>
    <column id="square" label="Bars Square" type="switch"/>
    <column id="wedge" label="Bars Wedge" type="switch"/>
    <column id="no-guns" label="Bars artillery" type="switch"/>
    <column id="no-charge" label="Bars charging" type="switch"/>
    <column id="screens" label="Also hinders fire that passes through" type="switch" origin="house-rule"/>
    <column id="cover" label="Counts as cover against canister" type="switch" origin="house-rule"/>
    <row id="light-forest" cells="-3 0 -2 -2 0 1 0 0 1 0 0 1 1"/>
    <row id="heavy-forest" cells="-4 0 -4 -4 -2 1 1 1 1 0 1 1 1"/>
    <row id="high-ground" cells="-2 0 0 -2 -2 0 0 0 0 0 0 0 0"/>
    <row id="rocky-ground" cells="-2 0 0 -2 0 0 0 0 0 0 1 0 0"/>
    <row id="swamp" cells="-4 0 0 -4 -4 1 1 1 1 1 0 0 0"/>
    <row id="rubble" cells="-2 0 -2 -2 -2 1 0 0 1 0 1 0 1"/>
    <row id="dead-cavalry" cells="0 1 0 0 0 1 1 0 1 0 1 0 0"/>
    <row id="dead-infantry" cells="-2 0 0 0 0 0 0 0 0 0 0 0 0"/>
    <row id="gun-smoke" cells="0 0 -2 -2 -2 0 0 0 0 0 0 1 0"/>
    <row id="mud" cells="-2 0 -2 -2 -2 0 0 0 0 0 0 0 0"/>
    <row id="light-fog" cells="0 0 -2 -2 -2 0 0 0 0 0 0 1 0"/>
    <row id="heavy-fog" cells="-2 0 -4 -4 -4 1 1 1 1 0 0 1 0"/>
    <row id="high-heat" cells="0 0 0 -2 -2 0 0 0 0 0 0 0 0"/>
    <row id="high-wind" cells="-2 0 -2 -2 -2 0 0 0 0 0 0 0 0"/>
    <row id="rain" cells="0 0 -2 -2 -2 0 0 0 0 0 0 0 0"/>
    <row id="trace-snow" cells="0 0 0 0 0 0 0 0 0 0 0 0 0"/>
    <row id="deep-snow" cells="-2 0 0 -2 -2 0 0 0 0 0 1 0 0"/>
    <row id="downhill" cells="2 0 0 0 2 0 0 0 0 0 0 0 0"/>
  </table>

  <table id="combat-structures" title="Unit combat: structures" origin="rule-text" min="1" max="2000">
    <column id="cover" label="Cover" min="0" max="30"/>
    <column id="low-cover" label="Cover at half height" min="1" max="30" blank="true"/>
    <column id="hit-points" label="Hit points" min="1" max="9999"/>
    <column id="section" label="For each length of, in feet" min="1" max="100" blank="true"/>
    <column id="square-foot" label="For each square foot" type="switch"/>
    <column id="bullets" label="Harmed by bullets" type="switch"/>
    <column id="blades" label="Harmed by any metal weapon" type="switch"/>
    <column id="flammable" label="Burns" type="switch"/>
    <column id="width" label="Usual length, in feet" origin="house-rule"/>
    <column id="depth" label="Usual depth, in feet" origin="house-rule"/>
    <column id="blinds" label="Too tall to fire over" type="switch" origin="house-rule"/>
    <column id="stops-foot" label="Stops infantry" type="switch" origin="house-rule"/>
    <column id="stops-horse" label="Stops cavalry and artillery" type="switch" origin="house-rule"/>
    <row id="thin-brick-wall" cells="9 5 75 10 0 0 0 0 100 2 1 1 1"/>
    <row id="brick-wall" cells="9 5 150 10 0 0 0 0 100 2 1 1 1"/>
    <row id="thick-brick-wall" cells="9 5 300 10 0 0 0 0 100 2 1 1 1"/>
    <row id="brick-cottage" cells="9 - 150 - 0 0 0 0 30 20 1 0 1"/>
    <row id="closed-carriage" cells="6 - 30 - 0 0 0 1 12 6 0 0 0"/>
    <row id="open-carriage" cells="2 - 20 - 0 0 0 1 12 6 0 0 0"/>
    <row id="castle-tower" cells="19 - 800 - 0 0 0 0 30 30 1 0 1"/>
    <row id="stone-column" cells="19 - 50 - 0 0 0 0 4 4 0 0 0"/>
    <row id="fortified-door" cells="9 - 30 - 0 1 0 1 8 2 1 1 1"/>
    <row id="thin-embankment" cells="19 - 500 10 0 0 0 0 100 5 0 0 1"/>
    <row id="thick-embankment" cells="19 - 1000 10 0 0 0 0 100 10 0 0 1"/>
    <row id="timber-cottage" cells="9 - 100 - 0 1 0 1 30 20 1 0 1"/>
    <row id="frigate" cells="7 - 500 - 0 0 0 1 140 38 1 0 1"/>
    <row id="merchant-ship" cells="7 - 300 - 0 0 0 1 100 28 1 0 1"/>
    <row id="ship-of-the-line" cells="7 - 1500 - 0 0 0 1 180 50 1 0 1"/>
    <row id="hillock" cells="19 - 3000 - 0 0 0 0 20 10 1 0 1"/>
    <row id="statue" cells="5 - 15 - 0 0 1 0 4 4 0 0 0"/>
    <row id="small-boulder" cells="9 - 500 - 0 0 0 0 3 3 0 0 0"/>
    <row id="large-boulder" cells="9 - 2000 - 0 0 0 0 10 10 1 1 1"/>
    <row id="thin-stone-wall" cells="19 9 500 10 0 0 0 0 100 2 1 1 1"/>
    <row id="stone-wall" cells="19 9 1000 10 0 0 0 0 100 5 1 1 1"/>
    <row id="thick-stone-wall" cells="19 9 2000 10 0 0 0 0 100 10 1 1 1"/>
    <row id="stone-cottage" cells="19 - 400 - 0 0 0 0 30 20 1 0 1"/>
    <row id="large-tree" cells="5 - 20 - 0 0 0 1 10 10 0 0 0"/>
    <row id="wagon" cells="3 - 20 - 0 1 0 0 14 6 0 0 0"/>
    <row id="wall-of-ice" cells="9 - 40 - 1 0 1 0 20 2 1 1 1"/>
    <row id="wall-of-iron" cells="19 - 50 - 1 0 0 0 20 2 1 1 1"/>
    <row id="wall-of-stone" cells="19 - 50 - 1 0 0 0 20 2 1 1 1"/>
    <row id="wall-of-thorns" cells="7 - 5 - 1 0 1 1 20 5 1 1 1"/>
    <row id="palisade" cells="9 - 100 10 0 0 0 1 100 2 0 1 1"/>
    <row id="wooden-tower" cells="9 - 200 - 0 0 0 1 10 10 1 0 1"/>
  </table>

  <table id="combat-effects" title="Unit combat: area effects" origin="house-rule">
    <column id="radius" label="Usual radius, in feet" min="1" max="20000"/>
    <column id="dice" label="Usual dice" min="1" max="12"/>
    <column id="structures" label="Harms structures" type="switch"/>
    <column id="ignites" label="Starts fires" type="switch"/>
    <column id="morale" label="Forces a morale check" type="switch"/>
    <column id="heals" label="Restores hit points" type="switch"/>
    <row id="explosion" cells="50 10 1 0 1 0"/>
    <row id="fireball" cells="20 6 1 1 0 0"/>
    <row id="lightning" cells="10 6 1 0 0 0"/>
    <row id="deadly-cloud" cells="30 4 0 0 0 0"/>
    <row id="healing" cells="30 3 0 0 0 1"/>
  </table>
</rules>
