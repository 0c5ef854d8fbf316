<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="zone" name="The Lines of Montrevel" attacker="France" defender="Lorraine"
          description="After a forced march the relieving army falls by night on the Duke’s camp. His hired regiments are behind good ramparts but months behind in their pay. The townsmen hold the suburb that they grew up in, and only the horse lines on the right lie open.">
  <zone-field night-attack="true"/>

  <zone ground="town" defender-knows-town="true"/>
  <zone ground="open-ground" defender-works="prepared-camp"/>
  <zone ground="open-ground"/>

  <zone-army commander-value="4" freshness="forced-march" siege-gear="9000"/>
  <zone-army commander-value="3" homeland="true" underpaid="true" building-hours="48" artificer="true"/>

  <zone-unit name="Champagne" side="attacker" box="left" class="MI" grade="grade-c" men="650" missiles="firearms"/>
  <zone-unit name="Dragoons on Foot" side="attacker" box="left" class="LI" grade="grade-c" men="250" missiles="firearms"/>
  <zone-unit name="Piémont" side="attacker" box="centre" class="HI" grade="grade-c" men="650" missiles="firearms"/>
  <zone-unit name="Forlorn Hope" side="attacker" box="centre" class="HAI" grade="grade-b" men="200" elite="true"/>
  <zone-unit name="Normandie" side="attacker" box="centre-support" class="MI" grade="grade-d" men="400" missiles="firearms"/>
  <zone-unit name="Mestre de Camp" side="attacker" box="right" class="HC" grade="grade-c" men="200"/>
  <zone-unit name="Weimar Horse" side="attacker" box="right" class="MC" grade="grade-d" training="semi-regular" men="180"/>
  <zone-unit name="King’s Musketeers" side="attacker" box="reserve-1" class="MC" grade="grade-a" men="210" missiles="firearms" elite="true"/>

  <zone-unit name="Town Militia" side="defender" box="left" class="MI" grade="grade-c" training="irregular" men="550" missiles="firearms"/>
  <zone-unit name="Guild Crossbowmen" side="defender" box="left-support" class="LI" grade="grade-d" training="irregular" men="300" missiles="bows"/>
  <zone-unit name="Ducal Guard" side="defender" box="centre" class="HI" grade="grade-b" men="400" pikes="true"/>
  <zone-unit name="Landsknechts" side="defender" box="centre" class="MI" grade="grade-c" men="650" pressed="100" pikes="true"/>
  <zone-unit name="Lorraine Cuirassiers" side="defender" box="right" class="HC" grade="grade-c" men="220"/>
  <zone-unit name="Vosges Gentry" side="defender" box="right" class="MC" grade="grade-b" training="semi-regular" men="160" chivalry="true"/>
  <zone-unit name="Hussars" side="defender" box="reserve-1" class="LC" grade="grade-c" training="semi-regular" men="240" lances="true"/>
  <zone-unit name="Trench Guards" side="defender" box="reserve-2" class="LI" grade="grade-c" men="400" missiles="firearms"/>
</scenario>
