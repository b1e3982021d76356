<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/baldosa/Baldosa">
    <file compressed="true">examples/example.baldosa</file>
    <file compressed="true">examples/example-msx.baldosa</file>
    <file compressed="true">starter/zx-8.baldosa</file>
    <file compressed="true">starter/zx-16.baldosa</file>
    <file compressed="true">starter/zx-32.baldosa</file>
  </gresource>
</gresources>
