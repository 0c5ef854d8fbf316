<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="unit" name="The Mill at Corbie" attacker="France" defender="Spain"
          description="Walloon foot and two guns hold the mill hill, behind a low garden wall. The French have the numbers and a company of grenadiers, but must cross open fields under fire, with Croats waiting beyond the copse.">
  <combat-field width="2000" depth="1500"/>

  <combat-area terrain="high-ground" x="1000" y="330" width="620" depth="320" rounded="true"/>
  <combat-area terrain="light-forest" x="380" y="620" width="380" depth="300" rounded="true"/>
  <combat-area terrain="swamp" x="1750" y="1050" width="320" depth="420" rounded="true"/>

  <combat-structure structure="timber-cottage" x="1010" y="230" width="40" depth="30"/>
  <combat-structure structure="thin-brick-wall" x="1000" y="420" width="80" depth="2" half-height="true"/>

  <combat-unit name="Picardie" side="attacker" size="foot-company" x="720" y="1200" men="100"/>
  <combat-unit name="Piémont" side="attacker" size="foot-company" x="900" y="1200" men="100"/>
  <combat-unit name="Champagne" side="attacker" size="foot-company" x="1080" y="1200" men="100"/>
  <combat-unit name="Grenadiers" side="attacker" size="foot-company" variant="grenadiers" x="1260" y="1200" men="80"/>
  <combat-unit name="Enfants Perdus" side="attacker" size="foot-platoon" variant="voltigeurs" formation="skirmish" x="450" y="1050" men="40"/>
  <combat-unit name="Falconets" side="attacker" size="gun-squad" variant="light-guns" formation="unlimbered" x="1450" y="1250" men="18"/>
  <combat-unit name="Carabins" side="attacker" size="horse-company" x="1000" y="1400" men="80" in-reserve="true"/>

  <combat-unit name="Hainaut" side="defender" size="foot-company" x="820" y="390" facing="180" men="100" marksmen="true"/>
  <combat-unit name="Namur" side="defender" size="foot-company" x="1000" y="405" facing="180" men="100" seasoned="true"/>
  <combat-unit name="Artois" side="defender" size="foot-company" x="1180" y="390" facing="180" men="90" seasoned="true"/>
  <combat-unit name="Mill Guns" side="defender" size="gun-squad" formation="unlimbered" x="1270" y="310" facing="180" men="20"/>
  <combat-unit name="Croats" side="defender" size="horse-troop" variant="hussars" x="400" y="300" facing="160" men="40" in-reserve="true"/>
</scenario>
