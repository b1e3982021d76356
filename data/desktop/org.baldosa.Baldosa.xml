<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-baldosa">
    <comment>Baldosa project</comment>
    <comment xml:lang="ca">Projecte del Baldosa</comment>
    <comment xml:lang="es">Proyecto de Baldosa</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.baldosa.Baldosa"/>
    <glob pattern="*.baldosa"/>
  </mime-type>
</mime-info>
