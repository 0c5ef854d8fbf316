<?xml version="1.0" encoding="UTF-8"?>
<rules title="Appointments and discipline">
  <table id="applications" title="Modifiers to an application for a post" section="4.2.3" origin="rule-text" min="0" max="20">
    <column id="value" label="Value"/>
    <row id="opened-vacancy" label="Made the holder step aside" cells="3"/>
    <row id="same-regiment" label="Serves in the regiment" cells="1"/>
    <row id="most-senior" label="Is its most senior applicant" cells="1"/>
    <row id="gift" label="Crowns to an NPC colonel for each +1" cells="100" min="1" max="99999"/>
  </table>

  <table id="appointments" title="The calendar of appointments" section="4.3, 4.5.1" origin="house-rule" min="1" max="12">
    <column id="value" label="Value"/>
    <row id="month" label="Month in which commands and staff posts are filled" cells="12"/>
    <row id="brevet-months" label="Months before a brevet is reviewed" cells="12" max="120" origin="rule-text"/>
  </table>

  <table id="embezzlement-base" title="Embezzlement: base amount for each rank" section="4.4" origin="house-rule" min="0" max="9999">
    <column id="value" label="Crowns"/>
    <row id="captain" cells="10"/>
    <row id="major" cells="15"/>
    <row id="lt-colonel" cells="20"/>
    <row id="colonel" cells="30"/>
    <row id="brigadier-general" cells="40"/>
    <row id="lt-general" cells="50"/>
    <row id="general" cells="60"/>
    <row id="field-marshal" cells="80"/>
  </table>

  <table id="embezzlement" title="Embezzlement: scale and risk" section="4.4" origin="house-rule" min="1" max="99">
    <column id="times" label="Times the base amount"/>
    <column id="notice" label="Noticed on 2d6 of" min="2" max="13"/>
    <row id="petty" cells="1 12"/>
    <row id="serious" cells="3 10"/>
    <row id="brazen" cells="8 8"/>
  </table>

  <table id="court-martial" title="Courts-martial" section="4.2.1, 4.4" origin="house-rule" min="0" max="999">
    <column id="value" label="Value"/>
    <row id="acquittal" label="Roll that acquits" cells="5"/>
    <row id="fine" label="Fine for each social level" cells="20"/>
    <row id="duty" label="Weeks in a sentence of barracks duty" cells="4" min="1" max="12"/>
    <row id="most-duty" label="Most weeks of punishment that a man can owe" cells="12" min="1" max="99"/>
  </table>
</rules>
