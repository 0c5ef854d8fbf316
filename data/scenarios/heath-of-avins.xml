<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="unit" name="The Heath of Avins" attacker="France" defender="Spain"
          description="Two advance guards meet on an open heath. France is strong in horse and Spain in foot, with a battery. The squares must form in time, and the horse must reach the guns between two discharges.">
  <combat-field width="2800" depth="2200"/>

  <combat-area terrain="heavy-forest" x="250" y="1100" width="420" depth="700" rounded="true"/>
  <combat-area terrain="rocky-ground" x="2450" y="900" width="450" depth="350" rounded="true"/>
  <combat-area terrain="mud" x="1400" y="1150" width="400" depth="200" rounded="true"/>

  <combat-structure structure="stone-cottage" x="2200" y="1400" width="40" depth="25"/>

  <combat-unit name="Lancers" side="attacker" size="horse-company" variant="lancers" x="800" y="1900" men="90"/>
  <combat-unit name="Chevau-légers" side="attacker" size="horse-company" x="2000" y="1900" men="90"/>
  <combat-unit name="Navarre" side="attacker" size="foot-company" x="1280" y="1650" men="100"/>
  <combat-unit name="Normandie" side="attacker" size="foot-company" x="1520" y="1650" men="100"/>
  <combat-unit name="Flying Guns" side="attacker" size="gun-squad" variant="horse-guns" formation="unlimbered" x="1750" y="1700" men="18"/>
  <combat-unit name="Gendarmes" side="attacker" size="horse-company" variant="cuirassiers" x="1400" y="2050" men="70" pistols-only="true" in-reserve="true"/>

  <combat-unit name="Castile" side="defender" size="foot-company" x="1000" y="520" facing="180" men="110" seasoned="true"/>
  <combat-unit name="Naples" side="defender" size="foot-company" x="1200" y="520" facing="180" men="100"/>
  <combat-unit name="Battery" side="defender" size="gun-battery" formation="unlimbered" x="1400" y="480" facing="180" men="90" guns="8"/>
  <combat-unit name="Burgundy" side="defender" size="foot-company" x="1600" y="520" facing="180" men="100"/>
</scenario>
