<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/baldosa/Baldosa">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">common/bal-background-editor.ui</file>
    <file preprocess="xml-stripblanks">common/bal-exit-button.ui</file>
    <file preprocess="xml-stripblanks">common/bal-exit-chooser.ui</file>
    <file preprocess="xml-stripblanks">common/bal-property-panel.ui</file>
    <file preprocess="xml-stripblanks">common/bal-room-inspector.ui</file>
    <file preprocess="xml-stripblanks">common/bal-room-label.ui</file>
    <file preprocess="xml-stripblanks">common/bal-room-list.ui</file>
    <file preprocess="xml-stripblanks">common/bal-text-item.ui</file>
    <file preprocess="xml-stripblanks">common/bal-tileset-chooser.ui</file>
    <file preprocess="xml-stripblanks">common/bal-zoom-bar.ui</file>
    <file preprocess="xml-stripblanks">dialogs/bal-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/bal-new-dialog.ui</file>
    <file preprocess="xml-stripblanks">problems/bal-problems-button.ui</file>
    <file preprocess="xml-stripblanks">memory/bal-memory-page.ui</file>
    <file preprocess="xml-stripblanks">memory/bal-packing-panel.ui</file>
    <file preprocess="xml-stripblanks">memory/bal-reserved-panel.ui</file>
    <file preprocess="xml-stripblanks">memory/bal-room-ranking.ui</file>
    <file preprocess="xml-stripblanks">memory/bal-trade-off-panel.ui</file>
    <file preprocess="xml-stripblanks">room/bal-clash-bar.ui</file>
    <file preprocess="xml-stripblanks">room/bal-room-page.ui</file>
    <file preprocess="xml-stripblanks">room/bal-room-view.ui</file>
    <file preprocess="xml-stripblanks">room/bal-size-list.ui</file>
    <file preprocess="xml-stripblanks">room/bal-stamp-panel.ui</file>
    <file preprocess="xml-stripblanks">room/bal-terrain-panel.ui</file>
    <file preprocess="xml-stripblanks">room/bal-tile-panel.ui</file>
    <file preprocess="xml-stripblanks">room/bal-tool-bar.ui</file>
    <file preprocess="xml-stripblanks">tiles/bal-area-dialog.ui</file>
    <file preprocess="xml-stripblanks">tiles/bal-backdrop-list.ui</file>
    <file preprocess="xml-stripblanks">tiles/bal-link-bar.ui</file>
    <file preprocess="xml-stripblanks">tiles/bal-picture-editor.ui</file>
    <file preprocess="xml-stripblanks">tiles/bal-room-preview.ui</file>
    <file preprocess="xml-stripblanks">tiles/bal-subject-details.ui</file>
    <file preprocess="xml-stripblanks">tiles/bal-tiles-page.ui</file>
    <file preprocess="xml-stripblanks">tiles/bal-tileset-panel.ui</file>
    <file preprocess="xml-stripblanks">window/bal-export-button.ui</file>
    <file preprocess="xml-stripblanks">window/bal-footer.ui</file>
    <file preprocess="xml-stripblanks" alias="gtk/help-overlay.ui">window/bal-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">window/bal-welcome.ui</file>
    <file preprocess="xml-stripblanks">window/bal-window.ui</file>
    <file preprocess="xml-stripblanks">world/bal-connection-table.ui</file>
    <file preprocess="xml-stripblanks">world/bal-world-page.ui</file>
    <file preprocess="xml-stripblanks">world/bal-world-view.ui</file>
  </gresource>
  <gresource prefix="/org/baldosa/Baldosa/icons/scalable">
    <file alias="apps/org.baldosa.Baldosa.svg">icons/org.baldosa.Baldosa.svg</file>
    <file alias="actions/bal-colour-symbolic.svg">icons/actions/bal-colour-symbolic.svg</file>
    <file alias="actions/bal-erase-symbolic.svg">icons/actions/bal-erase-symbolic.svg</file>
    <file alias="actions/bal-fill-symbolic.svg">icons/actions/bal-fill-symbolic.svg</file>
    <file alias="actions/bal-invert-symbolic.svg">icons/actions/bal-invert-symbolic.svg</file>
    <file alias="actions/bal-line-symbolic.svg">icons/actions/bal-line-symbolic.svg</file>
    <file alias="actions/bal-mirror-x-symbolic.svg">icons/actions/bal-mirror-x-symbolic.svg</file>
    <file alias="actions/bal-mirror-y-symbolic.svg">icons/actions/bal-mirror-y-symbolic.svg</file>
    <file alias="actions/bal-pencil-symbolic.svg">icons/actions/bal-pencil-symbolic.svg</file>
    <file alias="actions/bal-memory-symbolic.svg">icons/actions/bal-memory-symbolic.svg</file>
    <file alias="actions/bal-random-symbolic.svg">icons/actions/bal-random-symbolic.svg</file>
    <file alias="actions/bal-rectangle-symbolic.svg">icons/actions/bal-rectangle-symbolic.svg</file>
    <file alias="actions/bal-replace-symbolic.svg">icons/actions/bal-replace-symbolic.svg</file>
    <file alias="actions/bal-room-symbolic.svg">icons/actions/bal-room-symbolic.svg</file>
    <file alias="actions/bal-rotate-symbolic.svg">icons/actions/bal-rotate-symbolic.svg</file>
    <file alias="actions/bal-same-tile-symbolic.svg">icons/actions/bal-same-tile-symbolic.svg</file>
    <file alias="actions/bal-select-symbolic.svg">icons/actions/bal-select-symbolic.svg</file>
    <file alias="actions/bal-shift-down-symbolic.svg">icons/actions/bal-shift-down-symbolic.svg</file>
    <file alias="actions/bal-shift-left-symbolic.svg">icons/actions/bal-shift-left-symbolic.svg</file>
    <file alias="actions/bal-shift-right-symbolic.svg">icons/actions/bal-shift-right-symbolic.svg</file>
    <file alias="actions/bal-shift-up-symbolic.svg">icons/actions/bal-shift-up-symbolic.svg</file>
    <file alias="actions/bal-stamp-symbolic.svg">icons/actions/bal-stamp-symbolic.svg</file>
    <file alias="actions/bal-swap-symbolic.svg">icons/actions/bal-swap-symbolic.svg</file>
    <file alias="actions/bal-terrain-symbolic.svg">icons/actions/bal-terrain-symbolic.svg</file>
    <file alias="actions/bal-tiles-symbolic.svg">icons/actions/bal-tiles-symbolic.svg</file>
    <file alias="actions/bal-wand-symbolic.svg">icons/actions/bal-wand-symbolic.svg</file>
    <file alias="actions/bal-world-symbolic.svg">icons/actions/bal-world-symbolic.svg</file>
  </gresource>
</gresources>
