<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.brickloop.Studio</id>
  <name>Brickloop Studio</name>
  <summary>Make 2D arcade games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Brickloop makes arcade games from drawings, storyboards, levels and rules, with no programming. Play a game while
      you edit it, rewind it, and export it as one file, a stand-alone Linux app or a web page.
    </p>
  </description>
  <launchable type="desktop-id">brickloop-studio.desktop</launchable>
  <provides>
    <binary>brickloop-studio</binary>
    <binary>brickloop-player</binary>
    <binary>brickloop</binary>
    <mediatype>application/x-brickloop</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
