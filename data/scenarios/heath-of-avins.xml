<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="unit" name="The Heath of Avins" attacker="France" defender="Spain"
          description="Two advance guards meet on an open heath. France is strong in horse and Spain in foot, with a battery. The squares must form in time, and the horse must reach the guns between two discharges.">
  <combat-field width="1900" depth="1400"/>

  <combat-area terrain="heavy-forest" x="170" y="680" width="300" depth="520" rounded="true"/>
  <combat-area terrain="rocky-ground" x="1700" y="560" width="320" depth="260" rounded="true"/>
  <combat-area terrain="mud" x="950" y="700" width="260" depth="130" rounded="true"/>

  <combat-structure structure="stone-cottage" x="1640" y="880" width="40" depth="25"/>

  <combat-unit name="Lancers" side="attacker" size="horse-company" variant="lancers" x="480" y="1150" men="90"/>
  <combat-unit name="Chevau-légers" side="attacker" size="horse-company" x="1430" y="1150" men="90"/>
  <combat-unit name="Navarre" side="attacker" size="foot-company" x="760" y="1000" men="100"/>
  <combat-unit name="Normandie" side="attacker" size="foot-company" x="1130" y="1000" men="100"/>
  <combat-unit name="Flying Guns" side="attacker" size="gun-squad" variant="horse-guns" formation="unlimbered" x="950" y="1040" men="18"/>
  <combat-unit name="Gendarmes" side="attacker" size="horse-company" variant="cuirassiers" x="950" y="1190" men="70" pistols-only="true" in-reserve="true"/>

  <combat-unit name="Castile" side="defender" size="foot-company" x="560" y="300" facing="180" men="110" seasoned="true"/>
  <combat-unit name="Naples" side="defender" size="foot-company" x="760" y="300" facing="180" men="100" marksmen="true"/>
  <combat-unit name="Battery" side="defender" size="gun-battery" formation="unlimbered" x="950" y="270" facing="180" men="90" seasoned="true" guns="8"/>
  <combat-unit name="Burgundy" side="defender" size="foot-company" x="1150" y="300" facing="180" men="100" seasoned="true"/>
</scenario>
