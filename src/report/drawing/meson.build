sources += files(
  'muster-army-chart.c',
  'muster-chart-panel.c',
  'muster-combat-drawing.c',
  'muster-combat-lettering.c',
  'muster-combat-scenery.c',
  'muster-combat-troops.c',
  'muster-order-of-battle.c',
  'muster-zone-drawing.c',
  'muster-zone-view.c',
)
