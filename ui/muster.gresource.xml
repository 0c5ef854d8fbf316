<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/muster">
    <file>css/army.css</file>
    <file>css/war.css</file>
    <file>css/badges.css</file>
    <file>css/battles.css</file>
    <file>css/characters.css</file>
    <file>css/duels.css</file>
    <file>css/manual.css</file>
    <file>css/month.css</file>
    <file>css/orders.css</file>
    <file>css/picker.css</file>
    <file>css/plot.css</file>
    <file>css/reports.css</file>
    <file>css/roll.css</file>
    <file>css/rules.css</file>
    <file>css/start.css</file>
    <file>gtk/help-overlay.ui</file>
    <file>muster-army-inspector.ui</file>
    <file>muster-army-page.ui</file>
    <file>muster-army-row.ui</file>
    <file>muster-army-tree.ui</file>
    <file>muster-fight-out-dialog.ui</file>
    <file>muster-season-bar.ui</file>
    <file>muster-war-view.ui</file>
    <file>muster-battle-view.ui</file>
    <file>muster-battles-page.ui</file>
    <file>muster-bulk-editor.ui</file>
    <file>muster-combat-attack-form.ui</file>
    <file>muster-combat-map.ui</file>
    <file>muster-combat-march-form.ui</file>
    <file>muster-combat-panel.ui</file>
    <file>muster-characters-page.ui</file>
    <file>muster-checklist.ui</file>
    <file>muster-decision-view.ui</file>
    <file>muster-dossier-header.ui</file>
    <file>muster-dossier-ledger.ui</file>
    <file>muster-dossier-record.ui</file>
    <file>muster-dossier-view.ui</file>
    <file>muster-duel-player.ui</file>
    <file>muster-duellist-form.ui</file>
    <file>muster-duels-view.ui</file>
    <file>muster-event-card.ui</file>
    <file>muster-event-list.ui</file>
    <file>muster-game-title.ui</file>
    <file>muster-job.ui</file>
    <file>muster-month-page.ui</file>
    <file>muster-note-card.ui</file>
    <file>muster-odds-table.ui</file>
    <file>muster-mail-view.ui</file>
    <file>muster-manual-window.ui</file>
    <file>muster-marked-text.ui</file>
    <file>muster-message-view.ui</file>
    <file>muster-order-group.ui</file>
    <file>muster-order-row.ui</file>
    <file>muster-orders-editor.ui</file>
    <file>muster-orders-page.ui</file>
    <file>muster-orders-text-view.ui</file>
    <file>muster-overrule-popover.ui</file>
    <file>muster-picker.ui</file>
    <file>muster-post-row.ui</file>
    <file>muster-publish-pane.ui</file>
    <file>muster-regiment-form.ui</file>
    <file>muster-report-chooser.ui</file>
    <file>muster-report-view.ui</file>
    <file>muster-reports-page.ui</file>
    <file>muster-roll-up.ui</file>
    <file>muster-roll-view.ui</file>
    <file>muster-rules-page.ui</file>
    <file>muster-rules-trial-view.ui</file>
    <file>muster-scenario-editor.ui</file>
    <file>muster-table-view.ui</file>
    <file>muster-sender-list.ui</file>
    <file>muster-start-page.ui</file>
    <file>muster-step-list.ui</file>
    <file>muster-timeline-row.ui</file>
    <file>muster-trials-view.ui</file>
    <file>muster-window.ui</file>
    <file>muster-wording-pane.ui</file>
    <file>dark.css</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/muster/icons/scalable/actions">
    <file alias="muster-army-symbolic.svg">icons/muster-army-symbolic.svg</file>
    <file alias="muster-battles-symbolic.svg">icons/muster-battles-symbolic.svg</file>
    <file alias="muster-characters-symbolic.svg">icons/muster-characters-symbolic.svg</file>
    <file alias="muster-month-symbolic.svg">icons/muster-month-symbolic.svg</file>
    <file alias="muster-orders-symbolic.svg">icons/muster-orders-symbolic.svg</file>
    <file alias="muster-reports-symbolic.svg">icons/muster-reports-symbolic.svg</file>
    <file alias="muster-rules-symbolic.svg">icons/muster-rules-symbolic.svg</file>
  </gresource>
  <gresource prefix="/muster/icons/scalable/apps">
    <file alias="muster-app.svg">icons/app.svg</file>
  </gresource>
</gresources>
