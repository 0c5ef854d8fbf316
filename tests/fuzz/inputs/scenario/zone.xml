<scenario version="1" system="zone" name="Z" attacker="France" defender="Spain">
<zone-field/>
<zone ground="open-ground"/>
<zone ground="hills" crossing="true"/>
<zone ground="woods"/>
<zone-army commander-value="4"/>
<zone-army commander-value="3"/>
<zone-unit name="A" side="attacker" box="left" class="HC" men="240" lances="true"/>
<zone-unit name="B" side="attacker" box="centre" class="HI" men="700" missiles="firearms"/>
<zone-unit name="E" side="attacker" box="right" class="LI" men="300"/>
<zone-unit name="F" side="defender" box="right" class="MI" men="300"/>
<zone-unit name="C" side="defender" box="left" class="LC" men="320" missiles="firearms"/>
<zone-unit name="D" side="defender" box="centre" class="HI" men="600" pikes="true"/>
</scenario>
