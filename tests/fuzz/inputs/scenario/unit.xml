<scenario version="1" system="unit" name="U" attacker="France" defender="Spain">
<combat-field width="1000" depth="800"/>
<combat-area terrain="mud" x="500" y="400" width="400" depth="200" rounded="true"/>
<combat-structure structure="stone-cottage" x="200" y="400" width="40" depth="25"/>
<combat-unit name="A" side="attacker" size="horse-company" x="300" y="600" men="90"/>
<combat-unit name="B" side="attacker" size="foot-company" x="600" y="600" men="100"/>
<combat-unit name="C" side="defender" size="foot-company" x="300" y="250" facing="180" men="100"/>
<combat-unit name="D" side="defender" size="gun-battery" formation="unlimbered" x="600" y="250" facing="180" men="90"/>
</scenario>
