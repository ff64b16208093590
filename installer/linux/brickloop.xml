<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-brickloop">
    <comment>Brickloop game</comment>
    <sub-class-of type="application/zip"/>
    <icon name="brickloop"/>
    <glob pattern="*.brickloop"/>
  </mime-type>
</mime-info>
