<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="zone" name="The Ford of Saint-Aubin" attacker="France" defender="Spain"
          description="A French army must force the river before the Spanish train gets away. Two old tercios stand on the rise behind the ford, where no horse will face their pikes; the meadows on the left are made for a charge, and the woods on the right are thinly held.">
  <zone-field/>

  <zone ground="open-ground"/>
  <zone ground="hills" crossing="true" defender-higher="true"/>
  <zone ground="woods"/>

  <zone-army commander-value="4"/>
  <zone-army commander-value="3" freshness="well-rested" last-battle="won-last-battle"/>

  <zone-unit name="Gendarmes du Roi" side="attacker" box="left" class="HC" grade="grade-b" men="240" lances="true" chivalry="true"/>
  <zone-unit name="Chevau-légers" side="attacker" box="left" class="MC" grade="grade-c" men="300"/>
  <zone-unit name="Gardes Françaises" side="attacker" box="centre" class="HI" grade="grade-b" men="700" missiles="firearms"/>
  <zone-unit name="Picardie" side="attacker" box="centre" class="MI" grade="grade-c" men="950" missiles="firearms"/>
  <zone-unit name="Enfants Perdus" side="attacker" box="centre-support" class="LI" grade="grade-c" men="400" missiles="firearms"/>
  <zone-unit name="Navarre" side="attacker" box="right" class="MI" grade="grade-c" men="700" missiles="firearms"/>
  <zone-unit name="Gascon Volunteers" side="attacker" box="right" class="LI" grade="grade-b" training="semi-regular" men="400" missiles="firearms"/>
  <zone-unit name="Carabins" side="attacker" box="reserve-1" class="LC" grade="grade-c" men="300" missiles="firearms"/>
  <zone-unit name="Swiss Companies" side="attacker" box="reserve-1" class="HI" grade="grade-b" men="400" pikes="true"/>

  <zone-unit name="Flanders Cuirassiers" side="defender" box="left" class="HC" grade="grade-c" men="260"/>
  <zone-unit name="Croats" side="defender" box="left" class="LC" grade="grade-c" training="irregular" men="320" missiles="firearms"/>
  <zone-unit name="Tercio of Castile" side="defender" box="centre" class="HI" grade="grade-a" men="600" pikes="true" forms-square="true"/>
  <zone-unit name="Tercio of Naples" side="defender" box="centre" class="HI" grade="grade-c" men="500" pikes="true" forms-square="true"/>
  <zone-unit name="Musketeer Sleeves" side="defender" box="centre-support" class="LI" grade="grade-c" men="400" missiles="firearms"/>
  <zone-unit name="Walloons" side="defender" box="right" class="MI" grade="grade-c" men="550" missiles="firearms" hidden="true"/>
  <zone-unit name="Liège Arquebusiers" side="defender" box="right" class="LI" grade="grade-d" training="semi-regular" men="350" missiles="firearms" hidden="true"/>
  <zone-unit name="Burgundian Lances" side="defender" box="reserve-1" class="MC" grade="grade-b" men="220" lances="true"/>
  <zone-unit name="German Foot" side="defender" box="reserve-1" class="MI" grade="grade-c" men="450" missiles="firearms"/>
</scenario>
